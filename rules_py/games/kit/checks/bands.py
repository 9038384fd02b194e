"""Totals that give no outcome or two, and outcomes that no total gives."""

from collections.abc import Iterator
from itertools import combinations
from math import isinf

from rules_py.dice.possible_totals import bounds
from rules_py.errors import Refusal
from rules_py.games.kit import rolling
from rules_py.games.kit.formulas import names_in
from rules_py.games.kit.rules import KitRules, Roll
from rules_py.games.kit.value_ranges import corners, ranges_at
from rules_py.shapes import Flaw, Path

# A chart can tell no more apart.
MOST_OUTCOMES = 6


def band_flaws(rules: KitRules) -> Iterator[Flaw]:
    for key, roll in rules.rolls.items():
        path = ("rolls", key, "outcomes")
        if len(roll.outcomes) > MOST_OUTCOMES:
            cause = f"a roll has at most {MOST_OUTCOMES} outcomes. For more, use a random table"
            yield Flaw(path, cause)
            continue
        try:
            yield from [*_overlaps(roll, path)] or _gaps(rules, roll, path)
        except Refusal as refusal:
            yield Flaw(("rolls", key, "dice"), f"at some values this cannot be rolled. {refusal}")


def _overlaps(roll: Roll, path: Path) -> Iterator[Flaw]:
    """Between outcomes whose totals are fixed. One inside a later one is an exception to it."""
    fixed = {key: it for key, it in roll.outcomes.items() if not names_in(it.least, it.most)}
    spans = rolling.spans(Roll(name="", dice="", outcomes=fixed), {})
    for (_, first), (key, later) in combinations(zip(fixed, spans, strict=True), 2):
        low, high = max(first.least, later.least), min(first.most, later.most)
        if low <= high and not (later.least <= first.least and first.most <= later.most):
            total = high if isinf(low) else low
            cause = f"a total of {total} gives “{first.band}” too. Change a “least” or a “most”"
            yield Flaw((*path, key), cause)


def _gaps(rules: KitRules, roll: Roll, path: Path) -> Iterator[Flaw]:
    names = list(dict.fromkeys([*rolling.names_used(roll), rolling.MODIFIER]))
    unreached = dict(roll.outcomes)
    for values in corners(names, ranges_at(rules, roll)):
        spans = rolling.spans(roll, values)
        for edge in rolling.edges(roll):
            low, high = bounds(rolling.thrown(roll, values, edge), depth=3)
            ends = {int(end) for it in spans for end in (it.least, it.most) if not isinf(end)}
            beside = {low, high, *(end + step for end in ends for step in (-1, 0, 1))}
            for total in sorted(each for each in beside if spans and low <= each <= high):
                if all(span.distance(total) for span in spans):
                    yield Flaw(path, _gap(total, values, spans))
                    return
                given = rolling.outcome(spans, total)
                unreached = {key: band for key, band in unreached.items() if band is not given}
    for key in unreached:
        cause = "no total gives this outcome. Change its totals, or put it above a wider one"
        yield Flaw((*path, key), cause)


def _gap(total: int, values: dict[str, int], spans: list[rolling.Span]) -> str:
    near = rolling.outcome(spans, total)
    end = "least" if next(it for it in spans if it.band is near).least > total else "most"
    depends = any(names_in(span.band.least, span.band.most) for span in spans)
    at = ", ".join(f"@{name} is {value}" for name, value in values.items() if value)
    when = f" when {at}" if depends and at else ""
    return f"a total of {total} has no outcome{when}. Change or remove the “{end}” of “{near}”"
