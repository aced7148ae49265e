"""Layout of the report's line charts, which are inline SVG."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

WIDTH, HEIGHT = 400, 230
MAX_POINTS_PER_LINE = 250


class Chart(NamedTuple):
    """A line chart in SVG coordinates. Each tick is a position and a label."""

    x_label: str
    lines: dict[str, str]  # the `points` attribute of each series' polyline
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def build_line_chart(
    series: Mapping[str, ArrayLike], x_label: str, y_max: float | None = None
) -> Chart:
    """Lay out a chart whose axes both start at 0.

    Args:
        series: (N, 2) points by series name.
        x_label: the title of the x axis.
        y_max: the end of the y axis. By default, it is chosen from the points.
    """
    arrays = {name: np.reshape(points, (-1, 2)) for name, points in series.items()}
    points = np.concatenate([np.zeros((1, 2)), *arrays.values()])
    # The first losses of a run are outliers, which would flatten the rest of the curve.
    y_max = y_max or min(points[:, 1].max(), 1.5 * np.quantile(points[:, 1], 0.95)) or 1.0
    x_max = max(points[:, 0].max(), 1)
    lines = {}
    for name, array in arrays.items():
        stride = len(array) // MAX_POINTS_PER_LINE + 1
        vertices = np.minimum(array[::stride] / [x_max, y_max], 1) * [WIDTH, -HEIGHT]
        # A polyline needs two vertices to draw a dot.
        vertices = vertices.repeat(2 if len(vertices) == 1 else 1, axis=0)
        lines[name] = " ".join(f"{x:.1f},{HEIGHT + y:.1f}" for x, y in vertices)
    x_ticks = [(WIDTH * tick / x_max, f"{tick:g}") for tick in _compute_ticks(x_max)]
    y_ticks = [(HEIGHT * (1 - tick / y_max), f"{tick:g}") for tick in _compute_ticks(y_max)]
    return Chart(x_label, lines, x_ticks, y_ticks)


def _compute_ticks(axis_max: float) -> np.ndarray:
    """Return at most 6 ticks from 0, with a step of 1, 2 or 5 times a power of 10."""
    steps = 10.0 ** np.floor(np.log10(axis_max / 5)) * np.array([1, 2, 5, 10])
    return np.arange(0, axis_max * 1.0001, steps[steps >= axis_max / 5.0001][0])
