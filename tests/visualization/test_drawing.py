import numpy as np
import pytest

from lfip.structures.boxes import Predictions, compute_label_positions
from lfip.visualization.colors import get_class_style
from lfip.visualization.drawing import draw_predictions
from lfip.visualization.html_page import Page


def draw_boxes(boxes, class_name="jellyfish", class_index=0):
    boxes = np.array(boxes, float).reshape(-1, 4)
    predictions = Predictions(boxes, np.full(len(boxes), 0.5), np.full(len(boxes), class_index))
    class_names = [class_name] * (class_index + 1)
    return draw_predictions(np.zeros((200, 300, 3), np.uint8), predictions, class_names)


@pytest.mark.parametrize("seed", range(5))
def test_labels_are_unclipped_and_disjoint(seed):
    rng = np.random.default_rng(seed)
    boxes = np.sort(rng.uniform(0, [300, 200], (80, 2, 2)), axis=1).reshape(-1, 4)
    sizes, coverage = rng.integers([30, 10], [90, 15], (80, 2)), np.zeros((200, 300), int)
    positions = compute_label_positions(boxes, sizes, coverage.shape)
    for index, (x, y) in positions.items():
        coverage[y : y + sizes[index, 1], x : x + sizes[index, 0]] += 1
    assert 0 in positions
    assert (coverage.max(), coverage.sum()) == (1, sizes[list(positions)].prod(axis=1).sum())


@pytest.mark.parametrize("corner_box", [[290, 0, 300, 40], [0, 190, 10, 200]])
def test_label_in_image_corner_is_unclipped(corner_box):
    def count_text_pixels(box):
        return (draw_boxes([box])[..., 2] > 128).sum()

    assert count_text_pixels(corner_box) == count_text_pixels([100, 100, 110, 140]) > 0


def test_empty_predictions_leave_image_unchanged():
    assert not draw_boxes([]).any()


@pytest.mark.parametrize("name", ["安全帽", "안전모", "خوذة", "קסדה", "каска", "κράνος"])
def test_non_latin_names_are_drawn_with_their_glyphs(name):
    boxes = [[50, 50, 250, 150]]
    for other_name in ("?" * len(name), name[0] * len(name)):
        assert not np.array_equal(draw_boxes(boxes, name), draw_boxes(boxes, other_name))


def test_missing_glyph_is_named_in_warning(monkeypatch):
    warnings = []
    monkeypatch.setattr("lfip.visualization.fonts.logger.warning", warnings.append)
    assert draw_boxes([[50, 50, 250, 150]], "hat \U000e0fff").any()
    assert ["\U000e0fff" in warning and "Noto" in warning for warning in warnings] == [True]


def test_long_class_name_is_truncated():
    boxes = [[0, 50, 250, 150]]
    assert np.array_equal(draw_boxes(boxes, "i" * 70_000), draw_boxes(boxes, "i" * 100))


def test_drawings_and_pages_use_the_same_class_colors(tmp_path):
    page = Page(tmp_path / "page.html", "lfip test")
    page.write("base.html")
    for class_index in range(10):
        bgr = draw_boxes([[50, 50, 250, 150]], class_index=class_index)[100, 50]
        rule = f".{get_class_style(class_index)} {{ color: #{bytes(bgr[::-1]).hex()}; }}"
        assert rule in page.path.read_text()
