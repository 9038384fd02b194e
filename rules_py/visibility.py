"""Who sees what: the one filter for secrets."""

from collections.abc import Callable, Collection
from dataclasses import Field, fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from rules_py.field_marks import Revealable
from rules_py.moves import Actor
from rules_py.state import Character, Table

__all__ = ["seen_by"]

T = TypeVar("T")


def seen_by(value: T, viewer: Actor) -> T:
    """A table or a character with each field that `viewer` may not see back at its default.

    The GM sees all. A `SECRET` field is the GM's alone, unless it is `OWN` too. An `OWN` field is
    its owner's: the character that holds it, or under whose id it is kept. A `Revealable` is seen
    by those to whom it has been revealed.
    """
    if viewer.is_gm:
        return value
    # What an unseated character left behind is still theirs.
    owners = (*value.party, *value.tabletop.seating) if isinstance(value, Table) else ()
    seen: T = _seen(value, viewer.who, owners, None)
    return seen


def without_secrets(value: T) -> T:
    """`value` without its secret fields, and without all that is not revealed to everyone."""
    return with_secrets_of(None, value)


def with_secrets_of(source: Any, value: T) -> T:
    """`value` with the secrets that `source` has in the same places, and defaults elsewhere."""
    merged: T = _merged(source, value, lambda marks: "secret" in marks)
    return merged


def with_unseen_of(source: Any, character: T) -> T:
    """Copy the GM-only fields from `source` into a character that came back from its player."""
    merged: T = _merged(source, character, lambda marks: "secret" in marks and "own" not in marks)
    return merged


def _is_withheld(value: object, who: str = "") -> bool:
    return isinstance(value, Revealable) and not value.is_shown_to(who)


def _seen(value: Any, who: str, owners: Collection[str], owner: str | None) -> Any:
    """`owner` is the first character on the way down to `value`, if there was one."""
    if isinstance(value, dict):
        return {
            key: _seen(item, who, owners, owner or (key if key in owners else None))
            for key, item in value.items()
            if not _is_withheld(item, who)
        }
    if isinstance(value, tuple | list):
        return type(value)(_seen(item, who, owners, owner) for item in value)
    if isinstance(value, str | int) or not is_dataclass(value):
        return value
    owner = value.id if isinstance(value, Character) else owner
    shape: Any = type(value)
    seen = {}
    for each in _fields(shape):
        item, marks = getattr(value, each.name), each.metadata
        if "own" in marks and owner is None and isinstance(item, dict):
            item = {who: item[who]} if who and who in item else {}
        elif "own" in marks:
            item = item if who and owner == who else _default(each)
        elif "secret" in marks or ("until_shown" in marks and _is_withheld(value, who)):
            item = _default(each)
        seen[each.name] = _seen(item, who, owners, owner)
    if isinstance(value, Revealable):  # who else was shown it is a secret too
        seen["shown_to"] = tuple(each for each in value.shown_to if each == who)
    return shape(**seen)


def _merged(source: Any, value: Any, is_hidden: Callable[[Collection[str]], bool]) -> Any:
    if isinstance(value, dict):
        source = source or {}
        given = {key: it for key, it in value.items() if not _is_withheld(it)}
        kept = {key: it for key, it in source.items() if _is_withheld(it) or key in given}
        return kept | {key: _merged(source.get(key), it, is_hidden) for key, it in given.items()}
    if isinstance(value, tuple | list):
        sources = dict(enumerate(source or ()))
        return type(value)(_merged(sources.get(at), it, is_hidden) for at, it in enumerate(value))
    shape: Any = type(value)
    if not is_dataclass(value):
        return value
    merged = {}
    for each in _fields(shape):
        old = getattr(source, each.name, None)
        if is_hidden(each.metadata) or ("until_shown" in each.metadata and _is_withheld(value)):
            merged[each.name] = _default(each) if source is None else old
        else:
            merged[each.name] = _merged(old, getattr(value, each.name), is_hidden)
    return shape(**merged)


@cache
def _fields(shape: Any) -> tuple[Field[Any], ...]:
    return fields(shape)


def _default(declared: Field[Any]) -> object:
    return declared.default_factory() if callable(declared.default_factory) else declared.default
