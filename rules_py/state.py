"""What every game's characters and tables hold. A game adds its own fields."""

from dataclasses import dataclass, field

__all__ = ["OWN", "SECRET", "Character", "Problem", "Table"]

SECRET = {"secret": True}
"""Field metadata for what stays behind the curtain: `field(default="", metadata=SECRET)`."""
OWN = {"own": True}
"""For what no other player sees. Its owner is the character that holds it, or under whose id it is
kept. `SECRET | OWN` also leaves it out of a file that is saved without secrets."""


@dataclass(frozen=True, kw_only=True)
class Character:
    """Every field has a default: an unfinished character is valid data."""

    id: str = ""
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    """The options that it was built under."""
    notes: str = field(default="", metadata=OWN)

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
