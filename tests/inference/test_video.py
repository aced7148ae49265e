import itertools
import os
import shutil
import threading
import time
import weakref
from fractions import Fraction
from pathlib import Path
from unittest.mock import MagicMock

import av
import cv2
import numpy as np
import pytest
from PIL import Image

import lfip
from lfip.inference.container_layout import read_declared_size
from lfip.inference.sources import estimate_frame_count, list_sources, read_frames
from lfip.inference.video import Playback, VideoFrame, read_video
from lfip.inference.video_writer import VideoWriter
from lfip.inference.writers import DrawingWriter
from lfip.utils.concurrency import MAX_PENDING_ITEMS
from tests.inference.clips import MOVING_FRAMES, RED, draw_squares, read_clip, write_clip


@pytest.mark.parametrize("name", ["clip.mp4", "clip.MTS", "rtp:clip.mkv"])
def test_output_video_is_baseline_h264_with_faststart(run_predict, name):
    records = run_predict(write_clip(name, MOVING_FRAMES), "--out", "out")
    assert [(r["frame"], r["seconds"]) for r in records] == [(n, n / 10) for n in range(12)]
    [path] = Path("out").glob("*.mp4")
    with av.open(str(path)) as container:
        stream = container.streams.video[0]
        decoder = stream.codec_context
        assert (decoder.name, decoder.pix_fmt) == ("h264", "yuv420p")
        assert decoder.profile == "Constrained Baseline"
        assert (stream.frames, stream.average_rate, container.duration) == (12, 10, 1_200_000)
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")


@pytest.mark.parametrize(("name", "codec"), [("clip.mkv", "libx264"), ("clip.webm", "libvpx")])
def test_variable_frame_rate_timestamps_are_preserved(run_predict, name, codec):
    milliseconds = [0, 20, 40, 60, 700, 2500, 2533, 6000]
    records = run_predict(write_clip(name, MOVING_FRAMES[:8], milliseconds, codec), "--out", "out")
    seconds = [value / 1000 for value in milliseconds]
    assert [record["seconds"] for record in records] == seconds
    assert [frame.time for frame in read_clip("out/clip.mp4")] == pytest.approx(seconds)


def test_avi_timestamps_are_monotonic(run_predict):
    records = run_predict(write_clip("clip.avi", MOVING_FRAMES))
    assert [record["seconds"] for record in records] == [n / 10 for n in range(12)]


def test_output_video_has_rotation_applied(run_predict):
    # A 90° clockwise rotation maps the top left corner to the top right.
    [record] = run_predict(
        write_clip("clip.mp4", [draw_squares((0, 0, RED))], display=(-90,)), "--out", "out"
    )
    assert record["boxes"][0] == pytest.approx([48, 0, 64, 16], abs=2)
    [frame] = read_clip("out/clip.mp4")
    assert (frame.width, frame.height, frame.rotation) == (64, 96, 0)


def test_odd_size_is_padded(run_predict):
    write_clip("clip.mp4", [draw_squares((8, 8, RED), width=97, height=65)], pix_fmt="yuv444p")
    run_predict("clip.mp4", "--out", "out")
    assert read_clip("out/clip.mp4")[0].to_ndarray(format="bgr24").shape == (66, 98, 3)


@pytest.mark.parametrize(
    ("ratio", "rotation", "expected_shape"),
    [("4/3", 0, (64, 128)), ("8/9", 0, (72, 96)), ("4/3", 90, (128, 64)), ("129/128", 0, (64, 96))],
)
def test_non_square_pixels_are_resampled(ratio, rotation, expected_shape):
    options = {"display": (rotation,), "sample_aspect_ratio": Fraction(ratio)}
    [frame] = read_video(write_clip(Path("clip.mp4"), MOVING_FRAMES[:1], **options))
    assert frame.pixels.shape[:2] == expected_shape


def test_interlaced_video_is_deinterlaced():
    fields = np.array([draw_squares((8 * step, 24, RED)) for step in range(10)])
    interlaced_frames = fields[::2].copy()  # bottom field first
    interlaced_frames[:, ::2] = fields[1::2, ::2]
    options = {"x264-params": "bff=1", "qp": "4"}
    path = write_clip(Path("clip.mp4"), interlaced_frames, pix_fmt="yuv422p", options=options)
    frames = list(read_video(path))
    assert [frame.seconds for frame in frames] == pytest.approx(np.arange(5) / 10)
    for frame, first_field in zip(frames[1:-1], fields[2:-2:2], strict=True):
        assert cv2.absdiff(frame.pixels, first_field)[26:38].mean() < 3


