"""The layering of imports, parsed from the source so that imports inside functions count too."""

import ast
import functools
import graphlib

from tests.helpers import ROOT, start_python, wait_for_process

# A package imports only from itself and from earlier layers. A listed module counts separately
# from its package.
LAYERS = [
    {"utils.dependencies"},
    {"errors", "process", "version", "model_zoo.shipped"},
    {"utils"},
    {"structures", "layers"},
    {"visualization", "config"},
    {"data"},
    {"modeling"},
    {"checkpoint", "solver"},
    {"inference", "model_zoo"},
    {"evaluation"},
    {"deploy", "engine", "labelling"},
    {"__init__"},
    {"cli"},
    {"__main__"},
]
LAYER_INDICES = {name: index for index, names in enumerate(LAYERS) for name in names}
LIGHT_PACKAGES = ("utils", "structures", "visualization", "data", "inference", "labelling", "cli")
TORCH_MODULES = (
    "lfip.data.build",
    "lfip.data.catalog",
    "lfip.data.dataset_dicts",
    "lfip.data.dataset_mapper",
    "lfip.inference.backends.torch_backend",
    "lfip.inference.backends.open_vocabulary",
    "lfip.structures.batch",
    "lfip.utils.device",
)
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path
    for path in (ROOT / "lfip").rglob("*.py")
}
IMPORTABLE_NAMES = {module.removesuffix(".__init__") for module in MODULES}


@functools.cache
def find_imports(module):
    names = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            members = {f"{node.module}.{alias.name}" for alias in node.names}
            names |= {name if name in IMPORTABLE_NAMES else node.module for name in members}
    return MODULES.keys() & (names | {f"{name}.__init__" for name in names})


def get_component(module):
    name = module.removeprefix("lfip.")
    return name if name in LAYER_INDICES else name.partition(".")[0]


def test_packages_import_only_from_earlier_layers():
    violations = [
        (module, imported)
        for module in MODULES
        for imported in find_imports(module)
        if (source := get_component(module)) != (target := get_component(imported))
        and LAYER_INDICES[source] <= LAYER_INDICES[target]
    ]
    assert violations == []


def test_imports_have_no_cycle():
    order = graphlib.TopologicalSorter({module: find_imports(module) for module in MODULES})
    assert set(order.static_order()) == set(MODULES)


def test_reading_data_and_running_exported_files_need_no_torch():
    light_modules = [
        module.removesuffix(".__init__")
        for module in MODULES
        if module.split(".")[1] in LIGHT_PACKAGES and module not in TORCH_MODULES
    ]
    check = "assert not {'torch', 'detectron2'} & sys.modules.keys()"
    wait_for_process(start_python("-c", f"import sys, {', '.join(light_modules)}; {check}"))
