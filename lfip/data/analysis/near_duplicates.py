"""Finding near-duplicates: frames of one video, and flipped, recolored or shifted copies.

Low-frequency DCT descriptors of the thumbnails select candidate pairs. Each pair is then aligned,
and the correlation of its fine detail decides. Every image is compared with a bounded number of
others, so the cost is linear in the image count.
"""

import itertools
from collections.abc import Hashable, Iterable, Iterator, Sequence

import cv2
import numpy as np

THUMBNAIL_SIDE = 32
# A descriptor has this many DCT frequencies per axis, of the thumbnail without its border.
FREQUENCY_COUNT = 6
BORDER_WIDTH = 2
# The descriptor similarity that makes a pair a candidate. Consecutive files need less.
MIN_CANDIDATE_SIMILARITY = 0.7
MIN_CONSECUTIVE_SIMILARITY = 0.5
CANDIDATES_PER_IMAGE = 2
# At this threshold, about 1 in 500 of a few thousand unrelated images is a false positive.
MIN_DETAIL_CORRELATION = 0.88
# Alignment may shift a thumbnail by this many pixels, and change its linear part by this much.
MAX_SHIFT = 5
MAX_DISTORTION = 0.35
# A thumbnail with a larger fraction of flat pixels would align with any similar one.
MAX_FLAT_FRACTION = 0.5
# Large datasets are searched within the leaves of random projection trees.
LEAF_SIZE = 1024
TREE_COUNT = 3
MAX_SEARCH_ROUNDS = 6
# The largest difference between thumbnails, in gray levels, that re-encoding an image causes.
MAX_ENCODING_ERROR = 4

# The 8 symmetries of a square, as (transpose, y step, x step).
SYMMETRIES = list(itertools.product((False, True), (1, -1), (1, -1)))

# Two image indices, and the index of the symmetry that maps the second image to the first.
_Candidate = tuple[int, int, int]


def compute_thumbnail(pixels: np.ndarray) -> bytes:
    """Reduce an (H, W, 3) BGR image to THUMBNAIL_SIDE × THUMBNAIL_SIDE gray levels."""
    gray = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    return cv2.resize(gray, (THUMBNAIL_SIDE,) * 2, interpolation=cv2.INTER_AREA).tobytes()


def stack_thumbnails(thumbnails: Sequence[bytes]) -> np.ndarray:
    """Return N thumbnails as an (N, THUMBNAIL_SIDE, THUMBNAIL_SIDE) uint8 array."""
    return np.frombuffer(b"".join(thumbnails), np.uint8).reshape(-1, THUMBNAIL_SIDE, THUMBNAIL_SIDE)


def are_visually_identical(first: bytes, second: bytes) -> bool:
    """Return whether two thumbnails differ by no more than re-encoding explains."""
    return bool(cv2.absdiff(*stack_thumbnails([first, second])).max() <= MAX_ENCODING_ERROR)


def are_near_duplicates(first: bytes, second: bytes) -> bool:
    """Return whether two thumbnails are near-duplicates, without trying flips and rotations."""
    return _match_thumbnails(*stack_thumbnails([first, second]))


def group_near_duplicates(
    thumbnails: Sequence[bytes], group_keys: Sequence[Iterable[Hashable]] = ()
) -> np.ndarray:
    """Return (N,) ids of the connected components of the near-duplicate relation.

    Args:
        thumbnails: N thumbnails in file order, in which video frames are consecutive.
        group_keys: optionally, keys for each image. Images that share a key are connected too.
    """
    # Imported here, since it takes 0.2 s and most commands never group images.
    from scipy.cluster.hierarchy import DisjointSet

    indices = range(len(thumbnails))
    matcher, groups = _Matcher(thumbnails), DisjointSet(indices)
    first_indices: dict[Hashable, int] = {}
    for index, keys in enumerate(group_keys):
        for key in keys:
            groups.merge(index, first_indices.setdefault(key, index))

    def merge_matches(candidates: Iterator[_Candidate]) -> list[int]:
        merged_indices = []
        for first, second, symmetry in candidates:
            if not groups.connected(first, second) and matcher.is_match(first, second, symmetry):
                groups.merge(first, second)
                merged_indices += [first, second]
        return merged_indices

    def get_root_ids() -> np.ndarray:
        return np.array([groups[index] for index in indices], dtype=int)

    merge_matches(matcher.iter_consecutive_candidates())
    is_query = np.ones(len(thumbnails), dtype=bool)
    # The best candidates of an image may all have joined its group, so merged groups search again.
    for _ in range(MAX_SEARCH_ROUNDS):
        root_ids = get_root_ids()
        merged_indices = merge_matches(matcher.iter_candidates(is_query, root_ids))
        if not merged_indices:
            break
        is_query = np.isin(root_ids, root_ids[merged_indices])
    return get_root_ids()