def test_video_writer_preserves_colors():
    writer = VideoWriter(Path("clip.mp4"), 1280, 720, Playback(10))
    writer.write(np.full((720, 1280, 3), (40, 200, 90), np.uint8), 0)
    writer.close()
    color = read_clip("clip.mp4")[0].to_ndarray(format="bgr24")[9, 9].tolist()
    assert color == pytest.approx([40, 200, 90], abs=4)


def test_every_skips_frames_and_preserves_timestamps(run_predict):
    records = run_predict(write_clip("clip.mp4", MOVING_FRAMES), "--every", 5, "--out", "out")
    assert [record["frame"] for record in records] == [0, 5, 10]
    assert [frame.time for frame in read_clip("out/clip.mp4")] == [0, 0.5, 1]
    assert estimate_frame_count(list_sources("clip.mp4", []), 5) == 3
    with pytest.raises(SystemExit, match="at least 1"):
        run_predict("clip.mp4", "--every", 0)


def test_truncated_video_is_drawn_and_reported(run_predict):
    noise = np.random.default_rng(0).integers(100, size=(30, 64, 96, 3), dtype=np.uint8)
    content = write_clip(Path("clip.mkv"), noise).read_bytes()
    Path("clip.mkv").write_bytes(content[: len(content) // 2])
    with pytest.raises(SystemExit, match=r"clip\.mkv: the video is truncated"):
        run_predict("clip.mkv", "--out", "out")
    assert 5 < len(read_clip("out/clip.mp4")) < 20


def test_keyboard_interrupt_finalizes_camera_video_and_counts(square_backend, cli, monkeypatch):
    camera = MagicMock(get=lambda _: 10.0)
    camera.read.side_effect = [
        *((True, pixels.copy()) for pixels in MOVING_FRAMES),
        KeyboardInterrupt,
    ]
    monkeypatch.setattr("cv2.VideoCapture", {2: camera}.get)
    assert "1 distinct object" in cli("predict", "m", 2, "--track", "--out", "out")
    assert len(read_clip("out/camera_2.mp4")) == 12
    camera.release.assert_called_once()


def test_live_recording_is_playable_before_close():
    writer = VideoWriter(Path("clip.mp4"), 96, 64, Playback(10, is_live=True))
    for number in range(300):
        writer.write(MOVING_FRAMES[number % 12], number / 10)
    shutil.copy("clip.mp4", "killed.mp4")
    writer.close()
    assert 100 <= len(read_clip("killed.mp4")) < len(read_clip("clip.mp4")) == 300


def test_slow_writer_applies_backpressure(run_predict, monkeypatch):
    frames, live_counts = weakref.WeakValueDictionary(), []

    def generate_frames(*_):
        for number in range(4 * MAX_PENDING_ITEMS):
            pixels = frames[number] = draw_squares()
            live_counts.append(len(frames))
            yield VideoFrame(pixels, number, number / 10, Playback(10))

    monkeypatch.setattr("lfip.inference.sources.read_video", generate_frames)
    monkeypatch.setattr(DrawingWriter, "write", lambda *_: time.sleep(0.002))
    Path("clip.mp4").touch()
    assert len(run_predict("clip.mp4", "--out", "out")) == 4 * MAX_PENDING_ITEMS
    assert max(live_counts) < MAX_PENDING_ITEMS + 20


def test_stream_yields_detections_with_frame_metadata(square_backend):
    write_clip("clip.mp4", MOVING_FRAMES)
    cv2.imwrite("still.png", draw_squares())
    detector = lfip.load("m")
    stream = detector.stream(
        ["clip.mp4", "missing.png", Path("still.png")], every=6, classes=["red"]
    )
    _, second, still = (next(stream) for _ in range(3))
    assert second.xyxy == pytest.approx(detector(second.metadata.pop("image")).xyxy)
    assert second.metadata == {"file": "clip.mp4", "frame": 6, "seconds": 0.6}
    assert (list(second["class_name"]), len(still), still.metadata["frame"]) == (["red"], 0, None)
    with pytest.raises(lfip.LfipError, match=r"missing\.png"):
        next(stream)
    with pytest.raises(lfip.LfipError, match="call the detector"):
        next(detector.stream(b"\x00"))


def read_all_frames(path):
    """Return the frames of `path` and the failure messages."""
    failures = []
    return list(read_frames(list_sources(path, failures), failures)), failures


def write_textured_clip(path, milliseconds=None, **options):
    """Write 60 frames with a keyframe every 10, and return the file's content."""
    noise = np.random.default_rng(0).integers(256, size=(16, 40, 3), dtype=np.uint8)
    texture = cv2.resize(noise, (160, 64))
    frames = [texture[:, x : x + 96].copy() for x in range(60)]
    return write_clip(Path(path), frames, milliseconds, gop_size=10, **options).read_bytes()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("clip.mp4", {"muxer": {"movflags": "+faststart"}}),
        ("clip.mkv", {}),
        ("clip.flv", {}),
        ("clip.ts", {}),
        ("clip.vob", {}),
        ("clip.avi", {"codec": "mjpeg", "pix_fmt": "yuvj420p", "time_base": Fraction(1, 10)}),
    ],
)
@pytest.mark.parametrize("start_milliseconds", [0, 20_000])
def test_truncation_and_corruption_are_reported(name, options, start_milliseconds):
    # The pause is a variable frame rate, not damage.
    milliseconds = [start_milliseconds + 100 * n + 900 * (n > 5) for n in range(60)]
    content = write_textured_clip(name, milliseconds, **options)
    frames, failures = read_all_frames(name)
    assert (len(frames), failures) == (60, [])
    start, end = len(content) * 6 // 10, len(content) * 8 // 10 + 1
    for damaged_content in (content[:end], content[:start] + bytes(end - start) + content[end:]):
        Path(name).write_bytes(damaged_content)
        frames, [failure] = read_all_frames(name)
        assert failure.startswith(f"{name}: ")
        assert 0 < len(frames) < 60


