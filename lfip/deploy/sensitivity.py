"""Sensitivity analysis: find the few quantizers that cause most of the int8 error.

Activations have one scale per tensor. If the ranges of a tensor's channels differ widely, that
scale rounds the narrow channels to zero.
"""

from collections.abc import Callable, Collection

import numpy as np

# A quantizer is sensitive if it alone causes more than this fraction of the total error.
SENSITIVE_ERROR_FRACTION = 0.08
SENSITIVITY_IMAGE_COUNT = 3


def find_sensitive_quantizers(
    names: list[str], run_without: Callable[[Collection[str]], list[np.ndarray]]
) -> list[str]:
    """Return the names of the sensitive quantizers, found by bisection.

    The error is the mean squared error of each output divided by its variance, summed over outputs.

    Args:
        names: the names of all quantizers, in topological order.
        run_without: returns the outputs of the final convolutions with the named quantizers
            removed.
    """
    references = run_without(names)

    def compute_error(enabled: list[str]) -> float:
        outputs = run_without(set(names) - set(enabled))
        return sum(
            np.square(output - reference).mean() / max(reference.var(), 1e-12)
            for output, reference in zip(outputs, references, strict=True)
        )

    threshold = SENSITIVE_ERROR_FRACTION * compute_error(names)

    def search_group(group: list[str]) -> list[str]:
        if len(group) < 2:
            return group
        # Errors are roughly additive, so a half below the threshold has no sensitive quantizer.
        halves = group[: len(group) // 2], group[len(group) // 2 :]
        return [
            name
            for half in halves
            if compute_error(half) > threshold
            for name in search_group(half)
        ]

    return search_group(names)
