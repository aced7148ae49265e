"""Import OpenVINO with telemetry disabled, so that loading a model makes no network request."""

import sys

# OpenVINO and NNCF both fall back to a no-op stub when this module cannot be imported.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]

import openvino as ov  # noqa: E402
from openvino import passes  # noqa: E402

__all__ = ["ov", "passes"]
