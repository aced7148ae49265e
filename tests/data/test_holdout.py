import itertools
from pathlib import Path

import cv2
import numpy as np
import pytest

from lfip.data.analysis import near_duplicates
from lfip.data.analysis.tiles import get_tile_group_keys, locate_tiles
from lfip.data.check import check_dataset
from lfip.data.dataset import Dataset
from lfip.data.partition import hash_image, partition_dataset
from lfip.utils.images import write_image
from tests.data.labels import VOC_BOX
from tests.helpers import make_voc_xml, write_file


def make_scene(seed, width=160, height=120):
    """Return noise at several scales, like a natural image."""
    rng = np.random.default_rng(seed)
    shapes = [(rows * height // 120, rows * width // 120, 3) for rows in (3, 6, 14)]
    layers = (
        cv2.resize(rng.uniform(0, 80, shape), (width, height), interpolation=cv2.INTER_CUBIC)
        for shape in shapes
    )
    return sum(layers).clip(0, 255).astype(np.uint8)


def write_labelled_image(name, pixels):
    write_image(Path(name), np.ascontiguousarray(pixels))
    write_file(Path(name).with_suffix(".xml"), make_voc_xml([("cat", VOC_BOX)], size=(0, 0)))


def get_stems(samples):
    return [sample.image.stem for sample in samples]


TRANSFORMS = {
    "identity": lambda x: x,
    "flipped": lambda x: x[:, ::-1],
    "rotated": np.rot90,
    "darker": lambda x: (0.7 * x).astype(np.uint8),
    "shifted": lambda x: x[5:, 7:],
    "tilted": lambda x: cv2.warpAffine(x, cv2.getRotationMatrix2D((80, 60), 7, 1.05), (160, 120)),
}


def test_transformed_copies_are_held_out_together():
    for seed, (name, transform) in itertools.product(range(12), TRANSFORMS.items()):
        write_labelled_image(f"{name}-{seed}.jpg", transform(make_scene(seed)))
    partition = partition_dataset(Dataset("."))
    validation_seeds, train_seeds = (
        {stem.split("-")[1] for stem in get_stems(samples)}
        for samples in (partition.validation, partition.train)
    )
    assert (len(validation_seeds), len(partition.validation)) == (2, 12)
    assert not validation_seeds & train_seeds


def write_panning_video(name, seed, frame_count):
    panorama = make_scene(seed, 160 + 5 * frame_count)
    for index in range(frame_count):
        write_labelled_image(f"{name}_{index}.jpg", panorama[:, 5 * index :][:, :160])


def test_whole_video_is_held_out():
    for seed in range(4):
        write_panning_video(seed, seed, 15)
    stems = get_stems(partition_dataset(Dataset(".")).validation)
    assert (len(stems), len({stem[0] for stem in stems})) == (15, 1)


def test_end_of_a_single_video_is_held_out_after_a_gap():
    write_panning_video("frame", 0, 40)
    dataset = Dataset(".")
    partition = partition_dataset(dataset)
    validation_indices, train_indices = (
        [int(stem[6:]) for stem in get_stems(samples)]
        for samples in (partition.validation, partition.train)
    )
    assert sorted(validation_indices) == list(range(34, 40))
    assert 20 < max(train_indices) < 33
    assert partition_dataset(dataset, held_out=partition.held_out_hashes) == partition


def test_fine_tuning_excludes_new_duplicates_of_held_out_images():
    for seed in range(10):
        write_labelled_image(f"{seed}.jpg", make_scene(seed))
    dataset = Dataset(".")
    previous = partition_dataset(dataset).train[:3]
    hashes = list(map(hash_image, previous))
    assert partition_dataset(dataset, held_out=hashes).validation == previous
    write_labelled_image("copy.jpg", make_scene(int(previous[0].image.stem))[:, ::-1])
    partition = partition_dataset(Dataset("."), held_out=hashes)
    assert get_stems(partition.validation) == get_stems(previous)
    assert len(partition.train) == 7


TILE_NAMES = {
    "sahi": "scene{seed}_{x}_{y}_{x2}_{y2}",
    "dota": "P{seed}__1024__{x}___{y}",
    "index": "{index}",
}


def write_tiles(name_format, scene_count, grid_size, step=(120, 90)):
    """Write overlapping 160×120 tiles; return the (scene, x, y) of each stem."""
    locations = {}
    for seed in range(scene_count):
        scene = make_scene(seed, 160 + step[0] * (grid_size - 1), 120 + step[1] * (grid_size - 1))
        for row, column in np.ndindex(grid_size, grid_size):
            x, y = column * step[0], row * step[1]
            fields = {"seed": seed, "x": x, "y": y, "x2": x + 160, "y2": y + 120}
            stem = TILE_NAMES[name_format].format(index=len(locations), **fields)
            write_labelled_image(f"{stem}.jpg", scene[y : y + 120, x : x + 160])
            locations[stem] = seed, x, y
    return locations


@pytest.mark.parametrize(
    ("name_format", "scene_count", "grid_size", "step"),
    [
        ("sahi", 4, 3, (120, 90)),
        ("dota", 1, 5, (120, 90)),
        ("index", 4, 3, (141, 107)),
        ("index", 1, 5, (80, 60)),
    ],
)
def test_held_out_tiles_do_not_overlap_training_tiles(name_format, scene_count, grid_size, step):
    locations = write_tiles(name_format, scene_count, grid_size, step)
    partition = partition_dataset(Dataset("."))
    validation, train = (
        np.array([locations[stem] for stem in get_stems(samples)])
        for samples in (partition.validation, partition.train)
    )
    assert not (abs(validation[:, None] - train) < [1, 160, 120]).all(axis=2).any()
    assert len(train) >= len(locations) // 2


def test_tile_without_texture_is_grouped_by_its_file_name():
    for seed in range(2):
        scene = make_scene(seed, 400, 210)
        scene[:, 235:] = 128
        for row, column in np.ndindex(2, 3):
            tile = scene[90 * row :, 120 * column :][:120, :160]
            write_labelled_image(f"scene{seed}_r{row}_c{column}.jpg", tile)
    samples = Dataset(".").load_all_samples()
    assert len(locate_tiles(samples)) == 8
    groups = {(s.image.stem[:6], keys[-1]) for s, keys in get_tile_group_keys(samples).items()}
    assert len(groups) == len({key for _, key in groups}) == 2


def test_letterboxed_images_and_fixed_camera_frames_are_not_tiles():
    for seed in range(10):
        letterboxed, frame = make_scene(seed), make_scene(100)
        letterboxed[:30] = letterboxed[-30:] = 0
        frame[50:60, 10 * seed : 10 * seed + 10] = 255
        write_labelled_image(f"letterboxed{seed}.jpg", letterboxed)
        write_labelled_image(f"frame{seed}.jpg", frame)
    assert locate_tiles(Dataset(".").load_all_samples()) == {}


def test_check_and_eval_report_leakage_between_existing_splits(cli):
    for seed in range(6):
        write_labelled_image(f"data/train/{seed}.jpg", make_scene(seed, 280)[:, :160])
    for seed in (4, 6, 7):
        write_labelled_image(f"data/val/{seed}.jpg", make_scene(seed, 280)[3:, 159::-1])
    write_labelled_image("data/val/5.jpg", make_scene(5, 280)[:, 120:])
    [leak] = check_dataset(Dataset("data")).leaks
    assert list(map(get_stems, leak.duplicates)) == [["4", "4"], ["5", "5"]]
    expected_text = "2 of the 4 images of val (50%)"
    assert expected_text in cli("check", "data")
    cli("eval", "lite-voc", "data", "--out", "out")
    assert expected_text in Path("out/report.html").read_text("utf-8")


@pytest.mark.parametrize("leaf_size", [1024, 16])
def test_exhaustive_and_tree_search_find_near_duplicates(monkeypatch, leaf_size):
    monkeypatch.setattr(near_duplicates, "LEAF_SIZE", leaf_size)
    originals = [make_scene(seed) for seed in range(100)]
    images = [*originals, *(np.ascontiguousarray(image[::-1]) for image in originals[:50])]
    thumbnails = list(map(near_duplicates.compute_thumbnail, images))
    group_ids = near_duplicates.group_near_duplicates(thumbnails)
    assert len(set(group_ids[:100])) == 100
    assert (group_ids[:50] == group_ids[100:]).mean() > 0.95
