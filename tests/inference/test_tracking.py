from pathlib import Path

import cv2
import numpy as np
import pytest

import lfip
from lfip.inference.sources import Frame, Source
from lfip.inference.tracking import Tracker
from lfip.inference.video import Playback
from lfip.structures.boxes import Predictions
from tests.inference.clips import BLUE, GREEN, RED, draw_squares, write_clip

FULL_BOX, PARTIAL_BOX, DISTANT_BOX = [10, 10, 50, 90], [12, 50, 48, 90], [100, 10, 140, 90]


@pytest.fixture
def traffic_clip():
    """Two red squares, a blue one that is occluded for 3 frames, and a green one in 1 frame."""
    frames = []
    for step in range(30):
        squares = [(2 * step, 2, RED) if step < 15 else (100 - 2 * step, 24, RED)]
        squares += [(2 * step, 46, BLUE)] if step not in (12, 13, 14) else []
        frames.append(draw_squares(*squares, *([(4, 24, GREEN)] if step == 5 else [])))
    return write_clip("traffic.mp4", frames)


def run_tracker(*frames, seconds=None, frame_rate=10):
    """Track frames of (box, score, class) rows. Return the counts and the last track IDs."""
    tracker, source = Tracker(0.5), Source("video", 0, "camera", Path("camera"))
    for number, rows in enumerate(frames):
        predictions = Predictions(*map(np.array, zip(*rows, strict=True)))
        timestamp = seconds[number] if seconds else number / frame_rate
        frame = Frame(source, draw_squares(), number, timestamp, Playback(frame_rate))
        _, tracks = tracker.update(frame, predictions)
    return tracker.count_objects(), tracks.tolist()


def test_each_object_is_counted_once(square_backend, traffic_clip, cli):
    lines = cli("predict", "m", traffic_clip, "--track").splitlines()
    assert [line.split() for line in lines[1:]] == [
        ["3", "distinct", "objects:"],
        ["red", "2"],
        ["blue", "1"],
    ]


@pytest.mark.parametrize("every", [1, 3])
def test_track_ids_are_unique_across_videos(run_predict, traffic_clip, every):
    Path("again.mp4").write_bytes(Path(traffic_clip).read_bytes())
    records = run_predict(
        traffic_clip, "again.mp4", "--track", "--classes", "blue", "--every", every
    )
    tracks = {(record["file"], track) for record in records for track in record["tracks"] if track}
    assert tracks == {(traffic_clip, 1), ("again.mp4", 2)}


def test_counts_update_during_stream(square_backend, traffic_clip):
    detector = lfip.load("m")
    observed = [
        (d.tracker_id.tolist(), detector.counts) for d in detector.stream(traffic_clip, track=True)
    ]
    assert observed[0] == ([-1, -1], {})
    assert observed[9] == ([1, 2], {"blue": 1, "red": 1})
    assert observed[-1] == ([1, 3], {"red": 2, "blue": 1})


def test_nested_box_extends_but_does_not_start_track():
    assert run_tracker(*[[(FULL_BOX, 0.9, 0), (PARTIAL_BOX, 0.8, 0)]] * 5) == ({0: 1}, [1, -1])
    assert run_tracker(*[[(FULL_BOX, 0.9, 0), (PARTIAL_BOX, 0.8, 1)]] * 5) == ({0: 1, 1: 1}, [1, 2])
    passing = [np.add(PARTIAL_BOX, [x, 0, x, 0]) for x in range(48, -1, -4)]
    assert run_tracker(*([(FULL_BOX, 0.9, 0), (box, 0.8, 0)] for box in passing)) == (
        {0: 2},
        [1, 2],
    )


def test_track_has_majority_class():
    ambiguous_frame = [(FULL_BOX, 0.7, 1), (FULL_BOX, 0.6, 0)]
    assert run_tracker(*[[(FULL_BOX, 0.9, 0)]] * 4, ambiguous_frame, ambiguous_frame) == (
        {0: 1},
        [1],
    )


def test_low_score_detection_extends_but_does_not_start_track():
    low_score_frame = [(FULL_BOX, 0.3, 0), (DISTANT_BOX, 0.3, 0)]
    assert run_tracker(*[[(FULL_BOX, 0.9, 0)]] * 2, *[low_score_frame] * 20) == ({0: 1}, [1])


@pytest.mark.parametrize(
    ("occluded_frames", "pause_seconds", "expected_count"), [(9, 0, 1), (40, 0, 2), (0, 60, 2)]
)
@pytest.mark.parametrize("nominal_rate", [0.5, 30])
def test_track_timeout_is_in_seconds(occluded_frames, pause_seconds, expected_count, nominal_rate):
    visible, occluded = [(FULL_BOX, 0.9, 0)], [(DISTANT_BOX, 0.3, 0)]
    frames = [visible] * 5 + [occluded] * occluded_frames + [visible] * 5
    seconds = [number / 30 + pause_seconds * (number >= 5) for number in range(len(frames))]
    assert run_tracker(*frames, seconds=seconds, frame_rate=nominal_rate)[0] == {0: expected_count}


@pytest.mark.parametrize("frame_rate", [0.5, 0.01])
def test_visible_object_keeps_its_track_in_time_lapse(frame_rate):
    assert run_tracker(*[[(FULL_BOX, 0.9, 0)]] * 6, frame_rate=frame_rate) == ({0: 1}, [1])


@pytest.mark.parametrize(("frame_rate", "displacement"), [(5, 60), (2, 50), (2, 160), (0.5, 300)])
def test_objects_are_tracked_when_consecutive_boxes_do_not_overlap(frame_rate, displacement):
    frames = [
        [
            (np.add(FULL_BOX, [x, 0] * 2), 0.9, 0),
            (np.add(FULL_BOX, [x, 150] * 2), 0.9, 0),
            (np.add(FULL_BOX, [900 - x, 300] * 2), 0.9, 1),
        ]
        for x in range(0, 6 * displacement, displacement)
    ]
    assert run_tracker(*frames, frame_rate=frame_rate) == ({0: 2, 1: 1}, [1, 2, 3])


@pytest.mark.parametrize("other", [(DISTANT_BOX, 0.9, 1), ([100, 10, 110, 30], 0.9, 0)])
def test_distant_box_of_other_class_or_size_does_not_confirm_track(other):
    assert run_tracker([(FULL_BOX, 0.9, 0)], [other], frame_rate=2) == ({}, [-1])


def test_numbered_images_are_tracked_in_numeric_order(run_predict):
    Path("frames").mkdir()
    expected = [f"frames/{number}.png" for number in range(1, 13)]
    for index, name in enumerate(expected):
        cv2.imwrite(name, draw_squares((6 * index, 24, RED)))
    for arguments in (["frames"], ["frames/*.png"], sorted(expected)):
        records = run_predict(*arguments, "--track")
        assert [record["file"] for record in records] == expected
        assert records[-1]["tracks"] == [1]
