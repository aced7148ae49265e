import os
from pathlib import Path

from lfip.utils.paths import SkippedDirectory, SkipReason, walk_files
from tests.helpers import write_file


def list_files(*names):
    """Create `names` under data/, and return the listed names and the skipped directories."""
    for name in names:
        write_file(Path("data", name), "")
    skipped = []
    files = walk_files(Path("data"), on_skip=skipped.append)
    return [file.relative_to("data").as_posix() for file in files], skipped


def test_only_detector_outputs_are_skipped_under_runs():
    inputs = ["runs/a.jpg", "runs/monday/a.jpg", "runs/train/a.jpg"]
    outputs = ["runs/detect/predict2/a.jpg", "runs/predict/.lfip-predictions", "runs/val/exp/a.jpg"]
    names, skipped = list_files(*inputs, *outputs, "runs/predict/a.jpg", "__MACOSX/a.jpg")
    assert names == inputs
    assert skipped == [
        SkippedDirectory(Path("data", name).parent, SkipReason.DETECTOR_OUTPUT) for name in outputs
    ]


def test_unreadable_directory_is_reported(monkeypatch):
    scandir = os.scandir

    def deny_private(path):  # file modes do not restrict root
        if Path(path).name == "private":
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", deny_private)
    assert list_files("private/a.jpg", "public/a.jpg") == (
        ["public/a.jpg"],
        [SkippedDirectory(Path("data/private"), SkipReason.UNREADABLE, "Permission denied")],
    )


def test_second_link_to_a_directory_is_reported():
    Path("data").mkdir()
    Path("data/val").symlink_to("train")
    assert list_files("train/a.jpg") == (
        ["train/a.jpg"],
        [SkippedDirectory(Path("data/val"), SkipReason.ALREADY_VISITED, "", Path("data/train"))],
    )
