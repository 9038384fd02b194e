"""Rolls, actions, advances and the rolls of NPCs, which are all actions."""

from collections.abc import Mapping
from typing import Any

from rules_py.dice.expression import Number
from rules_py.dice.formula.tree import Choice, Comparison, Formula, Name, Wanted, has_dice, names_in
from rules_py.games.kit import cites
from rules_py.games.kit.declared import actions as declared
from rules_py.games.kit.model.actions import (
    CHOICE,
    EDGE,
    MODIFIER,
    STAT,
    Action,
    Ask,
    Chain,
    Change,
    Changes,
    Choose,
    Consult,
    Give,
    Lose,
    Place,
    Source,
    Step,
    Which,
    formulas_of,
)
from rules_py.games.kit.model.fields import Field, Kind, label_of
from rules_py.games.kit.model.game import Model, advance_id
from rules_py.games.kit.reading.asks import among_values, read_asks
from rules_py.games.kit.reading.effects import EffectReader, read_prices
from rules_py.games.kit.reading.holders import RAISABLE, raisable
from rules_py.games.kit.reading.names import Names, listed
from rules_py.games.kit.reading.rolls import EDGES, read_roll
from rules_py.rules import id_fault
from rules_py.shapes import Path


class ActionReader:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._effects = EffectReader()
        self._unsettled: list[tuple[Action, declared.Action, Names]] = []
        asked = model.rules.modifier
        modifier = Field(id=MODIFIER, name=asked.name, type="number", signed=True)
        modifier.least, modifier.most = asked.least, asked.most
        self._modifier = Ask(field=modifier, default="0", is_usual=True)

    def read(self) -> None:
        model, rules = self._model, self._model.rules
        for group, written in (("rolls", rules.rolls), ("actions", rules.actions)):
            for key, each in written.items():
                if fault := id_fault(key) or (key in model.actions and "a roll has this id too"):
                    Names(model).note((group, key), fault)
                model.actions[key] = self._action(key, each, (group, key))
                model.actions[key].rule = cites.of_roll(key)
        for key, advance in rules.advances.items():
            model.actions[advance_id(key)] = self._advance(key, advance)
        for npc in rules.npcs:
            self._read_npc(npc)
        for chain in self._effects.chains:
            chain.read_answers()
        for action, it, names in self._unsettled:
            _settle_stat(action, it, names)
            _settle_asks(action, names.used)
            _check_losses(action, names)
        for chain in self._effects.chains:
            chain.check()

    def _read_npc(self, npc: str) -> None:
        rules, block = self._model.rules, self._model.blocks[npc]
        for group in ("rolls", "actions"):
            for key, written in getattr(rules.npcs[npc], group).items():
                id, path = f"{npc}-{key}", ("npcs", npc, group, key)
                if key in block.actions:
                    Names(self._model).note(path, "a roll has this id too")
                if isinstance(written, str):
                    usual = vars(rules.bestiary.each_roll)
                    roll = declared.Roll(name=label_of(key), dice=written, **usual)
                    action = self._action(id, roll, path, ("bestiary", "each_roll"))
                else:
                    action = self._action(id, written, path)
                block.actions[key] = self._model.actions[id] = action

    def _names(self, by: str, ask: Mapping[str, declared.AnyAsk], path: Path) -> Names:
        own = {"character": self._model.character, "gm": Kind()}.get(by, self._model.npc)
        names = Names(self._model, own, in_play=True)
        return names.but(asks=read_asks(ask, names, (*path, "ask")))

    def _action(self, id: str, it: declared.Action, path: Path, shared: Path = ()) -> Action:
        """`shared` is where all but its dice is written, if other actions have that too."""
        action = Action(id=id, name=it.name, about=it.about, group=str(path[0]), path=path)
        action.is_usual = bool(shared)
        action.by = "npc" if action.group == "npcs" else it.by
        names = self._names(action.by, it.ask, shared or path)
        action.needs = _needs(it.needs, names.but(asks={}), (*path, "needs"))
        names = names.but(added_asks=self._added_asks(it, names, path))
        action.prices = read_prices(it.pay, names, (*path, "pay"))
        if isinstance(it, declared.Roll):
            names = read_roll(action, it, names, self._effects, shared or path)
        action.steps = self._effects.steps(it.do, names, (*(shared or path), "do"))
        action.asks = {**names.added_asks, **names.asks}
        self._unsettled.append((action, it, names))
        return action

    def _added_asks(self, it: declared.Action, names: Names, path: Path) -> dict[str, Ask]:
        stats = it.stats or tuple(key for key in self._model.stats if key in names.own.fields)
        stat = Field(id=STAT, name=label_of(STAT), type="number")
        asks = {STAT: among_values(stat, stats, names, (*path, "stats"))}
        if isinstance(it, declared.Roll):
            if it.modifier:
                asks[MODIFIER] = self._modifier
            if edges := [Choice(each, each, each) for each in EDGES if getattr(it, each)]:
                edge = Field(id=EDGE, name="Advantage", type="choice", choices=tuple(edges))
                asks[EDGE] = Ask(field=edge, default="", is_usual=True)
        for key in (asks.keys() - {STAT}) & names.asks.keys():
            names.note((*path, "ask", key), "this roll asks for that already. Choose another id")
        return asks

    def _advance(self, key: str, it: declared.Advance) -> Action:
        path, rule = ("advances", key), cites.ADVANCES
        action = Action(
            id=advance_id(key), name=it.name, about=it.about, group="advances", path=path, rule=rule
        )
        names = self._names("character", it.ask, path)
        if sum(map(bool, (it.raises, it.pick_from, it.do))) != 1:
            names.note(path, "an advance needs one of “raises”, “pick_from” and “do”")
        if len(names.asks) > bool(it.do) or any(a.source == "typed" for a in names.asks.values()):
            names.note((*path, "ask"), "an advance with “do” may ask for one thing to point at")
        action.asks = dict(names.asks)
        action.steps = self._effects.steps(it.do, names, (*path, "do"))
        if current := _raising(action, it, names) or _picking(action, it, names):
            names = names.but(added={"current": current})
        purses = [k for k, each in names.own.fields.items() if each.type in ("number", "track")]
        if names.known(it.paid_with, "number or track", purses, (*path, "paid_with")):
            place = names.place(it.paid_with, (*path, "paid_with"))
            price = names.formula(it.price, "number", (*path, "price"))
            action.prices = ((place, price),) if place else ()
        for effect in action.effects:
            has_its_own = any(map(has_dice, formulas_of(effect)))
            if has_its_own or isinstance(effect, Chain | Choose | Consult):
                cause = "an advance can be bought while the GM is away, so it cannot roll or choose"
                names.note((*path, "do"), cause)
        _settle_asks(action, names.used)
        return action


