"""Who sees what: the one filter for secrets."""

from collections.abc import Callable, Collection
from dataclasses import Field, fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from rules_py.moves import Actor
from rules_py.state import Character, Table

__all__ = ["seen_by"]

T = TypeVar("T")


def seen_by(value: T, viewer: Actor) -> T:
    """A table or a character with each field that `viewer` may not see back at its default.

    The GM sees all. A `SECRET` field is the GM's alone, unless it is `OWN` too. An `OWN` field is
    its owner's: the character that holds it, or under whose id it is kept.
    """
    if viewer.is_gm:
        return value
    party = value.party if isinstance(value, Table) else ()
    seen: T = _seen(value, viewer.who, party, None)
    return seen


def without_secrets(value: T) -> T:
    """`value` with each secret field, at any depth, back at its default."""
    return with_secrets_of(None, value)


def with_secrets_of(source: Any, value: T) -> T:
    """`value` with the secrets that `source` has in the same places, and defaults elsewhere."""
    merged: T = _merged(source, value, lambda marks: "secret" in marks)
    return merged


def with_unseen_of(source: Any, character: T) -> T:
    """`character`, as its own player was sent it, with what they were not sent from `source`."""
    merged: T = _merged(source, character, lambda marks: "secret" in marks and "own" not in marks)
    return merged


def _seen(value: Any, who: str, party: Collection[str], owner: str | None) -> Any:
    """`owner` is the first character on the way down to `value`, if there was one."""
    if isinstance(value, dict):
        return {
            key: _seen(item, who, party, owner or (key if key in party else None))
            for key, item in value.items()
        }
    if isinstance(value, tuple | list):
        return type(value)(_seen(item, who, party, owner) for item in value)
    if isinstance(value, str | int) or not is_dataclass(value):
        return value
    owner = value.id if isinstance(value, Character) else owner
    shape: Any = type(value)
    seen = {}
    for each in _fields(shape):
        item = getattr(value, each.name)
        if "own" in each.metadata and owner is None and isinstance(item, dict):
            item = {who: item[who]} if who and who in item else {}
        elif "own" in each.metadata:
            item = item if who and owner == who else _default(each)
        elif "secret" in each.metadata:
            item = _default(each)
        seen[each.name] = _seen(item, who, party, owner)
    return shape(**seen)


def _merged(source: Any, value: Any, is_hidden: Callable[[Collection[str]], bool]) -> Any:
    if isinstance(value, dict):
        return {key: _merged((source or {}).get(key), it, is_hidden) for key, it in value.items()}
    if isinstance(value, tuple | list):
        sources = dict(enumerate(source or ()))
        return type(value)(_merged(sources.get(at), it, is_hidden) for at, it in enumerate(value))
    shape: Any = type(value)
    if not is_dataclass(value):
        return value
    merged = {}
    for each in _fields(shape):
        kept = getattr(source, each.name, None)
        if is_hidden(each.metadata):
            merged[each.name] = _default(each) if source is None else kept
        else:
            merged[each.name] = _merged(kept, getattr(value, each.name), is_hidden)
    return shape(**merged)


@cache
def _fields(shape: Any) -> tuple[Field[Any], ...]:
    return fields(shape)


def _default(declared: Field[Any]) -> object:
    return declared.default_factory() if callable(declared.default_factory) else declared.default
