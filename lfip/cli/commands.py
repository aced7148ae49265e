"""One function per subcommand, which calls the library and prints the result.

Slow imports are inside the functions, so that `lfip --help` and argument errors are immediate.
"""

import json
import re
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import lfip
from lfip.cli import formatting
from lfip.errors import LfipError, require_detectron2
from lfip.evaluation.errors import ReportError
from lfip.process import keep_freed_memory
from lfip.utils.file_io import RUNS_DIRECTORY, create_run_directory
from lfip.utils.signals import interrupt_on_sigterm
from lfip.utils.suffixes import DATASET_SUFFIXES

_CONFIG_KEY_PATTERN = re.compile(r"[A-Z][A-Z0-9_]*(\.[A-Za-z0-9_]+)*")
_TOP_LEVEL_CONFIG_KEYS = ("SEED", "OUTPUT_DIR", "VIS_PERIOD", "CUDNN_BENCHMARK", "VERSION")


def run_check(args: Namespace) -> None:
    from lfip.data.check import check_dataset
    from lfip.data.dataset import Dataset

    # The text output groups Problem objects, which the JSON result of lfip.check omits.
    result = check_dataset(Dataset(args.data), args.size)
    summary = result.to_summary()
    if args.out is not None:
        from lfip.data.check_report import write_check_report

        summary["page"] = str(write_check_report(result, Path(args.out)))
    print(json.dumps(summary) if args.json else formatting.format_check(summary, result.problems))


def run_train(args: Namespace) -> None:
    precision_override = ["SOLVER.AMP.ENABLED", False] if args.fp32 else []
    data, overrides = _split_config_overrides(args.data)
    with _print_scores_on_report_error(formatting.format_scores):
        result = lfip.train(
            data,
            model=args.model,
            epochs=args.epochs,
            minutes=args.minutes,
            size=args.size,
            batch=args.batch,
            device=args.device,
            train_split=args.train_split,
            out=args.out,
            resume=args.resume,
            overrides=[*overrides, *precision_override],
            started=lfip.IMPORTED_AT,
        )
    if result.scores:
        print(formatting.format_scores(result.scores))
        print(f"\nModel:  {result.model}\nReport: {result.report}")
        print(f"Next:   lfip predict {shlex.quote(str(result.model))} IMAGES")


def run_eval(args: Namespace) -> None:
    _tune_allocator(args.model)
    options = {"tile": args.tile, "fp32": args.fp32, "device": args.device, "size": args.size}
    format_scores = json.dumps if args.json else formatting.format_scores
    with (
        _print_scores_on_report_error(format_scores),
        _open_output_directory(args.out, "eval") as directory,
    ):
        scores = lfip.evaluate(args.model, args.data, split=args.split, out=directory, **options)
    print(format_scores(scores))


def run_predict(args: Namespace) -> None:
    from tqdm import tqdm

    from lfip.inference.predict import write_predictions
    from lfip.inference.sources import estimate_frame_count, list_sources

    failures: list[str] = []
    sources = list_sources(args.sources, failures)
    if not sources:
        _raise_failures(failures)
    _tune_allocator(args.model)
    detector = lfip.load(
        args.model, score=args.score, fp32=args.fp32, device=args.device, size=args.size
    )
    options = {"classes": args.classes, "every": args.every, "track": args.track, "tile": args.tile}
    results = detector.predict_sources(sources, failures, **options)
    should_draw = args.out or args.crops or not args.json
    has_video = any(source.kind == "video" for source in sources)
    total = estimate_frame_count(sources, args.every) if sys.stderr.isatty() else None
    image_count = detection_count = 0
    with _open_output_directory(args.out, "predict") if should_draw else nullcontext() as directory:
        records = write_predictions(
            results,
            sources,
            detector.classes,
            failures,
            output_directory=directory,
            crops=args.crops,
            csv_path=args.csv,
        )
        try:
            with interrupt_on_sigterm(), closing(results), closing(records):
                bar = tqdm(records, total=total, unit="image", delay=1, disable=args.json or None)
                for record in bar:
                    image_count += 1
                    detection_count += len(record["boxes"])
                    has_video |= "seconds" in record  # an animated GIF is an image source
                    if args.json:
                        print(json.dumps(record), flush=True)
        except KeyboardInterrupt:
            # An interrupt is the normal way to end a live source.
            if not any(source.is_live for source in sources):
                for failure in failures:
                    print(f"error: {failure}", file=sys.stderr)
                raise
    summary_stream = sys.stderr if args.json else sys.stdout
    if image_count and directory:
        summary = formatting.format_predict(
            detection_count, image_count, detector.score, directory, has_video=has_video
        )
        print(summary, file=summary_stream)
    if image_count and args.track:
        print(formatting.format_track_counts(detector.counts), file=summary_stream)
    _raise_failures(failures)


