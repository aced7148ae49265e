"""Iterating over the pages of a TIFF in linear time.

A TIFF is a linked list of image file directories (IFDs), one for each page. Pillow and libtiff
both take time proportional to the list's length to open one page, and Pillow takes a truncated
IFD as the end of the list. So this module walks the list, and gives them one page at a time.
"""

import io
import struct
from collections.abc import Iterator
from typing import IO, NamedTuple

BIGTIFF_VERSION = b"\x2b"
MAX_ENTRY_COUNT = 2**16
# A tag, and its bits that mark a thumbnail or overview (1) and a transparency mask (4).
NEW_SUBFILE_TYPE, AUXILIARY_BITS = 254, 1 | 4


class PagePointers(NamedTuple):
    """The `struct` format of IFD pointers, and the file offsets that locate one page."""

    pointer_format: str
    header_pointer: int
    directory: int
    next_pointer: int


def locate_pages(stream: IO[bytes]) -> Iterator[PagePointers]:
    """Yield the first page, and every later one that is not a thumbnail, overview or mask.

    Raises:
        struct.error, ValueError: the list is truncated or damaged.
    """
    stream.seek(0)
    header = stream.read(4)
    order = "<" if header.startswith(b"II") else ">"
    count_format, pointer_format, entry_format, header_pointer = (
        (f"{order}Q", f"{order}Q", f"{order}HHQL4x", 8)
        if BIGTIFF_VERSION in header[2:]
        else (f"{order}H", f"{order}L", f"{order}HHLL", 4)
    )
    pointer = header_pointer
    visited: set[int] = set()
    while (
        directory := _read_integer(stream, pointer, pointer_format)
    ) and directory not in visited:
        entry_count = _read_integer(stream, directory, count_format)
        if not 0 < entry_count < MAX_ENTRY_COUNT:
            raise ValueError(f"an image file directory has {entry_count} entries")
        entries_bytes = entry_count * struct.calcsize(entry_format)
        pointer = stream.tell() + entries_bytes
        is_auxiliary = any(
            tag == NEW_SUBFILE_TYPE and value & AUXILIARY_BITS
            for tag, _, _, value in struct.iter_unpack(entry_format, stream.read(entries_bytes))
        )
        if not (visited and is_auxiliary):
            yield PagePointers(pointer_format, header_pointer, directory, pointer)
        visited.add(directory)


def isolate_page(content: io.BytesIO, page: PagePointers) -> None:
    """Modify `content`, a copy of the file, so that `page` is its only page."""
    for position, value in ((page.header_pointer, page.directory), (page.next_pointer, 0)):
        content.seek(position)
        content.write(struct.pack(page.pointer_format, value))
    content.seek(0)


def _read_integer(stream: IO[bytes], position: int, integer_format: str) -> int:
    stream.seek(position)
    return struct.unpack(integer_format, stream.read(struct.calcsize(integer_format)))[0]
