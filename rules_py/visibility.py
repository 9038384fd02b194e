"""Who sees what: the one filter for secrets."""

from collections.abc import Callable, Collection
from dataclasses import Field, fields, is_dataclass
from functools import cache
from types import NoneType
from typing import Any, Generic, TypeVar

from rules_py.field_marks import Revealable
from rules_py.moves import Actor
from rules_py.state import Character, Table

__all__ = ["seen_by"]

T = TypeVar("T")


def seen_by(value: T, viewer: Actor) -> T:
    """Copy a table or a character, resetting each field that `viewer` may not see to its default.

    The GM sees everything. Only the GM sees a `SECRET` field, unless the field is `OWN` too. An
    `OWN` field is seen by its owner: the character that holds the field, or under whose id it is
    kept. A `Revealable` is seen by the players to whom it has been revealed.
    """
    return value if viewer.is_gm else Views(value).of(viewer.who)


class Views(Generic[T]):
    """Each player's view of one value. The views share every part that is the same for everyone."""

    def __init__(self, value: T) -> None:
        self._value = value
        self._owners: Collection[str] = ()
        if isinstance(value, Table):  # what an unseated character left behind is still theirs
            self._owners = (*value.party, *value.tabletop.seating)
        # For each part: a spectator's view, and the players whose view may differ from that.
        self._public: dict[tuple[int, str | None], tuple[Any, set[str]]] = {}
        self._seen(value, "", None, set())

    def of(self, who: str) -> T:
        seen: T = self._seen(self._value, who, None, set())
        return seen

    def _seen(self, value: Any, who: str, owner: str | None, special: set[str]) -> Any:
        """Filter `value` for `who`, and add to `special` each player who sees more than a
        spectator.

        `owner` is the first character on the way down to `value`, if there was one.
        """
        if isinstance(value, (str, int, NoneType)):
            return value
        key = id(value), owner
        if key not in self._public:
            self._public[key] = self._view(value, "", owner)
        public, inner = self._public[key]
        special |= inner
        return self._view(value, who, owner)[0] if who and who in inner else public

    def _view(self, value: Any, who: str, owner: str | None) -> tuple[Any, set[str]]:
        special = set[str]()
        return self._filtered(value, who, owner, special), special

    def _filtered(self, value: Any, who: str, owner: str | None, special: set[str]) -> Any:
        if isinstance(value, dict):
            special.update(each for item in value.values() for each in _shown_to(item))
            return {
                key: self._seen(item, who, owner or (key if key in self._owners else None), special)
                for key, item in value.items()
                if not _is_withheld(item, who)
            }
        if isinstance(value, (tuple, list)):
            return type(value)(self._seen(item, who, owner, special) for item in value)
        if not is_dataclass(value):
            return value
        owner = value.id if isinstance(value, Character) else owner
        shape: Any = type(value)
        seen: dict[str, object] = {}
        for each in _fields(shape):
            item, marks = getattr(value, each.name), each.metadata
            if "own" in marks and owner is None and isinstance(item, dict):
                special.update(item)
                own = [who] if who and who in item else []
                seen[each.name] = {it: self._seen(item[it], who, it, special) for it in own}
                continue
            if "own" in marks:
                special.add(owner or "")
                is_hidden = not who or who != owner
            else:
                is_hidden = "secret" in marks or (
                    "until_shown" in marks and _is_withheld(value, who)
                )
            seen[each.name] = _default(each) if is_hidden else self._seen(item, who, owner, special)
        if isinstance(value, Revealable):  # who else was shown it is a secret too
            special.update(value.shown_to)
            seen["shown_to"] = tuple(each for each in value.shown_to if each == who)
        return shape(**seen)


def without_secrets(value: T) -> T:
    """Copy `value` without its secret fields, or anything that is not revealed to everyone."""
    return with_secrets_of(None, value)


def with_secrets_of(source: Any, value: T) -> T:
    """Copy the secret fields from `source` into `value`. A secret that `source` lacks is reset."""
    merged: T = _merged(source, value, lambda marks: "secret" in marks)
    return merged


def with_unseen_of(source: Any, character: T) -> T:
    """Copy the GM-only fields from `source` into a character that came back from its player."""
    merged: T = _merged(source, character, lambda marks: "secret" in marks and "own" not in marks)
    return merged


def _is_withheld(value: object, who: str = "") -> bool:
    return isinstance(value, Revealable) and not value.is_shown_to(who)


def _shown_to(value: object) -> tuple[str, ...]:
    return value.shown_to if isinstance(value, Revealable) else ()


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
