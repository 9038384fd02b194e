"""The chance of each of a roll's outcomes."""

from fractions import Fraction
from functools import lru_cache

from rules_py.dice.expression import Expression
from rules_py.dice.odds.distribution import Distribution
from rules_py.errors import Refusal
from rules_py.games.kit.formulas import Values
from rules_py.games.kit.rolling import Edge, outcome, spans, thrown
from rules_py.games.kit.rules import Band, Roll

Chances = list[tuple[Band, Fraction]]


def chances(roll: Roll, values: Values, edge: Edge = "") -> Chances:
    """In the order of its outcomes. There are none if the odds would take too long."""
    try:
        odds = _odds(thrown(roll, values, edge))
    except Refusal:
        return []
    found = spans(roll, values)
    given = [(outcome(found, total), total) for total in odds.totals] if found else []
    return [
        (band, sum((odds.exactly(total) for each, total in given if each is band), Fraction()))
        for band in roll.outcomes.values()
    ]


@lru_cache(maxsize=256)
def _odds(dice: Expression) -> Distribution:
    # Imported here, so that a sheet and a table never wait for icepool.
    from rules_py.dice.odds.exact import exact_odds

    return exact_odds(dice)
