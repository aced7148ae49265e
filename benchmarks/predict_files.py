"""`lfip predict` against Ultralytics, from files to annotated files; and its memory use.

python benchmarks/predict_files.py race yolo26n.pt VIDEO IMAGES [--model MODEL.onnx|INT8.xml]
python benchmarks/predict_files.py memory

The race needs `pip install ultralytics`. The peer is exported to our model's runtime, precision and
input size, and both have the cores that this process may use. It also runs with its defaults, in
PyTorch, where it matches its input to each image's aspect ratio and so processes fewer pixels.
"""

import argparse
import itertools
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import av
import numpy as np

import lfip
from lfip.data.synthetic import draw_scene, write_synthetic_dataset
from lfip.inference.detector import Detector
from lfip.inference.predict import write_predictions
from lfip.inference.sources import list_sources
from lfip.inference.video import Playback
from lfip.inference.video_writer import VideoWriter
from lfip.process import get_cpu_count

FRAME_COUNT, IMAGE_COUNT, ROUNDS = 100, 60, 3
MINUTES, FRAME_RATE, FRAMES_PER_SCENE = 60, 10, 50
# Fast enough to process an hour in a minute or two.
TINY_MODEL = Path(__file__).resolve().parent.parent / "tests/released/format1/lite.onnx"
YOLO_COMMAND = [sys.executable, "-c", "from ultralytics.cfg import entrypoint; entrypoint()"]
run_command = partial(subprocess.run, check=True, capture_output=True)


def write_1080p(video: Path, path: Path) -> int:
    """Encode the middle of `video` as 1080p H.264 at 8 Mbit/s. Return the frame count."""
    count = 0
    with av.open(str(video)) as source, av.open(str(path), "w") as target:
        stream = target.add_stream("libx264", 30, {"preset": "superfast", "b": "8M"})
        stream.codec_context.width, stream.codec_context.height = 1920, 1080
        first = max(source.streams.video[0].frames - FRAME_COUNT, 0) // 2
        for frame in itertools.islice(source.decode(video=0), first, first + FRAME_COUNT):
            large = frame.reformat(1920, 1080, "yuv420p").to_ndarray()
            target.mux(stream.encode(av.VideoFrame.from_ndarray(large, "yuv420p")))
            count += 1
        target.mux(stream.encode())
    return count


def predict_with_lfip(detector: Detector, source: str, *, track: bool = False) -> Iterable[object]:
    sources = list_sources(source, [])
    results, table = (
        detector.predict_sources(sources, [], track=track),
        Path("a.csv") if track else None,
    )
    return write_predictions(
        results, sources, detector.classes, [], output_directory=Path("lfip"), csv_path=table
    )


def predict_with_peer(yolo: Any, size: list[int], source: str) -> Iterable[object]:
    options = {"save": True, "stream": True, "verbose": False, "exist_ok": True, "device": "cpu"}
    return yolo.predict(source, imgsz=size, project=Path("peer").resolve(), **options)


def consume_results(runner: Callable[[str], Iterable[object]], source: str) -> None:
    deque(runner(source), maxlen=0)


def export_peer(detector: Detector, yolo: Any) -> str:
    size, runtime = list(detector.backend.info.input_shape), detector.backend.runtime
    if runtime == "onnxruntime, float32, cpu":
        return yolo.export(format="onnx", imgsz=size, simplify=False)
    if runtime != "OpenVINO, int8, cpu":
        sys.exit(f"The model runs in {runtime}; give a .onnx in fp32, or a .xml in int8.")
    # Calibrating on synthetic images would change its detections, and so its drawing time.
    write_synthetic_dataset(Path("shapes"), {"train": 1, "val": 1}, 64, 64)
    shutil.copytree("images", "shapes/val/images", dirs_exist_ok=True)
    data = str(Path("shapes/data.yaml").resolve())
    return yolo.export(format="openvino", imgsz=size, int8=True, data=data)


def limit_peer_threads(yolo: Any) -> None:
    """By default, the peer's runtimes ignore the process's CPU affinity."""
    import torch

    torch.set_num_threads(get_cpu_count())
    backend = yolo.predictor.model.backend
    if hasattr(backend, "session"):
        options = backend.session.get_session_options()
        options.intra_op_num_threads = get_cpu_count()
        backend.session = type(backend.session)(yolo.model, options)


