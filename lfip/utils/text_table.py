"""Plain-text tables for terminals and logs."""

from collections.abc import Sequence

# A longer cell overflows its column, instead of widening every row.
MAX_COLUMN_WIDTH = 40


def format_table(rows: Sequence[Sequence[object]]) -> str:
    """Align `rows` of equal length: the first column to the left, and the others to the right."""
    cells = [[format_cell(value) for value in row] for row in rows]
    widths = [min(max(map(len, column)), MAX_COLUMN_WIDTH) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
        for first, *rest in cells
    )


def format_cell(value: object) -> str:
    """Format a float with one decimal, None as "-", and any other value as printable text."""
    if value is None:
        return "-"
    if isinstance(value, float):
        return f"{value:.1f}"
    # A class name must not be able to send escape sequences to the terminal.
    return "".join(character if character.isprintable() else "?" for character in str(value))
