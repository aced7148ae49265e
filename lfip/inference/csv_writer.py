"""The table of `lfip predict --csv`."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from lfip.data.formats.table import PREDICTION_COLUMNS
from lfip.inference.detector import FrameResult
from lfip.inference.sources import Source
from lfip.utils.file_io import atomic_path, is_special_file
from lfip.utils.overwrite import acquire_output_file

# A spreadsheet evaluates a cell that starts with one of these as a formula.
FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r")


class CsvWriter:
    """Writes a CSV row for each detection. Use `open_csv_writer`."""

    def __init__(self, path: Path, classes: Sequence[str], sources: Sequence[Source]) -> None:
        # Without a byte order mark, Excel misreads non-ASCII text.
        is_ascii = all(text.isascii() for text in (*classes, *(source.name for source in sources)))
        encoding = "utf-8" if is_ascii else "utf-8-sig"
        self._file = path.open("w", encoding=encoding, errors="replace", newline="")
        self._writer, self._class_names = (
            csv.writer(self._file),
            list(map(_escape_formula, classes)),
        )
        self._writer.writerow(PREDICTION_COLUMNS)

    def write(self, result: FrameResult) -> None:
        frame = result.frame
        seconds = None if frame.seconds is None else f"{frame.seconds:.3f}"
        frame_cells = _escape_formula(frame.source.name), frame.number, seconds
        for track_id, (box, score, class_index) in zip(
            result.get_track_ids(), result.predictions.iter_rows(), strict=True
        ):
            name, box_cells = self._class_names[class_index], (f"{value:.1f}" for value in box)
            self._writer.writerow([*frame_cells, track_id, name, f"{score:.3f}", *box_cells])
        self._file.flush()  # for readers that follow a live source's table

    def close(self) -> None:
        self._file.close()


@contextmanager
def open_csv_writer(
    path: Path, classes: Sequence[str], sources: Sequence[Source]
) -> Iterator[CsvWriter]:
    """Lock `path` and yield its writer.

    With a live source the table is written in place. Otherwise it replaces `path` when the block
    ends or is interrupted, but not after an error.
    """
    is_in_place = is_special_file(path) or any(source.is_live for source in sources)
    interruption = None
    with (
        acquire_output_file(path, "--csv", ",".join(PREDICTION_COLUMNS)),
        nullcontext(path) if is_in_place else atomic_path(path.resolve()) as write_path,
        closing(CsvWriter(write_path, classes, sources)) as writer,
    ):
        try:
            yield writer
        except (KeyboardInterrupt, GeneratorExit) as error:
            interruption = error
    if interruption is not None:
        raise interruption


def _escape_formula(text: str) -> str:
    return f"'{text}" if text.lstrip(" ").startswith(FORMULA_PREFIXES) else text
