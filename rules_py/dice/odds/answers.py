"""The odds of one or two typed rolls, with notes for the reader, or the reason for a refusal."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.expression import Expression
from rules_py.dice.limits import EXPLOSION_DEPTH
from rules_py.dice.notation.describe import in_notation, in_words
from rules_py.dice.notation.parser import parse
from rules_py.dice.odds.bands import Band, rows
from rules_py.dice.odds.cost import check_affordable
from rules_py.dice.odds.distribution import Distribution
from rules_py.dice.odds.exact import exact_odds
from rules_py.dice.transcript import digits_advice
from rules_py.errors import Refusal
from rules_py.words import decimal, percent, words


class Answer(NamedTuple):
    notation: str
    words: str
    odds: Distribution
    mean: str
    spread: str
    caveat: str
    rows: list[Band]
    repeats: str = ""
    """A note for a roll that is made several times over."""
    digits: tuple[str, str] | None = None
    """A note that a d66 was read as one die, and the notation for its digits."""


def answers_for(typed: dict[str, str]) -> tuple[dict[str, Answer], dict[str, Refusal]]:
    """The answers and the refusals, under the keys that their rolls came with.

    The rolls share one limit on time, since a shared link asks for them all at once.
    """
    answers, refusals = {}, {}
    accepted: list[Expression] = []
    for key, text in typed.items():
        try:
            notation = parse(text)
            expression = notation.expression
            check_affordable([expression])
            _check_together([*accepted, expression])
        except Refusal as refusal:
            refusals[key] = refusal
        else:
            accepted.append(expression)
            answers[key] = _answer(expression)._replace(
                repeats=repeats_note(notation.times), digits=digits_advice(notation)
            )
    return answers, refusals


def _check_together(expressions: list[Expression]) -> None:
    try:
        check_affordable(expressions)
    except OddsDeclined:
        cause = "The odds of both rolls together would take too long. Look at one at a time."
        raise OddsDeclined(cause) from None


@lru_cache(maxsize=4)  # looking at the same odds another way should not work them out again
def _answer(expression: Expression) -> Answer:
    odds = exact_odds(expression)
    return Answer(
        in_notation(expression),
        in_words(expression),
        odds,
        mean=decimal(odds.mean(), places=2),
        spread=decimal(odds.spread(), places=2),
        caveat=cut_off_note(odds.cut_off),
        rows=rows(odds),
    )


def cut_off_note(chance: Fraction) -> str:
    """Write a note about explosions that were not followed to the end, if there are any."""
    if not chance:
        return ""
    odds = percent(chance) if chance * 1000 >= 1 else f"1 in {_roughly(round(1 / chance))}"
    return (
        f"Each die is followed through {EXPLOSION_DEPTH} explosions. The chance of more is {odds}; "
        "those rolls count with the dice they had by then."
    )


def repeats_note(times: int) -> str:
    return f"These are the odds for each of the {words(times)} rolls." if times > 1 else ""


def _roughly(number: int) -> str:
    return f"{number:,}" if number < 10**12 else f"about 10^{len(str(number * 3)) - 1}"
