"""Verification of an exported fp32 graph against the PyTorch model.

Runtimes order equal scores differently, and NMS then keeps different boxes, so the two outputs
cannot be compared row by row. The graph's output must instead be a valid NMS result of PyTorch's
candidates, with no spurious, duplicate or missing box.
"""

from collections.abc import Callable, Sequence

import numpy as np
import torch

from lfip.data.synthetic import draw_scene
from lfip.errors import LfipError
from lfip.modeling import LFIP
from lfip.modeling.postprocessing import NMS_RANGE
from lfip.structures.boxes import Predictions, compute_iou
from lfip.structures.input_shape import InputShape

# Has the signature of `Backend.__call__`.
GraphRunner = Callable[[np.ndarray], Sequence[np.ndarray]]

# For scores and normalized coordinates.
TOLERANCE = 2e-3
# IoU amplifies errors in the coordinates.
IOU_TOLERANCE = 10 * TOLERANCE


def create_test_batches(
    shape: InputShape, images: Sequence[np.ndarray] = ()
) -> dict[str, np.ndarray]:
    """Return uint8 batches (B, H, W, 3) by name: "blank", "crowded" and "batched".

    Args:
        shape: the model's input shape.
        images: real images of that shape. "batched" includes the first two.
    """
    rng = np.random.default_rng(0)
    blank = np.full((*shape, 3), 127, dtype=np.uint8)
    crowded, sparse = (draw_scene(rng, shape.width, shape.height, count)[0] for count in (60, 4))
    batch = np.stack([crowded, blank, *(images[:2] or [sparse])])
    return {"blank": blank[None], "crowded": crowded[None], "batched": batch}


@torch.inference_mode()
def verify_fp32_graph(model: LFIP, run_graph: GraphRunner, batches: dict[str, np.ndarray]) -> None:
    """Raise LfipError unless `run_graph` agrees with `model` on each of `batches`."""
    for name, batch in batches.items():
        for image, *outputs in zip(batch, *run_graph(batch), strict=True):
            if mismatch := _find_mismatch(model, image, Predictions(*outputs)):
                raise LfipError(
                    f"Export verification failed on the {name} input: the graph {mismatch}. "
                    "No file was written."
                )


def _find_mismatch(model: LFIP, image: np.ndarray, padded: Predictions) -> str | None:
    """Describe how `padded`, the graph's output for `image` (H, W, 3), is invalid, if it is."""
    postprocess = model.postprocess
    outputs = model.network(torch.from_numpy(image[None]))
    all_boxes, all_scores = (x[0].numpy() for x in postprocess.decode_predictions(*outputs))
    candidates = Predictions(*(x[0].numpy() for x in postprocess.select_candidates(*outputs)))
    actual = padded.where(padded.scores != 0)

    nms_boxes = np.empty_like(actual.boxes)
    for row, (box, score, label) in enumerate(zip(*actual, strict=True)):
        score_errors = np.abs(all_scores[:, label] - score)
        anchors = np.flatnonzero(score_errors < TOLERANCE)
        matches = all_boxes[anchors], all_scores[anchors, label], np.full(len(anchors), label)
        voted = postprocess.compute_voted_boxes(_to_batch(matches), _to_batch(candidates))[0]
        # A detection keeps its unvoted box if the voted box would be a duplicate.
        alternatives = np.stack([voted.numpy(), matches[0]]).clip(0, 1)
        box_errors = np.abs(alternatives - box).max(axis=2).min(axis=0)
        errors = np.maximum(box_errors, score_errors[anchors])
        if not errors.min(initial=np.inf) < TOLERANCE:
            return "returns a box that PyTorch does not predict"
        # NMS ran on the boxes before voting.
        nms_boxes[row] = all_boxes[anchors[errors.argmin()]]
    nms_boxes, expected_boxes = nms_boxes.clip(*NMS_RANGE), candidates.boxes.clip(*NMS_RANGE)

    ious = compute_iou(nms_boxes, nms_boxes) * (actual.classes[:, None] == actual.classes)
    if np.triu(ious, k=1).max(initial=0) > postprocess.nms_threshold + IOU_TOLERANCE:
        return "keeps a box that NMS should suppress"

    # Each candidate above every cutoff must be kept, or suppressed by a higher-scoring box.
    min_score = max(postprocess.score_threshold, candidates.scores[-1], padded.scores[-1])
    expected = Predictions(expected_boxes, *candidates[1:])
    suppressors = Predictions(nms_boxes, actual.scores, actual.classes)
    if postprocess.voting_iou < 1:
        # A detection that duplicates a voted box is removed, after it has taken part in NMS.
        clipped = Predictions(candidates.boxes.clip(0, 1), *candidates[1:])
        is_removed = _is_suppressed(clipped, actual, postprocess.nms_threshold)
        strict_threshold = postprocess.nms_threshold + 2 * IOU_TOLERANCE
        is_removed &= ~_is_suppressed(expected, suppressors, strict_threshold)
        removed = expected.where(is_removed)
        suppressors = Predictions(*map(np.concatenate, zip(suppressors, removed, strict=True)))
        # Padding then no longer shows that the detection limit was not reached.
        nms_scores = postprocess.apply_nms(*_to_batch(candidates))[1][0]
        min_score = max(min_score, nms_scores[len(nms_scores) * 9 // 10].item())
    required = expected.where(expected.scores > min_score + TOLERANCE)
    if not _is_suppressed(required, suppressors, postprocess.nms_threshold).all():
        return "omits a box that PyTorch predicts"
    return None


def _is_suppressed(candidates: Predictions, kept: Predictions, nms_threshold: float) -> np.ndarray:
    """Return whether each of `candidates` is in `kept`, or is suppressed by one of its rows."""
    overlaps = compute_iou(candidates.boxes, kept.boxes) > nms_threshold - IOU_TOLERANCE
    overlaps |= np.abs(candidates.boxes[:, None] - kept.boxes).max(axis=2) < TOLERANCE
    overlaps &= candidates.classes[:, None] == kept.classes
    overlaps &= candidates.scores[:, None] < kept.scores + TOLERANCE
    return overlaps.any(axis=1)


def _to_batch(arrays: Sequence[np.ndarray]) -> list[torch.Tensor]:
    return [torch.from_numpy(array[None]) for array in arrays]
