import copy
import ctypes
import gc
import json
import re
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import pytest

import lfip
from lfip.checkpoint.model_file import ModelFile
from lfip.config import load_config
from lfip.data.dataset import Dataset
from lfip.deploy import export, to_onnx
from lfip.deploy.export import export_model
from lfip.deploy.quantize_openvino import quantize_model
from lfip.deploy.verification import create_test_batches, verify_fp32_graph
from lfip.inference.backends.metadata import from_metadata, to_metadata
from lfip.inference.backends.onnx_backend import OnnxBackend
from lfip.inference.backends.openvino_backend import get_core
from lfip.inference.backends.torch_backend import TorchBackend
from lfip.modeling import LFIP
from lfip.utils.images import write_image
from lfip.utils.precision import Precision
from tests.helpers import ROOT, start_python, wait_for_process, write_file

FILENAMES = ["m.onnx", "m.xml"]


def patch_conversion(monkeypatch, graph):
    """Skip torch.onnx.export, which takes most of an export's time."""
    monkeypatch.setattr(to_onnx, "convert_to_onnx", lambda _: copy.deepcopy(graph))


@pytest.fixture(scope="module")
def export_directory(trained, tmp_path_factory):
    directory = tmp_path_factory.mktemp("exported")
    export_model(str(trained.model), directory / "m.onnx")
    with pytest.MonkeyPatch.context() as monkeypatch:
        patch_conversion(monkeypatch, load_graph(directory))
        export_model(str(trained.model), directory / "m.xml")
    return directory


def load_graph(export_directory):
    graph = onnx.load(export_directory / "m.onnx")
    del graph.metadata_props[:]
    return graph


@pytest.fixture
def cached_conversion(export_directory, monkeypatch):
    patch_conversion(monkeypatch, load_graph(export_directory))


@pytest.mark.parametrize("name", FILENAMES)
def test_exported_model_matches_pytorch(trained, export_directory, shapes, cli, name):
    paths = sorted((shapes / "val" / "images").iterdir())[:5]
    exported = lfip.load(export_directory / name)
    reference = lfip.load(trained.model, fp32=True, device="cpu")
    assert (exported.classes, exported.score) == (reference.classes, reference.score)
    for actual, expected in zip(exported(paths), reference(paths), strict=True):
        assert actual.xyxy == pytest.approx(expected.xyxy, abs=0.05)
        assert list(actual.class_id) == list(expected.class_id)
    scores = json.loads(cli("eval", export_directory / name, shapes, "--json"))
    assert scores["AP"] == pytest.approx(trained.scores["AP"], abs=0.1)


@pytest.mark.skipif(sys.platform != "linux", reason="reads glibc's stack_t")
def test_releasing_openvino_models_keeps_the_signal_stack(export_directory):
    def get_signal_stack_address():
        stack = (ctypes.c_void_p * 3)()
        assert ctypes.CDLL(None).sigaltstack(None, stack) == 0
        return stack[0]

    def load_and_run():
        detector = lfip.load(export_directory / "m.xml")
        detector(np.zeros((8, 8, 3), np.uint8))
        return detector

    load_and_run()
    gc.collect()
    expected = get_signal_stack_address()
    detectors = [load_and_run(), load_and_run()]
    while detectors:
        del detectors[0]
        gc.collect()
    assert get_signal_stack_address() == expected


def test_predict_imports_neither_torch_nor_telemetry(export_directory, shapes):
    script = (
        "import sys; from lfip.cli.main import main;"
        "[main(['predict', model, sys.argv[1]]) for model in sys.argv[2:]];"
        "assert not any(map(sys.modules.get, ['torch', 'detectron2', 'openvino_telemetry']))"
    )
    models = [export_directory / name for name in FILENAMES]
    wait_for_process(start_python("-c", script, shapes / "val" / "images", *models))
    assert len(list(Path("runs").glob("predict*/*.jpg"))) == 24


def test_documented_onnxruntime_example_runs(export_directory, shapes, capsys):
    Path("model.onnx").symlink_to(export_directory / "m.onnx")
    Path("image.jpg").symlink_to(shapes / "val" / "images" / "0000.jpg")
    code = re.search(r"```python\n(import json.*?)```", (ROOT / "docs/deploy.md").read_text(), re.S)
    exec(code[1], {})
    class_names = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    # The example resizes slightly differently, so detections with close scores may swap.
    assert sorted(class_names) == sorted(lfip.load("model.onnx")("image.jpg")["class_name"]) != []


