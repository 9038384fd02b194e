"""What the Workshop shows of a change: each roll's odds, and how long each track lasts."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.kit.creation import sheet_of
from rules_py.games.kit.measures.lasting import (
    USUAL_AMOUNT,
    Lasting,
    lasting,
    lasting_in_a_fight,
    typical_character,
)
from rules_py.games.kit.odds.for_a_character import RollOdds, odds_with
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitRules
from rules_py.measures import Figure, Measure, Steps
from rules_py.words import decimal, percent, series

MOST_BARS = 30
METHOD = (
    "Each action is taken again and again, with no rest between and no choice after the roll. "
    "One that would take too long to work out is left out."
)


def measures(rules: KitRules) -> Iterator[Measure]:
    model = model_of(rules)
    for id, roll in rules.rolls.items():
        yield Measure(
            id=f"roll_{id}",
            title=f"The odds of {roll.name}",
            axis="Outcome" if roll.outcomes else "Total",
            figure=_of_roll(id),
            beside=(f"rolls.{id}",),
        )
    fields = (*model.character.fields.values(), *model.table.fields.values())
    if not any(each.type == "track" for each in fields):
        return
    own = (*model.takers["character"], *model.takers["gm"])
    typed = (it for each in own for it in each.asks.values() if it.source == "typed")
    takes_an_amount = any(each.field.type == "number" and each.default is None for each in typed)
    yield Measure(
        id="lasting",
        title="How long each track lasts",
        axis="Track and action",
        unit="count",
        figure=_of_tracks_with if takes_an_amount else _of_tracks,
        beside=("tracks", "shared_tracks", "clocks", "actions"),
    )
    for id, block in model.bestiary.items():
        yield Measure(
            id=f"npc_{id}",
            title=f"A fight with {block}",
            axis="Track and action",
            unit="count",
            figure=_of_fight(id),
            beside=(f"npcs.{id}",),
        )


@cache  # the Workshop knows a figure by its function
def _of_roll(id: str) -> Callable[[Edition], Figure]:
    def figure(edition: Edition) -> Figure:
        character = typical_character(edition.rules)
        sheet = sheet_of(edition.rules, character)
        cases = list(odds_with(sheet, sheet.model.actions[id]))
        if not cases:
            raise Refusal("The odds of this roll would take too long to work out.")
        case = cases[0].case and f" with {cases[0].case}"
        lead = f"For {character.called}{case}, {cases[0].roll.name} gives"
        others = [f"With {it.case}, it gives {series(_in_words(it))}." for it in cases[1:]]
        return Figure(lead, _in_words(cases[0]), _bars(cases[0]), others)

    return figure


def _bars(odds: RollOdds) -> dict[str, float]:
    if odds.totals is None:
        by_name = Counter[str]()  # two outcomes may have one name
        for id, chance in odds.chances.items():
            by_name.update({str(odds.roll.outcomes.get(id, "No outcome")): chance})
        return {name: float(chance) for name, chance in by_name.items()}
    low, high = odds.totals.totals[0], odds.totals.totals[-1]
    width = (high - low) // MOST_BARS + 1
    bars = {}
    for first in range(low, high + 1, width):
        last = first + width - 1
        bars[f"{first}–{last}" if width > 1 else str(first)] = float(
            odds.totals.between(first, last)
        )
    return bars


def _in_words(odds: RollOdds) -> list[str]:
    if odds.totals is None:
        return [f"{name} {percent(chance)}" for name, chance in _bars(odds).items()]
    return [f"{decimal(odds.totals.mean(), places=1)} on average"]


def _of_tracks(edition: Edition) -> Steps[Figure]:
    return _of_lasting(lasting(edition))


def _of_tracks_with(
    edition: Edition, each_amount_that_is_typed: int = USUAL_AMOUNT
) -> Steps[Figure]:
    """The Workshop labels a box with the argument's name."""
    return _of_lasting(lasting(edition, each_amount_that_is_typed))


@cache
def _of_fight(id: str) -> Callable[[Edition], Steps[Figure]]:
    return lambda edition: _of_lasting(lasting_in_a_fight(edition, id))


def _of_lasting(work: Steps[list[Lasting]]) -> Steps[Figure]:
    every = yield from work
    bars: dict[str, float] = {}
    quickest: dict[str, float] = {}
    details = []
    for each in [it for it in every if it.times is not None][:MOST_BARS]:
        track = f"{each.holder}’s {each.track}" if each.holder else each.track.name
        bars[f"{track}: {each.action}"] = times = float(each.times or 0)
        quickest[track] = min(times, quickest.get(track, times))
        until = f"until {track}, of {each.size}, is at its end"
        details.append(f"{each.how} is taken {decimal(times, places=1)} times {until}.")
    if not bars:
        raise Refusal("No action that can be worked out exactly takes a track to its end.")
    answer = [f"{decimal(it, places=1)} for {track}" for track, it in quickest.items()]
    lead = "On average, the fewest actions that take a track to its end are"
    return Figure(lead, answer, bars, [*details, METHOD])
