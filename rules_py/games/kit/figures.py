"""What the Workshop shows of a change to a game in YAML: each roll's odds, and its tracks' pace."""

from collections.abc import Callable, Iterator
from functools import cache
from math import inf

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.kit.creation import sheet_of
from rules_py.games.kit.measures import RollOdds, lasting, odds_with, typical_character
from rules_py.games.kit.rules import KitRules
from rules_py.measures import Figure, Measure
from rules_py.words import decimal, percent, series

MOST_BARS = 30


def measures(rules: KitRules) -> Iterator[Measure]:
    for id, roll in rules.rolls.items():
        yield Measure(
            id=f"roll_{id}",
            title=f"The odds of {roll.name}",
            axis="Outcome" if roll.outcomes else "Total",
            figure=_of_roll(id),
            beside=(f"rolls.{id}",),
        )
    if rules.tracks or rules.shared_tracks or rules.clocks:
        yield Measure(
            id="lasting",
            title="How long each track lasts",
            axis="Track and action",
            unit="count",
            figure=_lasting,
            beside=("tracks", "shared_tracks", "clocks"),
        )


@cache  # the Workshop knows a figure by its function
def _of_roll(id: str) -> Callable[[Edition], Figure]:
    def figure(edition: Edition) -> Figure:
        character = typical_character(edition.rules)
        sheet = sheet_of(edition.rules, character)
        cases = list(odds_with(sheet, sheet.model.actions[id]))
        if not cases:
            raise Refusal("The odds of this roll would take too long to work out.")
        lead = f"For {character.called}, {cases[0].roll.name} gives"
        others = [f"It gives {_in_words(each)}." for each in cases[1:]]
        return Figure(lead, _in_words(cases[0]), _bars(cases[0]), others)

    return figure


def _bars(odds: RollOdds) -> dict[str, float]:
    if odds.totals is None:
        names = {id: each.name for id, each in odds.roll.outcomes.items()}
        return {names.get(id, "Nothing"): float(chance) for id, chance in odds.chances.items()}
    low, high = odds.totals.totals[0], odds.totals.totals[-1]
    width = (high - low) // MOST_BARS + 1
    return {
        f"{at}–{at + width - 1}" if width > 1 else str(at): float(
            odds.totals.between(at, at + width - 1)
        )
        for at in range(low, high + 1, width)
    }


def _in_words(odds: RollOdds) -> str:
    if odds.totals is None:
        told = series(f"{name} {percent(chance)}" for name, chance in _bars(odds).items())
    else:
        told = f"{decimal(odds.totals.mean(), places=1)} on average"
    return f"{told} with {odds.case}" if odds.case else told


def _lasting(edition: Edition) -> Figure:
    found = [each for each in lasting(edition) if each.times is not None][:MOST_BARS]
    times = {f"{it.track.name}: {it.action.name}": float(it.times or 0) for it in found}
    if not times:
        raise Refusal("Nothing that can be worked out exactly fills a track.")
    shortest: dict[str, float] = {}
    for each in found:
        name = each.track.name
        shortest[name] = min(float(each.times or 0), shortest.get(name, inf))
    answer = series(f"{name} {decimal(count, places=1)}" for name, count in shortest.items())
    return Figure("The fewest actions that fill a track are, on average,", answer, times)
