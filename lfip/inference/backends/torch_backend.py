"""Run a .pth file with fused BatchNorm, channels-last layout, 16-bit types and CUDA graphs."""

import threading
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from detectron2.config import CfgNode
from torch import Tensor

from lfip.checkpoint.model_file import ModelFile
from lfip.config import is_amp_enabled
from lfip.inference.backends.base import Backend, Curves, ModelInfo
from lfip.structures.input_shape import InputShape
from lfip.utils.device import (
    configure_inference_kernels,
    get_inference_batch_size,
    limit_torch_threads,
    resolve_device,
)
from lfip.utils.pixel_formats import parse_pixel_range
from lfip.utils.precision import Precision

# Above this batch size, kernel time exceeds launch overhead and a CUDA graph gives no speedup.
MAX_CUDA_GRAPH_BATCH_SIZE = 8
WARMUP_CALL_COUNT = 3


class TorchBackend(Backend):
    """See `open_backend` for the arguments."""

    # BatchNorm fusion inspects the autograd graph, which inference mode does not record.
    @torch.inference_mode(False)
    def __init__(
        self,
        path: Path,
        *,
        precision: Precision = Precision.FASTEST,
        device: str | None = None,
        shape: InputShape | None = None,
    ) -> None:
        limit_torch_threads()
        file = ModelFile.read(path)
        cfg = file.cfg
        if shape is not None:
            cfg.INPUT.SIZE = shape.config_value
        fp32 = precision.is_fp32(trained_with_amp=is_amp_enabled(cfg))
        self.device = resolve_device(device or cfg.MODEL.DEVICE)
        self.model = file.build().to(self.device).prepare_for_inference(fp32=fp32)
        self.path, self._training_curves, self._training_metadata = path, file.history, file.facts
        self.info = ModelInfo(
            classes=file.classes,
            input_shape=self.model.input_shape,
            tile_size=cfg.TEST.TILE_SIZE,
            score_threshold=file.score_threshold,
            held_out=cfg.DATASETS.HELD_OUT,
            max_aspect_distortion=cfg.TEST.MOST_SQUASH,
            pixel_range=parse_pixel_range(cfg.INPUT.PIXEL_RANGE),
        )
        dtype_name = str(self.model.network.dtype).removeprefix("torch.")
        self.runtime = f"PyTorch, {dtype_name}, {self.device}"
        self.batch_size = get_inference_batch_size(self.device)
        self._visualized_levels = _get_visualized_levels(cfg)
        self._graphs: dict[int, CudaGraph] = {}
        self._lock = threading.Lock()

    @torch.inference_mode()
    def __call__(self, pixels: np.ndarray) -> tuple[np.ndarray, ...]:
        batch = torch.from_numpy(pixels)
        # A CUDA graph's static buffers cannot be shared by concurrent calls.
        with self._lock, configure_inference_kernels(self.device, self.model.network.dtype):
            if self.device.type == "cuda" and len(batch) <= MAX_CUDA_GRAPH_BATCH_SIZE:
                if len(batch) not in self._graphs:
                    self._graphs[len(batch)] = CudaGraph(
                        self._compute_candidates, batch.to(self.device)
                    )
                candidates = self._graphs[len(batch)](batch)
            else:
                candidates = self._compute_candidates(batch.to(self.device))
            return tuple(
                x.cpu().numpy() for x in self.model.postprocess.select_detections(*candidates)
            )

    def increase_detection_limits(self, object_count: int) -> None:
        self.model.postprocess.increase_detection_limits(object_count)
        self._graphs.clear()

    def get_training_curves(self) -> Curves:
        return self._training_curves

    def get_training_metadata(self) -> dict[str, str]:
        return self._training_metadata

    @torch.inference_mode()
    def compute_attention_maps(self, pixels: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
        batch = torch.from_numpy(pixels[None]).to(self.device)
        before, after = self.model.network.compute_feature_maps(batch)
        return [
            (_compute_saliency(before[i]), _compute_saliency(after[i]))
            for i in self._visualized_levels
        ]

    def _compute_candidates(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.model.postprocess.select_candidates(*self.model.network(pixels))


def _get_visualized_levels(cfg: CfgNode) -> list[int]:
    """Return the indices of the levels with attention or, if there are none, forward fusion."""
    model = cfg.MODEL.LFIP
    fusion_levels = range(len(model.PYRAMID.WIDTHS) if model.FUSION.ENABLED else 0)
    return sorted(model.ATTENTION.LEVELS or fusion_levels)


def _compute_saliency(features: Tensor) -> np.ndarray:
    """Return each cell's L2 distance (h, w) from the median cell of `features` (1, C, h, w).

    A mean over the channels would show only noise.
    """
    cells = features[0].float()
    median = cells.flatten(1).median(dim=1).values
    return (cells - median[:, None, None]).norm(dim=0).cpu().numpy()


class CudaGraph:
    """Captures `function` for the shape of `example`; each call replays it in one launch."""

    def __init__(self, function: Callable[[Tensor], tuple[Tensor, ...]], example: Tensor) -> None:
        self.input, self.graph = example, torch.cuda.CUDAGraph()
        with torch.cuda.device(example.device):
            # cuDNN benchmarks its kernels in the first calls, which cannot be captured.
            warmup_stream = torch.cuda.Stream()
            warmup_stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(warmup_stream):
                for _ in range(WARMUP_CALL_COUNT):
                    function(self.input)
            torch.cuda.current_stream().wait_stream(warmup_stream)
            # In the default mode, a CUDA call in any other thread would invalidate the capture.
            with torch.cuda.graph(
                self.graph, stream=warmup_stream, capture_error_mode="thread_local"
            ):
                self.outputs = function(self.input)

    def __call__(self, tensor: Tensor) -> tuple[Tensor, ...]:
        self.input.copy_(tensor)
        self.graph.replay()
        return self.outputs
