"""The description of a feature map that the network's components share."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    """One feature map.

    Attributes:
        channels: the number of channels.
        cells: the spatial size, (rows, columns).
        step: the stride in input pixels, (y, x).
        normalised: whether it is the direct output of a BatchNorm.
    """

    channels: int
    cells: tuple[int, int]
    step: tuple[float, float]
    normalised: bool
