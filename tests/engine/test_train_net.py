import json
import os
import signal
import socket
import time
from pathlib import Path

import numpy as np
import pytest
import torch
from detectron2.engine import default_argument_parser

from lfip import LfipError
from lfip.checkpoint.model_file import ModelFile
from lfip.data.catalog import register_samples
from lfip.data.dataset import Dataset
from lfip.data.synthetic import draw_scene
from lfip.engine.distributed import launch
from lfip.engine.train_net import main
from lfip.utils.images import write_image
from tests.helpers import (
    LITE_CONFIG,
    ROOT,
    TINY_OVERRIDES,
    make_voc_xml,
    start_python,
    wait_for_process,
    write_file,
)

SHORT_RUN_OVERRIDES = [
    *TINY_OVERRIDES,
    "SOLVER.IMS_PER_BATCH",
    2,
    "SOLVER.MAX_ITER",
    2,
    "DATASETS.TEST",
    "()",
]


@pytest.fixture
def builtin_datasets(tmp_path, monkeypatch):
    """VOC 2007, VOC 2012 and COCO, each of two images. The second image has no objects."""
    from detectron2.data.datasets.builtin_meta import COCO_CATEGORIES

    root, rng = tmp_path / "datasets", np.random.default_rng(0)
    categories = [category for category in COCO_CATEGORIES if category["isthing"]]
    document = {"images": [], "annotations": [], "categories": categories}
    for index in range(2):
        pixels, boxes, _ = draw_scene(rng, 100, 80, 3 * (1 - index))
        for year in (2007, 2012):
            write_image(root / f"VOC{year}/JPEGImages/{index}.jpg", pixels)
            write_file(
                root / f"VOC{year}/Annotations/{index}.xml",
                make_voc_xml([("cat", b) for b in boxes]),
            )
            for split in ("trainval", "test"):
                write_file(root / f"VOC{year}/ImageSets/Main/{split}.txt", "0\n1\n")
        for split in ("train", "val", "test"):
            write_image(root / f"coco/{split}2017/{index}.jpg", pixels)
        image = {"id": index, "file_name": f"{index}.jpg", "width": 100, "height": 80}
        document["images"].append(image)
        for x1, y1, x2, y2 in boxes.tolist():
            box = {"bbox": [x1, y1, x2 - x1, y2 - y1], "area": 99, "iscrowd": 0, "category_id": 90}
            document["annotations"].append({"id": x1, "image_id": index, **box})
    for split in ("train", "val"):
        write_file(root / f"coco/annotations/instances_{split}2017.json", document)
    del document["annotations"]
    write_file(root / "coco/annotations/image_info_test-dev2017.json", document)
    monkeypatch.setenv("DETECTRON2_DATASETS", str(root))


def start_train_net(*arguments, config=LITE_CONFIG):
    return start_python(ROOT / "train_net.py", "--config-file", config, *arguments)


def parse_arguments(*arguments):
    arguments = "--config-file", LITE_CONFIG, *arguments
    return default_argument_parser().parse_args(list(map(str, arguments)))


def make_small_vgg_overrides(*overrides):
    size = "INPUT.SIZE", 64, "MODEL.BACKBONE.PRETRAINED", False, "OUTPUT_DIR", "out"
    return *size, "SOLVER.IMS_PER_BATCH", 2, "SOLVER.MAX_ITER", 1, *overrides


def read_last_metrics(directory):
    return json.loads(Path(directory, "metrics.json").read_text().splitlines()[-1])


def read_gradient(directory):
    """After one step, SGD's momentum is the gradient."""
    state = ModelFile.read(f"{directory}/model_final.pth").trainer["step"]["optimizer"]["state"]
    return torch.cat([state[index]["momentum_buffer"].flatten() for index in sorted(state)])


def test_voc_trains_scores_by_class_and_writes_tensorboard(builtin_datasets):
    config = ROOT / "configs/voc_lfip300.yaml"
    output = wait_for_process(
        start_train_net(*make_small_vgg_overrides("VIS_PERIOD", 1), config=config)
    )
    assert "Traceback" not in output
    assert {"bbox/AP50", "bbox/AP50-cat", "data_time", "positives_per_image", "lr"} <= set(
        read_last_metrics("out")
    )
    assert any(Path("out").glob("events.out.tfevents.*"))
    assert ModelFile.read("out/model.pth").classes[7] == "cat"


def test_coco_trains_scores_and_writes_test_dev_results(builtin_datasets):
    tests = "DATASETS.TEST", "('coco_2017_val','coco_2017_test-dev')"
    settings = make_small_vgg_overrides(*tests, "MODEL.LFIP.SCORE_THRESH_TEST", 0)
    wait_for_process(start_train_net(*settings, config=ROOT / "configs/coco_ssd300.yaml"))
    assert "coco_2017_val/bbox/AP" in read_last_metrics("out")
    path = Path("out/inference/coco_2017_test-dev/coco_instances_results.json")
    assert set(json.loads(path.read_text())[0]) == {"image_id", "category_id", "bbox", "score"}


def test_eval_only_refuses_weights_that_do_not_fit(builtin_datasets, trained):
    output = wait_for_process(
        start_train_net("--eval-only", *TINY_OVERRIDES, "MODEL.WEIGHTS", trained.model),
        succeeds=False,
    )
    assert "does not fit" in output.splitlines()[-1]
    assert "Traceback" not in output


