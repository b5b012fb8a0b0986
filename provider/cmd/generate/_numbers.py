"""Pulumi carries every number as a float, so that a port would print as 5432.0."""

from typing import Any

import pulumi

# Above this, a float no longer holds every whole number.
_LARGEST_EXACT = 2**53


def with_ints(tree: Any) -> Any:  # noqa: ANN401
    """Returns a JSON tree with an int for each whole number, as json.loads would have it."""
    if isinstance(tree, pulumi.Output):
        return tree.apply(with_ints)
    if isinstance(tree, float) and tree.is_integer() and abs(tree) <= _LARGEST_EXACT:
        return int(tree)
    if isinstance(tree, dict):
        return {key: with_ints(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [with_ints(value) for value in tree]
    return tree
