"""Detecting missing optional dependencies, and the shell commands that install them.

`lfip.errors` raises with these commands, so this module imports nothing from lfip.
"""

import json
import shlex
from importlib.util import find_spec

TRAINING_MODULES = ("torch", "torchvision", "timm")
DETECTRON2_URL = "git+https://github.com/facebookresearch/detectron2.git"
TRACKERS_REQUIREMENT = "trackers>=2.6.1,<3"


def find_missing_modules(*modules: str) -> list[str]:
    return [module for module in modules if find_spec(module) is None]


def get_extra_command(extra: str) -> str:
    """Return the command that installs `extra` from this copy's origin; lfip is not on PyPI."""
    from importlib import metadata  # slow to import

    install = _get_pip_install()
    try:
        origin = json.loads(metadata.distribution("lfip").read_text("direct_url.json") or "")
    except (metadata.PackageNotFoundError, ValueError):
        return f"{install} '.[{extra}]'  # in lfip's checkout"
    url = origin["url"]
    if vcs_info := origin.get("vcs_info"):
        url = f"{vcs_info['vcs']}+{url}@{vcs_info['commit_id']}"
    if origin.get("dir_info", {}).get("editable"):
        return f"{install} -e {shlex.quote(f'{url}[{extra}]')}"
    return f"{install} {shlex.quote(f'lfip[{extra}] @ {url}')}"


def get_detectron2_command() -> str:
    return f"{_get_pip_install()} --no-build-isolation {DETECTRON2_URL}"


def get_tracker_command() -> str:
    """Return the command that installs `trackers` without its dependencies.

    It cannot be an extra: its opencv-python would replace the headless build, and require libGL.
    """
    install = _get_pip_install()
    return f"{install} rich && {install} --no-deps {shlex.quote(TRACKERS_REQUIREMENT)}"


def _get_pip_install() -> str:
    # Environments that uv creates have no pip.
    return "pip install" if find_spec("pip") else "uv pip install"
