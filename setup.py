"""The metadata is in pyproject.toml. This adds configs/ as lfip.configs, and the startup hook."""

import shutil
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

HOOK_MODULE = "_lfip_torch_compat"


class BuildWithStartupHook(build_py):
    """Add a .pth file, so that Detectron2 imports on PyTorch 2.16 even before `import lfip`.

    The file imports a top-level copy of lfip/utils/torch_compat.py. Importing lfip itself would
    slow every interpreter's startup, and would shadow a checkout in the working directory.
    """

    def run(self) -> None:
        super().run()
        # An editable wheel omits build_lib, and packages install_lib only.
        install_lib = self.get_finalized_command("install").install_lib
        output_directory = Path(install_lib if self.editable_mode else self.build_lib)
        shutil.copyfile("lfip/utils/torch_compat.py", output_directory / f"{HOOK_MODULE}.py")
        (output_directory / f"{HOOK_MODULE}.pth").write_text(
            f"import {HOOK_MODULE}; {HOOK_MODULE}.install_import_hook()\n"
        )


setup(
    packages=[*find_packages(include=["lfip", "lfip.*"]), "lfip.configs"],
    package_dir={"lfip": "lfip", "lfip.configs": "configs"},
    package_data={"": ["*.yaml", "templates/*.html", "*.pth", "*.onnx", "py.typed"]},
    cmdclass={"build_py": BuildWithStartupHook},
)