def _needs(text: str, names: Names, path: Path) -> Formula | None:
    if not text or (set("@(<=>") & set(text) and not names.items(text)):
        return names.optional(text, "test", path)
    return names.holding_or_none(text, path)


def _settle_stat(action: Action, it: declared.Action, names: Names) -> None:
    """A stat is asked for only if something uses it."""
    if not {f"ask/{STAT}", f"ask/{STAT}/most"} & names.used and STAT not in names.asks:
        del action.asks[STAT]
        if it.stats:
            names.note((*action.path, "stats"), "these are for @stat, which this roll never uses")
    for key, ask in action.asks.items():
        if ask.source == "value" and not (ask.among or it.stats):
            names.note(action.path, f"it uses @{key}, but there is no stat to choose")


def _settle_asks(action: Action, used: set[str]) -> None:
    for key, ask in action.asks.items():
        prefix = f"ask/{key}/"
        if ask.source == "someone" and action.ways and not action.rests_on(key):
            ask.default = ""  # the dice can be rolled at nobody
        if ask.source == "entry" and ask.collection:
            fields = ask.collection.kind.fields.values()
            read = (each for each in fields if prefix + each.id in used)
            kinds = {each.id: each.type for each in read if each.type in ("dice", "track")}
            # A weapon is chosen for its die, whether or not it has uses too.
            dice = tuple(id for id, kind in kinds.items() if kind == "dice")
            ask.needed = dice or tuple(kinds)


def _check_losses(action: Action, names: Names) -> None:
    """`@lost` knows only of the action's own `lose`, and would be 0 for anything else."""
    losses = (each for each in action.effects if isinstance(each, Lose))
    known = {f"lost/{place.name.key}" for each in losses for place in each.places}
    for key, name in names_in(*action.formulas).items():
        if key.startswith("lost/") and key not in known:
            names.note(action.path, f"it reads {name.label}, but has no “lose” of its own for that")


def _choice(source: Source, **more: Any) -> Ask:
    field = Field(id=CHOICE, name=label_of(CHOICE), type="number")
    return Ask(field=field, source=source, is_usual=True, **more)


def _raising(action: Action, it: declared.Advance, names: Names) -> Name | None:
    can_rise, ids = raisable(names.own), listed(it.raises, (*action.path, "raises"))
    among = tuple(id for id, path in ids if names.known(id, RAISABLE, can_rise, path))
    if not among:
        return None
    current = Name(f"ask/{CHOICE}/most", "number", "its value now")
    below = None if it.most is None else Comparison(current, Wanted("<", Number(it.most)))
    action.asks = {CHOICE: _choice(source="value", among=among, test=below)}
    raised = Change("add", Place(current, names.own.fields[among[0]]), Number(1))
    action.steps = (Step((Changes((raised,)),)),)
    return current


def _picking(action: Action, it: declared.Advance, names: Names) -> Name | None:
    lists = {key: each for key, each in names.own.anywhere.items() if each.group == "lists"}
    if not (it.pick_from and names.known(it.pick_from, "list", lists, (*action.path, "pick_from"))):
        return None
    picked = lists[it.pick_from]
    action.asks = {CHOICE: _choice(source="new", collection=picked)}
    action.steps = (Step((Give(Which(picked, False, picked.name, ask=CHOICE), {}),)),)
    return Name(f"own/count:{picked.id}", "number", "how many you have")
