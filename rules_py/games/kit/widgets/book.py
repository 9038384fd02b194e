"""What the book shows of a game in YAML: its odds, its gear and its bestiary."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rules_py.dice.errors import OddsDeclined
from rules_py.dice.formula.evaluation import Look, Value
from rules_py.dice.formula.tree import Name
from rules_py.dice.formula.words import PLAIN, dice_in_words
from rules_py.dice.odds.bands import columns
from rules_py.games.kit.limits import MAX_CHARTED_ROLLS
from rules_py.games.kit.model.actions import Action
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.odds.of_a_roll import NO_OUTCOME, chances, totals
from rules_py.games.kit.odds.ranges import Span, ranges_of, usual_look
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.state import MOST_AMOUNT
from rules_py.games.kit.wording.effects import capitalized
from rules_py.web.drawing.charts import MOST_SERIES, Chart, Series
from rules_py.web.widget import Call, Context, Widget
from rules_py.words import decimal, signed, with_minus

MOST_COLUMNS = 20
MOST_CHARTS = 3
MOST_CHOICES = 60


class Control(NamedTuple):
    """Without `choices`, a number is typed."""

    label: str
    choices: dict[str, str] | None
    value: str


def roll_charts(rules: KitRules) -> Iterator[Chart]:
    """Each roll's chances as its first value grows, and as each number that it asks for does."""
    model = model_of(rules)
    for action in map(model.actions.__getitem__, islice(rules.rolls, MAX_CHARTED_ROLLS)):
        if not 0 < len(action.outcomes) <= MOST_SERIES:
            continue
        names = sorted(action.deciding.values(), key=lambda each: _is_typed(action, each))
        varied = names[:1] + [each for each in names[1:] if _is_typed(action, each)]
        for name in varied[:MOST_CHARTS] if varied else (None,):
            with suppress(OddsDeclined):
                yield _chart(model, action, name)


def show_chances(
    call: Call, roll: str = "", given: dict[str, str] | None = None, edge: str = "", after: str = ""
) -> Context:
    model = model_of(call.rules)
    rolls = {key: model.actions[key] for key in model.rules.rolls}
    action = rolls.get(roll) or next(iter(rolls.values()))
    controls, values = {}, {}
    for key, name in action.asked_for_odds.items():
        id = re.sub(r"\W", "_", key.partition("/")[2])
        controls[id], values[key] = _control(model, action, name, (given or {}).get(id))
    edge, look = edge if edge in action.ways else "", usual_look(model, action, values)
    found: Context = {"outcomes": None, "totals": None}
    with suppress(OddsDeclined):
        found = {**found, **_found(action, look, edge, after)}
    return {
        "roll": action,
        "rolls": rolls,
        "controls": controls,
        "edge": edge,
        "edges": {each: each.capitalize() or "Neither" for each in action.ways},
        "after": after if after in action.after else "",
        **found,
    }


def _found(action: Action, look: Look, edge: str, after: str) -> Context:
    if action.outcomes:
        found = chances(action, look, edge, action.after.get(after))
        return {"outcomes": [(action.outcomes.get(id), chance) for id, chance in found.items()]}
    odds = totals(action, look, edge)
    bands = columns([odds])
    series = Series("Chance", [odds.between(*each) for each in bands])
    axis, labels = capitalized(PLAIN.amount(action.headline)), list(map(with_minus, bands))
    chart = Chart(action.name, axis, labels, [series])
    return {"totals": chart, "mean": with_minus(decimal(odds.mean(), places=1))}


def _control(model: Model, action: Action, name: Name, typed: str | None) -> tuple[Control, Value]:
    ranges, label = ranges_of(model), _label(name)
    span, value = ranges.of(name, action), ranges.usual(name, action)
    if len(span) > MOST_CHOICES and isinstance(span, range):
        if re.fullmatch(r" *[-−+]?[0-9]{1,5} *", typed or ""):
            value = max(-MOST_AMOUNT, min(int((typed or "").replace("−", "-")), MOST_AMOUNT))
        return Control(label, None, str(value) if typed is None else typed), value
    by_id = {_id(each): each for each in span}
    value = by_id.get(typed or "", value)
    return Control(label, {id: _shown(name, it) for id, it in by_id.items()}, _id(value)), value


def _chart(model: Model, action: Action, varied: Name | None) -> Chart:
    usual = usual_look(model, action, {})
    span: Span = ranges_of(model).of(varied, action) if varied else [0]
    if len(span) > MOST_CHOICES and varied:  # around where it usually is
        first = max(span.index(usual(varied.key)) - MOST_COLUMNS // 2, 0)
        span = span[first : first + MOST_COLUMNS]
    span = span[:: -(-len(span) // MOST_COLUMNS)]
    looks = [usual_look(model, action, {varied.key: each}) for each in span] if varied else [usual]
    found = [chances(action, look) for look in looks]
    series = [Series(it.name, [each[id] for each in found]) for id, it in action.outcomes.items()]
    if any(NO_OUTCOME in each for each in found) and len(series) < MOST_SERIES:
        series.append(Series("No outcome", [each.get(NO_OUTCOME, 0) for each in found]))
    others = {each: usual(key) for key, each in action.deciding.items() if each != varied}
    held = (f"{_label(name)} {_shown(name, it)}" for name, it in others.items() if it)
    labels = [_shown(varied, each) for each in span] if varied else ["Any"]
    axis = _label(varied) if varied else "Roll"
    return Chart(", ".join((action.name, *held)), axis, labels, series, "stacked")


def _is_typed(action: Action, name: Name) -> bool:
    ask = action.asks.get(name.key.removeprefix("ask/"))
    return bool(ask and ask.source == "typed" and ask.field.type == "number")


def _label(name: Name) -> str:
    return capitalized(name.label.removeprefix("the "))


def _id(value: Value) -> str:
    return str(value) if isinstance(value, int | str) else dice_in_words(value)  # type: ignore[arg-type]


def _shown(name: Name, value: Value) -> str:
    if name.sort == "test":
        return "Yes" if value else "No"
    if isinstance(value, int):
        return signed(value) if name.key == "ask/modifier" else with_minus(value)
    return next((each.label for each in name.choices if each.id == value), _id(value))


CHANCES = Widget("chances", show_chances)
CATALOGUE = Widget("catalogue", lambda call: {"model": model_of(call.rules)})
BESTIARY = Widget("bestiary", lambda call: {"model": model_of(call.rules)})
