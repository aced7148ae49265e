"""Multi-object tracking with ByteTrack, and counts of distinct objects."""

from collections import Counter, defaultdict
from typing import Any

import numpy as np

from lfip.errors import require_tracker
from lfip.inference.sources import Frame
from lfip.structures.boxes import Predictions, compute_area, compute_intersection, compute_iou

UNTRACKED = -1
# A detection down to this fraction of the score threshold can extend a track, but not start one.
LOW_SCORE_FRACTION = 0.4
# A track is confirmed after this duration, but after at least 2 and at most 3 frames.
CONFIRMATION_SECONDS = 0.15
MIN_CONFIRMATION_FRAMES, MAX_CONFIRMATION_FRAMES = 2, 3
# An unmatched track expires after this duration, or after this many frame intervals if that is
# longer, so that one missed detection is tolerated at any frame rate.
TRACK_TIMEOUT_SECONDS, TRACK_TIMEOUT_INTERVALS = 1.0, 2.5
# A longer frame interval is a pause in the recording, and ends all tracks, unless it is within
# TRACK_TIMEOUT_INTERVALS times the previous interval, as in a time-lapse.
MIN_PAUSE_SECONDS = 5.0
# The Kalman filter's noise is tuned per frame of ordinary video; at a lower nominal frame rate it
# would underestimate velocities.
MIN_FILTER_RATE = 10
# Boxes of different classes with an IoU above this are one object.
DUPLICATE_IOU = 0.7
# A box with this fraction of its area inside another of its class may be part of that object.
NESTED_FRACTION = 0.8
# ByteTrack's minimum similarity for a match.
MATCH_THRESHOLD = 0.1
# In box sizes per second: the highest speed of an object whose velocity is not yet estimated, and
# the highest deviation from an estimated velocity.
MAX_SPEED, MAX_VELOCITY_ERROR = 8.0, 1.5
# The minimum IoU, with centers aligned, of boxes that are matched by distance.
MIN_SHAPE_IOU = 0.5


class Tracker:
    """Assigns track IDs that are unique across any number of videos."""

    def __init__(self, score_threshold: float) -> None:
        """
        Args:
            score_threshold: the minimum score that starts a track.
        """
        require_tracker()
        self.score_threshold = score_threshold
        self.min_score = LOW_SCORE_FRACTION * score_threshold
        # One for each live source, since their frames interleave; the others are read in turn.
        self._sequences: dict[object, _SequenceTracker] = {}
        # For each track, the sum of its scores by class.
        self._class_votes: list[dict[int, float]] = []

    def update(self, frame: Frame, predictions: Predictions) -> tuple[Predictions, np.ndarray]:
        """Track one frame's `predictions`, which are sorted by score.

        Returns:
            The N predictions to report, each with its track's majority class, and their (N,) track
            IDs, which start at 1 or are UNTRACKED.
        """
        sequence = self._get_sequence(frame)
        predictions = _suppress_duplicates(predictions)
        track_ids, classes = np.full(len(predictions.boxes), UNTRACKED), predictions.classes.copy()
        for row, local_id in sequence.update(predictions, frame.seconds):
            if local_id not in sequence.global_ids:
                self._class_votes.append(defaultdict(float))
                sequence.global_ids[local_id] = len(self._class_votes)
            track_ids[row] = sequence.global_ids[local_id]
            votes = self._class_votes[track_ids[row] - 1]
            votes[classes[row]] += predictions.scores[row]
            classes[row] = max(votes, key=votes.__getitem__)
        keep = (track_ids != UNTRACKED) | (predictions.scores >= self.score_threshold)
        return predictions._replace(classes=classes).where(keep), track_ids[keep]

    def count_objects(self) -> Counter[int]:
        """Return the number of tracks so far, by class index."""
        return Counter(int(max(votes, key=votes.__getitem__)) for votes in self._class_votes)

    def _get_sequence(self, frame: Frame) -> "_SequenceTracker":
        is_still = frame.number is None
        key = frame.source.path.parent if is_still else frame.source
        slot = frame.source if frame.playback.is_live else is_still
        if slot not in self._sequences or self._sequences[slot].key != key:
            frame_rate = frame.playback.frame_rate
            self._sequences[slot] = _SequenceTracker(key, frame_rate, self.score_threshold)
        return self._sequences[slot]