def measure_median_times(workloads: dict[str, Callable[[], object]]) -> dict[str, float]:
    """Interleave the workloads, which spreads background load evenly."""
    times: dict[str, list[float]] = {name: [] for name in workloads}
    for _, (name, workload) in itertools.product(range(ROUNDS), workloads.items()):
        start = time.perf_counter()
        workload()
        times[name].append(time.perf_counter() - start)
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def print_times(title: str, times: dict[str, float], count: int | None = None) -> None:
    print(title, flush=True)
    for name, seconds in times.items():
        value = f"{count / seconds:7.1f} per second" if count else f"{seconds:7.2f} s"
        speedup = "" if name == "lfip" else f"   lfip is {seconds / times['lfip']:.2f}× as fast"
        print(f"  {name:22}{value}{speedup}", flush=True)


def compare_speed(weights: Path, video: Path, image_directory: Path, model: str) -> None:
    import ultralytics

    detector = lfip.load(model, device="cpu")
    shape = detector.backend.info.input_shape
    frame_count = write_1080p(video, Path("1080p.mp4"))
    Path("images").mkdir()
    files = [
        shutil.copy(source.path, "images")
        for source in list_sources(image_directory, [])[:IMAGE_COUNT]
    ]
    peer = partial(ultralytics.YOLO, task="detect")
    exported = export_peer(detector, peer(shutil.copy(weights, ".")))
    runners = {"lfip": partial(predict_with_lfip, detector)}
    consume_results(runners["lfip"], "images")
    for name, yolo in (("Ultralytics", peer(exported)), ("Ultralytics, PyTorch", peer(weights))):
        runners[name] = partial(predict_with_peer, yolo, list(shape))
        consume_results(runners[name], files[0])
        limit_peer_threads(yolo)

    print(f"{detector.backend.runtime}, {shape} px; cores: {get_cpu_count()}")
    print(f"Ultralytics {ultralytics.__version__}, {weights.name}")
    for title, source, count in (
        (f"{frame_count} frames of 1080p, to an annotated video", "1080p.mp4", frame_count),
        (f"{len(files)} images, to annotated images", "images", len(files)),
    ):
        workload = {
            name: partial(consume_results, runner, source) for name, runner in runners.items()
        }
        print_times(title, measure_median_times(workload), count)
    options = [f"model={exported}", f"source={files[0]}", f"imgsz={list(shape)}", "device=cpu"]
    commands = {
        "lfip": [sys.executable, "-m", "lfip", "predict", model, files[0], "--device", "cpu"],
        "Ultralytics": [*YOLO_COMMAND, "predict", *options, f"project={Path('peer').resolve()}"],
    }
    times = measure_median_times(
        {name: partial(run_command, arguments) for name, arguments in commands.items()}
    )
    print_times("The whole command, on one image", times)


def measure_memory() -> None:
    """Print the peak memory while tracking, drawing and writing a CSV for an hour of video."""
    rng, frames_per_minute = np.random.default_rng(0), 60 * FRAME_RATE
    writer = VideoWriter(Path("hour.mp4"), 160, 120, Playback(FRAME_RATE))
    for frame_index in range(MINUTES * frames_per_minute):
        if frame_index % FRAMES_PER_SCENE == 0:
            scene = draw_scene(rng, 160, 120, 3)[0]
        writer.write(
            np.roll(scene, frame_index % FRAMES_PER_SCENE, axis=1), frame_index / FRAME_RATE
        )
    writer.close()
    detector = lfip.load(TINY_MODEL)
    for count, _ in enumerate(predict_with_lfip(detector, "hour.mp4", track=True), start=1):
        if count in (frames_per_minute, *range(0, count + 1, 10 * frames_per_minute)):
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            minute, object_count = count // frames_per_minute, sum(detector.counts.values())
            print(f"minute {minute:2}: {object_count:5} objects, at most {peak:.0f} MB", flush=True)


def resolve_existing_path(text: str) -> str:
    return str(Path(text).resolve()) if Path(text).exists() else text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(dest="mode", required=True)
    modes.add_parser("memory")
    race_parser = modes.add_parser("race")
    for argument in ("weights", "video", "images"):
        race_parser.add_argument(argument, type=resolve_existing_path)
    race_parser.add_argument("--model", type=resolve_existing_path, default="lite-voc")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
        os.environ.update(YOLO_CONFIG_DIR=directory)
        os.chdir(directory)
        if args.mode == "race":
            compare_speed(Path(args.weights), Path(args.video), Path(args.images), args.model)
        else:
            measure_memory()