def test_exported_file_is_valid_and_contains_no_local_path(export_directory):
    onnx.checker.check_model(export_directory / "m.onnx")
    for name in FILENAMES:
        assert str(ROOT).encode() not in (export_directory / name).read_bytes()


@pytest.mark.usefixtures("cached_conversion")
@pytest.mark.parametrize("name", FILENAMES)
def test_int8_export_is_smaller_and_prints_its_ap(trained, export_directory, shapes, cli, name):
    output = cli("export", trained.model, "--out", name, "--int8", shapes)
    assert abs(float(re.search(r"int8 costs (\S+) AP", output)[1])) < 5
    assert "int8" in lfip.load(name).backend.runtime
    weights = name.replace(".xml", ".bin")
    assert Path(weights).stat().st_size < 0.9 * (export_directory / weights).stat().st_size


def test_depthwise_weights_have_per_channel_scales():
    # With any other scales, OpenVINO runs these convolutions in fp32.
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["" : 18]>
        network (float[1, 3, 16, 16] images) => (float[1, 4, 12, 12] result) {
            expanded = Conv(images, stem)
            filtered = Conv<group = 16>(expanded, depthwise)
            result = Conv(filtered, head)
        }""")
    rng = np.random.default_rng(0)
    shapes = {"stem": (16, 3, 3, 3), "depthwise": (16, 1, 3, 3), "head": (4, 16, 1, 1)}
    for name, shape in shapes.items():
        weight = rng.standard_normal(shape, np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(weight, name))
    images = list(rng.random((4, 3, 16, 16), np.float32))
    quantized = quantize_model(get_core().read_model(model.SerializeToString()), images)
    [conv] = [op for op in quantized.get_ops() if op.get_type_name() == "GroupConvolution"]
    assert list(conv.input_value(1).get_node().input_value(1).get_shape()) == [16, 1, 1, 1, 1]


def test_softmax_model_with_ssd_anchors_exports():
    backbone = "MODEL.BACKBONE.NAME", "build_timm_backbone", "MODEL.TIMM.NAME", "test_resnet"
    cfg = load_config(ROOT / "configs/voc_lfip300.yaml", [*backbone, "INPUT.SIZE", 75])
    weights = LFIP(cfg, pretrained=False).state_dict()
    ModelFile(weights, cfg, list("abcdefghijklmnopqrst")).write(Path("m.pth"))
    export_model("m.pth", Path("m.onnx"))
    boxes, _, _ = lfip.load("m.onnx").backend(np.zeros((5, 75, 75, 3), np.uint8))
    assert boxes.shape == (5, 200, 4)


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda boxes, scores, classes: (boxes + 0.05, scores, classes), "returns a box"),
        (lambda *outputs: [output[:, [0, 0, 199]] for output in outputs], "keeps a box"),
        (lambda *outputs: [output[:, 1:] for output in outputs], "omits a box"),
    ],
)
def test_verification_detects_spurious_duplicate_and_missing_boxes(
    trained, export_directory, corrupt, message
):
    backend, model = OnnxBackend(export_directory / "m.onnx"), ModelFile.read(trained.model).build()
    batches = {"batched": create_test_batches(model.input_shape)["batched"][2:]}
    with pytest.raises(lfip.LfipError, match=message):
        verify_fp32_graph(model, lambda pixels: corrupt(*backend(pixels)), batches)


@pytest.mark.usefixtures("cached_conversion")
def test_failed_verification_writes_no_file(trained, monkeypatch):
    run = OnnxBackend.__call__
    monkeypatch.setattr(OnnxBackend, "__call__", lambda self, pixels: run(self, 255 - pixels))
    with pytest.raises(lfip.LfipError, match="verification failed"):
        export_model(str(trained.model), Path("m.onnx"))
    assert list(Path().iterdir()) == []


def test_int8_calibrated_on_unlabelled_dark_frames_is_refused():
    # Fixed weights, since the damage to a freshly trained model varies with the CPU.
    for index in range(2):
        write_image(Path(f"dark/{index}.png"), np.full((96, 96, 3), 6, np.uint8))
    with pytest.raises(lfip.LfipError, match="agreement with fp32"):
        export_model("lite-fast", Path("m.onnx"), "dark")
    assert list(Path().iterdir()) == [Path("dark")]


@pytest.mark.parametrize("name", FILENAMES)
def test_truncated_file_is_refused(export_directory, name):
    Path(name).write_bytes((export_directory / name).read_bytes()[:5000])
    with pytest.raises(lfip.LfipError, match="truncated"):
        lfip.load(name)


@pytest.mark.parametrize(
    ("name", "has_onnxruntime"), [("m.onnx", True), ("m.onnx", False), ("m.xml", True)]
)
def test_flipped_bit_in_the_weights_is_refused(
    export_directory, name, has_onnxruntime, monkeypatch
):
    if not has_onnxruntime:
        monkeypatch.setitem(sys.modules, "onnxruntime", None)
    shutil.copytree(export_directory, ".", dirs_exist_ok=True)
    lfip.load(name)
    weight = max((t.raw_data for t in onnx.load("m.onnx").graph.initializer), key=len)
    data = bytearray((path := Path(name.replace(".xml", ".bin"))).read_bytes())
    data[data.index(weight)] ^= 1
    path.write_bytes(data)
    with pytest.raises(lfip.LfipError, match=f"{path}: checksum mismatch"):
        lfip.load(name)


def test_checksum_allows_added_onnx_metadata(export_directory):
    model = onnx.load(export_directory / "m.onnx")
    model.doc_string = "A description."
    model.metadata_props.add(key="license", value="MIT")
    onnx.save(model, "m.onnx")
    assert lfip.load("m.onnx").classes == lfip.load(export_directory / "m.onnx").classes


def test_int8_evaluation_uses_the_exported_limits_and_ignores_class_name_case(
    trained, export_directory, shapes, monkeypatch
):
    source = TorchBackend(trained.model, precision=Precision.FP32, device="cpu")
    source.info.classes[:] = [name.upper() for name in source.info.classes]
    monkeypatch.setattr(source, "increase_detection_limits", pytest.fail)
    exported = lfip.load(export_directory / "m.xml").backend
    scores = export._evaluate_int8(source, exported, Dataset(shapes))
    assert scores["fp32"]["AP"] == pytest.approx(scores["int8"]["AP"], abs=0.1)


@pytest.mark.parametrize(
    ("existing", "output"), [("m.bin", "m.xml"), ("m.xml", "m.xml"), ("m.onnx", "m.onnx")]
)
def test_export_overwrites_neither_its_input_nor_an_unrelated_file(trained, existing, output):
    write_file(Path(existing), "<annotation/>")
    with pytest.raises(lfip.LfipError, match="did not write"):
        export_model(trained.model, Path(output))
    assert Path(existing).read_text() == "<annotation/>"
    shutil.copy(trained.model, existing)
    with pytest.raises(lfip.LfipError, match="itself"):
        export_model(existing, Path(output))
    assert Path(existing).read_bytes() == trained.model.read_bytes()


def test_export_at_another_size_replaces_an_earlier_export(trained, export_directory, shapes, cli):
    shutil.copytree(export_directory, ".", dirs_exist_ok=True)
    cli("export", trained.model, "--out", "m.xml", "--size", "128x96")
    path = shapes / "val" / "images" / "0000.jpg"
    exported, reference = lfip.load("m.xml"), lfip.load(trained.model, fp32=True, size=(96, 128))
    assert exported.backend.info.input_shape == (96, 128)
    assert len(reference(path))
    assert exported(path).xyxy == pytest.approx(reference(path).xyxy, abs=0.05)
    with pytest.raises(lfip.LfipError, match="exported at --size 128x96"):
        lfip.load("m.xml", size=96)


def test_metadata_allows_unknown_and_missing_keys_but_not_a_newer_format(export_directory):
    info = lfip.load(export_directory / "m.onnx").backend.info
    metadata, path = to_metadata(info), Path("m.onnx")
    assert from_metadata(metadata | {"license": "not JSON"}, path) == info
    del metadata["held_out"]
    assert from_metadata(metadata, path) == info
    with pytest.raises(lfip.LfipError, match="export format 99"):
        from_metadata(metadata | {"lfip_format": "99"}, path)