class _SequenceTracker:
    """ByteTrack for one video or image directory, with timeouts in seconds."""

    def __init__(self, key: object, frame_rate: float, score_threshold: float) -> None:
        from trackers import ByteTrackTracker

        self.key = key
        self.global_ids: dict[int, int] = {}
        self._interval = 1 / frame_rate
        self._seconds = -self._interval
        similarity: Any = _MotionSimilarity()
        self._similarity = similarity
        self._previous_predictions: Predictions | None = None
        confirmation_frames = round(CONFIRMATION_SECONDS * frame_rate)
        self._byte_track: Any = ByteTrackTracker(
            lost_track_buffer=2**31,  # _remove_expired_tracks applies the timeout instead
            frame_rate=max(frame_rate, MIN_FILTER_RATE),
            track_activation_threshold=score_threshold,
            high_conf_det_threshold=score_threshold,
            minimum_iou_threshold=MATCH_THRESHOLD,
            minimum_consecutive_frames=min(
                max(confirmation_frames, MIN_CONFIRMATION_FRAMES), MAX_CONFIRMATION_FRAMES
            ),
            iou=similarity,
        )

    def update(self, predictions: Predictions, seconds: float | None) -> list[tuple[int, int]]:
        """Return (row of `predictions`, ByteTrack's ID) for each confirmed track."""
        import supervision as sv

        seconds = self._seconds + self._interval if seconds is None else seconds
        interval = seconds - self._seconds
        self._remove_expired_tracks(interval)
        # With a score of 0, a nested box can extend its own track but cannot start one.
        scores = np.where(_find_nested_boxes(predictions), 0, predictions.scores)
        is_high_score = scores >= self._byte_track.high_conf_det_threshold
        self._similarity.radii = self._compute_radii(predictions.classes[is_high_score], interval)
        data: dict[str, Any] = {"row": np.arange(len(scores))}
        detections = sv.Detections(predictions.boxes, confidence=scores, data=data)
        tracked = self._byte_track.update(detections, timestamp=seconds)
        self._seconds, self._interval, self._previous_predictions = seconds, interval, predictions
        pairs = zip(tracked.data.get("row", ()), tracked.tracker_id, strict=True)
        return [(row, local_id) for row, local_id in pairs if local_id >= 0]

    def _remove_expired_tracks(self, interval: float) -> None:
        """ByteTrack's own timeout would also end every visible track at under 1 frame a second."""
        is_pause = interval > max(MIN_PAUSE_SECONDS, TRACK_TIMEOUT_INTERVALS * self._interval)
        timeout = max(
            TRACK_TIMEOUT_SECONDS, TRACK_TIMEOUT_INTERVALS * min(interval, self._interval)
        )
        self._byte_track.tracks = [
            track
            for track in self._byte_track.tracks
            if not is_pause
            and (
                not track.time_since_update or track.time_since_update_seconds + interval <= timeout
            )
        ]

    def _compute_radii(self, classes: np.ndarray, interval: float) -> np.ndarray | None:
        """Return (T, N) search radii in box sizes for T tracks and N detections of `classes`.

        The radius is 0 for another class, and for a track that the previous frame did not match.
        Returns None if `interval` is so short that IoU suffices.
        """
        tracks, previous = self._byte_track.tracks, self._previous_predictions
        if MAX_SPEED * interval < 1 or not tracks or previous is None or not len(previous.boxes):
            return None
        track_boxes = np.array([track.get_state_bbox() for track in tracks])
        track_classes = previous.classes[compute_iou(track_boxes, previous.boxes).argmax(axis=1)]
        speeds = np.array([MAX_SPEED if t.tracker_id < 0 else MAX_VELOCITY_ERROR for t in tracks])
        speeds[[track.time_since_update > 0 for track in tracks]] = 0
        return np.where(track_classes[:, None] == classes, interval * speeds[:, None], 0)


class _MotionSimilarity:
    """ByteTrack's similarity: IoU, or proximity where objects move too far to overlap.

    Attributes:
        radii: (T, N) search radii for the next call, which is the high-score association.
    """

    radii: np.ndarray | None = None

    def compute(self, track_boxes: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """Return (T, N) similarities. A match by proximity ranks below a good match by IoU."""
        iou, radii, self.radii = compute_iou(track_boxes, boxes), self.radii, None
        if radii is None:
            return iou
        track_sizes, sizes = (b[:, 2:] - b[:, :2] for b in (track_boxes, boxes))
        shape_iou = compute_iou(*(np.pad(s, ((0, 0), (2, 0))) for s in (track_sizes, sizes)))
        offsets = (track_boxes[:, :2] + track_sizes / 2)[:, None] - (boxes[:, :2] + sizes / 2)
        distances = np.linalg.norm(offsets, axis=2) / np.sqrt(sizes.prod(axis=1))
        is_near = (distances < radii) & (shape_iou > MIN_SHAPE_IOU)
        # A quadratic cost makes the assignment preserve the order of objects that move together.
        proximity = MATCH_THRESHOLD * (2 - (distances / np.maximum(radii, 1e-9)) ** 2)
        return np.maximum(iou, np.where(is_near, proximity, 0))


def _suppress_duplicates(predictions: Predictions) -> Predictions:
    """Apply class-agnostic suppression: per-class NMS leaves several boxes on one object."""
    is_duplicate = np.triu(compute_iou(predictions.boxes, predictions.boxes) > DUPLICATE_IOU, k=1)
    return predictions.where(~is_duplicate.any(axis=0))


def _find_nested_boxes(predictions: Predictions) -> np.ndarray:
    """Return a (N,) mask of the boxes inside or around a higher-scoring box of their class."""
    boxes, classes = predictions.boxes, predictions.classes
    areas = compute_area(boxes)
    is_nested = compute_intersection(boxes, boxes) > NESTED_FRACTION * np.minimum.outer(
        areas, areas
    )
    return np.triu(is_nested & (classes[:, None] == classes), k=1).any(axis=0)
