"""The numeric precision in which a model runs."""

from enum import Enum


class Precision(Enum):
    FASTEST = "fastest"  # a 16-bit type if the device runs it faster than fp32
    FP32 = "fp32"
    AS_TRAINED = "as-trained"  # FASTEST if the model was trained with mixed precision, else FP32

    def is_fp32(self, *, trained_with_amp: bool) -> bool:
        """Return whether reduced precision is disabled for a model."""
        return self is Precision.FP32 or (self is Precision.AS_TRAINED and not trained_with_amp)