def test_eval_only_evaluates_a_registered_dataset(trained, shapes):
    dataset = Dataset(shapes)
    register_samples("custom", dataset.samples("val"), dataset.classes)
    settings = (
        "DATASETS.TEST",
        ("custom",),
        "MODEL.LFIP.NUM_CLASSES",
        3,
        "MODEL.WEIGHTS",
        trained.model,
    )
    write_file(Path("output/lite/config.yaml"), "training config")
    results = main(parse_arguments("--eval-only", *TINY_OVERRIDES, *settings))
    assert results["bbox"]["AP"] == trained.scores["AP"]
    assert Path("output/lite/config.yaml").read_text() == "training config"


@pytest.mark.parametrize(("norm", "loss"), [("FrozenBN", "multibox"), ("SyncBN", "aligned")])
def test_gradient_of_two_ranks_equals_that_of_one_even_if_a_rank_has_no_objects(
    builtin_datasets, norm, loss
):
    sgd = "SOLVER.OPTIMIZER", "SGD", "SOLVER.WARMUP_ITERS", 0, "SOLVER.AVERAGE_DECAY", 0
    model = "MODEL.LFIP.NORM", norm, "MODEL.LFIP.LOSS.NAME", loss, "INPUT.AUGMENT.MOSAIC", 0
    settings = *SHORT_RUN_OVERRIDES, *sgd, *model, "SOLVER.MAX_ITER", 1
    wait_for_process(start_train_net(*settings, "OUTPUT_DIR", "one"))
    wait_for_process(
        start_train_net("--num-gpus", 2, "--dist-url", "auto", *settings, "OUTPUT_DIR", "two")
    )
    assert ModelFile.read("one/model.pth").cfg.INPUT.LARGEST_SIZE == 0, "INPUT.SIZE is not pinned"
    one, two = read_gradient("one"), read_gradient("two")
    # SyncBN sums in another order, which changes the sign of a few ReLU inputs.
    assert (two - one).norm() < (1e-4 if norm == "FrozenBN" else 1e-2) * one.norm()


def start_torchrun(*arguments):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = "--master-addr", "127.0.0.1", "--master-port", server.getsockname()[1]
    return start_python("-m", "torch.distributed.run", "--nproc-per-node", 2, *address, *arguments)


def test_torchrun_creates_the_local_group_and_releases_the_global_group(builtin_datasets):
    script = """
import os, weakref, torch
from detectron2.engine import default_argument_parser
from detectron2.utils import comm
from lfip.engine.distributed import join_torchrun_group
from lfip.engine.train_net import main
with join_torchrun_group("cpu"):
    group = weakref.ref(torch.distributed.group.WORLD)
    assert (comm.get_local_rank(), comm.get_local_size()) == (int(os.environ["LOCAL_RANK"]), 2)
    main(default_argument_parser().parse_args())
assert group() is None
"""
    wait_for_process(
        start_torchrun(
            write_file(Path("ranks.py"), script), "--config-file", LITE_CONFIG, *SHORT_RUN_OVERRIDES
        )
    )


def test_lfip_train_under_torchrun_scores_as_one_process_does(trained, shapes):
    no_update_overrides = "SOLVER.BASE_LR", 0, "MODEL.LFIP.NORM", "FrozenBN", "SOLVER.MAX_ITER", 2
    wait_for_process(
        start_torchrun(
            "-m", "lfip", "train", shapes, "--model", trained.model, *no_update_overrides
        )
    )
    assert read_last_metrics("runs/train")["bbox/AP"] == pytest.approx(
        trained.scores["AP"], abs=0.01
    )
    assert [path.name for path in Path("runs").iterdir()] == ["train"]


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the ranks through /proc")
def test_when_one_rank_dies_the_others_exit(builtin_datasets):
    long_run_overrides = (
        "SOLVER.MAX_ITER",
        10**6,
        "SOLVER.CHECKPOINT_PERIOD",
        5,
        "OUTPUT_DIR",
        "out",
    )
    process = start_train_net(
        "--num-gpus", 2, "--dist-url", "auto", *SHORT_RUN_OVERRIDES, *long_run_overrides
    )
    while not Path("out/last_checkpoint").exists():
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.05)
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    ranks = [pid for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]
    os.kill(int(ranks[1]), signal.SIGKILL)
    wait_for_process(process, succeeds=False)
    assert not Path(f"/proc/{ranks[0]}").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--dist-url", "auto"], "auto works on one machine"), (["--machine-rank", 2], "0 to 1")],
)
def test_invalid_flags_for_several_machines_are_refused(arguments, message):
    with pytest.raises(LfipError, match=message):
        launch(main, parse_arguments("--num-machines", 2, *arguments, *TINY_OVERRIDES))


@pytest.mark.parametrize("file_name", ["log.txt", "metrics.json"])
def test_train_net_does_not_append_to_a_user_file(file_name):
    path = write_file(Path("out", file_name), "user content")
    with pytest.raises(LfipError, match=file_name):
        main(parse_arguments(*SHORT_RUN_OVERRIDES, "OUTPUT_DIR", "out"))
    assert path.read_text() == "user content"
