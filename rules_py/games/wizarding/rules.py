"""The shape of Wizarding's `rules.yaml` and `samples.yaml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Literal

from rules_py.games.wizarding.adventures import WizardingAdventure
from rules_py.games.wizarding.mystery import WrittenMystery
from rules_py.games.wizarding.state import Apprentice, Small, WizardingTable
from rules_py.journal import Line
from rules_py.moves import Play
from rules_py.rules import Dial, Named, Rules, Samples, known, needed
from rules_py.shapes import Between, Flaw

CONFIDENCE = "confidence"
PLAYED_OPTIONS = {
    "wild_trouble": ("gm", "every_die", "always"),
    "black_at_creation": ("barred", "allowed"),
    "balanced_means": ("no_leader", "all_equal"),
}

Sides = Annotated[int, Between(2, 100)]
Side = Literal["target", "intent"]


@dataclass(frozen=True, kw_only=True)
class Budget:
    start: Annotated[Small, Dial("Starting level")]
    """The level that each begins at."""
    points: Annotated[Small, Dial("Points to share")]
    """The points that they share. One buys one level."""


@dataclass(frozen=True, kw_only=True)
class Creation:
    youngest: Annotated[Small, Dial("Youngest age")]
    """The lowest age of a first-year."""
    oldest: Annotated[Small, Dial("Oldest age")]
    """The highest age of a first-year."""
    abilities: Annotated[Budget, Dial(rule="abilities", first=4)]
    colors: Annotated[Budget, Dial(rule="colors", first=5)]


@dataclass(frozen=True, kw_only=True)
class Color(Named):
    """A Color of Magic."""

    side: Side
    """A spell joins one target Color to one intent Color."""
    tint: str
    """Its swatch, as #rrggbb."""
    learned_later: bool = False
    """Whether only XP raises it, unless the table's options say otherwise."""

    @property
    def magic(self) -> str:
        return f"{self.name} magic"


@dataclass(frozen=True, kw_only=True)
class Ending(Named):
    """How a Chapter, a Book or a Series ends. `about` is the prompt."""

    narrator: Literal["player", "gm"]
    """Who tells it."""

    @property
    def prompt(self) -> str:
        return f"{self.about} The {'GM' if self.narrator == 'gm' else 'player'} tells what happens."


@dataclass(frozen=True, kw_only=True)
class Token(Named):
    """A color of token. `about` is the kind of action that earns it."""

    shape: Literal["diamond", "heart", "star", "circle", "square", "triangle"]
    """What tells it apart without color."""
    tint: str
    """Its color, as #rrggbb."""
    ending: Ending
    """The ending when it has the most."""

    @property
    def token(self) -> str:
        return f"{self.name} token"


@dataclass(frozen=True, kw_only=True)
class Chapter:
    title: str
    """A few words for the journal's heading."""
    goal: str
    """What the GM aims for."""
    kind: Literal["once", "clues", "winnowing"] = "once"
    """A clues Chapter repeats if the GM chooses; a winnowing one, until one character is left."""


@dataclass(frozen=True, kw_only=True)
class Experience:
    things: Annotated[int, Between(1, 12), Dial("Things to convey")]
    """How many things a player sets out to convey in a Session."""
    award: Annotated[Small, Dial("XP for a Session")]
    """The XP for a matching guess, or for a rewrite."""
    price_per_level: Annotated[Small, Dial("XP for each present level")]
    """A raise costs this much for each present level."""
    least_price: Annotated[Small, Dial("Lowest price of a raise", "first_level")]
    """No raise costs less."""


@dataclass(frozen=True, kw_only=True)
class Skeleton:
    """The ids of the tables that a new mystery is rolled on."""

    title: str = ""
    hook: str = ""
    truth: str = ""
    clue: str = ""
    suspect: str = ""
    clues: Small = 1
    """How many clues to roll."""
    suspects: Small = 1
    """How many innocent suspects to roll."""


@dataclass(frozen=True, kw_only=True)
class Offers:
    """The random tables that the GM is offered, by their ids in `oracles.yaml`."""

    mishaps: tuple[str, ...] = ()
    """For a spell with one die out of control, two, and so on. Their columns are Colors' ids."""
    trouble: str = ""
    """For a character in trouble."""
    cool: str = ""
    """For a cool result."""
    skeleton: Skeleton = field(default_factory=Skeleton)

    def mishap(self, wild_dice: int) -> str:
        """The table for a spell with that many wild dice.

        The last table serves for any wilder spell.
        """
        return self.mishaps[:wild_dice][-1] if self.mishaps else ""