def run_label(args: Namespace) -> None:
    if args.model:
        _tune_allocator(args.model)
    with interrupt_on_sigterm():
        result = lfip.label(
            args.sources,
            args.out,
            model=args.model,
            find=args.find,
            format=args.format,
            score=args.score,
            every=args.every,
            tile=args.tile,
            teacher=args.teacher,
            device=args.device,
        )
    print(formatting.format_label(result.images, result.empty, result.boxes))
    print(f"\nReview: {result.page}\nNext:   lfip train {shlex.quote(str(result.folder))}")
    _raise_failures(result.failures)


def run_export(args: Namespace) -> None:
    scores_by_precision = lfip.export(args.model, args.out, int8=args.int8, size=args.size)
    print(formatting.format_export(args.out, scores_by_precision))


def run_convert(args: Namespace) -> None:
    path = Path(args.data[0])
    is_dataset = len(args.data) > 1 or path.is_dir() or path.suffix.lower() in DATASET_SUFFIXES
    if is_dataset or args.format is not None:
        _convert_dataset(args)
    else:
        _convert_checkpoint(args)


def run_bench(args: Namespace) -> None:
    from lfip.inference.bench import benchmark_model

    options = {"fp32": args.fp32, "device": args.device, "size": args.size}
    result = benchmark_model(args.model, args.image, **options)
    print(json.dumps(result) if args.json else formatting.format_bench(result))


def _convert_checkpoint(args: Namespace) -> None:
    require_detectron2("Converting a checkpoint")
    from lfip.checkpoint.convert import convert_checkpoint

    classes = None if args.classes is None else args.classes.split(",")
    model_file = convert_checkpoint(Path(args.data[0]), args.out, args.config, classes)
    print(f"Wrote {args.out}: a model with {len(model_file.classes)} classes.")


def _convert_dataset(args: Namespace) -> None:
    if args.config is not None or args.classes is not None:
        raise LfipError("--config and --classes apply to one checkpoint, not to a dataset.")
    if args.format is None:
        raise LfipError("Converting a dataset needs --format yolo, coco or voc.")
    from lfip.data.dataset import Dataset
    from lfip.data.writer import convert_dataset
    from lfip.evaluation.evaluate import log_problems

    dataset = Dataset(args.data)
    loss_messages = convert_dataset(dataset, args.out, args.format)
    log_problems(dataset)
    counts = ", ".join(f"{name} {len(dataset.samples(name))}" for name in dataset.splits)
    print(f"Wrote {args.out} in {args.format.upper()} format. Images: {counts}.")
    for message in loss_messages:
        print(message)


def _split_config_overrides(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Split `arguments` into dataset paths and KEY VALUE pairs, at the first config key."""
    for index, argument in enumerate(arguments[1:], start=1):
        is_key = argument in _TOP_LEVEL_CONFIG_KEYS or (
            _CONFIG_KEY_PATTERN.fullmatch(argument) and not Path(argument).exists()
        )
        if is_key:
            return arguments[:index], arguments[index:]
    return arguments, []


@contextmanager
def _open_output_directory(requested_path: Path | None, command: str) -> Iterator[Path]:
    """Yield `requested_path`, or a new directory under runs/ that is removed if left empty."""
    directory = requested_path or Path(RUNS_DIRECTORY, command)
    is_created = False
    if requested_path is None:
        # If this fails, so does the first write. `eval` has its scores to print by then.
        with suppress(OSError):
            directory, is_created = create_run_directory(command), True
    try:
        yield directory
    finally:
        if is_created:
            with suppress(OSError):
                directory.rmdir()


@contextmanager
def _print_scores_on_report_error(format_scores: Callable[[Any], str]) -> Iterator[None]:
    try:
        yield
    except ReportError as error:
        print(format_scores(error.scores))
        raise


def _raise_failures(failures: list[str]) -> None:
    if failures:
        raise LfipError("\nerror: ".join(failures))


def _tune_allocator(model: str) -> None:
    """Keep freed memory for a PyTorch model. Unlike a library call, a command owns its process."""
    if Path(model).suffix == ".pth":
        keep_freed_memory()
