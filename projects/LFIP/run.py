"""Train one row of the tables on VOC 2007 trainval, evaluate it on test, and add it to results.csv.

    python projects/LFIP/run.py lfip300 VOCdevkit --epochs 120

The same command resumes an interrupted run. For several GPUs, start it with torchrun.
"""

import argparse
import csv
import io
import json
import statistics
from pathlib import Path
from typing import Any

import torch

import lfip
from lfip.checkpoint.model_file import ModelFile
from lfip.checkpoint.model_source import PAPER_MODELS
from lfip.data.dataset import Dataset
from lfip.engine.options import TrainOptions
from lfip.errors import plain_errors
from lfip.evaluation.evaluate import evaluate_split
from lfip.model_zoo.shipped import get_shipped_config_path
from lfip.process import get_cpu_count
from lfip.utils.file_io import atomic_write
from lfip.visualization.html_page import Page

PROJECT_DIRECTORY = Path(__file__).parent
ROWS = {name: get_shipped_config_path(f"voc_{name}") for name in PAPER_MODELS} | {
    path.stem.replace("_", "-"): path for path in sorted(PROJECT_DIRECTORY.glob("configs/*.yaml"))
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("row", choices=ROWS, metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("data", metavar="DATA", help="a VOCdevkit that holds VOC2007 alone")
    parser.add_argument("--epochs", type=float, required=True, metavar="N")
    parser.add_argument("--short", action="store_true", help="a VGG row, with Short-Run.yaml")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a directory in output/")
    parser.add_argument(
        "--results", type=Path, default=PROJECT_DIRECTORY / "results.csv", metavar="FILE"
    )
    parser.add_argument("overrides", nargs="*", metavar="KEY VALUE", help="config settings")
    args = parser.parse_intermixed_args()
    if args.short and args.row not in PAPER_MODELS:
        parser.error(f"--short is for {', '.join(PAPER_MODELS)}")
    return args


def main(args: argparse.Namespace) -> None:
    name = f"{args.row}-short" if args.short else args.row
    output_directory = args.out or Path("output", f"{name}-{args.epochs:g}-epochs-seed-{args.seed}")
    dataset = Dataset(args.data)
    test = dataset.resolve_split("test")
    trained = lfip.train(
        args.data,
        # By name, a VGG model gets the short recipe; by its yaml, the paper's.
        model=args.row if args.short else ROWS[args.row],
        epochs=args.epochs,
        train_split="trainval",
        out=output_directory,
        resume=True,
        overrides=["SEED", args.seed, *args.overrides],
    )
    if not trained.scores:  # not the first rank
        return
    backend = lfip.load(
        trained.model, fp32=True, device=TrainOptions(overrides=args.overrides).get_device()
    ).backend
    scores = evaluate_split(
        backend,
        dataset,
        test,
        dataset.samples(test),
        Page(output_directory / "test.html", "run.py"),
    )
    model = ModelFile.read(trained.model)
    steps, uses_gpu = model.cfg.SOLVER.MAX_ITER, "cuda" in backend.runtime
    result = {
        "row": args.row,
        "recipe": "short" if args.short else "own",
        "epochs": f"{args.epochs:g}",
        "seed": args.seed,
        "settings": " ".join(args.overrides),
        "device": torch.cuda.get_device_name() if uses_gpu else "CPU",
        "held_out_mAP": _format_score(trained.scores["voc07_mAP"]),
        "mAP": _format_score(scores["voc07_mAP"]),
        **{key: _format_score(scores[key]) for key in ("AP", "APs", "APm", "APl")},
        "steps": steps,
        "cores": get_cpu_count(),
        "step_minutes": f"{steps * compute_median_step_seconds(output_directory) / 60:.0f}",
        "held_out_AP50_by_step": " ".join(
            f"{iteration}:{ap:.1f}" for iteration, ap in model.history["AP50"]
        ),
    }
    append_result(result, args.results)
    print(f"{args.row}: {result['mAP']} mAP on {test}, recorded in {args.results}")


def compute_median_step_seconds(run_directory: Path) -> float:
    """Return the median step time, which interruptions and validations do not affect."""
    records = map(json.loads, (run_directory / "metrics.json").read_text().splitlines())
    return statistics.median([line["time"] for line in records if "time" in line] or [0])


def append_result(result: dict[str, Any], path: Path) -> None:
    """Append a row to the CSV file `path`, adding any columns that it lacks."""
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines())) if path.exists() else []
    rows.append(result)
    text = io.StringIO()
    writer = csv.DictWriter(text, result | rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    with atomic_write(path) as stream:
        stream.write(text.getvalue().encode())


def _format_score(score: float | None) -> str:
    return "" if score is None else f"{score:.2f}"


if __name__ == "__main__":
    with plain_errors():
        main(parse_arguments())
