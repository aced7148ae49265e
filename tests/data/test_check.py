import shutil
import time
from pathlib import Path

import pytest

from lfip.data.ingest.class_names import _find_likely_typos
from tests.data.labels import (
    VOC_BOX,
    VOC_XML,
    YAML_PREFIX,
    YOLO_LINE,
    make_coco_for_images,
    read_problems,
    write_dataset_files,
)
from tests.helpers import make_voc_xml


def test_check_reports_typos_and_conflicting_copies():
    names = [
        *["helmet"] * 4,
        *("helmte", "hard hat", "hard hat", "hard_hat"),
        *("cat", "car", "car", "row1", "row2", "row2", "a", "A"),
    ]
    boxes = [(name, (index + 2, 21, 50, 60)) for index, name in enumerate(names)]
    directory = write_dataset_files("a.jpg", {"a.xml": make_voc_xml(boxes), "b.xml": VOC_XML})
    shutil.copy("a.jpg", "b.jpg")
    assert [message.split("'")[1:4:2] or file for file, message in read_problems(directory)] == [
        ["hard_hat", "hard hat"],
        ["helmte", "helmet"],
        "b.jpg",
    ]


@pytest.mark.parametrize("prefix", ["", "类", "long prefix "])
def test_typo_search_is_linear_in_the_class_count(prefix):
    # A pairwise search would take about 10 s and report millions of pairs.
    box_counts = {prefix + chr(0x4E00 + index): 1 + index for index in range(3000)}
    start_time = time.process_time()
    assert len(_find_likely_typos(box_counts)) < len(box_counts)
    assert time.process_time() - start_time < 2


def test_page_shows_labels_and_problems_and_escapes_markup(cli):
    files = {"a.xml": make_voc_xml([("&lt;script&gt;", VOC_BOX)] * 2), "page/check.html": "mine"}
    cli("check", write_dataset_files("a.jpg <b>.jpg", files), "--out", "page")
    page = Path("page/check_2.html").read_text("utf-8")
    assert page.count("<image ") == 3
    assert "<script" not in page
    for text in ("&lt;script&gt;", "excluded · &lt;b&gt;.jpg", "duplicate boxes", "Box sizes"):
        assert text in page


def test_page_has_no_absolute_paths(cli, tmp_path):
    files = {
        "data/data.yaml": f"{YAML_PREFIX}train\nval: {tmp_path}/alice/val\ntest: /home/al b/test",
        "data/train/a.txt": YOLO_LINE,
        "data/extra.json": make_coco_for_images("C:\\Users\\alice\\missing"),
        "alice/val/b.txt": YOLO_LINE,
        "alice/val/broken.jpg": "not an image",
    }
    write_dataset_files("data/train/a.jpg data/unlabelled.jpg", files)
    shutil.copy("data/train/a.jpg", "alice/val/b.jpg")
    cli("check", tmp_path / "data", "--out", "page")
    page = Path("page/check.html").read_text("utf-8")
    assert "data/unlabelled.jpg" in page
    assert "…/missing.jpg" in page
    for text in (str(tmp_path.parent), "/home/", "Users"):
        assert text not in page
