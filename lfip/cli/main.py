"""The entry point and the argument parsers of `lfip`."""

import argparse
import io
import logging
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lfip.cli import commands
from lfip.errors import plain_errors
from lfip.version import VERSION

DATA_HELP = "directories or zips of labelled images, in any formats; or a data.yaml or label file"
SOURCES_HELP = "files, directories, globs, a camera index or a stream URL"
MODEL_HELP = "a .pth, .onnx or .xml file, lite-voc or lite-fast"
OUTPUT_FORMATS = ("yolo", "coco", "voc")
SHARED_OPTIONS: dict[str, dict[str, Any]] = {
    "--tile": {
        "action": "store_true",
        "help": "also run on overlapping tiles, for small objects in large images",
    },
    "--fp32": {"action": "store_true", "help": "disable reduced precision"},
    "--json": {"action": "store_true", "help": "print only JSON on standard output"},
    "--score": {"type": float, "metavar": "T", "help": "score threshold (default: the model's)"},
    "--every": {"type": int, "default": 1, "metavar": "N", "help": "process every Nth frame"},
    "--size": {"metavar": "S|WxH", "help": "network input size, such as 640 or 640x384"},
    "--device": {"metavar": "D", "help": "cpu, cuda or cuda:N (default: a GPU, if available)"},
}
RUNTIME_OPTIONS = ("--size", "--device", "--fp32")


def build_parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    """Return the top-level parser, and the parser of each subcommand by name."""
    parser = argparse.ArgumentParser(prog="lfip", description="Train and run LFIP detectors.")
    parser.add_argument("--version", action="version", version=f"lfip {VERSION}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)

    def add_command(name: str, summary: str, *options: str) -> argparse.ArgumentParser:
        command = subparsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=getattr(commands, f"run_{name}"))
        for option in options:
            command.add_argument(option, **SHARED_OPTIONS[option])
        return command

    command = add_command("check", "Describe a dataset and list its problems.", "--size", "--json")
    command.add_argument("data", nargs="+", metavar="DATA", help=DATA_HELP)
    command.add_argument("--out", type=Path, metavar="DIR", help="also write check.html there")

    summary = "Train a detector, and write model.pth and report.html."
    command = add_command("train", summary, *RUNTIME_OPTIONS)
    command.add_argument("data", nargs="+", metavar="DATA", help=DATA_HELP)
    command.add_argument(
        "--model",
        metavar="NAME|YAML|WEIGHTS",
        help="lite-fast (default), lite-voc, lite, lfip300, lfip512, ssd300, ssd512, a config, "
        "or a .pth",
    )
    group = command.add_mutually_exclusive_group()
    group.add_argument("--epochs", type=float, metavar="N", help="default: from the dataset size")
    group.add_argument("--minutes", type=float, metavar="M", help="wall time of the whole command")
    command.add_argument("--batch", type=int, metavar="N", help="images per step")
    command.add_argument("--train-split", metavar="NAME", help="default: train")
    command.add_argument("--out", type=Path, metavar="DIR", help="default: a new runs/train_N")
    command.add_argument("--resume", action="store_true", help="resume --out, or the latest run")
    command.epilog = (
        "Config overrides may follow DATA as KEY VALUE pairs: SEED 0 SOLVER.BASE_LR 0.002"
    )

    summary = "Evaluate a model, and write report.html."
    command = add_command("eval", summary, "--tile", *RUNTIME_OPTIONS, "--json")
    command.add_argument("model", metavar="MODEL", help=MODEL_HELP)
    command.add_argument("data", nargs="+", metavar="DATA", help=DATA_HELP)
    command.add_argument("--split", metavar="NAME", help="default: the validation split")
    command.add_argument("--out", type=Path, metavar="DIR", help="default: a new runs/eval_N")

    summary = "Detect objects in images and videos."
    options = ("--score", "--every", "--tile", *RUNTIME_OPTIONS, "--json")
    command = add_command("predict", summary, *options)
    command.add_argument("model", metavar="MODEL", help=MODEL_HELP)
    command.add_argument("sources", nargs="+", metavar="SOURCE", help=SOURCES_HELP)
    command.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="directory for drawings (default: a new runs/predict_N; with --json, none)",
    )
    command.add_argument("--classes", metavar="NAME,NAME", help="report only these classes")
    command.add_argument("--track", action="store_true", help="track objects, and count them")
    command.add_argument("--crops", action="store_true", help="also write a crop of each detection")
    command.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each detection")

    summary = "Write a model's detections as a dataset."
    command = add_command("label", summary, "--score", "--every", "--tile", "--device")
    command.add_argument("sources", nargs="+", metavar="SOURCE", help=SOURCES_HELP)
    group = command.add_mutually_exclusive_group(required=True)
    group.add_argument("--model", metavar="MODEL", help=MODEL_HELP)
    group.add_argument("--find", metavar="NAME,NAME", help="classes for an open-vocabulary model")
    command.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new or empty directory"
    )
    command.add_argument("--format", choices=OUTPUT_FORMATS, default="yolo", help="default: yolo")
    command.add_argument("--teacher", metavar="NAME|DIR", help="for --find, another OWL-ViT model")

    command = add_command("export", "Export a model to ONNX or OpenVINO.", "--size")
    command.add_argument("model", metavar="MODEL", help="a .pth file, lite-voc or lite-fast")
    command.add_argument("--out", type=Path, required=True, metavar="FILE.onnx|FILE.xml")
    command.add_argument("--int8", metavar="DATA", help="quantize, calibrating on these images")

    summary = "Convert datasets to one label format, or a checkpoint to a model file."
    command = add_command("convert", summary)
    command.add_argument(
        "data",
        nargs="+",
        metavar="DATA|CHECKPOINT.pth",
        help=f"{DATA_HELP}; or a checkpoint of Detectron2's trainer or of the paper's authors",
    )
    command.add_argument("--out", type=Path, required=True, metavar="DIR|MODEL.pth")
    command.add_argument(
        "--format", choices=OUTPUT_FORMATS, help="for a dataset, the output format"
    )
    command.add_argument(
        "--config", type=Path, metavar="CONFIG.yaml", help="for a Detectron2 checkpoint, its config"
    )
    command.add_argument(
        "--classes", metavar="NAME,NAME", help="for a checkpoint, its class names in order"
    )

    summary = "Measure a model's latency, and count its parameters and FLOPs."
    command = add_command("bench", summary, *RUNTIME_OPTIONS, "--json")
    command.add_argument(
        "model", metavar="MODEL|CONFIG.yaml", help=f"{MODEL_HELP}; or an untrained config"
    )
    command.add_argument("--image", metavar="FILE", help="default: a synthetic 640×480 image")
    return parser, subparsers.choices


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command line `argv`, by default `sys.argv[1:]`."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser, subparsers = build_parsers()
    if arguments and arguments[0] in subparsers:
        # Only a parser without subcommands lets KEY VALUE pairs follow the options.
        args = subparsers[arguments[0]].parse_intermixed_args(arguments[1:])
    else:
        args = parser.parse_args(arguments or ["--help"])
    logger = logging.getLogger("lfip")
    logger.handlers = [logging.StreamHandler()]
    logger.setLevel(logging.INFO)
    logger.propagate = False
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The terminal's encoding may lack characters of class names and file names.
        sys.stdout.reconfigure(errors="backslashreplace")
    with plain_errors():
        args.run(args)
