"""The output stage of `lfip predict`: drawings, crops, CSV rows and JSON records."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from lfip.inference.csv_writer import CsvWriter, open_csv_writer
from lfip.inference.detector import FrameResult
from lfip.inference.sources import Source
from lfip.inference.writers import CropWriter, DrawingWriter, OutputDirectory
from lfip.utils.concurrency import run_in_background


def write_predictions(
    results: Iterable[FrameResult],
    sources: Sequence[Source],
    classes: Sequence[str],
    failures: list[str],
    *,
    output_directory: Path | None = None,
    crops: bool = False,
    csv_path: Path | None = None,
) -> Generator[dict[str, Any], None, None]:
    """Yield the JSON record of each result, while a background thread writes the output files.

    Closing the generator finalizes the files.

    Args:
        results: from `Detector.predict_sources` on `sources`.
        sources: the inputs.
        classes: the detector's class names.
        failures: receives a message for each source with a drawing or crop that was not written.
        output_directory: the directory for drawings; None for no drawings.
        crops: also write each detection as an image under `output_directory`.
        csv_path: the CSV file to write, if any.
    """
    writers: list[CsvWriter | CropWriter | DrawingWriter] = []
    with ExitStack() as stack:
        directory = None
        if output_directory is not None:
            # Before the CSV, which may be inside it: only an empty directory is marked as output.
            directory = OutputDirectory(output_directory, sources, failures)
            stack.callback(directory.close)
        if csv_path is not None:
            writers.append(stack.enter_context(open_csv_writer(csv_path, classes, sources)))
        if directory is not None:
            if crops:
                writers.append(stack.enter_context(closing(CropWriter(directory, classes))))
            # Last, because it draws on the frame in place.
            writers.append(stack.enter_context(closing(DrawingWriter(directory, classes))))

        def write_result(result: FrameResult) -> None:
            for writer in writers:
                writer.write(result)

        submit_result = stack.enter_context(
            run_in_background(write_result, lambda result: result.frame.pixels.nbytes)
        )
        for result in results:
            submit_result(result)
            yield _to_json_record(result, classes)


def _to_json_record(result: FrameResult, classes: Sequence[str]) -> dict[str, Any]:
    frame, predictions = result.frame, result.predictions
    record: dict[str, Any] = {"file": frame.source.name}
    if frame.number is not None:
        record["frame"] = frame.number
    if frame.seconds is not None:
        record["seconds"] = round(frame.seconds, 3)
    record["boxes"] = predictions.boxes.astype(float).round(2).tolist()
    record["scores"] = predictions.scores.astype(float).round(5).tolist()
    record["classes"] = [classes[index] for index in predictions.classes]
    if result.track_ids is not None:
        record["tracks"] = result.get_track_ids()
    return record
