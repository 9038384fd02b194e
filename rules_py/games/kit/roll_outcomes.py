"""What a roll throws and which outcome that gives. Play and the odds both ask here."""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from rules_py.dice.expression import Expression, Number, dice_in
from rules_py.dice.formula.evaluation import Look, Value, added, number, question, to_roll
from rules_py.dice.formula.fallen_dice import Fallen, Question
from rules_py.games.kit.model.actions import Action, Option, Result


class Recast(NamedTuple):
    """What a choice after the roll does to one name's dice.

    `fresh` dice replace them all, or else the dice that match `again` are re-rolled. Then `plus`
    is added.
    """

    fresh: Expression | None = None
    again: Question | None = None
    plus: Expression | None = None


def thrown(action: Action, edge: str, look: Look) -> dict[str, Expression]:
    way = action.ways[edge]
    dice = {name: to_roll(formula, look) for name, formula in way.dice.items()}
    if way.without_dice and not any(it.number for each in dice.values() for it in dice_in(each)):
        dice[next(iter(dice))] = to_roll(way.without_dice, look)
    return dice


def read_dice(dice: Mapping[str, Fallen], name: str) -> Fallen:
    """The dice of one name, or with an empty name all the dice together."""
    return dice[name] if name in dice else reduce(Fallen.beside, dice.values())


def with_dice(look: Look, dice: Mapping[str, Fallen], outcome: str = "") -> Look:
    def looking(key: str) -> Value:
        if key.startswith("dice/"):
            return read_dice(dice, key[5:])
        return outcome if key == "outcome/" else look(key)

    return looking


def result_of(action: Action, look: Look) -> Result | None:
    """The first outcome that holds, if any does."""
    return next(
        (it for it in action.outcomes.values() if not it.test or number(it.test, look)), None
    )


def some_again(option: Option, name: str, look: Look) -> Question | None:
    again = option.again.get(name)
    return question("count", again.wanted, look) if again and again.wanted else None


def recast(option: Option, name: str, dice: Expression, look: Look) -> Recast:
    again, becomes, plus = option.again.get(name), option.becomes.get(name), option.plus.get(name)
    fresh = to_roll(becomes, look) if becomes else dice if again and not again.wanted else None
    return Recast(fresh, some_again(option, name, look), plus and to_roll(plus, look))


def together(dice: Expression, plus: Expression) -> Expression:
    total = added(*(each.value if isinstance(each, Number) else each for each in (dice, plus)))
    return Number(total) if isinstance(total, int) else total
