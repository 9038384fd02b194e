"""The fields that every game's characters and tables have. A game adds its own."""

from dataclasses import dataclass, field

from rules_py.field_marks import OWN, SECRET, UNTIL_SHOWN, WORDS, Card, Revealable
from rules_py.house_rules import BuiltUnder
from rules_py.tabletop.pieces import Tabletop

__all__ = [
    "OWN",
    "SECRET",
    "UNTIL_SHOWN",
    "WORDS",
    "Card",
    "Character",
    "Problem",
    "Revealable",
    "Table",
]


@dataclass(frozen=True, kw_only=True)
class Character:
    """A stored character. Every field has a default, so an unfinished character is valid data."""

    id: str = ""
    name: str = field(default="", metadata=WORDS)
    options: dict[str, str] = field(default_factory=dict)
    """The options that the character was built under."""
    built_under: BuiltUnder | None = None
    """The house rules that the character was built under, if any."""
    notes: str = field(default="", metadata=OWN | WORDS)
    picture_id: str = field(default="", metadata=WORDS)

    @property
    def called(self) -> str:
        return self.name.strip() or "Unnamed character"


@dataclass(frozen=True, kw_only=True)
class Table:
    """A stored table. Every field has a default, and the defaults are the start of play."""

    id: str = ""
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    party: tuple[str, ...] = ()
    """The ids of the characters who sit here."""
    tabletop: Tabletop = field(default_factory=Tabletop)
    """The cast, the counters and the adventure, which every game's table has."""

    @property
    def called(self) -> str:
        return self.name.strip() or "Unnamed table"


@dataclass(frozen=True)
class Problem:
    """A reason why a character is not legal yet.

    A problem that is only `advice` leaves it legal.
    """

    text: str
    rule: str | None = None
    advice: bool = False