def find_near_duplicates(queries: Sequence[bytes], references: Sequence[bytes]) -> dict[int, int]:
    """Map the index of each query thumbnail that has a near-duplicate to its reference index."""
    matcher = _Matcher([*queries, *references])
    is_query = np.arange(len(queries) + len(references)) < len(queries)
    matches: dict[int, int] = {}
    for first, second, symmetry in matcher.iter_candidates(is_query, is_query):
        if first not in matches and matcher.is_match(first, second, symmetry):
            matches[first] = second - len(queries)
    return matches


class _Matcher:
    def __init__(self, thumbnails: Sequence[bytes]) -> None:
        self._thumbnails = stack_thumbnails(thumbnails)
        self._descriptors = _compute_dct_descriptors(self._thumbnails)
        self._rejected_pairs: set[tuple[int, int]] = set()

    def iter_consecutive_candidates(self) -> Iterator[_Candidate]:
        similarities = (self._descriptors[:-1] * self._descriptors[1:]).sum(axis=(1, 2))
        indices = np.flatnonzero(similarities > MIN_CONSECUTIVE_SIMILARITY).tolist()
        return ((index, index + 1, 0) for index in indices)

    def iter_candidates(self, is_query: np.ndarray, group_ids: np.ndarray) -> Iterator[_Candidate]:
        """Yield the most similar images in other groups, for each image where `is_query`."""
        rows, columns, scores = [np.empty(0, int)], [np.empty(0, int)], [np.empty(0)]
        for leaf in self._iter_leaves() if is_query.any() else ():
            queries = leaf[is_query[leaf]]
            similarities = self._compute_similarities(queries, leaf)
            similarities[group_ids[queries, None] == group_ids[leaf]] = 0
            for _ in range(CANDIDATES_PER_IMAGE):
                best = np.arange(len(queries)), similarities.argmax(axis=1)
                rows.append(queries)
                columns.append(leaf[best[1]])
                scores.append(similarities[best])
                similarities[best] = 0
        row, column, score = map(np.concatenate, (rows, columns, scores))
        order = np.lexsort((-score, row))
        order = order[score[order] > MIN_CANDIDATE_SIMILARITY]
        pairs = zip(row[order].tolist(), column[order].tolist(), strict=True)
        for _, query_pairs in itertools.groupby(pairs, key=lambda pair: pair[0]):
            for first, second in list(dict.fromkeys(query_pairs))[:CANDIDATES_PER_IMAGE]:
                variants = [
                    _transform_descriptors(self._descriptors[second], symmetry)
                    for symmetry in range(len(SYMMETRIES))
                ]
                best_symmetry = (variants * self._descriptors[first]).sum(axis=(1, 2)).argmax()
                yield first, second, int(best_symmetry)

    def is_match(self, first: int, second: int, symmetry: int) -> bool:
        pair = min(first, second), max(first, second)
        if pair in self._rejected_pairs:
            return False
        transpose, y_step, x_step = SYMMETRIES[symmetry]
        other = self._thumbnails[second].T if transpose else self._thumbnails[second]
        other = np.ascontiguousarray(other[::y_step, ::x_step])
        if _match_thumbnails(self._thumbnails[first], other):
            return True
        self._rejected_pairs.add(pair)
        return False

    def _compute_similarities(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Return the (rows, columns) cosine similarities, maximized over SYMMETRIES."""
        queries = self._descriptors[rows].reshape(len(rows), FREQUENCY_COUNT**2)
        references = self._descriptors[columns]
        best = np.zeros((len(rows), len(columns)), np.float32)
        for symmetry in range(len(SYMMETRIES)):
            transformed = _transform_descriptors(references, symmetry).reshape(len(columns), -1)
            np.maximum(best, queries @ transformed.T, out=best)
        return best

    def _iter_leaves(self) -> Iterator[np.ndarray]:
        """Yield arrays of the indices of images that are similar under any symmetry."""
        indices = np.arange(len(self._descriptors))
        if len(indices) <= LEAF_SIZE * TREE_COUNT:
            yield indices
            return
        magnitudes = np.abs(self._descriptors)
        invariants = (magnitudes + magnitudes.swapaxes(1, 2)).reshape(len(indices), -1)
        rng, nodes = np.random.default_rng(0), [indices] * TREE_COUNT
        while nodes:
            node = nodes.pop()
            if len(node) <= LEAF_SIZE:
                yield node
            else:
                start, end = invariants[rng.choice(node, 2, replace=False)]
                nodes += np.array_split(node[np.argsort(invariants[node] @ (start - end))], 2)


def _compute_dct_descriptors(thumbnails: np.ndarray) -> np.ndarray:
    """Return (N, F, F) low-frequency DCT coefficients, whitened and with unit norm."""
    side, frequencies = THUMBNAIL_SIDE - 2 * BORDER_WIDTH, np.arange(FREQUENCY_COUNT)
    basis = np.cos(np.pi * frequencies[:, None] * (np.arange(side) + 0.5) / side).astype(np.float32)
    basis[0] /= np.sqrt(2)
    weights = np.sqrt(np.hypot(frequencies[:, None], frequencies)).astype(np.float32)
    interiors = thumbnails[:, BORDER_WIDTH:-BORDER_WIDTH, BORDER_WIDTH:-BORDER_WIDTH]
    descriptors = np.empty((len(thumbnails), FREQUENCY_COUNT, FREQUENCY_COUNT), np.float32)
    for start in range(0, len(thumbnails), LEAF_SIZE):
        batch = slice(start, start + LEAF_SIZE)
        descriptors[batch] = basis @ interiors[batch] @ basis.T * weights
    return descriptors / np.linalg.norm(descriptors, axis=(1, 2), keepdims=True).clip(min=1)


# Mirroring an image negates its odd DCT coefficients.
_COEFFICIENT_SIGNS = [
    np.outer(*(step ** np.arange(FREQUENCY_COUNT) for step in steps)).astype(np.float32)
    for _, *steps in SYMMETRIES
]


def _transform_descriptors(descriptors: np.ndarray, symmetry: int) -> np.ndarray:
    transposed = descriptors.swapaxes(-1, -2) if SYMMETRIES[symmetry][0] else descriptors
    return transposed * _COEFFICIENT_SIGNS[symmetry]


def _match_thumbnails(first: np.ndarray, second: np.ndarray) -> bool:
    template, image = first.astype(np.float32), second.astype(np.float32)
    if _compute_detail_correlation(template, image) > MIN_DETAIL_CORRELATION:
        return True
    local_range = cv2.morphologyEx(first, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    if (local_range <= 1).mean() > MAX_FLAT_FRACTION:
        return False
    center = template[MAX_SHIFT:-MAX_SHIFT, MAX_SHIFT:-MAX_SHIFT].copy()
    warp = np.array([[1, 0, MAX_SHIFT], [0, 1, MAX_SHIFT]], np.float32)
    criteria = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3
    try:
        _, warp = cv2.findTransformECC(center, image, warp, cv2.MOTION_AFFINE, criteria, None, 3)  # type: ignore[call-overload]
    except cv2.error:  # no convergence
        return False
    if not np.abs(warp[:, :2] - np.eye(2)).max() < MAX_DISTORTION:  # also rejects NaN
        return False
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    aligned = cv2.warpAffine(
        image, warp, center.shape, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return _compute_detail_correlation(center, aligned) > MIN_DETAIL_CORRELATION


def _compute_detail_correlation(first: np.ndarray, second: np.ndarray) -> float:
    def apply_band_pass(image: np.ndarray) -> np.ndarray:
        band = cv2.GaussianBlur(image, (0, 0), 0.6) - cv2.GaussianBlur(image, (0, 0), 2.1)
        return band[1:-1, 1:-1].ravel()

    first, second = apply_band_pass(first), apply_band_pass(second)
    return float(first @ second / max(np.sqrt((first @ first) * (second @ second)), 1))
