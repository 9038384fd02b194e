"""What is stored of an apprentice and of a table."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules_py.limits import MAX_NUMBER
from rules_py.shapes import Between, Count
from rules_py.state import SECRET, Character, Table

# The rules cap no level. This keeps a hand-edited file from asking for a million dice.
MOST_LEVEL = 50

Small = Annotated[int, Between(0, MOST_LEVEL)]
Ordinal = Annotated[int, Between(1)]
Tokens = dict[str, Count]
Review = Literal["guessing", "matched", "missed", "rewritten", "kept"]


def plus(count: int, more: int = 1) -> int:
    """A sum that can still be stored."""
    return min(count + more, MAX_NUMBER)


@dataclass(frozen=True, kw_only=True)
class Apprentice(Character):
    age: Annotated[int, Between(0, 999)] | None = None
    portrait: str = ""
    """Who they are, in the player's words."""
    trait_kind: str = ""
    """The id of the unique trait's kind, or nothing."""
    trait: str = ""
    """The unique trait, in the player's words."""
    ability_points: dict[str, Small] = field(default_factory=dict)
    """The points put into each Ability at creation, on top of its starting level."""
    color_points: dict[str, Small] = field(default_factory=dict)
    """The points put into each Color at creation."""
    raises: dict[str, Annotated[int, Between(-2 * MOST_LEVEL, MOST_LEVEL)]] = field(
        default_factory=dict
    )
    """The levels that each Ability or Color has gained since, by XP or by correction."""
    xp: Count = 0
    """Unspent XP."""


@dataclass(frozen=True, kw_only=True)
class Lead:
    """A clue or a suspect."""

    text: str
    settled: bool = False
    """Whether the clue is found, or the suspect ruled out."""


@dataclass(frozen=True, kw_only=True)
class Mystery:
    title: str = ""
    hook: str = ""
    """What the apprentices see."""
    truth: str = ""
    """What is really going on."""
    clues: tuple[Lead, ...] = ()
    suspects: tuple[Lead, ...] = ()
    plans: dict[int, str] = field(default_factory=dict)
    """Ideas for Scenes, by Chapter number."""


@dataclass(frozen=True, kw_only=True)
class Seat:
    """What belongs to a character at one table only."""

    tokens: Tokens = field(default_factory=dict)
    recorded: Tokens = field(default_factory=dict)
    """Tokens summed over the ends of this Series' Books."""
    left: bool = False
    things: tuple[str, ...] = field(default=(), metadata=SECRET)
    review: Review = "guessing"
    """How far the end of the Session has got for this player."""


@dataclass(frozen=True, kw_only=True)
class WildSpell:
    """The last roll, while the GM may still turn it into trouble."""

    who: str
    counts: str


@dataclass(frozen=True, kw_only=True)
class Closing:
    """An ending that can still be narrated. The clock already shows what follows it."""

    of: Literal["Chapter", "Book", "Series"]
    number: Ordinal
    round: Ordinal = 1
    who: str
    leaders: tuple[str, ...] = ()
    """The tokens that decide it: none if balanced, several if the player has yet to pick."""


@dataclass(frozen=True, kw_only=True)
class WizardingTable(Table):
    series: Ordinal = 1
    book: Ordinal = 1
    chapter: Ordinal = 1
    round: Ordinal = 1
    """Which time through a repeating Chapter this is."""
    scene: Ordinal = 1
    session: Ordinal = 1
    session_over: bool = False
    troubles: Count = 0
    """How often the die has shrunk in this Chapter."""
    seats: dict[str, Seat] = field(default_factory=dict)
    owed: str = ""
    """The character who is in trouble and has yet to take a token."""
    wild: WildSpell | None = None
    closing: Closing | None = None
    mystery: Mystery = field(default_factory=Mystery, metadata=SECRET)
