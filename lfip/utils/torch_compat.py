"""Restore the `torch.jit` functions that PyTorch 2.16 removed and that Detectron2 still calls.

fvcore and Detectron2 call `torch.jit.script` at import time, so the functions must be restored
before either is imported. `install_import_hook` has two callers: `import lfip`, and a `.pth` file
that setup.py installs for scripts that import Detectron2 first. The `.pth` file runs a top-level
copy of this module at interpreter startup, so this module must import neither lfip nor, at module
level, anything but `sys`.
"""

import sys

# The public name of each removed function, and the private module that still implements it.
IMPLEMENTATION_MODULES = {
    "trace": "torch.jit._trace",
    "save": "torch.jit._serialization",
    "load": "torch.jit._serialization",
}
BRIDGED_PACKAGES = ("detectron2", "fvcore")


class TorchJitImportHook:
    """A `sys.meta_path` finder that finds nothing, and patches `torch.jit` when it is needed."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        # Only submodules: `importlib.util.find_spec("detectron2")` must not import torch.
        if name == "fvcore.nn" or name.startswith("detectron2."):
            restore_jit_functions()


def install_import_hook() -> None:
    """Call `restore_jit_functions` before Detectron2 or `fvcore.nn` is imported. Idempotent."""
    # Compared by name, because the top-level copy of this module defines its own class.
    if all(type(finder).__name__ != TorchJitImportHook.__name__ for finder in sys.meta_path):
        sys.meta_path.insert(0, TorchJitImportHook())


def restore_jit_functions() -> None:
    """Add `script`, `trace`, `save` and `load` to `torch.jit`, unless it has `script`."""
    import torch.jit

    if hasattr(torch.jit, "script"):
        return
    vars(torch.jit)["script"] = script
    for name, module_name in IMPLEMENTATION_MODULES.items():
        if function := getattr(sys.modules.get(module_name), name, None):
            vars(torch.jit).setdefault(name, function)


def script(obj: object, *args: object, **kwargs: object) -> object:
    """Replace `torch.jit.script`.

    Returns:
        `obj` itself if it is a function or class of Detectron2 or fvcore: it computes the same
        values in eager mode, and TorchScript is unsupported on Python 3.14. Otherwise, the result
        of PyTorch's private implementation.
    """
    is_definition = hasattr(obj, "__qualname__")  # false for an nn.Module instance
    if is_definition and obj.__module__.partition(".")[0] in BRIDGED_PACKAGES:
        return obj
    # The compiler resolves the global names of a class in the caller's stack frame.
    kwargs.setdefault("_frames_up", 1)
    return sys.modules["torch.jit._script"].script(obj, *args, **kwargs)
