"""The rolls, actions and shops of a sheet in play, as plain values."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.holders import holder_at
from rules_py.games.kit.acting.scope import Scope
from rules_py.games.kit.long_lists import PAGE, Found, find
from rules_py.games.kit.model.actions import EDGE, MODIFIER, TARGET, Action
from rules_py.games.kit.model.fields import Collection, Field, Part
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.reading.asks import MOST_IN_A_MENU
from rules_py.games.kit.reading.game import model_of
from rules_py.games.kit.sheets import HeldEntry
from rules_py.games.kit.wording.actions import ActionWords
from rules_py.games.kit.wording.effects import joined

_NONE = {"": "None"}


class Control(NamedTuple):
    """The editor for one ask. With `choices` it is a menu."""

    field: Field
    name: str
    value: str
    choices: dict[str, str] | None = None


class Pick(NamedTuple):
    """One answer's own button."""

    answer: str
    label: str
    value: str = ""
    is_off: bool = False


class Offered(NamedTuple):
    action: Action
    controls: list[Control]
    picks: list[Pick]
    note: str


class Shop(NamedTuple):
    """The list of prices of one action. `of` is its catalogue, if it sells items."""

    action: Action
    of: Collection | None
    found: Found
    picks: dict[str, Pick]
    purse: str


def offered(scope: Scope) -> Offered | None:
    """An action's controls and buttons. None if it lacks something, such as a friend to help."""
    action, main, asks = scope.action, scope.action.main_ask, scope.action.asks
    own = [id for id in asks if not _is_shared(action, id)]
    pointing = (id for id in asks if id == main or (id in own and asks[id].source != "typed"))
    menus = {id: asking.options(scope, id) for id in pointing}
    if any(not menu and asks[id].default is None for id, menu in menus.items()):
        return None
    options = menus.get(main, {})
    if options and asks[main].default == "":
        options = options | {"": f"No {asks[main].called.removeprefix('the ')}"}
    picks = _picks(scope, options) if len(options) <= PAGE else []
    note = _note(model_of(scope.play.rules), action, with_dice=not picks)
    controls = (_control(action, id, menus) for id in own if not (id == main and picks))
    return Offered(action, [it for it in controls if it.choices not in (_NONE, {})], picks, note)


def shared_controls(
    actions: list[Action], targets: Mapping[str, str], target: str
) -> Iterator[Control]:
    """What is asked once for all the rolls that stand together."""
    asks = [ask for it in actions for id, ask in it.asks.items() if _is_shared(it, id)]
    fields = {each.field.id: each.field for each in asks}
    if TARGET in fields and targets:
        yield Control(fields[TARGET], TARGET, target, {"": "Nobody", **targets})
    if MODIFIER in fields:
        yield Control(fields[MODIFIER], MODIFIER, "0", _menu(fields[MODIFIER]))
    if EDGE in fields:
        edges = {id: id.capitalize() for each in asks for id in each.field.labels}
        yield Control(fields[EDGE], EDGE, "", {"": "Neither", **edges})


def shop(scope: Scope, view: Mapping[str, Any]) -> Shop:
    action, holder = scope.action, holder_at(scope.play, scope.actor)
    ask, of = action.asks.get(action.main_ask), None
    options = asking.options(scope, action.main_ask) if ask else {"": action.name}
    if ask and ask.collection and ask.source == "new":
        of = holder_at(scope.play, scope.owner_of(ask)).collections.get(ask.collection.id)
    parts = {key: of.items[key] if of else Part(id=key, name=it) for key, it in options.items()}
    found, picks = find(f"shop_{action.id}", parts, view), {}
    for key in found.keys:
        chosen, label = scope.answering(action.main_ask, key), options[key]
        if action.is_usual_advance and not of:  # it is named with what it would become
            field = holder.kind.fields[key]
            label += f" {field.written((scope.lasting or holder).level(field) + 1)}"
        cost = asking.cost_in_words(chosen, action.prices)
        picks[key] = Pick(key, label, cost, is_off=bool(asking.shortfall(chosen, action.prices)))
    look = replace(scope, lasting=None).look
    purses = (place for place, _ in action.prices if not place.name.key.startswith("ask/"))
    purse = " ".join(f"{each.field} to spend: {look(each.name.key)}." for each in purses)
    return Shop(action, of, found, picks, purse)


def brought(action: Action, held: HeldEntry) -> str:
    """The value of an entry that an action goes by, such as a weapon's die."""
    read = (key.removeprefix(f"ask/{action.main_ask}/") for key in action.deciding)
    ids = (*action.asks[action.main_ask].needed, *read)
    return next((held.cell(id).text for id in ids if id in held.kind.fields), "")


def _is_shared(action: Action, id: str) -> bool:
    return action.asks[id].is_usual or (id == TARGET and action.asks[id].source == "someone")


def _picks(scope: Scope, options: Mapping[str, str]) -> list[Pick]:
    if not options:
        return []
    ask = scope.action.asks[scope.action.main_ask]
    holder = holder_at(scope.play, scope.owner_of(ask))

    def value(answer: str) -> str:
        if ask.source == "value":
            return holder.cell(answer).text
        return brought(scope.action, holder.held[answer])

    return [Pick(answer, label, answer and value(answer)) for answer, label in options.items()]


@lru_cache(maxsize=256)
def _note(model: Model, action: Action, with_dice: bool) -> str:
    tell = ActionWords(model, action)
    return joined(tell.paying(), tell.dice() if with_dice else "")


def _menu(field: Field) -> dict[str, str]:
    values = range(field.least, field.most + 1)
    in_order = values[::-1] if field.signed else values
    return {str(each): field.written(each) if each else "0" for each in in_order}


def _control(action: Action, id: str, menus: Mapping[str, dict[str, str]]) -> Control:
    ask = action.asks[id]
    field, name = ask.field, f"ask.{action.id}:{id}"
    none = _NONE if ask.default == "" else {}
    if ask.source != "typed":
        return Control(field, name, "", none | menus[id])
    if field.type == "choice":
        return Control(field, name, ask.default or "", none | field.labels)
    is_short = field.type == "number" and field.most - field.least < MOST_IN_A_MENU
    return Control(field, name, ask.default or "", _menu(field) if is_short else None)