@pytest.mark.parametrize(
    "muxer",
    [
        {},
        {"mpegts_start_pid": "512"},
        {"mpegts_start_pid": "512", "mpegts_pmt_start_pid": "300", "mpegts_service_id": "7"},
    ],
)
def test_concatenated_transport_streams_are_read_completely(muxer):
    first, second = write_textured_clip("a.ts"), write_textured_clip("b.ts", muxer=muxer)
    Path("joined.ts").write_bytes(first + second + first)
    frames, failures = read_all_frames("joined.ts")
    assert [frame.seconds for frame in frames] == pytest.approx(np.arange(180) / 10)
    assert not failures


@pytest.mark.parametrize(
    ("name", "codec"), [("a.avi", "mpeg4"), ("a.flv", "flv"), ("a.wmv", "wmv2"), ("a.mkv", "mpeg4")]
)
def test_long_last_frame_is_not_truncation(name, codec):
    with av.open(name, "w") as container:
        stream = container.add_stream(codec, 10)
        stream.codec_context.width, stream.codec_context.height = 96, 64
        frames = [av.VideoFrame.from_ndarray(pixels, "bgr24") for pixels in MOVING_FRAMES]
        packets = [packet for frame in (*frames, None) for packet in stream.encode(frame)]
        packets[-1].duration = 30
        container.mux(packets)
    assert read_declared_size(Path(name)) == Path(name).stat().st_size
    frames, failures = read_all_frames(name)
    assert (len(frames), failures) == (12, [])


def test_small_video_with_zeroed_end_is_reported():
    content = write_clip(Path("a.mkv"), MOVING_FRAMES * 5).read_bytes()
    Path("a.mkv").write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))
    frames, failures = read_all_frames("a.mkv")
    assert (len(frames) < 60, len(failures)) == (True, 1)


def test_flv_recording_without_duration_is_not_truncated():
    milliseconds = [60_000 + 100 * number for number in range(12)]
    write_clip("a.flv", MOVING_FRAMES, milliseconds, muxer={"flvflags": "no_duration_filesize"})
    frames, failures = read_all_frames("a.flv")
    assert (len(frames), failures) == (12, [])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_transport_stream_is_read_from_named_pipe():
    content = write_clip(Path("a.ts"), MOVING_FRAMES).read_bytes()
    os.mkfifo("pipe.ts")
    threading.Thread(target=Path("pipe.ts").write_bytes, args=(content,), daemon=True).start()
    frames, failures = read_all_frames("pipe.ts")
    assert (len(frames), failures) == (12, [])


