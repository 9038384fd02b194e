"""How long a party's story takes, and how its Chapters end."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from random import Random
from typing import Annotated

from rules_py.dice.rollers import RandomRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.wizarding.clock import die
from rules_py.games.wizarding.moves.winnowing import may_leave
from rules_py.games.wizarding.odds import COUNTLESS
from rules_py.games.wizarding.pacing import trouble_chances
from rules_py.games.wizarding.rules import WizardingPlay, WizardingRules
from rules_py.games.wizarding.seats import present, seat
from rules_py.games.wizarding.state import Apprentice
from rules_py.games.wizarding.tokens import endings
from rules_py.measures import Figure
from rules_py.playing import make_move, new_play
from rules_py.shapes import Between
from rules_py.words import decimal

Rolls = Annotated[int, Between(1, 200)]
Troubles = Annotated[int, Between(0, 60)]
Tenths = Annotated[int, Between(0, 10)]

ASSUMPTIONS = (
    "Each game is one Book. Trouble falls on each character as often as their dice and the GM "
    "bring it, each color of token is as likely as another, and whoever leaves gives all their "
    "tokens to one friend.",
)


def pace(
    edition: Edition,
    party: Sequence[Apprentice],
    rolls_an_hour: Rolls = 12,
    troubles_declared_an_hour: Troubles = 1,
    spells_in_ten_rolls: Tenths = 5,
    hours_an_evening: Annotated[int, Between(1, 12)] = 3,
) -> Figure:
    rules, hours = edition.rules, 0.0
    for sides in rules.dice:
        rolled = rolls_an_hour * sum(_shares(rules, party, sides, spells_in_ten_rolls))
        troubles = rolled + troubles_declared_an_hour
        hours += 1 / troubles if troubles else inf
    spans = {"A Chapter": hours, "A Book": hours * len(rules.chapters)}
    evenings = {span: it / hours_an_evening for span, it in spans.items()}
    told = {
        span: f"{_amount(evenings[span], 'evening')} ({_amount(it * rolls_an_hour, 'roll')})"
        for span, it in spans.items()
    }
    details = [
        f"A Chapter takes {told['A Chapter']}.",
        "These are exact averages, if everyone rolls equally often and no Chapter repeats.",
    ]
    return Figure("A Book takes", told["A Book"], evenings, details)


def play_a_book(
    edition: Edition,
    chance: Random,
    party: Sequence[Apprentice],
    rolls_an_hour: Rolls = 12,
    troubles_declared_an_hour: Troubles = 1,
    spells_in_ten_rolls: Tenths = 5,
) -> dict[str, float]:
    """The share of its Chapters that end in each way.

    Most rolls change nothing, so each trouble is dealt by its exact odds, and then played.
    """
    rules: WizardingRules = edition.rules
    play, _ = new_play(edition, party, {}, RandomRoller(chance), id="simulated")
    declared = troubles_declared_an_hour / max(len(party), 1)
    troubles = {
        sides: {
            each.id: rolls_an_hour * share + declared
            for each, share in zip(
                party, _shares(rules, party, sides, spells_in_ten_rolls), strict=True
            )
        }
        for sides in rules.dice
    }
    ended = Counter[str]()
    while play.table.book == 1:
        play = _after_a_farewell(edition, play, chance) if may_leave(play) else play
        here = [each.id for each in present(play)]
        weights = [troubles[die(play)][who] or 1e-9 for who in here]
        args = {"who": chance.choices(here, weights)[0], "token": chance.choice(list(rules.tokens))}
        play, _ = make_move(edition, play, "declare_trouble", args, occasion="trial")
        if play.table.closing:
            ended[chance.choice(endings(rules, play.table.closing.leaders)).name] += 1
    names = [rules.balanced.name, *(each.ending.name for each in rules.tokens.values())]
    return {name: ended[name] / ended.total() for name in names}


def _after_a_farewell(edition: Edition, play: WizardingPlay, chance: Random) -> WizardingPlay:
    who, friend = chance.sample([each.id for each in present(play)], 2)
    args = {"who": who, "gifts": {friend: seat(play, who).tokens}}
    return make_move(edition, play, "leave", args, occasion="trial")[0]


def _shares(
    rules: WizardingRules, party: Sequence[Apprentice], sides: int, spells: int
) -> list[float]:
    """For each character, the chance that the party's next roll is theirs, and is trouble."""
    if not party:
        raise Refusal("This needs a party. Seat some characters at a table, and pick it here.")
    option = rules.chosen({}, "wild_trouble")
    chances = (trouble_chances(rules, option, each, sides) for each in party)
    return [
        (action * (10 - spells) + spell * spells) / 10 / len(party) for action, spell in chances
    ]


def _amount(value: float, noun: str) -> str:
    if value > COUNTLESS:
        return f"over {COUNTLESS:,} {noun}s"
    number = f"{round(value):,}" if value >= 20 else decimal(value, places=1).removesuffix(".0")
    return f"{number} {noun}{'' if number == '1' else 's'}"