@dataclass(frozen=True, kw_only=True)
class WizardingSamples(Samples):
    characters: dict[str, Apprentice]
    """Ready-made characters by id. Together they are the sample party."""
    things: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """What each ready-made character conveys in the first Session, by id."""
    mystery: WrittenMystery | None = None
    """The mystery that a new table starts with, in place of the first adventure."""
    given_names: tuple[str, ...]
    """For Surprise me."""
    family_names: tuple[str, ...]
    """For Surprise me."""
    portraits: tuple[str, ...]
    """For Surprise me."""
    traits: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For Surprise me, by kind of trait."""

    def flaws(self) -> Iterator[Flaw]:
        for words in ("given_names", "family_names", "portraits"):
            if not getattr(self, words):
                yield Flaw(("samples", words), "Surprise me needs at least one")
        for key in self.things:
            yield from known(key, self.characters, ("samples", "things", key))


@dataclass(frozen=True, kw_only=True)
class WizardingRules(Rules):
    creation: Creation
    traits: Annotated[dict[str, Named], Dial(rule="unique_trait")]
    """The kinds of unique trait."""
    abilities: dict[str, Named]
    """Spells are measured against the one with the id `confidence`."""
    colors: Annotated[dict[str, Color], Dial(rule="colors")]
    dice: Annotated[
        tuple[Sides, ...], Dial("The dice, from the first to the last", "shrinking_die", first=2)
    ]
    """The sizes that the die shrinks through in a Chapter."""
    trouble_face: Annotated[int, Between(1, 100), Dial("The face that brings trouble", "trouble")]
    """The face that brings trouble."""
    trouble_on: Annotated[
        Literal["every", "any"], Dial("On every die, or on any?", "trouble", first=1)
    ] = "every"
    """Whether every die of a roll must show that face, or any one is enough."""
    out_of_control_by: Annotated[
        int, Between(0, 100), Dial("How far above is out of control", "out_of_control", first=3)
    ] = 1
    """A spell's die is out of control when it is at least this far above Confidence."""
    tokens: Annotated[dict[str, Token], Dial(rule="tokens")]
    balanced: Ending
    """The ending when no token leads."""
    chapters: tuple[Chapter, ...]
    """The Chapters of a Book, in order."""
    xp: Experience
    charted_pools: Annotated[int, Between(1, 6), Dial(hidden=True)]
    """The odds page charts pools up to this size."""
    charted_confidence: Annotated[int, Between(1, 6), Dial(hidden=True)]
    """The odds page charts Confidence up to this level."""
    offers: Annotated[Offers, Dial(hidden=True)] = field(default_factory=Offers)
    samples: WizardingSamples
    adventures: dict[str, WizardingAdventure] = field(default_factory=dict)

    @property
    def confidence(self) -> Named:
        return self.abilities[CONFIDENCE]

    @property
    def above(self) -> str:
        """The words for how far an out-of-control die is from Confidence, such as "above"."""
        by = self.out_of_control_by
        return {0: "at or above", 1: "above"}.get(by, f"{by} or more above")

    def highest_tame_face(self, sides: int, confidence: int | None) -> int:
        """With no `confidence` the roll is an ordinary action, which never goes out of control."""
        if confidence is None:
            return sides
        return max(0, min(confidence + self.out_of_control_by - 1, sides))

    @property
    def labels(self) -> dict[str, str]:
        """The name of everything that has a level, by id."""
        abilities = {key: ability.name for key, ability in self.abilities.items()}
        return abilities | {key: color.magic for key, color in self.colors.items()}

    def die_sizes(self) -> dict[int, str]:
        return {sides: f"d{sides}" for sides in self.dice}

    def side(self, side: Side) -> dict[str, Color]:
        return {key: color for key, color in self.colors.items() if color.side == side}

    def number_of(self, kind: str) -> int | None:
        """The number of the first Chapter of a kind."""
        return next((at for at, each in enumerate(self.chapters, 1) if each.kind == kind), None)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        yield from self.option_flaws(PLAYED_OPTIONS)
        yield from self._character_flaws()
        yield from self._play_flaws()
        for group, members in (("colors", self.colors), ("tokens", self.tokens)):
            for key, member in members.items():
                if not re.fullmatch(r"#[0-9a-fA-F]{6}", member.tint):
                    cause = 'expected a color in quotes, such as "#2f7d4f"'
                    yield Flaw((group, key, "tint"), cause)
        yield from self.samples.flaws()
        for key, adventure in self.adventures.items():
            yield from adventure.flaws(("adventures", key))

    def _character_flaws(self) -> Iterator[Flaw]:
        yield from needed([CONFIDENCE], self.abilities, ("abilities",))
        if self.creation.youngest > self.creation.oldest:
            yield Flaw(("creation", "youngest"), "the youngest age is above the oldest")
        for key in self.colors:
            if key in self.abilities:
                yield Flaw(("colors", key), f"“{key}” is already the id of an Ability")
        for side in ("target", "intent"):
            if not self.side(side):
                yield Flaw(("colors",), f"a spell needs at least one Color with “side: {side}”")
        if self.creation.colors.points and all(c.learned_later for c in self.colors.values()):
            yield Flaw(("colors",), "every Color is learned later, so no points could be spent")

    def _play_flaws(self) -> Iterator[Flaw]:
        if not self.dice or any(after >= before for before, after in pairwise(self.dice)):
            yield Flaw(("dice",), "expected one or more dice, each smaller than the one before")
        elif self.trouble_face >= self.dice[-1]:
            cause = f"expected a face below {self.dice[-1]}, the smallest die's highest"
            yield Flaw(("trouble_face",), cause)
        if not self.tokens:
            yield Flaw(("tokens",), "trouble needs at least one color of token")
        if not self.chapters:
            yield Flaw(("chapters",), "a Book needs at least one Chapter")
        elif self.chapters[-1].kind != "once":
            cause = "the last Chapter ends the Book, so it cannot repeat"
            yield Flaw(("chapters", len(self.chapters) - 1, "kind"), cause)


WizardingPlay = Play[WizardingRules, Apprentice, WizardingTable]
Outcome = tuple[WizardingPlay, list[Line]]
