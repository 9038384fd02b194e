"""The shape of `rules.yaml` and `samples.yaml`, and the type of a play under those rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated

from rules_py.errors import Refusal
from rules_py.games.wherewithal.adventures import WherewithalAdventure, opponent_flaws
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.limits import Die
from rules_py.games.wherewithal.state import Contest, Hero, Opponent, WherewithalTable
from rules_py.journal import Line
from rules_py.moves import Play
from rules_py.rules import Dial, Named, Rules, Samples, known, needed
from rules_py.shapes import Between, Count, Flaw

OPTIONS = {
    "dice": ("all", "usual"),
    "prices": ("cost", "steeper"),
    "sorcery": ("dearer", "normal"),
    "rerolls": ("any", "own"),
    "refreshment": ("points", "full"),
}


def _times(multiple: float) -> str:
    return {1.5: "one and a half times", 2: "double", 3: "triple"}.get(
        multiple, f"{multiple} times"
    )


@dataclass(frozen=True, kw_only=True)
class Price:
    cost: Annotated[Count, Dial("Price")]
    """The die's whole price in points."""
    steeper: Annotated[Count, Dial("Steeper price")]
    """Its price at a table that plays the steeper prices."""
    usual: bool = False
    """Whether an ordinary set of dice has it."""


@dataclass(frozen=True, kw_only=True)
class Creation:
    points: Annotated[Count, Dial("Points to spend", "points", first=1)]
    """What a character has to buy dice with."""
    descriptors: Annotated[int, Between(0, 30), Dial("Descriptors")]
    """How many descriptors every character has."""
    weakness_die: Annotated[Die, Dial("A weakness’s die")]
    """An ability taken at this die is a weakness."""
    descriptors_per_weakness: Annotated[int, Between(0, 2), Dial("Descriptors for each")]
    """The extra descriptors that each weakness earns."""
    cheap_die: Annotated[Die, Dial("The best die that counts as cheap", "many_dice")]
    """This die and worse ones count toward the builder's warning about many cheap dice."""


@dataclass(frozen=True, kw_only=True)
class Sorcery(Named):
    multiple: Annotated[
        float, Between(1, 10), Dial("Times the listed price", "sorcery_price", first=2)
    ]
    """How many times the normal price it costs, such as 2 or 1.5. A price is rounded up."""

    @property
    def times(self) -> str:
        return _times(self.multiple)


@dataclass(frozen=True, kw_only=True)
class Contests:
    untrained_die: Annotated[Die, Dial("The die when no ability fits")]
    """Rolled when no ability fits."""
    obstacle_die: Annotated[Die, Dial("An obstacle’s usual die")]
    """An obstacle's die, unless the GM picks another."""
    advantage_die: Annotated[Die, Dial("An advantage’s usual die")]
    """An advantage's die, unless the GM picks another."""
    descriptor_steps: Annotated[int, Between(1, 10), Dial("Steps that a descriptor gives")]
    """How many steps along the dice in use a fitting descriptor is worth."""
    botch_multiple: Annotated[int, Between(2, 10), Dial("Times their number", "botch")]
    """A result this many times the best of the other sides, or more, is a botch."""
    reroll_cost: Annotated[int, Between(1, 100), Dial("Points for a re-roll", "reroll", first=4)]
    """Points from the pool for one re-roll."""
    many_dice: Annotated[int, Between(2, 30), Dial("Dice that bring a warning", "many_dice")]
    """From this many abilities rolled together, or bought cheaply, a warning is shown."""

    @property
    def botch_times(self) -> str:
        return _times(self.botch_multiple)


@dataclass(frozen=True, kw_only=True)
class Pool(Named):
    start: Annotated[Count, Dial("A new character’s pool", "starting_pool", first=3)]
    """A new character's pool."""
    full: Annotated[Count, Dial("A full pool", "full_pool")]
    """Where refreshment stops."""
    refreshment: Annotated[Count, Dial("Points for a scene")]
    """What one refreshment scene returns."""
    minor_motive: Annotated[Count, Dial("Points that it gives")]
    """What meeting the minor motive adds."""
    major_motive: Annotated[Count, Dial("The pool that it gives")]
    """What meeting the major motive raises the pool to."""


@dataclass(frozen=True, kw_only=True)
class WherewithalSamples(Samples):
    characters: dict[str, Hero]
    """Ready-made characters by id. Together they are the sample party."""
    opponents: dict[str, Opponent]
    """NPCs and obstacles that every table has."""
    words: dict[str, tuple[str, ...]]
    """The lists that the builder suggests from and Surprise me draws on."""


WORD_LISTS = (
    "given_names",
    "family_names",
    "concepts",
    "abilities",
    "sorceries",
    "descriptors",
    "major_motives",
    "minor_motives",
)


@dataclass(frozen=True, kw_only=True)
class WherewithalRules(Rules):
    dice: Annotated[dict[Die, Price], Dial("d{}", "prices")]
    """The dice that an ability can have, by their number of sides."""
    creation: Creation
    sorcery: Sorcery
    contests: Contests
    pool: Pool
    samples: WherewithalSamples
    adventures: dict[str, WherewithalAdventure] = field(default_factory=dict)

    @property
    def sorcery_costs(self) -> str:
        """The words that follow “Sorcery costs”, under the default options."""
        is_dearer = self.chosen({}, "sorcery") == "dearer" and self.sorcery.multiple > 1
        rounded = ", rounded up" if self.sorcery.multiple % 1 else ""
        return (
            f"{self.sorcery.times} the listed price{rounded}" if is_dearer else "the listed price"
        )

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        yield from self.option_flaws(OPTIONS)
        yield from self._dice_flaws()
        yield from self._sample_flaws()
        for key, adventure in self.adventures.items():
            yield from adventure.flaws(self.samples.opponents, ("adventures", key))

    def _dice_flaws(self) -> Iterator[Flaw]:
        for worse, better in pairwise(sorted(self.dice, reverse=True)):
            for column in ("cost", "steeper"):
                if getattr(self.dice[better], column) < getattr(self.dice[worse], column):
                    cause = f"a d{better} is better than a d{worse}, so it cannot cost less"
                    yield Flaw(("dice", better, column), cause)
        # The weakness die must be a usual one, so that a table has it under either choice of dice.
        usual = [die for die, price in self.dice.items() if price.usual]
        yield from known(self.creation.weakness_die, usual, ("creation", "weakness_die"))
        if usual and (last := self.dice[max(usual)]):
            dearest = max(last.cost, last.steeper)
            if dearest > self.creation.points:
                cause = f"that does not buy even a d{max(usual)}, which costs {dearest}"
                yield Flaw(("creation", "points"), cause)

    def _sample_flaws(self) -> Iterator[Flaw]:
        words = self.samples.words
        yield from needed(WORD_LISTS, words, ("samples", "words"))
        for key, listed in words.items():
            least = max(1, self.creation.descriptors) if key == "descriptors" else 1
            if len(set(listed)) < least:
                cause = f"Surprise me needs {least} or more different entries here"
                yield Flaw(("samples", "words", key), cause)
        if not self.samples.characters:
            yield Flaw(("samples", "characters"), "the practice contests need a character")
        yield from opponent_flaws(self.samples.opponents, ("samples", "opponents"))


WherewithalPlay = Play[WherewithalRules, Hero, WherewithalTable]
Outcome = tuple[WherewithalPlay, list[Line]]


def open_contest(play: WherewithalPlay) -> Contest:
    if play.table.contest is None:
        raise Refusal("No contest is open. Roll one first.", Rule.LOWEST_WINS)
    return play.table.contest
