import csv
import errno
import os
import signal
from pathlib import Path

import cv2
import pytest

from lfip.inference.csv_writer import CsvWriter
from lfip.inference.video_writer import VideoWriter
from lfip.utils.overwrite import OutputManifest, acquire_output_file
from tests.helpers import write_file
from tests.inference.clips import BLUE, GREEN, RED, draw_squares, read_clip, write_clip

THREE_SQUARES = draw_squares((4, 8, BLUE), (40, 8, GREEN), (70, 40, RED))


@pytest.fixture
def image_path():
    cv2.imwrite("photo.png", THREE_SQUARES)
    return "photo.png"


def read_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def list_files(directory):
    paths = filter(Path.is_file, Path(directory).rglob("[!.]*"))
    return {path.relative_to(directory).as_posix() for path in paths}


def test_classes_are_filtered_by_name(run_predict, image_path):
    assert run_predict(image_path, "--classes", "Red, blue")[0]["classes"] == ["blue", "red"]
    with pytest.raises(SystemExit, match="no class 'pink'; it has blue, green, red"):
        run_predict(image_path, "--classes", "red,pink")


def test_csv_has_one_row_per_detection(run_predict, image_path):
    clip = write_clip("clip.mp4", [THREE_SQUARES] * 2)
    run_predict(image_path, clip, "--classes", "red", "--track", "--csv", "tables/found.csv")
    header, *rows = read_rows("tables/found.csv")
    assert ",".join(header) == "file,frame,seconds,track,class,score,x1,y1,x2,y2"
    assert rows[0] == [image_path, "", "", "", "red", "0.900", "70.0", "40.0", "86.0", "56.0"]
    assert [row[:4] for row in rows[1:]] == [[clip, "0", "0.000", ""], [clip, "1", "0.100", "1"]]


