"""Problems are sorted, grouped and illustrated by their fields, not by their messages."""

import shutil
from pathlib import Path

from lfip.data.check import check_dataset
from lfip.data.dataset import Dataset
from lfip.data.formats.problems import Problem, ProblemKind, create_problem, group_problems
from tests.data.labels import make_coco_document, write_dataset_files


def test_groups_depend_on_kind_and_parameters_with_exclusions_first():
    # The class name contains the wording of an exclusion message.
    merged = create_problem(
        Path("a.txt"), ProblemKind.MERGED_CLASS, name="left out", canonical_name="Left out"
    )
    unlisted = [Problem(Path(name), ProblemKind.UNLISTED_IMAGE) for name in ("b.jpg", "c.jpg")]
    empty = [create_problem(Path(), ProblemKind.EMPTY_SPLIT, split=name) for name in "xy"]
    groups = group_problems([merged, unlisted[0], *empty, unlisted[1]])
    assert groups == [unlisted, [merged], empty[:1], empty[1:]]


def test_problem_identifies_its_image_when_another_name_is_a_substring():
    labels = make_coco_document(image_id=1, bbox=[10, 20, 0, 0])
    labels["images"].append({"id": 1, "file_name": "aa.jpg", "width": 100, "height": 80})
    dataset = Dataset(write_dataset_files("a.jpg aa.jpg", {"labels.json": labels}))
    dataset.load_all_samples()
    [problem] = dataset.problems
    assert problem.kind is ProblemKind.INVALID_BOXES
    assert dataset.get_problem_image(problem).name == "aa.jpg"


def test_problem_in_a_zip_shows_the_archive_path_and_references_a_readable_image():
    write_dataset_files(
        "data/train/a.jpg",
        {
            "data/train/labels.json": make_coco_document(),
            "data/val/labels.json": make_coco_document(),
        },
    )
    shutil.copy("data/train/a.jpg", "data/val/a.jpg")
    shutil.make_archive("data", "zip", "data")
    [problem] = check_dataset(Dataset("data.zip"), 300).problems
    assert problem.kind is ProblemKind.IMAGE_IN_TWO_SPLITS
    assert dict(problem.parameters)["other_path"] == str(Path("data.zip/train/a.jpg"))
    assert problem.related_image.is_file()
