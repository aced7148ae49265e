"""A backend for OWL-ViT (Minderer et al., 2022), which detects classes given as text."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image
from torchvision.ops import batched_nms, box_convert

from lfip.errors import LfipError, summarize_error
from lfip.inference.backends.base import Backend, ModelInfo
from lfip.structures.input_shape import InputShape
from lfip.utils.device import (
    get_default_device,
    limit_torch_threads,
    resolve_device,
    select_autocast_dtype,
)

DEFAULT_TEACHER = "google/owlvit-base-patch32"
# The mean logit of these prompts has a higher recall than any single one.
PROMPT_TEMPLATES = ("{}", "a {}", "a photo of a {}")
MIN_SCORE = 0.01
DEFAULT_SCORE_THRESHOLD = 0.1
NMS_THRESHOLD = 0.3
MAX_DETECTIONS = 200
CUDA_BATCH_SIZE = 16


class BicubicShape(InputShape):
    """OWL-ViT's input. Its processor uses Pillow's bicubic filter, which antialiases."""

    @staticmethod
    def resize(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
        return np.array(Image.fromarray(pixels).resize((width, height), Image.Resampling.BICUBIC))


class OpenVocabularyBackend(Backend):
    """Detects each of `class_names`.

    Args:
        class_names: English nouns.
        teacher: the name of an OWL-ViT model on Hugging Face, or a directory that contains one.
        device: "cpu", "cuda" or "cuda:N".
    """

    def __init__(
        self, class_names: Sequence[str], teacher: str | None = None, device: str | None = None
    ) -> None:
        limit_torch_threads()
        teacher = teacher or DEFAULT_TEACHER
        self.device = resolve_device(device or get_default_device())
        self.model, processor = _load_teacher(teacher)
        self.model.to(self.device).eval().requires_grad_(False)
        prompts = [
            template.format(name.replace("_", " "))
            for template in PROMPT_TEMPLATES
            for name in class_names
        ]
        config = self.model.config
        max_length = config.text_config.max_position_embeddings
        tokens = processor.tokenizer(
            prompts, padding=True, truncation=True, max_length=max_length, return_tensors="pt"
        )
        text_features = self.model.owlvit.text_model(**tokens.to(self.device)).pooler_output
        self.query_embeddings = self.model.owlvit.text_projection(text_features)
        self.pixel_mean, self.pixel_std = (
            255 * torch.tensor(values, device=self.device)
            for values in (
                processor.image_processor.image_mean,
                processor.image_processor.image_std,
            )
        )
        side = config.vision_config.image_size
        self.path = Path(teacher)
        self.batch_size = 1 if self.device.type == "cpu" else CUDA_BATCH_SIZE
        self.info = ModelInfo(
            list(class_names), BicubicShape(side, side), (side, side), DEFAULT_SCORE_THRESHOLD
        )
        self.dtype = select_autocast_dtype(self.device, training=True)
        self.runtime = f"transformers, {str(self.dtype).removeprefix('torch.')}, {self.device}"

    @torch.inference_mode()
    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, ...]:
        rgb = torch.from_numpy(pixels).to(self.device).flip(3)
        images = ((rgb - self.pixel_mean) / self.pixel_std).permute(0, 3, 1, 2)
        with torch.autocast(self.device.type, self.dtype, enabled=self.dtype != torch.float32):
            feature_map = self.model.image_embedder(images)[0]
        feature_map = feature_map.float()
        patches = feature_map.flatten(1, 2)
        boxes_cxcywh = self.model.box_predictor(patches, feature_map)
        boxes = box_convert(boxes_cxcywh, "cxcywh", "xyxy").clamp(0, 1)
        queries = self.query_embeddings.expand(len(rgb), -1, -1)
        logits = self.model.class_predictor(patches, queries)[0]
        class_logits = logits.unflatten(2, (len(PROMPT_TEMPLATES), -1)).mean(dim=2)
        # Each box gets only its highest-scoring class.
        scores, classes = class_logits.sigmoid().max(dim=2)
        shape = len(rgb), MAX_DETECTIONS
        outputs = np.zeros((*shape, 4), "float32"), np.zeros(shape, "float32"), np.zeros(shape, int)
        for row in range(len(rgb)):
            keep = batched_nms(boxes[row], scores[row], classes[row], NMS_THRESHOLD)
            keep = keep[scores[row, keep] > MIN_SCORE][:MAX_DETECTIONS]
            for output, values in zip(outputs, (boxes, scores, classes), strict=True):
                output[row, : len(keep)] = values[row, keep].cpu().numpy()
        return outputs


def _load_teacher(teacher: str) -> tuple[Any, Any]:
    """Return the model and its processor, or raise LfipError if either is incomplete.

    transformers initializes missing tensors randomly, and substitutes an empty vocabulary for a
    missing one, without raising an error.
    """
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(teacher, trust_remote_code=False)
        if config.model_type != "owlvit":
            raise LfipError(
                f"--teacher {teacher} has model_type {config.model_type!r}. Only 'owlvit' is "
                f"supported, as in {DEFAULT_TEACHER}."
            )
        model_class: Any = transformers.OwlViTForObjectDetection
        model, loading_info = model_class.from_pretrained(
            teacher, dtype=torch.float32, ignore_mismatched_sizes=True, output_loading_info=True
        )
        processor: Any = transformers.OwlViTProcessor.from_pretrained(teacher)
    except LfipError:
        raise
    except Exception as error:  # the hub's, safetensors' and tokenizers' errors share no base class
        if Path(teacher).is_dir():
            message = f"--teacher {teacher}: cannot load the model ({summarize_error(error)})"
        else:
            message = (
                f"Cannot load {teacher} from huggingface.co ({summarize_error(error)}). Connect "
                "to the network, or download it elsewhere and add --teacher DIRECTORY."
            )
        raise LfipError(message) from error
    mismatched_names = (name for name, *_ in loading_info["mismatched_keys"])
    if names := sorted({*loading_info["missing_keys"], *mismatched_names}):
        raise LfipError(
            f"--teacher {teacher}: {len(names)} of its tensors are missing or have the wrong "
            f"shape, such as {names[0]}. It must be a complete OwlViTForObjectDetection model."
        )
    if len(processor.tokenizer) <= len(processor.tokenizer.all_special_tokens):
        raise LfipError(f"--teacher {teacher}: the tokenizer's vocabulary files are missing.")
    return model, processor