def test_csv_escapes_formulas(run_predict, square_backend):
    square_backend.info.classes[:] = ["=1+1", '@a,"b"', "安全帽"]
    cv2.imwrite("+x.png", THREE_SQUARES)
    run_predict("+x.png", "--csv", "found.csv")
    names = [(row[0], row[4]) for row in read_rows("found.csv")[1:]]
    assert names == [("'+x.png", name) for name in ("'=1+1", '\'@a,"b"', "安全帽")]
    assert Path("found.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_csv_does_not_overwrite_user_files(run_predict, image_path):
    for _ in range(2):
        run_predict(image_path, "--out", "out", "--csv", "out/found.csv")
    assert list_files("out") == {"found.csv", image_path}
    assert len(read_rows("out/found.csv")) == 4
    for user_file in (write_file(Path("labels.csv"), "file,class\n"), Path(image_path)):
        before = user_file.read_bytes()
        with pytest.raises(SystemExit, match="would overwrite"):
            run_predict(image_path, "--csv", user_file, "--crops")
        assert user_file.read_bytes() == before
    assert not any(Path("runs").iterdir())


def test_crops_are_unannotated_and_inside_output_directory(run_predict, square_backend, image_path):
    square_backend.info.classes[:] = ["../../up", "..", "हेलमेट"]
    write_file(Path("out/crops/__/photo_2.jpg"), "user file")
    run_predict(image_path, "--crops", "--out", "out")
    crops = {"_._.._up/photo_1.jpg", "__/photo_2.jpg", "__/photo_2_2.jpg", "हेलमेट/photo_3.jpg"}
    assert list_files("out/crops") == crops
    assert Path("out/crops/__/photo_2.jpg").read_text() == "user file"
    crop = cv2.imread("out/crops/हेलमेट/photo_3.jpg").astype(int)
    assert crop == pytest.approx(THREE_SQUARES[40:56, 70:86], abs=3)


def test_crop_filename_has_track_id(run_predict):
    run_predict(write_clip("c.mp4", [THREE_SQUARES] * 2), "--crops", "--track", "--classes", "red")
    assert list_files("runs/predict/crops/red") == {"c_000000_1.jpg", "c_000001_track1.jpg"}


def test_output_video_does_not_overwrite_input(run_predict):
    before = write_clip(Path("clip.mp4"), [THREE_SQUARES]).read_bytes()
    run_predict("clip.mp4", "--out", ".")
    assert (Path("clip.mp4").read_bytes(), list_files(".")) == (before, {"clip.mp4", "clip_2.mp4"})


def raise_disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_edited_or_locked_csv_is_not_overwritten(run_predict, image_path):
    run_predict(image_path, "--csv", "a.csv")
    edited_text = Path("a.csv").read_text() + "photo.png,,,,hat,1,1,1,9,9\n"
    Path("a.csv").write_text(edited_text)
    with pytest.raises(SystemExit, match="would overwrite"):
        run_predict(image_path, "--csv", "a.csv")
    assert Path("a.csv").read_text() == edited_text
    with acquire_output_file(Path("b.csv"), "--csv"), pytest.raises(SystemExit, match="in use"):
        run_predict(image_path, "--csv", "b.csv")


def test_unrecorded_table_of_earlier_run_is_backed_up(run_predict, image_path):
    """Release 0.2.0 wrote no manifest, and replaced its table on every run."""
    table = "file,frame,seconds,track,class,score,x1,y1,x2,y2\nold.jpg,,,,hat,1,1,1,9,9\n"
    write_file(Path("a.csv"), table)
    for _ in range(2):
        run_predict(image_path, "--csv", "a.csv")
    assert list_files(".") == {image_path, "a.csv", "a_previous.csv"}
    assert (Path("a_previous.csv").read_text(), len(read_rows("a.csv"))) == (table, 4)


@pytest.mark.parametrize(("writer", "output"), [(CsvWriter, "a.csv"), (VideoWriter, "clip.mp4")])
def test_failed_write_keeps_previous_output(run_predict, monkeypatch, writer, output):
    arguments = write_clip("clip.mp4", [THREE_SQUARES] * 3), "--out", "out", "--csv", "out/a.csv"
    run_predict(*arguments)
    expected = Path("out", output).read_bytes()
    monkeypatch.setattr(writer, "write", raise_disk_full)
    with pytest.raises(SystemExit, match="No space left"):
        run_predict(*arguments)
    assert Path("out", output).read_bytes() == expected
    assert not list(Path("out").glob(".lfip-partial*"))


@pytest.mark.parametrize("second_directory", ["tuesday", "card"])
def test_outputs_of_other_image_with_same_name_are_kept(run_predict, second_directory):
    for directory, color in (("card", RED), (second_directory, BLUE)):
        Path(directory).mkdir(exist_ok=True)
        cv2.imwrite(f"{directory}/IMG_1.png", draw_squares((8, 8 + color, color)))
        for _ in range(2):
            run_predict(directory, "--out", "out", "--crops")
    crops = {"crops/red/IMG_1_1.jpg", "crops/blue/IMG_1_1.jpg"}
    assert list_files("out") == {"IMG_1.png", "IMG_1_2.png", *crops}


def test_rerun_removes_stale_crops_unless_edited(run_predict, image_path):
    run_predict(image_path, "--out", "out", "--crops")
    Path("out/crops/green/photo_2.jpg").write_text("edited")
    run_predict(image_path, "--out", "out", "--crops", "--classes", "red")
    assert list_files("out/crops") == {"red/photo_1.jpg", "green/photo_2.jpg"}


def test_longest_file_names_are_written(run_predict):
    name = "é" * 125 + "a"
    cv2.imwrite(f"{name}.png", THREE_SQUARES)
    write_clip(f"{name}b.ts", [THREE_SQUARES] * 2)
    run_predict(".", "--out", "out", "--crops", "--classes", "red")
    assert len(list_files("out")) == 5
    assert any(path.endswith("_000001_1.jpg") for path in list_files("out"))


def test_crops_with_repeated_stems_take_linear_time(run_predict, image_path, monkeypatch):
    for index in range(30):
        write_file(Path(f"in/{index}/x.png"), Path(image_path).read_bytes())
    checked_paths = []
    monkeypatch.setattr(
        OutputManifest,
        "is_replaceable",
        lambda _, path, origin: checked_paths.append(path) or not path.exists(),
    )
    run_predict("in", "--out", "out", "--crops", "--classes", "red")
    assert len(list_files("out/crops")) == 30
    assert len(checked_paths) < 3 * 30


def test_sigterm_finalizes_video_and_csv(run_predict, square_backend, monkeypatch):
    run_backend, batch_sizes = type(square_backend).__call__, []

    def terminate_on_third_batch(backend, pixels):
        batch_sizes.append(len(pixels))
        if len(batch_sizes) == 3:
            assert signal.getsignal(signal.SIGTERM) != signal.SIG_DFL
            os.kill(os.getpid(), signal.SIGTERM)
        return run_backend(backend, pixels)

    monkeypatch.setattr(type(square_backend), "__call__", terminate_on_third_batch)
    write_clip("clip.mp4", [THREE_SQUARES] * 20)
    with pytest.raises(SystemExit):
        run_predict("clip.mp4", "--out", "out", "--csv", "a.csv", "--classes", "red")
    assert len(read_clip("out/clip.mp4")) == len(read_rows("a.csv")) - 1 == 8
