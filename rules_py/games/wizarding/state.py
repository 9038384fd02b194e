"""The stored shapes of an apprentice and of a table."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules_py.games.wizarding.mystery import Mystery
from rules_py.limits import MAX_NUMBER
from rules_py.shapes import Between, Count
from rules_py.state import OWN, SECRET, WORDS, Character, Table

# The rules cap no level. This keeps a hand-edited file from asking for a million dice.
MAX_LEVEL = 50

Small = Annotated[int, Between(0, MAX_LEVEL)]
Ordinal = Annotated[int, Between(1)]
Tokens = dict[str, Count]
Review = Literal["guessing", "matched", "missed", "rewritten", "kept"]


def plus(count: int, more: int = 1) -> int:
    """Add to a count, but stop at the largest number that can be stored."""
    return min(count + more, MAX_NUMBER)


@dataclass(frozen=True, kw_only=True)
class Apprentice(Character):
    age: Annotated[int, Between(0, 999)] | None = None
    portrait: str = field(default="", metadata=WORDS)
    """Who they are, in the player's words."""
    trait_kind: str = ""
    """The id of the unique trait's kind, or nothing."""
    trait: str = field(default="", metadata=WORDS)
    """The unique trait, in the player's words."""
    ability_points: dict[str, Small] = field(default_factory=dict)
    """The points put into each Ability at creation, on top of its starting level."""
    color_points: dict[str, Small] = field(default_factory=dict)
    """The points put into each Color at creation."""
    raises: dict[str, Annotated[int, Between(-2 * MAX_LEVEL, MAX_LEVEL)]] = field(
        default_factory=dict
    )
    """The levels that each Ability or Color has gained since, by XP or by correction."""
    xp: Count = 0
    """Unspent XP."""


@dataclass(frozen=True, kw_only=True)
class Guess:
    by: str
    """The name of the guesser's character, or "The GM"."""
    text: str


@dataclass(frozen=True, kw_only=True)
class Reveal:
    """A player's things and the guesses at them, once everyone may read both."""

    things: tuple[str, ...] = ()
    guesses: tuple[Guess, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Seat:
    """The state of a character that belongs to one table only."""

    tokens: Tokens = field(default_factory=dict)
    recorded: Tokens = field(default_factory=dict)
    """Tokens summed over the ends of this Series' Books."""
    left: bool = False
    things: tuple[str, ...] = field(default=(), metadata=SECRET | OWN)
    """The things that the player means to convey, as typed, so some may be blank."""
    guesses: dict[str, str] = field(default_factory=dict, metadata=SECRET | OWN)
    """This player's guesses, by the id of the character that each is about."""
    reveal: Reveal | None = None
    review: Review = "guessing"
    """How far the end of the Session has got for this player."""
    as_played: str = ""
    """The character's checksum when the Session ended, by which a rewrite is noticed."""
    occasion: str = ""
    """The occasion of the judgement that offered a rewrite."""

    @property
    def noted(self) -> tuple[str, ...]:
        return tuple(each.strip() for each in self.things if each.strip())

    @property
    def is_settled(self) -> bool:
        return self.review not in ("guessing", "missed")


@dataclass(frozen=True, kw_only=True)
class WildSpell:
    """The last roll, if it was a spell that went out of control."""

    who: str
    counts: str
    colors: tuple[str, ...] = ()
    wild_dice: Ordinal = 1
    occasion: str = ""


@dataclass(frozen=True, kw_only=True)
class LastRoll:
    """The GM's spotlight follows whoever rolls."""

    who: str = ""
    occasion: str = ""


@dataclass(frozen=True, kw_only=True)
class Closing:
    """An ending that is being narrated. The stored clock is already at what follows it."""

    of: Literal["Chapter", "Book", "Series"]
    number: Ordinal
    round: Ordinal = 1
    who: str
    leaders: tuple[str, ...] = ()
    """The tokens that decide the ending: none if balanced, several if the player must pick."""
    narration: str = ""
    """The GM's draft of the ending. It goes into the journal when play goes on."""
    telling: str = ""
    """The narrator's draft, from their own phone. It goes into the journal too."""
    occasion: str = ""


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
    declared: bool = False
    """Whether that trouble came from the GM, who may take it back."""
    proposed: str = ""
    """The token that their player suggests."""
    trouble: str = ""
    """The occasion of that trouble."""
    wild: WildSpell | None = None
    last_roll: LastRoll = LastRoll()
    closing: Closing | None = None
    gm_guesses: dict[str, str] = field(default_factory=dict, metadata=SECRET)
    mystery: Mystery = field(default_factory=Mystery)
