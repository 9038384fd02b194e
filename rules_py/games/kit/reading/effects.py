"""An action's effects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules_py.games.kit.declared import actions as declared
from rules_py.games.kit.model.actions import (
    ALL_OF_THEM,
    PARTY,
    Ask,
    Chain,
    Change,
    Changes,
    Choose,
    Consult,
    Copied,
    Effect,
    Give,
    Given,
    Lose,
    Option,
    Place,
    Price,
    Remove,
    Reveal,
    Say,
    Step,
    Which,
)
from rules_py.games.kit.model.fields import Field
from rules_py.games.kit.reading.names import Names, listed, unknown
from rules_py.shapes import Path

_ENTRY_TEXTS = {id: Field(id=id, name=id, type="text") for id in ("name", "about", "load")}


@dataclass
class EffectReader:
    chains: list["_ChainReader"] = field(default_factory=list)
    """These can be read only once every action's asks are known."""

    def steps(
        self, written: Sequence[declared.Effect], names: Names, path: Path
    ) -> tuple[Step, ...]:
        return tuple(self.step(each, names, (*path, at)) for at, each in enumerate(written))

    def step(self, written: declared.Effect, names: Names, path: Path) -> Step:
        people = [key for key, ask in names.asks.items() if ask.source == "someone"]
        if written.who:
            names.known(written.who, "one who is asked for", [*people, PARTY], (*path, "who"))
        for part, needs in (("otherwise", "if_"), ("row", "look_up"), ("from_", "lose")):
            if getattr(written, part) and not getattr(written, needs):
                names.note((*path, part.rstrip("_")), f"this goes with “{needs.rstrip('_')}”")
        if written.with_ and bool(written.roll) == bool(written.give):
            names.note((*path, "with"), "this goes with one of “roll” and “give”")
        if written.who and (written.do or written.choose):
            names.note((*path, "who"), "give each effect inside this one its own “who”")
        return Step(
            tuple(self._effects(written, names, path)),
            names.optional(written.if_, "test", (*path, "if")),
            written.who,
            self.steps(written.do, names, (*path, "do")),
            self.steps(written.otherwise, names, (*path, "otherwise")),
            written.in_words,
            path,
        )

    def option(self, id: str, written: declared.Option, names: Names, path: Path) -> Option:
        return Option(
            id=id,
            name=written.name,
            about=written.about,
            test=names.optional(written.if_, "test", (*path, "if")),
            prices=read_prices(written.pay, names, (*path, "pay")),
            steps=self.steps(written.do, names, (*path, "do")),
            in_words=written.in_words,
        )

    def _effects(self, it: declared.Effect, names: Names, path: Path) -> Iterator[Effect]:
        # What is changed belongs to `who`. Formulas are always those of the one who acts.
        theirs = names.but(own=names.model.npc) if it.who else names
        if changes := tuple(_changes(it, names, theirs, path)):
            yield Changes(changes)
        if it.lose:
            ids = listed(it.from_, (*path, "from"))
            if not ids:
                names.note((*path, "lose"), "say what it is lost from, as in “from: [hp]”")
            places = (_numeric(id, theirs, place) for id, place in ids)
            yield Lose(names.formula(it.lose, "dice", (*path, "lose")), tuple(filter(None, places)))
        yield from _in_collections(it, names, theirs, path)
        people = {key: ask for key, ask in names.asks.items() if "npcs" in ask.among}
        if it.reveal and names.known(it.reveal, "NPC who is asked for", people, (*path, "reveal")):
            yield Reveal(people[it.reveal])
        if it.say:
            yield Say(it.say)
        tables = names.model.rules.oracles
        if it.roll_on and names.known(it.roll_on, "random table", tables, (*path, "roll_on")):
            yield Consult(it.roll_on, None)
        if it.look_up and names.known(it.look_up, "random table", tables, (*path, "look_up")):
            if not it.row:
                names.note((*path, "look_up"), "say which “row” is looked up")
            yield Consult(it.look_up, names.optional(it.row, "dice", (*path, "row")))
        if it.roll:
            self.chains.append(_ChainReader(chain := Chain(it.roll, {}), it, names, path))
            yield chain
        if it.choose:
            here = (*path, "choose")
            options = {k: self.option(k, each, names, (*here, k)) for k, each in it.choose.items()}
            yield Choose(".".join(map(str, path)), options)


def read_prices(written: Mapping[str, str], names: Names, path: Path) -> tuple[Price, ...]:
    return tuple(
        (place, names.formula(text, "number", (*path, id)))
        for id, text in written.items()
        if (place := _numeric(id, names, (*path, id)))
    )


def _numeric(id: str, names: Names, path: Path) -> Place | None:
    place = names.place(id, path)
    if place and (not place.field.is_numeric or place.name.key.endswith((".most", "/most"))):
        names.note(path, "this takes a stat, a number or a track")
        return None
    return place


