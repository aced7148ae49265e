"""Label text: selecting a font that has its glyphs, and limiting its length."""

import functools
import logging
import sys
from pathlib import Path

import cv2
import numpy as np

logger = logging.getLogger(__name__)

# OpenCV's font has Latin, Cyrillic, Arabic and Hebrew. It is also the fallback for other fonts.
BUILTIN_FONT = "sans"


def truncate_label(text: str, max_length: int) -> str:
    """Return `text` in at most `max_length` characters. Its end, often a score, is kept."""
    return text if len(text) <= max_length else f"{text[: max_length - 7]}…{text[-6:]}"


@functools.cache
def select_font(text: str) -> cv2.FontFace:
    """Return the built-in font, or the installed font that has most of the glyphs that it lacks."""
    missing_characters = frozenset(
        character
        for character in text
        if not character.isascii() and not _has_builtin_glyph(character)
    )
    return _load_font(
        _find_installed_font(missing_characters) if missing_characters else BUILTIN_FONT
    )


@functools.cache
def _load_font(name_or_path: str) -> cv2.FontFace:
    return cv2.FontFace(name_or_path)


def _has_builtin_glyph(character: str) -> bool:
    """Return whether the built-in font has `character`. OpenCV draws "?" for a missing glyph."""
    font = _load_font(BUILTIN_FONT)
    glyph, question_mark = (
        cv2.putText(np.zeros((32, 32), np.uint8), text, (4, 24), [255], font, 20)[1]
        for text in (character, "?")
    )
    return not np.array_equal(glyph, question_mark)


def _find_installed_font(characters: frozenset[str]) -> str:
    from matplotlib.ft2font import FT2Font  # slow to import

    best_font, max_glyph_count = BUILTIN_FONT, 0
    for path in _list_installed_fonts():
        try:
            font = FT2Font(path)
        except (RuntimeError, OSError):  # FreeType cannot read the file
            continue
        glyph_count = sum(font.get_char_index(ord(character)) > 0 for character in characters)
        if glyph_count > max_glyph_count and font.scalable:
            best_font, max_glyph_count = path, glyph_count
        if max_glyph_count == len(characters):
            return best_font
    logger.warning(
        f"No installed font has all of {''.join(sorted(characters))}. Install the Noto fonts, for "
        "example with `apt install fonts-noto fonts-noto-cjk`."
    )
    return best_font


@functools.cache
def _list_installed_fonts() -> list[str]:
    """Return the paths of the system's and conda's fonts, regular sans-serif fonts first."""
    from matplotlib.font_manager import findSystemFonts

    def get_sort_key(path: str) -> tuple[bool, bool, str]:
        name = Path(path).stem.lower()
        is_variant = any(style in name for style in ("bold", "italic", "oblique", "mono"))
        return "sans" not in name, is_variant, name

    paths = [*findSystemFonts(), *findSystemFonts([Path(sys.prefix, "fonts")])]
    return sorted(paths, key=get_sort_key)
