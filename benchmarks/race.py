"""`lfip train` against a COCO-pretrained, tuned YOLO26n: AP against minutes, and against latency.

    python benchmarks/race.py yolo26n.pt --out race --set bccd 3 320 test --set aquarium 10 384 val

It needs `pip install ultralytics`, and their yolo26n.pt. The cores are split in two, and two runs
go at a time, one on each half. Then every model is exported in int8 and timed on all cores.
The same command resumes an interrupted benchmark.
"""

import argparse
import json
import os
import queue
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from common import describe_machine, measure_interleaved
from race_plots import plot_results, print_table
from race_runs import LFIP_NAME, PEER_NAME, Run, open_detector

import lfip
from lfip.data.dataset import Dataset
from lfip.utils.images import read_image

RUN_SCRIPT = Path(__file__).with_name("race_runs.py")
# LFIP's training times, as fractions of the peer's.
LFIP_TIME_FRACTIONS = (1, 0.5)


class Task(NamedTuple):
    data: Path
    minutes: float
    peer_size: int
    split: str


def run_in_pairs(function: Callable[[Run, list[int]], None], runs: list[Run]) -> None:
    """Call `function` with each run and half of the cores, two runs at a time."""
    cores, core_groups = sorted(os.sched_getaffinity(0)), queue.Queue()
    group_size = len(cores) // 2
    for group in (
        (cores[:group_size], cores[group_size : 2 * group_size]) if group_size else (cores,)
    ):
        core_groups.put(group)

    def run_on_free_cores(run: Run) -> None:
        group = core_groups.get()
        try:
            function(run, group)
        finally:
            core_groups.put(group)

    with ThreadPoolExecutor(core_groups.qsize()) as pool:
        list(pool.map(run_on_free_cores, runs))


def run_pinned(run: Run, cores: list[int], *command: object) -> None:
    pinned = ["taskset", "-c", ",".join(map(str, cores)), sys.executable, *map(str, command)]
    with Path(f"{run.directory}.log").open("a") as log:
        subprocess.run(pinned, stdout=log, stderr=log, check=True)


def train_model(run: Run, cores: list[int]) -> None:
    if run.read_results():
        return
    shutil.rmtree(run.directory, ignore_errors=True)
    start = time.monotonic()
    if run.name == LFIP_NAME:
        options = "--minutes", run.minutes, "--out", run.directory
        run_pinned(run, cores, "-m", "lfip", "train", run.data, *options)
    else:
        run_pinned(run, cores, RUN_SCRIPT, "train-peer", json.dumps(run))
    run.update_results(wall_minutes=(time.monotonic() - start) / 60)


def score_model(run: Run, cores: list[int]) -> None:
    if "AP" not in run.read_results():
        run_pinned(run, cores, RUN_SCRIPT, "score", json.dumps(run))


def measure_int8_latency(lfip_run: Run, peer: Run) -> None:
    """Time decoded image to boxes, at each model's input size and at the peer's."""
    pixels = read_image(Dataset(lfip_run.data).samples(lfip_run.split)[0].image)
    detectors = {
        LFIP_NAME: open_detector(lfip_run, int8=True),
        PEER_NAME: open_detector(peer, int8=True),
    }
    if lfip_run.equal_input_model.exists():
        detectors["equal"] = lfip.load(lfip_run.equal_input_model, score=0.25)
    times = measure_interleaved(
        {name: partial(d, pixels) for name, d in detectors.items()}, rounds=5
    )
    lfip_run.update_results(ms=1000 * times[LFIP_NAME])
    peer.update_results(ms=1000 * times[PEER_NAME])
    if "equal" in times:
        lfip_run.update_results(equal_input_ms=1000 * times["equal"])


def create_runs(task: Task, weights: Path, output_directory: Path) -> list[Run]:
    """Return the peer's run, then LFIP's. The peer gets a YOLO-format copy of the data."""
    yolo_directory = output_directory / task.data.name / "data"
    if not yolo_directory.exists():
        convert = ["-m", "lfip", "convert", task.data, "--out", yolo_directory, "--format", "yolo"]
        subprocess.run([sys.executable, *convert], check=True)
    common = {
        "data": str(task.data),
        "split": Dataset(task.data).resolve_split(task.split),
        "peer_size": task.peer_size,
        "peer_weights": str(weights),
        "peer_data": str(yolo_directory / "data.yaml"),
    }
    return [
        Run(
            name,
            fraction * task.minutes,
            f"{yolo_directory.parent}/{name}-{fraction}",
            fraction == 1,
            **common,
        )
        for name, fraction in [
            (PEER_NAME, 1),
            *((LFIP_NAME, fraction) for fraction in LFIP_TIME_FRACTIONS),
        ]
    ]


def main(weights: Path, tasks: list[Task], output_directory: Path) -> None:
    os.environ.update(
        YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(output_directory)
    )
    runs_by_dataset = {
        task.data.name: create_runs(task, weights, output_directory) for task in tasks
    }
    runs = [run for group in runs_by_dataset.values() for run in group]
    # Longest first, so that competing runs are concurrent and both core groups finish together.
    run_in_pairs(train_model, sorted(runs, key=lambda run: -run.minutes))
    run_in_pairs(score_model, runs)
    for peer, lfip_run, *_ in runs_by_dataset.values():
        measure_int8_latency(lfip_run, peer)
    print(describe_machine())
    print_table(runs_by_dataset)
    plot_results(runs_by_dataset, output_directory / "race.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("weights", type=Path, metavar="YOLO26N.PT")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--set",
        nargs=4,
        action="append",
        required=True,
        metavar=("DATA", "MINUTES", "IMGSZ", "SPLIT"),
        help="a dataset, the time, the peer's best input size, and the split to score",
    )
    args = parser.parse_args()
    tasks = [Task(Path(d).resolve(), float(m), int(size), split) for d, m, size, split in args.set]
    main(args.weights.resolve(), tasks, args.out.resolve())