def _changes(it: declared.Effect, names: Names, theirs: Names, path: Path) -> Iterator[Change]:
    for part in ("add", "set", "mark", "tick"):
        for id, text in getattr(it, part).items():
            here = (*path, part, id)
            if part in ("mark", "tick") and not _can_be_marked(id, part == "tick", theirs, here):
                continue
            if (place := theirs.place(id, here)) is None:
                continue
            if part == "set":
                yield Change("set", place, names.given(text, place.field, here))
            elif part != "add" and place.field.type != "track":
                names.note(here, "only a track or a clock has boxes. Use “add”")
            elif place.field.is_numeric or place.field.type == "choice":
                how = "add" if part == "add" else "mark"
                yield Change(how, place, names.formula(text, "dice", here))
            else:
                names.note(here, f"nothing can be added to a {place.field.type}. Use “set”")


def _can_be_marked(id: str, is_tick: bool, names: Names, path: Path) -> bool:
    fields = (*names.own.fields.values(), *names.model.table.fields.values())
    known = [each.id for each in fields if each.type == "track" and each.is_clock == is_tick]
    is_asked = names.ask(id.partition(".")[0]) is not None and id not in names.own.fields
    return is_asked or names.known(id, "clock" if is_tick else "track", known, path)


def _in_collections(
    it: declared.Effect, names: Names, theirs: Names, path: Path
) -> Iterator[Give | Remove]:
    here, is_all = (*path, "many"), it.many == "all" and not it.give
    many = ALL_OF_THEM if is_all else names.optional(it.many, "dice", here)
    found: list[Give | Remove] = []
    for part, source in (("remove", "entry"), ("give", "new")):
        for id, place in listed(getattr(it, part), (*path, part)):
            if which := _which(id, source, theirs, place):
                is_counted = which.collection.is_counted and (which.item or which.ask)
                which = which._replace(many=many if is_counted and not it.with_ else None)
                given = part == "give" and _give(which, it.with_, names, place, (*path, "with"))
                found.append(given or Remove(which))
    if many and not any(each.which.many for each in found):
        names.note(here, "this goes with an item of gear to “give” or “remove”, and no “with”")
    yield from found


def _which(id: str, source: str, names: Names, path: Path) -> Which | None:
    ask, collections = names.asks.get(id), names.collections()
    if ask and ask.collection and ask.source == source:
        return Which(ask.collection, ask.is_shared, ask.called, ask=id)
    found = names.items(id)
    if len(found) == 1:
        collection, is_shared, item = found[0]
        if collection.items[item].when:
            names.note(path, "this condition has a “when”, so it comes and goes by itself")
        return Which(collection, is_shared, collection.items[item].name, item=item)
    if found:
        lists = [key for key, (each, _) in collections.items() if id in each.items]
        names.note(path, f"more than one list has “{id}”. Say which, as in {lists[0]}.{id}")
    elif id in collections:
        return Which(*collections[id], collections[id][0].name)
    else:
        names.note(path, unknown(id, "condition, item or list", [*names.item_ids(), *collections]))
    return None


def _give(which: Which, written: Mapping[str, str], names: Names, place: Path, path: Path) -> Give:
    if not (which.item or which.ask) and not (which.collection.write_in and "name" in written):
        names.note(place, "a new entry needs a list with “write_in: true”, and “with: {name: …}”")
    fields = _ENTRY_TEXTS | which.collection.kind.fields
    values = {
        key: names.given(text, fields[key], (*path, key))
        for key, text in written.items()
        if names.known(key, "field", fields, (*path, key))
    }
    return Give(which, values)


class _ChainReader(NamedTuple):
    chain: Chain
    written: declared.Effect
    names: Names
    path: Path

    def read_answers(self) -> None:
        chain, it, names, path = self
        action = names.model.actions.get(chain.action)
        for key, text in it.with_.items():
            if action and (ask := action.asks.get(key)):
                here = (*path, "with", key)
                chain.answers[key] = _passed_on(text, ask, bool(it.who), names, here)

    def check(self) -> None:
        """An action may use @stat in its answers alone, so only now is it known what each asks."""
        chain, it, names, path = self
        actions, here = names.model.actions, (*path, "roll")
        action = actions.get(chain.action)
        if action is None or action.group in ("advances", "npcs"):
            own = [key for key, each in actions.items() if each.group in ("rolls", "actions")]
            names.note(here, unknown(chain.action, "roll or action", own))
            return
        if not (names.own.anywhere or it.who) and action.by != "gm":
            names.note(here, "the GM has no sheet to make this with. Say “who” makes it")
        for key in it.with_:
            names.known(key, f"ask of “{action}”", action.asks, (*path, "with", key))
        for key, ask in action.asks.items():
            if ask.default is None and key not in it.with_:
                names.note(here, f"“{action}” asks for “{key}”. Add “with: {{{key}: …}}”")


def _passed_on(text: str, ask: Ask, by_another: bool, names: Names, path: Path) -> Given:
    if ask.source == "typed":
        return names.given(text, ask.field, path)
    own = names.ask(text[1:]) if text.startswith("@") else None
    is_ours = by_another and ask.source == "entry" and not ask.is_shared
    if own and (own.source, own.collection) == (ask.source, ask.collection) and not is_ours:
        names.used.add(f"ask/{own.field.id}")
        return Copied(f"answer/{own.field.id}", own.called)
    if ask.source == "value":
        names.known(text, "value that it can be rolled with", ask.among, path)
    else:
        names.note(
            path, f"pass on something of the same kind that was asked for, as @{ask.field.id}"
        )
    return text
