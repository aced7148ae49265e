import os
from pathlib import Path

import pytest

from lfip import LfipError
from lfip.utils import overwrite
from lfip.utils.overwrite import OutputManifest, acquire_output_file, select_output_path
from tests.helpers import write_file

DIRECTORY, TABLE = Path("output"), Path("table.csv")


def write_outputs(origin, *names):
    """Simulate one run, and return the names of the files that it wrote."""
    manifest, paths = OutputManifest(DIRECTORY), []
    for name in names:
        paths.append(write_file(manifest.select_path(DIRECTORY / name, origin), origin))
        manifest.record_output(paths[-1], origin)
    manifest.remove_stale_outputs(origin)
    return [path.name for path in paths]


def write_table(text):
    with acquire_output_file(TABLE, "--csv"):
        TABLE.write_text(text)


def test_only_unmodified_outputs_of_the_same_origin_are_replaced():
    write_file(DIRECTORY / "a.jpg", "the user's file")
    assert write_outputs("monday", "a.jpg") == write_outputs("monday", "a.jpg") == ["a_2.jpg"]
    assert write_outputs("tuesday", "a.jpg", "a.jpg") == ["a_3.jpg", "a_4.jpg"]
    write_file(DIRECTORY / "a_2.jpg", "edited by the user")
    assert write_outputs("monday", "a.jpg") == ["a_5.jpg"]
    assert (DIRECTORY / "a_2.jpg").read_text() == "edited by the user"
    assert "monday" not in (DIRECTORY / overwrite.MANIFEST_FILENAME).read_text()


def test_rerun_removes_its_own_stale_outputs():
    write_outputs("monday", "cat/1.jpg", "cat/2.jpg", "dog/3.jpg")
    write_outputs("tuesday", "cat/4.jpg")
    write_outputs("monday", "cat/1.jpg")
    assert sorted(path.name for path in DIRECTORY.rglob("[!.]*")) == ["1.jpg", "4.jpg", "cat"]


def test_repeated_name_needs_linear_number_of_lookups(monkeypatch):
    lookups, lexists = [], os.path.lexists
    monkeypatch.setattr(os.path, "lexists", lambda path: lookups.append(path) or lexists(path))
    assert len(set(write_outputs("video", *["a.jpg"] * 100))) == 100
    assert len(lookups) <= 200


def test_manifest_is_compacted_and_survives_a_truncated_line(monkeypatch):
    monkeypatch.setattr(overwrite, "MAX_SUPERSEDED_LINES", 2)
    for _ in range(10):
        write_outputs("monday", "a.jpg")
    path = DIRECTORY / overwrite.MANIFEST_FILENAME
    assert len(path.read_text().splitlines()) <= 4
    path.write_text(path.read_text() + '["b.jp')
    assert write_outputs("monday", "a.jpg") == ["a.jpg"]


def test_signature_identifies_a_generated_file():
    write_file(Path("report.html"), "the user's page")
    write_file(Path("report_2.html"), "written by lfip eval")
    assert select_output_path(Path("report.html"), "lfip eval") == Path("report_2.html")


def test_edited_table_is_not_replaced():
    write_table("first")
    write_table("second")
    TABLE.write_text("second, edited")
    for _ in range(2):
        with pytest.raises(LfipError, match=r"--csv would overwrite table\.csv"):
            write_table("third")
    assert TABLE.read_text() == "second, edited"


def test_two_runs_cannot_write_one_table():
    with acquire_output_file(TABLE, "--csv"), pytest.raises(LfipError, match="another run"):
        write_table("second")


def test_table_of_a_killed_run_is_backed_up():
    write_file(TABLE, "killed")
    write_file(Path(".table.csv.lfip-lock"), "")
    write_table("rerun")
    assert (Path("table_incomplete.csv").read_text(), TABLE.read_text()) == ("killed", "rerun")
