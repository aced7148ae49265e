"""Small configs and datasets for the tests.

PyTorch and Detectron2 take seconds to import, so only the functions that use them import them.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from lfip.data.synthetic import draw_scene
from lfip.structures.input_shape import InputShape
from lfip.structures.sample import Sample

ROOT = Path(__file__).parent.parent
LITE_CONFIG = ROOT / "configs" / "lite.yaml"
# `lite` on the smallest of timm's backbones, from random weights.
TINY_OVERRIDES = [
    *("MODEL.TIMM.NAME", "test_resnet", "MODEL.BACKBONE.PRETRAINED", "False"),
    *("MODEL.BACKBONE.FREEZE_AT", "0", "SOLVER.BACKBONE_LR_FACTOR", "1"),
    *("MODEL.LFIP.TOP_DOWN_WIDTH", "32", "INPUT.SIZE", "96", "SEED", "1"),
    *("MODEL.DEVICE", "cpu", "SOLVER.AMP.ENABLED", "False", "DATALOADER.NUM_WORKERS", "0"),
]


def make_tiny_config(*overrides):
    from lfip.config import load_config

    return load_config(LITE_CONFIG, [*TINY_OVERRIDES, "MODEL.LFIP.NUM_CLASSES", 3, *overrides])


def make_scene_inputs(image_count=2, size=96, objects=3, seed=0):
    import torch
    from detectron2.structures import Boxes, Instances

    rng, inputs, shape = np.random.default_rng(seed), [], InputShape.parse(size)
    for _ in range(image_count):
        pixels, boxes, classes = draw_scene(rng, shape.width, shape.height, objects)
        instances = Instances(
            shape, gt_boxes=Boxes(torch.tensor(boxes)), gt_classes=torch.tensor(classes)
        )
        inputs.append({"image": torch.from_numpy(pixels).permute(2, 0, 1), "instances": instances})
    return inputs


def make_sample(boxes, classes, crowd=None, difficult=None, image=Path("none.jpg")):
    boxes = np.array(boxes, dtype=float).reshape(-1, 4)
    flags = [np.array([0] * len(boxes) if f is None else f, dtype=bool) for f in (crowd, difficult)]
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    return Sample(image, 400, 400, boxes, np.array(classes, dtype=int), *flags, areas)


def write_file(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    content = json.dumps(content) if isinstance(content, dict) else content
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_noise_image(path, width=100, height=80, **options):
    """Write noise seeded by the last three components of `path`, so that files differ."""
    path.parent.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(list(str(Path(*path.parts[-3:])).encode()))
    Image.fromarray(rng.integers(256, size=(height, width, 3), dtype=np.uint8)).save(
        path, **options
    )
    return path


def make_voc_xml(objects, size=(100, 80), filename="other.jpg"):
    """Return VOC XML for `objects`, each (name, 1-based XYXY box) or (name, box, difficult)."""
    tags = ("xmin", "ymin", "xmax", "ymax")
    parts = [
        f"<object><name>{name}</name><pose>x</pose><truncated>0</truncated>"
        f"<difficult>{int(any(difficult))}</difficult><bndbox>"
        + "".join(f"<{tag}>{value}</{tag}>" for tag, value in zip(tags, box, strict=True))
        + "</bndbox></object>"
        for name, box, *difficult in objects
    ]
    return (
        f"<annotation>\n<filename>{filename}</filename>\n<size><width>{size[0]}</width>"
        f"<height>{size[1]}</height></size>\n{''.join(parts)}\n</annotation>"
    )


def start_python(*arguments, env=None, **options):
    """Start Python with this checkout on its path and CUDA devices hidden."""
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    variables = {**os.environ, "PYTHONPATH": path, "CUDA_VISIBLE_DEVICES": "", **(env or {})}
    command = [sys.executable, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(command, env=variables, **pipes, **options)


def wait_for_process(process, succeeds=True):
    output = process.communicate(timeout=240)[0]
    assert (process.returncode == 0) == succeeds, output
    return output
