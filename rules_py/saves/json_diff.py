"""The smallest edits that turn one piece of plain data into another, at any depth."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules_py.shapes import Count


@dataclass(frozen=True)
class Edit:
    """A change at one place in a body: the old content, and the new.

    In a list, the items `before`, from that index on, are replaced by the items `after`. Under a
    key, each of the two holds one value, or none if the key is absent.
    """

    path: tuple[str, ...]
    before: tuple[object, ...]
    after: tuple[object, ...]
    rank: Count = 0  # where a key that comes or goes stands among the others

    def reversed(self) -> "Edit":
        return replace(self, before=self.after, after=self.before)


def edits_between(old: object, new: object, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    """
    >>> list(edits_between({"clues": ["a"], "scene": 1}, {"clues": ["a", "b"], "scene": 1}))
    [Edit(path=('clues', '1'), before=(), after=('b',), rank=0)]
    """
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from _between_mappings(old, new, path)
    elif isinstance(old, list) and isinstance(new, list) and (old and new):
        yield from _between_lists(old, new, path)
    else:  # so a list that was emptied is refilled only if it is still empty
        yield Edit(path, (old,), (new,))


def edited(body: Any, edits: Iterable[Edit]) -> Any:
    """A copy of `body` with the edits made. Raises LookupError if a path leads nowhere."""
    for edit in edits:
        body = _edited(body, edit.path, edit)
    return body


def texts_in(data: object) -> Iterator[str]:
    """Yield each text that is not blank, at any depth of plain data."""
    if isinstance(data, str) and data.strip():
        yield data
    elif isinstance(data, list | tuple | dict):
        for each in data.values() if isinstance(data, dict) else data:
            yield from texts_in(each)


def _between_mappings(
    old: dict[str, object], new: dict[str, object], path: tuple[str, ...]
) -> Iterator[Edit]:
    for rank, (key, value) in enumerate(old.items()):
        if key in new:
            yield from edits_between(value, new[key], (*path, key))
        else:
            yield Edit((*path, key), (value,), (), rank)
    for rank, (key, value) in enumerate(new.items()):
        if key not in old:
            yield Edit((*path, key), (), (value,), rank)


def _between_lists(old: list[Any], new: list[Any], path: tuple[str, ...]) -> Iterator[Edit]:
    if len(old) != len(new):
        start = _alike(old, new)
        end = _alike(old[start:][::-1], new[start:][::-1])
        gone, come = old[start : len(old) - end], new[start : len(new) - end]
        yield Edit((*path, str(start)), tuple(gone), tuple(come))
        return
    for at, (was, now) in enumerate(zip(old, new, strict=True)):
        yield from edits_between(was, now, (*path, str(at)))
        if was != now and _name(was) and _name(was) == _name(now):
            # Items can shift later. With the name noted, an edit never lands on a neighbor.
            yield Edit((*path, str(at), "name"), (_name(was),), (_name(now),))


def _name(item: object) -> object:
    return item.get("name") if isinstance(item, dict) else None


def _alike(old: list[object], new: list[object]) -> int:
    """How many items two lists share at their start."""
    shorter = min(len(old), len(new))
    return next((at for at in range(shorter) if old[at] != new[at]), shorter)


def _edited(data: object, path: tuple[str, ...], edit: Edit) -> object:
    key, deeper = path[0], path[1:]
    if isinstance(data, list) and key.isdecimal():
        at = int(key)
        if deeper:
            return [*data[:at], _edited(data[at], deeper, edit), *data[at + 1 :]]
        return [*data[:at], *edit.after, *data[at + len(edit.before) :]]
    if not isinstance(data, dict):
        raise LookupError(key)
    if deeper:
        return {**data, key: _edited(data[key], deeper, edit)}
    rank = list(data).index(key) if key in data else edit.rank
    entries = [entry for entry in data.items() if entry[0] != key]
    entries[rank:rank] = [(key, value) for value in edit.after]
    return dict(entries)
