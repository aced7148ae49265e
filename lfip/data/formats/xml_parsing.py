"""Parsing XML label files."""

import re
from pathlib import Path
from xml.etree import ElementTree

from lfip.utils.file_io import decode_text

_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""")


def parse_xml(path: Path) -> ElementTree.Element:
    """Return the root element of the XML file `path`, with namespaces removed from all tags."""
    content = path.read_bytes()
    # Expat supports no multi-byte encoding except UTF-8 and UTF-16, and no leading whitespace.
    match = _DECLARED_ENCODING.match(content)
    # An editor that saves as UTF-8 or UTF-16 leaves the declaration unchanged.
    encoding = match[1].decode() if match and not match[1].lower().startswith(b"utf") else None
    root = ElementTree.fromstring(decode_text(content, encoding).lstrip())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def get_element_text(element: ElementTree.Element, path: str) -> str:
    """Return the stripped text of the first match of `path` in `element`, or an empty string."""
    return (element.findtext(path) or "").strip()
