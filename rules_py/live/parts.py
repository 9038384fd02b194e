"""Cutting data into small parts by path, so that only the changed parts need to travel."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple
from zlib import crc32

from rules_py.errors import Refusal
from rules_py.limits import MAX_DEPTH
from rules_py.shapes import encode

# Anything longer than this, as JSON, is cut into its entries.
PART_LENGTH = 4000
# In a path, a list's item is written as this prefix and the item's index.
ITEM = "~i"

_as_json = json.JSONEncoder(separators=(",", ":"), default=encode).encode


class Part(NamedTuple):
    value: object
    checksum: int
    length: int


class Cutter:
    """Cuts values into parts. Each object is cut once, however many guests' scenes hold it."""

    def __init__(self) -> None:
        # The cache keeps each value alive, so that no other object can reuse its id.
        self._cut: dict[tuple[str, int], tuple[object, dict[str, Part]]] = {}

    def cut(self, path: str, value: object) -> dict[str, Part]:
        key = path, id(value)
        if key not in self._cut:
            self._cut[key] = value, self._parts(path, value)
        return self._cut[key][1]

    def _parts(self, path: str, value: object) -> dict[str, Part]:
        text = _as_json(value)
        if len(text) > PART_LENGTH and not isinstance(value, str):
            return self.entries(path, value)
        return {path: Part(value, crc32(text.encode()), len(text))}

    def entries(self, path: str, value: object) -> dict[str, Part]:
        """Cut a value into one or more parts for each of its fields, entries or items."""
        parts: dict[str, Part] = {}
        for step, item in _steps(value):
            parts |= self.cut(f"{path}/{step}" if path else step, item)
        return parts


def _steps(value: Any) -> Iterator[tuple[str, object]]:
    if isinstance(value, tuple | list):
        yield from ((f"{ITEM}{at}", item) for at, item in enumerate(value))
    elif is_dataclass(value):
        yield from ((each.name, getattr(value, each.name)) for each in fields(value))
    else:
        for key, item in value.items():
            yield str(key).replace("~", "~0").replace("/", "~1"), item


def joined(parts: Mapping[str, object]) -> Any:
    """Rebuild the plain data that was cut into `parts`, or raise a Refusal."""
    whole = _Branch()
    for path, item in parts.items():
        *above, last = steps = path.split("/")
        branch: Any = whole
        for step in above:
            branch = branch.setdefault(step, _Branch())
            if not isinstance(branch, _Branch) or len(steps) > MAX_DEPTH:
                raise Refusal("These parts do not fit together.")
        branch[last] = item
    return _grown(whole)


class _Branch(dict[str, Any]):
    """A mapping that was cut into parts, and not one that travelled whole in one part."""


def _grown(branch: object) -> object:
    if not isinstance(branch, _Branch):
        return branch
    if branch and all(f"{ITEM}{at}" in branch for at in range(len(branch))):
        return [_grown(branch[f"{ITEM}{at}"]) for at in range(len(branch))]
    return {key.replace("~1", "/").replace("~0", "~"): _grown(it) for key, it in branch.items()}
