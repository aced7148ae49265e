"""The Detectron2 meta-architecture: the network, its loss and its post-processing."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
import torch
from detectron2.config import CfgNode, configurable
from detectron2.modeling import META_ARCH_REGISTRY
from detectron2.structures import Boxes, Instances
from torch import Tensor, nn

from lfip.config import get_choice, get_input_shape
from lfip.config.values import get_score_threshold
from lfip.errors import LfipError
from lfip.layers.conv_bn_fusion import fuse_batch_norms
from lfip.modeling.backbone.backbone import load_backbone_weights
from lfip.modeling.build import build_network_and_loss
from lfip.modeling.losses import Loss, Targets
from lfip.modeling.matcher import compute_crowd_mask
from lfip.modeling.network import Network
from lfip.modeling.postprocessing import PostProcessor
from lfip.structures.batch import CROWD, Batch, collate_batch, stack_pixels
from lfip.structures.input_shape import get_xyxy_scale
from lfip.utils.class_names import NO_MATCH, match_class_names
from lfip.utils.device import select_autocast_dtype

NO_WEIGHTS_MESSAGE = "This model has no trained weights. Set MODEL.WEIGHTS to a model file."
# Convs with fewer input channels, such as those on the image, do not count as hidden layers.
MIN_HIDDEN_CHANNELS = 8


@META_ARCH_REGISTRY.register()
class LFIP(nn.Module):
    """LFIP-SSD or, with attention and fusion disabled, SSD. Takes BGR images of any size."""

    @configurable
    def __init__(
        self,
        *,
        network: Network,
        loss: Loss,
        postprocess: PostProcessor,
        box_weight: float = 1.0,
        frozen_norm: bool = False,
        pretrained: bool = False,
        imagenet_file: str = "",
    ) -> None:
        """
        Args:
            network: maps pixels to offsets and logits.
            loss: maps those to losses, in training.
            postprocess: maps those to detections, in inference.
            box_weight: the weight of the box loss relative to the classification loss.
            frozen_norm: never update the running statistics of any BatchNorm.
            pretrained: load the backbone's ImageNet weights now, so that any trainer has them.
            imagenet_file: the path of those weights. Empty: download them.
        """
        super().__init__()
        self.network = network.to(memory_format=torch.channels_last)
        self.loss, self.postprocess = loss, postprocess
        self.box_weight, self.frozen_norm = box_weight, frozen_norm
        self.input_shape = postprocess.input_shape
        # Positives per image in the last batch, for logging. Kept on the device to avoid a sync.
        self.positives = torch.zeros(())
        # Weights are loaded after a model is built, so these errors are raised on first use.
        self._inference_error, self._training_error = NO_WEIGHTS_MESSAGE, ""
        self.register_load_state_dict_post_hook(LFIP._check_loaded_keys)
        if pretrained:
            try:
                self.load_imagenet_weights(imagenet_file)
            except LfipError as error:
                self._training_error = str(error)
        self.train()

    @classmethod
    def from_config(cls, cfg: CfgNode) -> dict[str, Any]:
        model_cfg = cfg.MODEL.LFIP
        norm = get_choice(cfg, "MODEL.LFIP.NORM", ["BN", "SyncBN", "FrozenBN"])
        network, loss = build_network_and_loss(cfg)
        postprocess = PostProcessor(
            network.coder,
            get_input_shape(cfg),
            has_background=loss.has_background,
            score_threshold=get_score_threshold(cfg),
            nms_threshold=model_cfg.NMS_THRESH_TEST,
            voting_iou=model_cfg.VOTING_IOU,
            max_candidates=model_cfg.NMS_CANDIDATES,
            max_detections=cfg.TEST.DETECTIONS_PER_IMAGE,
        )
        return {
            "network": network,
            "loss": loss,
            "postprocess": postprocess,
            "box_weight": model_cfg.LOSS.BOX_WEIGHT,
            "frozen_norm": norm == "FrozenBN",
            "pretrained": cfg.MODEL.BACKBONE.PRETRAINED and not cfg.MODEL.WEIGHTS,
            "imagenet_file": cfg.MODEL.BACKBONE.WEIGHTS,
        }

    @property
    def device(self) -> torch.device:
        return self.network.pixel_mean.device

    @property
    def dtype(self) -> torch.dtype:
        """The dtype of the conv weights."""
        return self.network.dtype

    def forward(self, inputs: list[dict[str, Any]] | Batch) -> Any:
        """Return a dict of losses in training, and otherwise one {"instances": ...} per image.

        Args:
            inputs: one dict per image, with "image" (3, H, W) and, for training, "instances".
                Optional "height" and "width" set the output resolution. Training also accepts
                a Batch.
        """
        if self.training or isinstance(inputs, Batch):
            return self._compute_losses(collate_batch(inputs, self.input_shape))
        pixels = stack_pixels(inputs, self.input_shape).to(self.device)
        results = build_instances(inputs, *self.detect(pixels))
        return [{"instances": instances} for instances in results]

    def detect(self, pixels: Tensor) -> tuple[Tensor, ...]:
        """Map uint8 BGR images (B, H, W, 3) of the input size to PostProcessor's outputs."""
        if self._inference_error:
            raise LfipError(self._inference_error)
        return self.postprocess(*self.network(pixels))

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for module in self.modules():
            is_norm = isinstance(module, nn.BatchNorm2d | nn.SyncBatchNorm)
            if is_norm and (self.frozen_norm or not module.weight.requires_grad):
                module.eval()
        return self

    def prepare_for_inference(self, *, fp32: bool) -> Self:
        """Fuse BatchNorms and, unless `fp32`, cast to the device's fastest dtype. Irreversible."""
        example = torch.zeros(
            self.input_shape.get_batch_shape(), dtype=torch.uint8, device=self.device
        )
        fuse_batch_norms(self.network, example)
        if not fp32:
            self.network.cast_convs(select_autocast_dtype(self.device, training=False))
        return self.eval()

    def increase_detection_limits(self, object_count: int) -> None:
        """Raise the candidate and detection limits for images with `object_count` objects."""
        self.postprocess.increase_detection_limits(object_count)

    def load_imagenet_weights(self, file: str = "") -> None:
        """Load the backbone's ImageNet weights, from `file` or from Hugging Face."""
        load_backbone_weights(self.network.trunk.backbone, file)

    def require_initial_weights(self) -> None:
        """Raise if the ImageNet weights failed to load and no other weights were loaded since."""
        if self._training_error:
            raise LfipError(self._training_error)

    def transfer_classifier(
        self, weights: Mapping[str, Tensor], source_classes: Sequence[str], classes: Sequence[str]
    ) -> dict[str, Tensor]:
        """Return the class predictors' state dict, with rows of shared classes from `weights`.

        Args:
            weights: the state dict of the same architecture, trained on `source_classes`.
            source_classes, classes: the class names of `weights` and of this model. They are
                matched case-insensitively.
        """
        offset = 1 if self.loss.has_background else 0
        row_map = {
            target_index + offset: source_index + offset
            for target_index, source_index in enumerate(match_class_names(classes, source_classes))
            if source_index != NO_MATCH
        }
        if row_map and self.loss.has_background:
            row_map[0] = 0
        classifier = self.network.head.logits.state_dict(prefix="network.head.logits.")
        for key, initial in classifier.items():
            target = initial.clone().unflatten(0, (-1, offset + len(classes)))
            if row_map and key in weights:
                source = weights[key].unflatten(0, (-1, offset + len(source_classes)))
                if source[:, 0].shape == target[:, 0].shape:
                    target[:, list(row_map)] = source[:, list(row_map.values())].to(target)
            classifier[key] = target.flatten(0, 1)
        return classifier

    def get_backbone_parameters(self) -> set[nn.Parameter]:
        return set(self.network.trunk.backbone.parameters())

    def get_classifier_parameters(self) -> set[nn.Parameter]:
        return set(self.network.head.logits.parameters())

    def get_hidden_conv_weights(self) -> set[nn.Parameter]:
        """Return the weights of the convs between the backbone and the predictors."""
        head = self.network.head
        predictors = {*head.offsets.parameters(), *head.logits.parameters()}
        convs = {p for p in self.parameters() if p.ndim == 4 and p.shape[1] >= MIN_HIDDEN_CHANNELS}
        return convs - predictors - self.get_backbone_parameters()

    def get_min_feature_area(self) -> int:
        """Return the number of cells in the smallest feature map."""
        return min(level.cells[0] * level.cells[1] for level in self.network.trunk.levels)

    def _check_loaded_keys(self, result: Any) -> None:
        # Detectron2's checkpointer skips mismatched tensors with only a warning. That is
        # acceptable before training, but not before inference.
        mismatched = [
            key for key in result.missing_keys + result.unexpected_keys if "network." in key
        ]
        self._inference_error = self._training_error = ""
        if mismatched:
            self._inference_error = (
                f"The loaded weights do not fit this config: {len(mismatched)} tensors are "
                f"missing or of another shape, such as {mismatched[0]}. Use the config that they "
                "were trained with, and its MODEL.LFIP.NUM_CLASSES."
            )

    def _compute_losses(self, batch: Batch) -> dict[str, Tensor]:
        self.require_initial_weights()
        self._inference_error = ""
        pixels, boxes, classes = (
            tensor.to(self.device, non_blocking=True)
            for tensor in (batch.pixels, batch.boxes, batch.classes)
        )
        offsets, logits = self.network(pixels)
        with torch.autocast("cuda", enabled=False), torch.autocast("cpu", enabled=False):
            # Tested on the CPU copy, to avoid synchronizing with the device.
            if (batch.classes == CROWD).any():
                ignored = compute_crowd_mask(boxes, classes, self.network.coder.defaults)
            else:
                ignored = logits.new_zeros(logits.shape[:2], dtype=torch.bool)
            losses = self.loss(offsets.float(), logits.float(), Targets(boxes, classes, ignored))
        self.positives = losses.positives / len(pixels)
        return {"loss_cls": losses.classes, "loss_box_reg": self.box_weight * losses.boxes}


