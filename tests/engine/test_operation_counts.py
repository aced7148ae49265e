"""Count, on a CPU, the operations that are kernel launches or synchronizations on a GPU."""

import re
from collections import Counter

import pytest
import torch
from detectron2.utils.events import EventStorage
from torch.utils._python_dispatch import TorchDispatchMode

from lfip.checkpoint.model_file import ModelFile
from lfip.config import load_config
from lfip.data.catalog import register_samples
from lfip.data.dataset import Dataset
from lfip.engine.train_loop import TrainStep
from lfip.evaluation.evaluator import Evaluator
from lfip.modeling import LFIP
from lfip.solver.build import build_optimizer
from lfip.structures.batch import collate_batch
from tests.helpers import LITE_CONFIG, make_scene_inputs, make_tiny_config


class OperationCounter(TorchDispatchMode):
    def __init__(self, monkeypatch):
        super().__init__()
        self.launch_counts, self.sync_count = Counter(), 0
        for name in ("cpu", "tolist"):
            monkeypatch.setattr(torch.Tensor, name, self._wrap_method(getattr(torch.Tensor, name)))

    def _wrap_method(self, method):
        def count_and_call(tensor):
            self.sync_count += 1
            return method(tensor)

        return count_and_call

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        name = operation.name()
        has_mask_index = "index" in name and any(
            getattr(index, "dtype", None) == torch.bool
            for index in (args[1] if isinstance(args[1], list | tuple) else ())
        )
        if has_mask_index or re.search("_local_scalar_dense|nonzero|masked_select", name):
            self.sync_count += 1
        is_kernel = name.startswith("aten") and "_unsafe_view" not in name
        if is_kernel and not operation.is_view:
            self.launch_counts[name] += 1
        return operation(*args, **(kwargs or {}))


@pytest.mark.parametrize("batch_size", [1, 8])
def test_validation_synchronizes_twice_per_batch(trained, shapes, monkeypatch, batch_size):
    dataset = Dataset(shapes)
    register_samples("shapes", dataset.samples("val"), dataset.classes)
    model, evaluator = ModelFile.read(trained.model).build(), Evaluator("shapes")
    inputs = [item | {"image_id": i} for i, item in enumerate(make_scene_inputs(batch_size))]
    with torch.no_grad(), OperationCounter(monkeypatch) as counter:
        evaluator.process(inputs, model(inputs))
    assert counter.sync_count == 2


@pytest.mark.parametrize("loss", ["multibox", "aligned"])
def test_a_training_step_synchronizes_once(monkeypatch, loss):
    cfg = make_tiny_config("MODEL.LFIP.LOSS.NAME", loss)
    model = LFIP(cfg)
    batches = [collate_batch(make_scene_inputs(), model.input_shape)]
    step = TrainStep(model, model, batches, build_optimizer(cfg, model), amp=False)
    with EventStorage(), OperationCounter(monkeypatch) as counter:
        step.run_step()
    # The second is the check for crowd boxes, which reads a host tensor.
    assert counter.sync_count == 2


def test_muon_launches_are_proportional_to_the_number_of_weight_shapes(monkeypatch):
    cfg = load_config(LITE_CONFIG, ["MODEL.BACKBONE.PRETRAINED", False, "INPUT.SIZE", 64])
    model = LFIP(cfg)
    optimizer = build_optimizer(cfg, model)
    for _ in range(2):  # the first step also allocates the optimizer state
        sum(model(make_scene_inputs(size=64)).values()).backward()
        with OperationCounter(monkeypatch) as counter:
            optimizer.step()
    shapes = {weight.shape for weight in optimizer.hidden_weights}
    assert len(optimizer.hidden_weights) > 2 * len(shapes)
    assert counter.launch_counts.total() < 25 * len(shapes)
