"""int8 post-training quantization of an OpenVINO model with NNCF."""

import contextlib
import logging
import sys
from collections.abc import Collection, Sequence

import numpy as np

from lfip.deploy.sensitivity import SENSITIVITY_IMAGE_COUNT, find_sensitive_quantizers
from lfip.inference.backends.openvino_backend import compile_for_cpu
from lfip.inference.backends.quiet_openvino import ov, passes

CONV_OP_TYPES = ("Convolution", "GroupConvolution")


def quantize_model(model: ov.Model, images: Sequence[np.ndarray]) -> ov.Model:
    """Return a copy of `model` with int8 convolutions, calibrated on `images`, each (H, W, 3)."""
    # Depthwise weights pass through a Reshape, for which NNCF computes scales along the wrong
    # axes. OpenVINO would then run those convolutions in fp32, so fold the Reshape first.
    model, pass_manager = model.clone(), passes.Manager()
    pass_manager.register_pass(passes.ConstantFolding())
    pass_manager.run_passes(model)
    network_ops = _find_conv_descendants(model) & _find_conv_ancestors(model)
    # Normalization, box decoding and NMS. The pyramid's MaxPool may share the input's quantizer.
    ignored_names = [
        op.get_friendly_name()
        for op in model.get_ops()
        if op.get_name() not in network_ops and op.get_type_name() not in ("Constant", "MaxPool")
    ]
    # NNCF imports this module, which warns if there is no CUDA runtime.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    with contextlib.redirect_stdout(sys.stderr):
        import nncf

        nncf.set_log_level(logging.ERROR)
        quantized = nncf.quantize(
            model,
            nncf.Dataset([image[None] for image in images]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(images),
            ignored_scope=nncf.Scope(names=ignored_names, validate=False),
            # Bias correction would also compensate for the quantizers that are removed below.
            advanced_parameters=nncf.AdvancedQuantizationParameters(disable_bias_correction=True),
        )
    ops, batch = quantized.get_ordered_ops(), np.stack(images[:SENSITIVITY_IMAGE_COUNT])
    names = [op.get_friendly_name() for op in ops if op.get_type_name() == "FakeQuantize"]
    sensitive_names = find_sensitive_quantizers(
        names, lambda removed: _run_head(_remove_quantizers(quantized, removed), batch)
    )
    return _remove_quantizers(quantized, sensitive_names)


def _remove_quantizers(model: ov.Model, names: Collection[str]) -> ov.Model:
    """Return a copy without the named FakeQuantize operations."""
    model = model.clone()
    for op in model.get_ops():
        if op.get_friendly_name() in names:
            op.output(0).replace(op.input_value(0))
    return model


def _run_head(model: ov.Model, batch: np.ndarray) -> list[np.ndarray]:
    """Return the outputs of the final convolutions. Reshapes `model` to the shape of `batch`."""
    ancestors = _find_conv_ancestors(model)
    outputs = [
        op.output(0)
        for op in model.get_ordered_ops()
        if op.get_type_name() in CONV_OP_TYPES
        and ancestors.isdisjoint(
            consumer.get_node().get_name() for consumer in op.output(0).get_target_inputs()
        )
    ]
    head = ov.Model(outputs, model.get_parameters())
    head.reshape(list(batch.shape))
    return list(compile_for_cpu(head, "LATENCY")(batch).to_tuple())


def _find_conv_descendants(model: ov.Model) -> set[str]:
    """Return the names of the convolutions and of all operations that depend on one."""
    names: set[str] = set()
    for op in model.get_ordered_ops():
        producers = (value.get_node().get_name() for value in op.input_values())
        if op.get_type_name() in CONV_OP_TYPES or not names.isdisjoint(producers):
            names.add(op.get_name())
    return names


def _find_conv_ancestors(model: ov.Model) -> set[str]:
    """Return the names of the convolutions and of all operations that one depends on."""
    names: set[str] = set()
    for op in reversed(model.get_ordered_ops()):
        if op.get_type_name() in CONV_OP_TYPES or op.get_name() in names:
            names.add(op.get_name())
            names.update(value.get_node().get_name() for value in op.input_values())
    return names