def build_instances(
    inputs: list[dict[str, Any]], normalized_boxes: Tensor, scores: Tensor, classes: Tensor
) -> list[Instances]:
    """Convert PostProcessor's padded outputs to Instances in each image's pixels.

    It synchronizes with the device once.

    Args:
        inputs: the model's inputs, which determine the output sizes.
        normalized_boxes, scores, classes: (B, N, 4), (B, N) and (B, N).
    """
    sizes = [
        (item.get("height", item["image"].shape[1]), item.get("width", item["image"].shape[2]))
        for item in inputs
    ]
    scales = torch.from_numpy(np.stack([get_xyxy_scale(width, height) for height, width in sizes]))
    boxes = normalized_boxes * scales[:, None].to(normalized_boxes.device, non_blocking=True)
    is_valid = (scores > 0) & (normalized_boxes[..., 2:] > normalized_boxes[..., :2]).all(dim=2)
    valid_first = is_valid.byte().argsort(dim=1, descending=True, stable=True)
    boxes = boxes.take_along_dim(valid_first[..., None], dim=1)
    scores, classes = scores.gather(1, valid_first), classes.gather(1, valid_first)
    return [
        Instances(
            sizes[row],
            pred_boxes=Boxes(boxes[row, :count]),
            scores=scores[row, :count],
            pred_classes=classes[row, :count],
        )
        for row, count in enumerate(is_valid.sum(dim=1).tolist())
    ]
