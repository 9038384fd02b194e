"""The exact chance of each of a roll's outcomes.

icepool is imported only inside functions, so that a sheet and a table never wait for it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeVar

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.expression import Expression, dice_in
from rules_py.dice.formula.evaluation import Look, no_names, number, question
from rules_py.dice.formula.fallen_dice import FACES, Fallen, Question
from rules_py.dice.formula.tree import Formula, SingleDice, inside, names_in, parts
from rules_py.dice.odds.cost import Effort
from rules_py.dice.odds.distribution import Distribution
from rules_py.games.kit.model.actions import ALL_DICE, Action, Option, is_rolled, totals_in
from rules_py.games.kit.roll_outcomes import (
    Recast,
    recast,
    result_of,
    some_again,
    thrown,
    with_dice,
)

T = TypeVar("T")
# For each name, the dice that stay as they lie if any do, and what a choice does to them.
_Pending = tuple[tuple[Fallen | None, Recast], ...]
NO_OUTCOME = ""


class Asked(NamedTuple):
    """What must be known of one name's dice."""

    questions: tuple[Question, ...]
    with_total: bool


def chances(
    action: Action, look: Look, edge: str = "", after: Option | None = None
) -> dict[str, Fraction]:
    """By the id of each outcome, and under `NO_OUTCOME` if at times none holds.

    `after` is taken once, whenever it is offered and the outcome is not a good one.
    Odds that would take too long raise `OddsDeclined`.
    """
    dice, effort = thrown(action, edge, look), Effort()
    formulas = [*action.tests, *(after.formulas if after else ())]
    asked = what_is_asked(formulas, dice, look, is_recast=bool(after))

    def seeing(fallen: Sequence[Fallen], outcome: str = "") -> Look:
        return with_dice(look, dict(zip(dice, fallen, strict=True)), outcome)

    @cache
    def outcome_of(fallen: tuple[Fallen, ...]) -> str:
        result = result_of(action, seeing(fallen))
        return result.id if result else NO_OUTCOME

    settled, pending = Counter[str](), Counter[_Pending]()
    again = {name: some_again(after, name, look) if after else None for name in dice}
    odds = [_ways(each, asked[name], again[name]) for name, each in dice.items()]
    for looks, ways in mixtures(odds, effort):
        first = tuple(each[0] for each in looks)
        id = outcome_of(first)
        if after and _is_taken(action, after, id, now := seeing(first, id)):
            changes = [recast(after, name, each, now) for name, each in dice.items()]
            pairs = zip(looks, changes, strict=True)
            pending[tuple((None if it.fresh else lying[-1], it) for lying, it in pairs)] += ways
        else:
            settled[id] += ways

    whole = settled.total() + pending.total()
    found = {id: Fraction(settled[id], whole) for id in (*action.outcomes, NO_OUTCOME)}
    for changed, ways in pending.items():
        later = [_recast_ways(*it, asked[k], effort) for k, it in zip(dice, changed, strict=True)]
        out_of = whole * prod(each.total() for each in later)
        for fallen, more in mixtures(later, effort):
            found[outcome_of(fallen)] += Fraction(ways * more, out_of)
    return {id: chance for id, chance in found.items() if id != NO_OUTCOME or chance}


def totals(action: Action, look: Look, edge: str = "") -> Distribution:
    """The odds of each total, for a roll that has no outcomes."""
    dice, found = thrown(action, edge, look), Counter[int]()
    asked = what_is_asked([action.headline], dice, look, is_recast=False)
    for fallen, ways in mixtures([fallen_ways(it, asked[k]) for k, it in dice.items()], Effort()):
        now = with_dice(look, dict(zip(dice, fallen, strict=True)))
        found[number(action.headline, now)] += ways
    return Distribution(found)


def fallen_ways(dice: Expression, asked: Asked) -> Counter[Fallen]:
    return Counter({looks[0]: ways for looks, ways in _ways(dice, asked, None).items()})


def what_is_asked(
    formulas: Sequence[Formula], dice: Mapping[str, Expression], look: Look | None, is_recast: bool
) -> dict[str, Asked]:
    """What the formulas need to know of each name's dice. Give no `look` if values may change."""
    singles = [each for each in parts(*formulas) if isinstance(each, SingleDice)]
    read = totals_in(formulas)
    # Dice that are read together must all answer the same questions.
    are_joined = len(dice) > 1 and ALL_DICE in (*read, *(each.name.key for each in singles))
    found = {}
    for name, expression in dice.items():
        keys = (ALL_DICE, f"dice/{name}")
        is_whole = not (is_recast or are_joined) and _is_one_plain_pool(expression)
        own = (each for each in singles if are_joined or each.name.key in keys)
        questions = {_question(each, look, is_whole) for each in own}
        kept = (FACES,) if FACES in questions else tuple(sorted(questions))
        found[name] = Asked(kept, with_total=not read.isdisjoint(keys))
    return found


def _question(single: SingleDice, look: Look | None, is_whole: bool) -> Question:
    """Every face is needed where the answer cannot be worked out a few dice at a time."""
    names = names_in(*inside(single))
    is_unknown = any(look is None or is_rolled(key) for key in names)
    if is_unknown or (single.question == "matches" and not is_whole):
        return FACES
    return question(single.question, single.wanted, look or no_names)


def _is_one_plain_pool(expression: Expression) -> bool:
    """Whether `matches` can be counted face by face, with no need to keep every die."""
    pools = dice_in(expression)
    return len(pools) <= 1 and all(each.floor is None and each.cap is None for each in pools)


def _is_taken(action: Action, after: Option, outcome: str, look: Look) -> bool:
    is_good = outcome in action.outcomes and action.outcomes[outcome].tone == "good"
    return not is_good and (after.test is None or bool(number(after.test, look)))


def mixtures(
    odds: Sequence[Mapping[T, int]], effort: Effort
) -> Iterator[tuple[tuple[T, ...], int]]:
    """Every combination of one value from each mapping, and how many ways give it."""
    effort.spend(2 * prod(map(len, odds)))
    for chosen in product(*(each.items() for each in odds)):
        yield tuple(value for value, _ in chosen), prod(ways for _, ways in chosen)


def _ways(dice: Expression, asked: Asked, again: Question | None) -> Counter[tuple[Fallen, ...]]:
    found = _ways_or_why_not(dice, asked, again)
    if isinstance(found, str):
        raise OddsDeclined(found)
    return found


@lru_cache(maxsize=256)
def _ways_or_why_not(
    dice: Expression, asked: Asked, again: Question | None
) -> Counter[tuple[Fallen, ...]] | str:
    """Returns a refusal's message too, so that the cache keeps the slowest answer of all."""
    from rules_py.dice.odds.single_dice import fallen_odds

    try:
        return fallen_odds(dice, asked.questions, with_total=asked.with_total, again=again)
    except OddsDeclined as declined:
        return declined.message


def _recast_ways(
    lying: Fallen | None, change: Recast, asked: Asked, effort: Effort
) -> Counter[Fallen]:
    ways = fallen_ways(change.fresh, asked) if change.fresh else Counter(filter(None, [lying]))
    if change.plus is None:
        return ways
    found = Counter[Fallen]()
    for (old, new), each in mixtures([ways, fallen_ways(change.plus, asked)], effort):
        found[old.beside(new)] += each
    return found
