"""Lets Detectron2's checkpointer load a shipped model by name, as in `MODEL.WEIGHTS lite-fast`."""

import os
from typing import Any

from iopath.common.file_io import NativePathHandler, PathHandler

from lfip.model_zoo.shipped import SHIPPED_MODELS, resolve_model_path


class ShippedModelHandler(PathHandler):
    """Makes `PathManager.get_local_path` resolve the name of a shipped model to its file.

    PathManager selects a handler by prefix, so this one also receives paths such as
    "lite-fast-run/log.txt", for which it behaves as the native handler. It cannot subclass that:
    registering a subclass would replace the native handler for all paths.
    """

    _open = NativePathHandler._open
    _exists = NativePathHandler._exists
    _isfile = NativePathHandler._isfile
    _isdir = NativePathHandler._isdir
    _ls = NativePathHandler._ls
    _mkdirs = NativePathHandler._mkdirs
    _rm = NativePathHandler._rm
    _mv = NativePathHandler._mv
    _copy = NativePathHandler._copy
    _copy_from_local = NativePathHandler._copy_from_local
    _symlink = NativePathHandler._symlink

    def _get_supported_prefixes(self) -> list[str]:
        return list(SHIPPED_MODELS)

    def _get_local_path(self, path: str, force: bool = False, **_: Any) -> str:
        return os.fspath(resolve_model_path(path))
