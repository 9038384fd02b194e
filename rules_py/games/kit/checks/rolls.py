"""Rolls that give no outcome or two, outcomes that no roll gives, and pools past the limit."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import combinations
from math import inf, isinf

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.expression import dice_in
from rules_py.dice.formula.evaluation import Look, Value, no_names, number
from rules_py.dice.formula.tree import Pool, names_in, parts
from rules_py.dice.limits import MAX_DICE
from rules_py.dice.possible_totals import bounds
from rules_py.games.kit.model.actions import Action, Result, is_rolled
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.odds.of_a_roll import NO_OUTCOME, chances
from rules_py.games.kit.odds.ranges import corners, ranges_of
from rules_py.games.kit.roll_outcomes import thrown
from rules_py.shapes import Flaw

Values = Mapping[str, Value]
Spans = Mapping[Result, tuple[float, float]]

# Tests are tried by their odds, which takes longer.
MOST_TRIED_BY_ODDS = 27


def roll_flaws(model: Model) -> Iterator[Flaw]:
    for action in (each for each in model.actions.values() if each.ways):
        tried = list(corners(ranges_of(model).spans(action.deciding, action)))
        if _has_too_many_dice(action, tried):
            cause = f"at some values this is {MAX_DICE:,} dice or more"
            yield Flaw((*action.path, "dice"), f"{cause}. Cap it, as in (min(@a, 20))d6")
        elif any(map(_is_more_than_totals, action.outcomes.values())):
            some = tried[:: -(-len(tried) // MOST_TRIED_BY_ODDS)]
            yield from _by_odds(action, [*some, tried[-1]])
        elif action.outcomes:
            yield from [*_overlaps(action)] or _gaps(action, tried)


def _has_too_many_dice(action: Action, tried: list[dict[str, Value]]) -> bool:
    pools = parts(*(it for way in action.ways.values() for it in way.dice.values()))
    if not any(isinstance(each, Pool) and "dice" in dict(each.blanks) for each in pools):
        return False
    throws = (thrown(action, edge, each.__getitem__) for each in tried for edge in action.ways)
    counts = (sum(it.number for it in dice_in(dice)) for each in throws for dice in each.values())
    return max(counts) >= MAX_DICE


def _is_more_than_totals(result: Result) -> bool:
    return bool(result.when) or any(map(is_rolled, names_in(result.least, result.most)))


def _span(result: Result, look: Look = no_names) -> tuple[float, float]:
    least, most = result.least, result.most
    return number(least, look) if least else -inf, number(most, look) if most else inf


def _overlaps(action: Action) -> Iterator[Flaw]:
    """Fixed totals that two outcomes share. An outcome wholly inside a later one is allowed."""
    fixed = [each for each in action.outcomes.values() if not names_in(each.least, each.most)]
    for first, later in combinations(fixed, 2):
        (least, most), (later_least, later_most) = _span(first), _span(later)
        low, high = max(least, later_least), min(most, later_most)
        if low <= high and not (later_least <= least and most <= later_most):
            total = high if isinf(low) else low
            cause = f"a total of {total} gives “{first}” too. Change a “least” or a “most”"
            yield Flaw((*action.path, "outcomes", later.id), cause)


def _gaps(action: Action, tried: list[dict[str, Value]]) -> Iterator[Flaw]:
    unreached, path = dict(action.outcomes), (*action.path, "outcomes")
    for values in tried:
        spans = {each: _span(each, values.__getitem__) for each in action.outcomes.values()}
        for total in _telling_totals(action, values, spans):
            fits = (each for each, (least, most) in spans.items() if least <= total <= most)
            if (result := next(fits, None)) is None:
                yield Flaw(path, _gap(action, total, values, spans))
                return
            unreached.pop(result.id, None)
    for id in unreached:
        cause = "no total gives this outcome. Change its totals, or put it above a wider one"
        yield Flaw((*path, id), cause)


def _telling_totals(action: Action, values: Values, spans: Spans) -> Iterator[int]:
    """The lowest and highest that can be rolled, and those at and beside each outcome's ends."""
    ends = {int(end) for each in spans.values() for end in each if not isinf(end)}
    beside = {end + step for end in ends for step in (-1, 0, 1)}
    for edge in action.ways:
        reach = [bounds(it, depth=3) for it in thrown(action, edge, values.__getitem__).values()]
        low, high = map(sum, zip(*reach, strict=True))
        yield from sorted(each for each in {low, high, *beside} if low <= each <= high)


def _gap(action: Action, total: int, values: Values, spans: Spans) -> str:
    near = min(spans, key=lambda each: max(spans[each][0] - total, total - spans[each][1]))
    end = "least" if spans[near][0] > total else "most"
    when = _when(action, values) if any(names_in(it.least, it.most) for it in spans) else ""
    return f"a total of {total} has no outcome{when}. Change or remove the “{end}” of “{near}”"


def _when(action: Action, values: Values) -> str:
    plain = ((key, each) for key, each in values.items() if each and isinstance(each, int | str))
    told = ", ".join(f"{action.deciding[key].label} is {value}" for key, value in plain)
    return told and f" when {told}"


def _by_odds(action: Action, tried: list[dict[str, Value]]) -> Iterator[Flaw]:
    path, unreached = (*action.path, "outcomes"), list(action.outcomes)
    takes_the_rest = any(not each.test for each in action.outcomes.values())
    with suppress(OddsDeclined):  # in play, a roll that nothing fits says so
        for values in tried:
            for edge in action.ways:
                found = chances(action, values.__getitem__, edge)
                if NO_OUTCOME in found:
                    cure = "End with one that has no test, to take all the rest"
                    yield Flaw(path, f"at times no outcome holds{_when(action, values)}. {cure}")
                    return
                unreached = [id for id in unreached if not found[id]]
            if takes_the_rest and not unreached:
                return
        # A value between those that were tried, or a choice after the roll, may yet give it.
        if not action.after and all(map(is_rolled, names_in(*action.tests))):
            for id in unreached:
                cause = "no roll seems to give this outcome. An earlier one may take all its rolls"
                yield Flaw((*path, id), cause, warning=True)
