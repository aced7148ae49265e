"""Properties of a video file's byte layout that FFmpeg does not expose."""

import mmap
import re
import struct
from contextlib import suppress
from pathlib import Path

import numpy as np

HEADER_BYTES = 2**16
MATROSKA_SEGMENT_ID = bytes.fromhex("18538067")
ASF_FILE_PROPERTIES_ID = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")
FLV_SIZE_KEY = b"filesize\0"
# In MPEG-PS: the start of a pack, and that of any element after padding of up to one disc sector.
PS_PACK_CODE, PS_ELEMENT = b"\0\0\1\xba", re.compile(rb"\0{2,2400}\x01([\xb9-\xff])")
MAX_PS_TRAILER_BYTES = 4096
TS_SYNC_BYTE, TS_PACKET_BYTES, TS_PACKETS_PER_READ = 0x47, 188, 8192
# (record size, offset of the packet) of plain, M2TS and error-corrected transport streams.
TS_LAYOUTS = ((188, 0), (192, 4), (204, 0))


def read_declared_size(path: Path) -> int | None:
    """Return the file size in the header of an AVI, Matroska, FLV or ASF file, if it has one."""
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    with suppress(ValueError, IndexError, OverflowError, struct.error):
        if header.startswith(b"RIFF"):
            return 8 + struct.unpack_from("<I", header, 4)[0]
        if header.startswith(b"FLV"):
            start = header.index(FLV_SIZE_KEY) + len(FLV_SIZE_KEY)
            return int(struct.unpack_from(">d", header, start)[0])
        if (start := header.find(ASF_FILE_PROPERTIES_ID)) >= 0:
            return struct.unpack_from("<Q", header, start + 40)[0]
        # An EBML integer: its first set bit gives its length, and is not part of its value.
        start = header.index(MATROSKA_SEGMENT_ID) + len(MATROSKA_SEGMENT_ID)
        length = 9 - header[start].bit_length()
        return start + length + int.from_bytes(header[start : start + length]) % 2 ** (7 * length)
    return None


def has_intact_ps_packets(path: Path) -> bool:
    """Return whether the packets of an MPEG-PS file are contiguous, and the last is complete."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        position = data.find(PS_PACK_CODE)  # recorders prepend their own header
        if position < 0:
            return True
        while match := PS_ELEMENT.match(data, position):
            position = match.end()
            fields = data[position : position + 10].ljust(10, b"\xff")
            if match[1] == b"\xba":  # a pack header of MPEG-2, with stuffing, or of MPEG-1
                position += 10 + fields[9] % 8 if fields[0] >> 6 == 1 else 8
            elif match[1] != b"\xb9":  # not the end code
                position += 2 + int.from_bytes(fields[:2])
        is_last = data.find(PS_PACK_CODE, position) < 0
        return is_last and 0 <= len(data) - position <= MAX_PS_TRAILER_BYTES


def find_program_offsets(path: Path) -> list[int]:
    """Return the byte offset of each concatenated part of an MPEG-TS file; the first is 0.

    A part starts where the program association table (PAT) lists only new programs. Returns []
    unless the file consists of complete packets that each have the sync byte.
    """
    for record_size, packet_offset in TS_LAYOUTS:
        if offsets := _scan_packets(path, record_size, packet_offset):
            return offsets
    return []


def _scan_packets(path: Path, record_size: int, packet_offset: int) -> list[int]:
    offsets, chunk_offset = [0], 0
    previous_programs: set[bytes] = set()
    with path.open("rb") as file:
        while chunk := file.read(record_size * TS_PACKETS_PER_READ):
            if len(chunk) % record_size:
                return []
            packets = np.frombuffer(chunk, np.uint8).reshape(-1, record_size)[:, packet_offset:]
            if (packets[:, 0] != TS_SYNC_BYTE).any():
                return []
            # The payload start flag, and packet identifier 0.
            is_pat = (packets[:, 1] & 0xDF == 0x40) & (packets[:, 2] == 0)
            for row in np.flatnonzero(is_pat).tolist():
                if programs := _parse_programs(packets[row, :TS_PACKET_BYTES].tobytes()):
                    if previous_programs and programs.isdisjoint(previous_programs):
                        offsets.append(chunk_offset + row * record_size)
                    previous_programs = programs
            chunk_offset += len(chunk)
    return offsets


def _parse_programs(packet: bytes) -> set[bytes]:
    """Return the (program number, PMT identifier) entries of a PAT's first section."""
    has_adaptation_field = packet[3] & 0x20
    payload = packet[5 + packet[4] :] if has_adaptation_field else packet[4:]
    section = payload[1 + payload[0] :] if payload else b""
    if len(section) < 8 or section[6]:  # section_number
        return set()
    # section_length counts from byte 3, and includes a 4-byte checksum.
    end = min(3 + int.from_bytes(section[1:3]) % 2**12 - 4, len(section))
    entries = (section[start : start + 4] for start in range(8, end, 4))
    return {entry for entry in entries if any(entry[:2])}  # number 0 is the network table
