"""For policy packs."""

import base64
import gzip
import json
from collections.abc import Mapping, Sequence
from typing import Any

__all__ = ["objects_of"]


def objects_of(props: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """Returns the objects that an OrderedManifest or a WaitForResource applies.

    It is for a ResourceValidationPolicy. The objects are as they will be sent, after charts,
    bindings and patches. A preview leaves out an object that is not known yet, and reading an
    unknown field raises as it does on any resource. The update calls the policy again.
    """
    keys = set(props)
    if "stateVersion" in keys:
        raise ValueError(
            "objects_of takes a resource's inputs, which a stack's policy does not get"
        )
    if "manifest" in keys:
        return [_copied(props["manifest"])]
    stored = props["_knownManifests"] if "_knownManifests" in keys else props.get("manifests", {})
    entries: dict[str, Any] = {}
    for key in stored:
        entries.update(stored[key] if key.startswith("$") else {key: stored[key]})
    return [
        _unpacked(props["_packed"][key]) if "$packed" in set(entry) else _copied(entry)
        for key, entry in sorted(entries.items())
    ]


def _unpacked(packed: str) -> Mapping[str, Any]:
    unpacked: Mapping[str, Any] = json.loads(gzip.decompress(base64.b64decode(packed)))
    return unpacked


def _copied(manifest: Mapping[str, Any]) -> Mapping[str, Any]:
    """An object with an unknown field cannot be copied, and stays as it is."""
    try:
        copy: Mapping[str, Any] = _plain(manifest)
    except (
        Exception
    ):  # The SDK for policies is no dependency, and so its UnknownValueError has no name here.
        return manifest
    return copy


def _plain(node: Any) -> Any:  # noqa: ANN401
    """Pulumi carries every number as a float, and an integer above 2^53 as its digits."""
    if isinstance(node, Mapping):
        return int(node["$int64"]) if "$int64" in node else {key: _plain(node[key]) for key in node}
    if isinstance(node, Sequence) and not isinstance(node, str):
        return [_plain(item) for item in node]
    return int(node) if isinstance(node, float) and node.is_integer() else node
