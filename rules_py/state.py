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
    plain: Any = value
    if isinstance(value, dict):
        plain = {key: without_secrets(item) for key, item in value.items()}
    elif isinstance(value, tuple):
        plain = tuple(without_secrets(item) for item in value)
    elif is_dataclass(value) and not isinstance(value, type):
        plain = replace(
            value,
            **{
                each.name: _default(each)
                if each.metadata.get("secret")
                else without_secrets(getattr(value, each.name))
                for each in fields(value)
            },
        )
    result: T = plain
    return result


def _default(declared: Any) -> object:
    return declared.default_factory() if callable(declared.default_factory) else declared.default
