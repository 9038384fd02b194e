"""An action's effects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from rules_py.words import series

_GOES_WITH = {"otherwise": "if_", "row": "look_up", "from_": "lose", "outcomes": "roll"}
_ENTRY_TEXTS = {id: Field(id=id, name=id, type="text") for id in ("name", "about", "load")}


@dataclass
class EffectReader:
    chains: list["_ChainReader"] = field(default_factory=list)
    """The `roll` effects. Their answers are read last, once every action's asks are known."""

    def steps(
        self, written: Sequence[declared.Effect], names: Names, path: Path
    ) -> tuple[Step, ...]:
        return tuple(self.step(each, names, (*path, at)) for at, each in enumerate(written))

    def step(self, written: declared.Effect, names: Names, path: Path) -> Step:
        _check_keys(written, names, path)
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
        # What is changed belongs to `who`. Formulas always read the one who acts.
        for_another = bool(it.who) or names.for_another
        theirs = names.but(own=names.model.npc) if for_another else names
        if changes := tuple(_changes(it, names, theirs, path)):
            yield Changes(changes)
        if isinstance(it.lose, dict):
            for id, amount in it.lose.items():
                if lost := _numeric(id, theirs, here := (*path, "lose", id)):
                    yield Lose(names.formula(amount, "dice", here), (lost,))
        elif it.lose:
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
            roller = names.but(for_another=for_another)
            outcomes = {
                id: self.steps(each, roller, (*path, "outcomes", id))
                for id, each in it.outcomes.items()
            }
            self.chains.append(
                _ChainReader(chain := Chain(it.roll, {}, outcomes), it, roller, path)
            )
            yield chain
        if it.choose:
            written = it.choose.items()
            options = {k: self.option(k, each, names, (*path, "choose", k)) for k, each in written}
            yield Choose(".".join(map(str, path)), options)


def _check_keys(it: declared.Effect, names: Names, path: Path) -> None:
    people = [key for key, ask in names.asks.items() if ask.source == "someone"]
    if it.who not in ("", PARTY, *people):
        cure = f"Add “ask: {{{it.who}: target}}”, or write {series((*people, PARTY), 'or')}"
        names.note((*path, "who"), f"nobody is asked for as “{it.who}”. {cure}")
    if replace(it, if_="", who="") == declared.Effect():
        names.note(path, "this does nothing. Write its effect under the same “-”")
    for part, needs in _GOES_WITH.items():
        if getattr(it, part) and not getattr(it, needs):
            names.note((*path, part.rstrip("_")), f"this goes with “{needs.rstrip('_')}”")
    if it.from_ and isinstance(it.lose, dict):
        names.note((*path, "from"), "this goes with one amount, as in “lose: d6”")
    if it.with_ and bool(it.roll) == bool(it.give):
        names.note((*path, "with"), "this goes with one of “roll” and “give”")
    if it.who and (it.do or it.choose):
        names.note((*path, "who"), "give each effect inside this one its own “who”")
    elif it.choose and names.for_another:
        names.note(
            (*path, "choose"), "only the one who acts can choose. Put this in the other roll"
        )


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
                chain.answers[key] = _passed_on(text, ask, names, here)

    def check(self) -> None:
        """Runs after every `read_answers`, since passing @stat on makes an action ask for it."""
        chain, it, names, path = self
        actions, here = names.model.actions, (*path, "roll")
        action = actions.get(chain.action)
        if action is None or action.group in ("advances", "npcs"):
            own = [key for key, each in actions.items() if each.group in ("rolls", "actions")]
            names.note(here, unknown(chain.action, "roll or action", own))
            return
        if not (names.own.anywhere or names.for_another) and action.by != "gm":
            names.note(here, "the GM has no sheet to make this with. Say “who” makes it")
        for id in it.outcomes:
            names.known(id, f"outcome of “{action}”", action.outcomes, (*path, "outcomes", id))
        if it.outcomes and action.after:
            cause = (
                f"“{action}” waits for a choice after its dice, so put these in its own outcomes"
            )
            names.note((*path, "outcomes"), cause)
        for key in it.with_:
            names.known(key, f"ask of “{action}”", action.asks, (*path, "with", key))
        for key, ask in action.asks.items():
            if ask.default is None and key not in it.with_:
                names.note(here, f"“{action}” asks for “{key}”. Add “with: {{{key}: …}}”")


def _passed_on(text: str, ask: Ask, names: Names, path: Path) -> Given:
    if ask.source == "typed":
        return names.given(text, ask.field, path)
    own = names.ask(text[1:]) if text.startswith("@") else None
    is_ours = names.for_another and ask.source == "entry" and not ask.is_shared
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
