"""What a declared roll throws, and which outcome a total gives."""

from math import inf
from typing import Literal, NamedTuple

from rules_py.dice.expression import Expression, Number, Operation, dice_in
from rules_py.games.kit.formulas import Values, expression, names_in, number
from rules_py.games.kit.rules import Band, KitRules, Roll
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.values import belongings

Edge = Literal["", "advantage", "disadvantage"]
# The names whose values are chosen at the roll.
STAT, MODIFIER = "stat", "modifier"
_ENOUGH_FOR_A_POOL = 100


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
    dice = (roll.dice, roll.advantage, roll.disadvantage, roll.without_dice)
    return names_in(*dice, *_limits(roll))


def uses_stat(roll: Roll) -> bool:
    effects = (it for band in roll.outcomes.values() for it in (band.mark | band.tick).values())
    return STAT in (*names_used(roll), *names_in(*effects))


def stat_choices(rules: KitRules, roll: Roll) -> tuple[str, ...]:
    """What `@stat` may be, or nothing if the roll has none."""
    return (roll.stats or tuple(rules.stats)) if uses_stat(roll) else ()


def edges(roll: Roll) -> dict[Edge, str]:
    """The ways in which it can be rolled, and the dice for each."""
    ways: dict[Edge, str] = {
        "": roll.dice,
        "advantage": roll.advantage,
        "disadvantage": roll.disadvantage,
    }
    return {edge: dice for edge, dice in ways.items() if dice}


def thrown(roll: Roll, values: Values, edge: Edge = "") -> Expression:
    """`values` hold the stat and the modifier too. The modifier counts once, on every edge."""
    formula = edges(roll)[edge]
    dice, is_counted = expression(formula, values), MODIFIER in names_in(formula, *_limits(roll))
    if roll.without_dice and not _pool(dice):
        # A modifier that is a number of dice has done its work by emptying the pool.
        larger = expression(formula, {**values, MODIFIER: _ENOUGH_FOR_A_POOL})
        is_counted = _pool(larger) > 0 or MODIFIER in names_in(roll.without_dice, *_limits(roll))
        dice = expression(roll.without_dice, values)
    modifier = 0 if is_counted else values.get(MODIFIER, 0)
    return Operation("-+"[modifier > 0], dice, Number(abs(modifier))) if modifier else dice


def _pool(dice: Expression) -> int:
    return sum(each.number for each in dice_in(dice))


def _limits(roll: Roll) -> list[str]:
    return [each for band in roll.outcomes.values() for each in (band.least, band.most)]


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
