"""What every game's characters and tables hold. A game adds its own fields."""

from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")

# Field metadata for what stays behind the curtain: `field(default="", metadata=SECRET)`.
SECRET = {"secret": True}


@dataclass(frozen=True, kw_only=True)
class Character:
    """Every field has a default: an unfinished character is valid data."""

    id: str = ""
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    """The options that it was built under."""
    notes: str = ""

    @property
    def called(self) -> str:
        return self.name.strip() or "Unnamed character"


@dataclass(frozen=True, kw_only=True)
class Table:
    """Every field has a default: a table with nothing given is at the start of play."""

    id: str = ""
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    party: tuple[str, ...] = ()
    """The ids of the characters who sit here."""

    @property
    def called(self) -> str:
        return self.name.strip() or "Unnamed table"


@dataclass(frozen=True)
class Problem:
    """Why a character is not legal yet. Mere `advice` leaves it legal."""

    text: str
    rule: str | None = None
    advice: bool = False


def without_secrets(value: T) -> T:
    """`value` with each secret field, at any depth, back at its default."""
    return with_secrets_of(None, value)


def with_secrets_of(source: Any, value: T) -> T:
    """`value` with the secrets that `source` has in the same places, and defaults elsewhere."""
    merged: Any = value
    if isinstance(value, dict):
        merged = {key: with_secrets_of((source or {}).get(key), it) for key, it in value.items()}
    elif isinstance(value, tuple):
        sources = dict(enumerate(source or ()))
        merged = tuple(with_secrets_of(sources.get(at), it) for at, it in enumerate(value))
    elif is_dataclass(value) and not isinstance(value, type):
        merged = replace(value, **{it.name: _merged(source, value, it) for it in fields(value)})
    result: T = merged
    return result


def _merged(source: Any, value: object, declared: Any) -> object:
    if not declared.metadata.get("secret"):
        return with_secrets_of(getattr(source, declared.name, None), getattr(value, declared.name))
    if source is not None:
        return getattr(source, declared.name)
    return declared.default_factory() if callable(declared.default_factory) else declared.default
