"""What a declared roll throws, and which outcome a total gives."""

from math import inf
from typing import Literal, NamedTuple

from rules_py.dice.expression import Expression, dice_in
from rules_py.games.kit.formulas import Values, expression, names_in, number
from rules_py.games.kit.rules import Band, KitRules, Roll
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.values import belongings

Edge = Literal["", "advantage", "disadvantage"]
# The names whose values are chosen at the roll.
STAT, MODIFIER = "stat", "modifier"


class Span(NamedTuple):
    """An outcome and its totals, for one roll. An open end is infinite."""

    band: Band
    least: float
    most: float

    def distance(self, total: int) -> float:
        return max(self.least - total, total - self.most, 0)


def offered(rules: KitRules, character: KitCharacter) -> dict[str, Roll]:
    has = {"", character.playbook, *(key for key, _ in belongings(rules, character))}
    return {key: roll for key, roll in rules.rolls.items() if roll.needs in has}


def names_used(roll: Roll) -> list[str]:
    """The names that its chances depend on."""
    limits = (each for band in roll.outcomes.values() for each in (band.least, band.most))
    return names_in(roll.dice, roll.advantage, roll.disadvantage, roll.without_dice, *limits)


def stat_choices(rules: KitRules, roll: Roll) -> tuple[str, ...]:
    """What `@stat` may be, or nothing if the roll has none."""
    return (roll.stats or tuple(rules.stats)) if STAT in names_used(roll) else ()


def edges(roll: Roll) -> dict[Edge, str]:
    """The ways in which it can be rolled, and the dice for each."""
    ways: dict[Edge, str] = {
        "": roll.dice,
        "advantage": roll.advantage,
        "disadvantage": roll.disadvantage,
    }
    return {edge: dice for edge, dice in ways.items() if dice}


def thrown(roll: Roll, values: Values, edge: Edge = "") -> Expression:
    """`values` hold the stat and the modifier too."""
    added = " + @modifier" if values.get(MODIFIER) and MODIFIER not in names_used(roll) else ""
    dice = expression(edges(roll)[edge] + added, values)
    if roll.without_dice and not any(each.number for each in dice_in(dice)):
        return expression(roll.without_dice + added, values)
    return dice


def spans(roll: Roll, values: Values) -> list[Span]:
    return [
        Span(
            band,
            number(band.least, values) if band.least else -inf,
            number(band.most, values) if band.most else inf,
        )
        for band in roll.outcomes.values()
    ]


def outcome(found: list[Span], total: int) -> Band:
    """The first that holds the total. One that none holds takes the nearest."""
    return min(found, key=lambda span: span.distance(total)).band