def test_unsupported_inputs_are_reported_and_batch_continues(monkeypatch):
    content = write_clip(Path("a.mkv"), MOVING_FRAMES).read_bytes()
    Path("a.mkv").write_bytes(content.replace(b"V_MPEG4/ISO/AVC", b"V_MPEG9/ISO/ZZZ"))
    write_clip("b.mp4", [draw_squares(width=200, height=200)])
    monkeypatch.setattr("lfip.inference.video.MAX_FRAME_PIXELS", 20_000)
    pages = list(map(Image.fromarray, MOVING_FRAMES))
    pages[0].save("c.tif", save_all=True, append_images=pages[1:])
    content = Path("c.tif").read_bytes()
    Path("c.tif").write_bytes(content[: len(content) // 2])
    write_clip("d.mp4", MOVING_FRAMES)
    frames, (codec_failure, size_failure, tiff_failure) = read_all_frames(".")
    assert codec_failure == "a.mkv: unsupported video codec"
    assert size_failure.startswith("b.mp4: the frame size 200×200 exceeds")
    assert tiff_failure.startswith("c.tif: ")
    assert [frame.source.name for frame in frames[-13:]] == ["c.tif"] + ["d.mp4"] * 12


@pytest.mark.parametrize("name", ["clip.gif", "clip.webp", "clip.png"])
def test_animation_is_read_and_drawn_as_video(run_predict, name):
    first, *rest = map(Image.fromarray, MOVING_FRAMES[:4])
    first.save(name, save_all=True, append_images=rest, duration=[100, 300, 50, 100])
    records = run_predict(name, "--out", "out")
    assert [record["seconds"] for record in records] == [0, 0.1, 0.4, 0.45]
    assert len(read_clip("out/clip.mp4")) == 4


def test_mjpeg_file_is_read_as_video():
    jpegs = (cv2.imencode(".jpg", pixels)[1].tobytes() for pixels in MOVING_FRAMES)
    Path("clip.mjpeg").write_bytes(b"".join(jpegs))
    frames, failures = read_all_frames("clip.mjpeg")
    assert [frame.seconds for frame in frames] == pytest.approx(np.arange(12) / 25)
    assert not failures


@pytest.mark.parametrize(
    ("rotation", "hflip", "vflip"), list(itertools.product([0, 90, 180, 270], [0, 1], [0, 1]))
)
def test_display_matrix_is_applied(rotation, hflip, vflip):
    pixels = draw_squares((0, 0, RED))
    path = write_clip(Path("clip.mp4"), [pixels] * 2, display=(rotation, hflip, vflip))
    expected = np.rot90(pixels, rotation // 90)[:: -1 if vflip else 1, :: -1 if hflip else 1]
    for frame in read_video(path):
        assert cv2.absdiff(frame.pixels, expected.copy()).mean() < 2


@pytest.mark.parametrize(("first_frame_count", "failure_count"), [(1, 0), (2, 0), (12, 1)])
def test_thumbnail_stream_is_skipped_and_second_view_is_reported(first_frame_count, failure_count):
    with av.open("clip.mp4", "w") as container:
        streams = [container.add_stream("libx264", 10) for _ in range(2)]
        for stream in streams:
            stream.codec_context.width, stream.codec_context.height = 96, 64
        for stream, frame_count in zip(streams, (first_frame_count, 12), strict=True):
            for pixels in MOVING_FRAMES[:frame_count]:
                container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "bgr24")))
            container.mux(stream.encode())
    frames, failures = read_all_frames("clip.mp4")
    assert (len(frames), len(failures)) == (12, failure_count)


def test_container_crop_is_applied():
    content = write_clip(Path("clip.mkv"), MOVING_FRAMES).read_bytes()
    # Replace the DisplayUnit element with PixelCropLeft = 4.
    Path("clip.mkv").write_bytes(content.replace(b"\x54\xb2\x81\x04", b"\x54\xcc\x81\x04"))
    frame = next(read_video(Path("clip.mkv")))
    assert cv2.absdiff(frame.pixels, MOVING_FRAMES[0][:, 4:].copy()).mean() < 2


def test_16_bit_video_uses_pixel_range():
    with av.open("clip.mkv", "w") as container:
        stream = container.add_stream("ffv1", 10)
        encoder = stream.codec_context
        encoder.width, encoder.height, encoder.pix_fmt = 16, 16, "gray16le"
        frame = av.VideoFrame.from_ndarray(np.full((16, 16), 29_400, np.uint16), "gray16le")
        container.mux([*stream.encode(frame), *stream.encode()])
    [frame] = read_video(Path("clip.mkv"), pixel_range=(29_300, 29_555))
    assert (frame.pixels == 100).all()


def test_hdr_video_is_converted_to_sdr():
    # sRGB (200, 40, 40), encoded as in ITU-R BT.2408: BT.2020 primaries, PQ, white at 203 nits.
    expected_rgb = np.array([200, 40, 40])
    to_bt2020 = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]
    luminance = (to_bt2020 @ (expected_rgb / 255) ** 2.4 * 203 / 10_000) ** 0.1593
    signal = ((0.8359 + 18.8516 * luminance) / (1 + 18.6875 * luminance)) ** 78.8438
    pixels = np.full((64, 96, 3), 255 * signal[::-1], np.uint8)
    path = write_clip(Path("clip.mp4"), [pixels], color_trc=16, color_primaries=9)
    [frame] = read_video(path)
    assert frame.pixels[9, 9, ::-1].tolist() == pytest.approx(expected_rgb, abs=20)
