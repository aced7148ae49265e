"""Train a `lite` model further, on VOC 2007 trainval and the pool that pool.py builds.

    python projects/LFIP/pretrain.py VOCdevkit POOL --start lite-voc --minutes 60 --out DIR

It writes DIR/model.pth, which has every class and is the --start of the next run, and
DIR/voc.pth, for ship.py. The same command resumes an interrupted run.
"""

import argparse
import logging
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from detectron2.config import CfgNode
from detectron2.utils import comm
from detectron2.utils.logger import setup_logger
from pool_training import POOL_DATASET, PoolLoader, register_pool
from torch import Tensor, nn

from lfip.checkpoint.model_file import ModelFile
from lfip.config import load_config
from lfip.config.values import copy_config_values
from lfip.data.dataset import Dataset
from lfip.data.partition import HELD_OUT
from lfip.engine.distributed import join_torchrun_group
from lfip.engine.trainer import Trainer
from lfip.errors import LfipError, plain_errors
from lfip.evaluation.evaluate import evaluate_split
from lfip.inference.backends.build import open_backend
from lfip.modeling import LFIP
from lfip.modeling.backbone.pruning import find_inverted_residuals
from lfip.structures.batch import Batch
from lfip.structures.sample import Sample

CONFIG = Path(__file__).parent / "configs" / "lite_voc.yaml"
# The keys that prune.py may have changed in the initial model.
PRUNED_KEYS = (
    "MODEL.TIMM.",
    "MODEL.PIXEL_",
    "MODEL.BACKBONE.CHANNEL_ORDER",
    "MODEL.LFIP.HEAD.FINEST_CLASS_TOWER_KERNEL",
)


class FeatureDistillation:
    """Adds the mean squared error between the student's and a teacher's backbone features.

    After pruning, features are a richer training signal than boxes.
    """

    def __init__(self, student: LFIP, teacher: ModelFile, weight: float) -> None:
        self.teacher = teacher.build().to(student.device).prepare_for_inference(fp32=True).network
        self.weight = weight
        self.features: dict[str, Tensor] = {}
        student.network.trunk.backbone.register_forward_hook(self._store_features)
        student.register_forward_hook(self._add_loss)

    def _store_features(
        self, _backbone: nn.Module, _image: object, features: dict[str, Tensor]
    ) -> None:
        self.features = features

    def _add_loss(self, student: Any, inputs: tuple[Batch], losses: dict[str, Tensor]) -> None:
        with torch.no_grad():
            image = self.teacher.normalize_image(inputs[0].pixels.to(student.device))
            targets = self.teacher.trunk.backbone(image)
        errors = [
            F.mse_loss(self.features[name], target) / target.var(dim=(0, 2, 3)).mean()
            for name, target in targets.items()
        ]
        losses["loss_imitation"] = self.weight * torch.stack(errors).sum()


def load_compatible_weights(initial_model: ModelFile, model: LFIP, classes: list[str]) -> None:
    """Load the weights, dropping a pyramid and summing 3x3 class kernels if `model` lacks them."""
    weights = {key: value.float() for key, value in initial_model.weights.items()}
    model_state = model.state_dict()
    for key, value in weights.items():
        if ".head.logits." in key and model_state[key].shape[2:] == (1, 1):
            weights[key] = value.sum(dim=(2, 3), keepdim=True)
    weights |= model.transfer_classifier(weights, initial_model.classes, classes)
    model.load_state_dict({key: weights[key] for key in model_state})


def write_voc_model(trained_path: Path, voc: Dataset, held_out: list[Sample], path: Path) -> None:
    """Write the model with VOC's classes only, and the best-F1 threshold on `held_out`."""
    file = ModelFile.read(trained_path)
    file.cfg.MODEL.LFIP.NUM_CLASSES = len(voc.classes)
    model = LFIP(file.cfg, pretrained=False)
    file.load_into(model, voc.classes)
    file.weights, file.classes = model.state_dict(), voc.classes
    file.write(path)
    scores = evaluate_split(open_backend(path), voc, HELD_OUT, held_out)
    file.score_threshold = scores["best_f1"]["threshold"] if scores["best_f1"] else None
    file.write(path)
    print(f"{path}: {scores['voc07_mAP']:.1f} mAP and {scores['AP']:.1f} AP on held-out VOC images")


def main(args: argparse.Namespace) -> None:
    if reserved_keys := [key for key in args.overrides[::2] if key.startswith(PRUNED_KEYS)]:
        raise LfipError(f"{reserved_keys[0]} cannot be set: it comes with the weights of --start.")
    voc, initial_model = Dataset(args.voc), ModelFile.read(args.start)
    pool = register_pool(voc, args.pool, initial_model)
    classes = pool.classes

    cfg = load_config(CONFIG, args.overrides)
    copy_config_values(initial_model.cfg, cfg, PRUNED_KEYS)
    cfg.MODEL.LFIP.NUM_CLASSES, cfg.MODEL.WEIGHTS = len(classes), str(args.start)
    cfg.DATASETS.TRAIN, cfg.DATASETS.TEST = (POOL_DATASET,), ()
    cfg.DATASETS.HELD_OUT = initial_model.cfg.DATASETS.HELD_OUT
    cfg.DATALOADER.FILTER_EMPTY_ANNOTATIONS = True
    cfg.SOLVER.MINUTES, cfg.OUTPUT_DIR = args.minutes, str(args.out)

    class PoolTrainer(Trainer):
        @classmethod
        def build_train_loader(cls, cfg: CfgNode) -> PoolLoader:
            return PoolLoader(cfg, pool.class_sources)

        @classmethod
        def build_optimizer(cls, cfg: CfgNode, model: LFIP) -> torch.optim.Optimizer:
            muon: Any = super().build_optimizer(cfg, model)
            if cfg.MODEL.TIMM.HIDDEN_WIDTHS:
                # A pruned backbone is far from converged, so Muon is worth its cost there too.
                for block in find_inverted_residuals(model):
                    muon.hidden_weights |= {block.conv_pw.weight, block.conv_pwl.weight}
            return muon

        def load_initial_weights(self) -> None:
            load_compatible_weights(initial_model, self.detector, classes)

    trainer = PoolTrainer(cfg)
    pool.install_masked_loss(trainer.detector)
    if args.teacher:
        FeatureDistillation(trainer.detector, ModelFile.read(args.teacher), args.imitation)
    trainer.resume_or_load(resume=True)
    trainer.train()
    if comm.is_main_process():
        write_voc_model(trainer.model_path, voc, pool.held_out, args.out / "voc.pth")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("voc", metavar="VOC", help="a VOCdevkit that holds VOC2007 alone")
    parser.add_argument("pool", metavar="POOL", type=Path, help="a directory of datasets")
    parser.add_argument("--start", required=True, metavar="MODEL")
    parser.add_argument("--teacher", metavar="MODEL", help="the model before pruning")
    parser.add_argument("--imitation", type=float, default=20, metavar="W", help="its loss weight")
    parser.add_argument("--minutes", type=float, required=True, metavar="M")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("overrides", nargs="*", metavar="KEY VALUE", help="config settings")
    return parser.parse_intermixed_args()


if __name__ == "__main__":
    arguments = parse_arguments()
    with plain_errors(), join_torchrun_group(load_config(CONFIG, arguments.overrides).MODEL.DEVICE):
        for name in ("detectron2", "lfip"):
            setup_logger(name=name, distributed_rank=comm.get_rank()).setLevel(logging.INFO)
        main(arguments)
