"""Inspecting a network's data flow through its autograd graph, which needs no tracing."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from torch import Tensor


def count_uses(outputs: Iterable[Tensor]) -> Counter[Any]:
    """Count the consumers of each autograd node that `outputs` depend on."""
    use_counts: Counter[Any] = Counter()
    stack: list[Any] = [output.grad_fn for output in outputs]
    while stack:
        if (node := stack.pop()) is not None:
            use_counts[node] += 1
            if use_counts[node] == 1:
                stack += [parent for parent, _ in node.next_functions]
    return use_counts


def find_parameters(outputs: Iterable[Tensor]) -> set[Tensor]:
    """Return the trainable parameters that `outputs` depend on."""
    return {node.variable for node in count_uses(outputs) if hasattr(node, "variable")}
