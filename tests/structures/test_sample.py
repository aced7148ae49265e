import tracemalloc

import numpy as np
import pytest

from lfip.structures.sample import have_same_objects
from tests.helpers import make_sample


@pytest.mark.parametrize(
    ("shift", "class_id", "is_crowd", "expected"),
    [(2, 0, False, True), (4, 0, False, False), (0, 1, False, False), (4, 1, True, True)],
)
def test_one_changed_object_among_thousands(shift, class_id, is_crowd, expected):
    boxes = np.tile(np.mgrid[0:600:10, 0:500:10].reshape(2, -1).T, 2) + np.array([0, 0, 8, 8])
    is_changed = np.arange(len(boxes)) == 1234
    first = make_sample(boxes, [0] * len(boxes), crowd=is_changed & is_crowd)
    second = make_sample(
        (boxes + shift * is_changed[:, None])[::-1],
        (class_id * is_changed)[::-1],
        crowd=(is_changed & is_crowd)[::-1],
    )
    tracemalloc.start()
    is_same = have_same_objects(first, second)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert is_same == expected
    assert peak_bytes < 10 * 2**20  # all pairs would take 275 MiB


def test_empty_labels_match_only_empty_labels():
    empty, labelled = make_sample([], []), make_sample([0, 0, 8, 8], [0])
    assert have_same_objects(empty, empty)
    assert not have_same_objects(empty, labelled) and not have_same_objects(labelled, empty)
