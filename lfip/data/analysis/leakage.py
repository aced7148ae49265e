"""Finding evaluation images that have a duplicate among the training images."""

from collections.abc import Sequence
from typing import NamedTuple

from lfip.data.analysis.near_duplicates import find_near_duplicates
from lfip.data.analysis.tiles import find_overlapping_tiles
from lfip.structures.sample import Sample, get_source_image_key


class Leak(NamedTuple):
    """The images that an evaluation split has in common with a training split.

    Attributes:
        split: the name of the evaluation split, which has `image_count` images.
        training: the name of the training split.
        duplicates: pairs of an evaluation image and a training image.
    """

    split: str
    image_count: int
    training: str
    duplicates: list[tuple[Sample, Sample]]

    def __str__(self) -> str:
        return (
            f"{len(self.duplicates)} of the {self.image_count} images of {self.split} "
            f"({100 * len(self.duplicates) / self.image_count:.3g}%) have a copy, near-duplicate "
            f"or overlapping tile in {self.training}, so new images may score lower."
        )


def find_leak(
    split: str, samples: Sequence[Sample], train_split: str, train_samples: Sequence[Sample]
) -> Leak | None:
    """Compare `samples` of `split` with `train_samples`. Return None if none has a duplicate."""
    matches: dict[int, int] = {}
    for more_matches in find_duplicates(samples, train_samples):
        matches = more_matches | matches
    duplicates = [(samples[index], train_samples[matches[index]]) for index in sorted(matches)]
    return Leak(split, len(samples), train_split, duplicates) if duplicates else None


def find_duplicates(
    queries: Sequence[Sample], references: Sequence[Sample]
) -> list[dict[int, int]]:
    """Return three maps from query to reference index: copies, near-duplicates, overlapping tiles.

    Copies are identical files and Roboflow's augmented versions of one image.
    """
    indices = {
        key: index
        for index, sample in enumerate(references)
        for key in (sample.digest, get_source_image_key(sample))
    }
    copies = {
        index: indices[key]
        for index, sample in enumerate(queries)
        for key in (get_source_image_key(sample), sample.digest)
        if key in indices
    }
    near_duplicates = find_near_duplicates(
        [sample.thumbnail for sample in queries], [sample.thumbnail for sample in references]
    )
    return [copies, near_duplicates, find_overlapping_tiles(queries, references)]
