"""Parsing spreadsheet numbers, in which a point or a comma may separate decimals or thousands."""

import re
import unicodedata
from collections.abc import Iterable

from lfip.data.formats.records import parse_number

# No pixel coordinate has 6 digits, so 123.456 is always a decimal.
_AMBIGUOUS_NUMBER = re.compile(r"[+-]?[1-9]\d?[.,]\d{3}")
_PLAIN_NUMBER = re.compile(r"\d+(?:\.(?!\d{3}$)\d+)?")
_GROUPED_NUMBER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\1)(?:[.,]\d*)?")
_SPACE_SEPARATOR = re.compile(r"(?<=\d)[\s'\N{RIGHT SINGLE QUOTATION MARK}](?=\d{3}(?!\d))")


def is_ambiguous_number(text: str) -> bool:
    """Return whether the value of `text`, such as 1,100, depends on the decimal separator."""
    return _AMBIGUOUS_NUMBER.fullmatch(text) is not None


def parse_table_number(text: str, decimal_separator: str) -> float:
    """Parse `text`, using `decimal_separator` ("." or ",") only if `is_ambiguous_number`."""
    if _PLAIN_NUMBER.fullmatch(text):
        return parse_number(text)
    text = _SPACE_SEPARATOR.sub("", unicodedata.normalize("NFKC", text))
    separator = _find_decimal_separator(text) or decimal_separator
    if _GROUPED_NUMBER.fullmatch(text):
        text = text.replace("," if separator == "." else ".", "")
    return parse_number(text)


def find_decimal_separators(texts: Iterable[str]) -> set[str]:
    """Return the decimal separators that the unambiguous numbers among `texts` imply."""
    return set(filter(None, map(_find_decimal_separator, texts)))


def _find_decimal_separator(text: str) -> str | None:
    separators = re.findall("[.,]", text)
    if not separators or is_ambiguous_number(text):
        return None
    if separators.count(separators[-1]) > 1:  # a thousands separator, as in 1,000,000
        return "," if separators[-1] == "." else "."
    return separators[-1]
