"""The class colors of drawn images and HTML pages."""

# As RGB in hexadecimal. Adjacent colors differ clearly, and white text is legible on each.
CLASS_COLORS = ("1f6fd0", "d96a00", "1a9460", "cf3a4a", "8455c8", "0e8f9c", "c2409c", "7d8214")


def get_class_color(class_index: int) -> tuple[int, int, int]:
    """Return the color of a class in OpenCV's BGR order. The palette repeats."""
    red, green, blue = bytes.fromhex(CLASS_COLORS[class_index % len(CLASS_COLORS)])
    return blue, green, red


def get_class_style(class_index: int) -> str:
    """Return the CSS class that has the color of `get_class_color` in the HTML pages."""
    return f"color-{class_index % len(CLASS_COLORS)}"
