"""The fields and collections of characters, NPCs and the table."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from typing import Any

from rules_py.dice.formula.tree import ZERO, Scale, names_in
from rules_py.games.kit.declared import fields as declared
from rules_py.games.kit.model.actions import StatBlock
from rules_py.games.kit.model.fields import Collection, Field, Item, Kind, Playbook, Start
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.reading.fields import (
    in_full,
    read_field,
    read_own_start,
    read_start,
    start_of,
)
from rules_py.games.kit.reading.names import Names, listed
from rules_py.games.kit.state import CONDITIONS, GEAR, MOST_BOXES
from rules_py.rules import Named, id_fault
from rules_py.shapes import Path
from rules_py.words import series

# A field, what was written for its start, and where.
_Declared = tuple[Field, int | str | declared.Rolled, Path]
NOTHING = "nothing"
# Two texts stand side by side on a phone if none of their examples is longer than this.
SHORT_TEXT = 16
RAISABLE = "stat, derived value or track"


def read_load(text: str) -> Fraction | int | None:
    """Such as 2, 0.5 or 1/10. None for anything else."""
    text = text.strip().replace(",", ".")
    is_load = re.fullmatch(r"[0-9]{1,3}(?:/[1-9][0-9]{0,3})?|[0-9]{0,3}\.[0-9]{1,4}", text)
    return None if not is_load else int(text) if text.isdigit() else Fraction(text)


def raisable(kind: Kind) -> list[str]:
    return [key for key, each in kind.fields.items() if each.type in ("score", "track")]


class HolderReader:
    """Reads every field's id and type first, since a formula may name a field further down."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._rules = model.rules
        self._fixed = Names(model)
        self._later: list[Callable[[], None]] = []
        self._places: dict[str, Path] = {}

    def read(self) -> None:
        model, rules = self._model, self._rules
        character, npc, table = model.character, model.npc, model.table
        own = Names(model, character)
        for key, scale in rules.scales.items():
            model.scales[key] = Scale(scale.name, tuple(sorted(scale.steps.items())) or ((0, 0),))
        self._add_fields(character, self._character_fields(), own)
        self._add_fields(table, self._table_fields(), self._fixed)
        npc.fields |= character.fields
        only_npcs = self._general(rules.bestiary.fields, "npc_fields", ("bestiary", "fields"))
        self._add_fields(npc, only_npcs, Names(model, npc))
        self._add_collections(own)
        for key in rules.playbooks:
            model.playbooks[key] = self._playbook(key, own)
        for key in rules.npcs:
            model.blocks[key] = self._stat_block(key)
        for each in self._later:
            each()
        npc.starts |= character.starts
        npc.order = self._in_order(npc)
        character.order = tuple(key for key in npc.order if key in character.fields)
        model.stat_dice = self._fixed.optional(rules.stats_by.dice, "dice", ("stats_by", "dice"))

    def _character_fields(self) -> Iterator[_Declared]:
        rules = self._rules
        for key, stat in rules.stats.items():
            field = _field(key, stat, "stats", type="track" if stat.depletes else "score")
            field.signed, field.counts_down = rules.signed_stats, stat.depletes
            yield field, stat.start, ("stats", key, "start")
        for key, derived in rules.derived.items():
            field = _field(key, derived, "derived", type="score")
            yield field, derived.formula, ("derived", key, "formula")
        yield from _tracks(rules.tracks, "tracks")
        for key, number in rules.numbers.items():
            field = _field(key, number, "numbers", type="number")
            field.least, field.most = number.least, number.most
            yield field, number.start, ("numbers", key, "start")
        yield from self._general(rules.fields, "fields", ("fields",))
        for key, text in rules.texts.items():
            field = _field(key, text, "texts", type="text")
            field.is_short = 0 < max(map(len, text.examples), default=0) <= SHORT_TEXT
            yield field, "", ("texts", key, "")

    def _table_fields(self) -> Iterator[_Declared]:
        for key, clock in self._rules.clocks.items():
            yield _field(key, clock, "clocks", type="track"), clock.size, ("clocks", key, "size")
        yield from _tracks(self._rules.shared_tracks, "shared_tracks")
        yield from self._general(self._rules.shared_fields, "shared_fields", ("shared_fields",))

    def _general(
        self, fields: Mapping[str, declared.AnyField], group: str, path: Path
    ) -> Iterator[_Declared]:
        for key, each in fields.items():
            field = read_field(key, in_full(each), self._fixed, (*path, key))
            part, start = start_of(field, in_full(each))
            yield replace(field, group=group), start, (*path, key, part)

    def _add_fields(
        self, kind: Kind, fields: Iterator[_Declared], names: Names, of_entry: bool = False
    ) -> None:
        found = list(fields)
        for field, _, path in found:
            kind.fields[field.id] = field
            other = path if of_entry else self._places.setdefault(field.id, path)
            if other != path:
                names.note(path[:-1], f"the id “{field.id}” is in “{other[0]}” too. Choose another")
            elif field.group != "texts" and (fault := id_fault(field.id)):
                names.note(path[:-1], fault)

        def read_starts() -> None:
            for field, written, path in found:
                if written == "":
                    continue
                scope = self._fixed if of_entry and field.type != "dice" else names
                kind.starts[field.id] = start = read_start(field, written, scope, path)
                if field.is_rolled(start) and (of_entry or kind is self._model.table):
                    names.note(path, "only a character’s or an NPC’s values can be rolled")

        self._later.append(read_starts)

    def _add_collections(self, own: Names) -> None:
        model, rules, gear = self._model, self._rules, self._rules.gear
        found = {key: self._list(key, it, own, ("lists", key)) for key, it in rules.lists.items()}
        found[CONDITIONS] = Collection(
            id=CONDITIONS, name="Conditions", group="conditions", kind=Kind(), items={}
        )
        self._add_items(found[CONDITIONS], rules.conditions, own, ("conditions",))
        found[GEAR] = self._collection(GEAR, gear.name, gear, gear.items, own, ("gear",))
        found[GEAR].group, found[GEAR].load_name = "gear", gear.load_name
        found[GEAR].is_counted = found[GEAR].comes_and_goes = True
        found[CONDITIONS].comes_and_goes = True
        model.character.collections = model.npc.collections = found
        model.character.anywhere = model.npc.anywhere = dict(found)
        for at, ids in enumerate(gear.rolled):
            model.gear_dice.append(self._gear_die(ids, ("gear", "rolled", at)))
        for key, each in rules.shared_lists.items():
            shared = self._list(key, each, self._fixed, ("shared_lists", key))
            shared.pick, shared.comes_and_goes = 0, True
            model.table.collections[key] = model.table.anywhere[key] = shared

    def _gear_die(self, ids: tuple[str, ...] | dict[str, int], path: Path) -> tuple[str, ...]:
        faces, items = Counter(ids), self._rules.gear.items
        for id in faces.keys() - {NOTHING}:
            place = id if isinstance(ids, dict) else ids.index(id)
            self._fixed.known(id, "gear", items, (*path, place))
        return tuple(id if id in items else "" for id in faces.elements()) or ("",)

    def _list(self, key: str, written: declared.PickList, names: Names, path: Path) -> Collection:
        if len(path) == 2 and (fault := id_fault(key)):
            names.note(path, fault)
        made = self._collection(key, written.name, written, written.items, names, path)
        made.about, made.pick = written.about, written.pick or 0
        return made

    def _collection(
        self,
        id: str,
        name: str,
        written: declared.Collection,
        items: Mapping[str, declared.Item],
        names: Names,
        path: Path,
    ) -> Collection:
        made = Collection(id=id, name=name, kind=Kind(), items={}, write_in=written.write_in)
        fields = self._general(written.fields, "fields", (*path, "fields"))
        self._add_fields(made.kind, fields, names, of_entry=True)
        self._add_items(made, items, names, (*path, "items"))
        flags = [key for key, each in made.kind.fields.items() if each.type == "flag"]
        if written.only_if and names.known(written.only_if, "flag", flags, (*path, "only_if")):
            made.only_if = written.only_if
        for key in {"name", "about", "load"} & made.kind.fields.keys():
            names.note((*path, "fields", key), f"every entry has a “{key}” already")

        def read_limit() -> None:
            made.limit = names.optional(written.limit, "number", (*path, "limit"))

        self._later.append(read_limit)
        return made

    def _add_items(
        self, into: Collection, items: Mapping[str, declared.Item], names: Names, path: Path
    ) -> None:
        for key, it in items.items():
            item = Item(id=key, name=it.name, about=it.about, tags=it.tags)
            into.items[key] = item
            if isinstance(it, declared.GearItem) and it.load != 1:
                if (load := read_load(str(it.load))) is None:
                    cause = f"a load is from 0 to {MOST_BOXES}, and may be written as 0.5 or 1/10"
                    names.note((*path, key, "load"), cause)
                item.load = load or 0

        def read_values() -> None:
            can_rise = raisable(names.own)
            for key, it in items.items():
                item, here = into.items[key], (*path, key)
                for part, amounts, kept in (
                    ("adds", it.adds, item.adds),
                    ("sets", it.sets, item.sets),
                ):
                    for id, amount in amounts.items():
                        if names.known(id, RAISABLE, can_rise, (*here, part, id)):
                            kept[id] = amount
                item.starts = _starts(it.fields, into.kind, "field", names, (*here, "fields"))
                for id, start in item.starts.items():
                    if into.kind.fields[id].is_rolled(start):
                        names.note((*here, "fields", id), "this is a number, so it has no dice")
                if isinstance(it, declared.Condition):
                    item.when = names.optional(it.when, "test", (*here, "when"))

        self._later.append(read_values)

    def _playbook(self, key: str, own: Names) -> Playbook:
        written, path, kind = self._rules.playbooks[key], ("playbooks", key), self._model.character
        if fault := id_fault(key):
            own.note(path, fault)
        made = Playbook(id=key, name=written.name, about=written.about, gear=written.gear)
        for item, place in listed(written.gear, (*path, "gear")):
            own.known(item, "gear", self._rules.gear.items, place)
        for id, each in written.lists.items():
            made.lists[id] = own_list = self._list(id, each, own, (*path, "lists", id))
            if id not in kind.anywhere or kind.anywhere[id] is kind.collections.get(id):
                first = kind.anywhere.get(id, own_list)
                kind.anywhere[id] = replace(first, items=dict(first.items), pick=0)
            kind.anywhere[id].items |= own_list.items

        def read_starts() -> None:
            numbers = {id: str(each) for id, each in written.start.items()}
            made.starts = _starts(numbers, kind, "stat or number", own, (*path, "start"))
            made.starts |= _starts(written.fields, kind, "field", own, (*path, "fields"))

        self._later.append(read_starts)
        return made

    def _stat_block(self, key: str) -> StatBlock:
        it, npc = self._rules.npcs[key], self._model.npc
        made = StatBlock(
            id=key, name=it.name, about=it.about, tags=it.tags, secret=it.secret, boxes=it.boxes
        )

        def read_starts() -> None:
            for part, what in (("tracks", "track"), ("stats", "stat or field")):
                names, path = Names(self._model, npc), ("npcs", key, part)
                made.starts |= _starts(getattr(it, part), npc, what, names, path)

        self._later.append(read_starts)
        return made

    def _in_order(self, kind: Kind) -> tuple[str, ...]:
        needs: dict[str, list[str]] = {key: [] for key in kind.fields}
        for key, start in kind.starts.items():
            needs[key] = _read_by(start) if kind.fields[key].is_numeric else []
        for item in kind.automatic:
            needs[node := f"has:{CONDITIONS}:{item.id}"] = _read_by(item.when or ZERO)
            for key in (*item.adds, *item.sets):
                needs[key].append(node)
        try:
            return tuple(it for it in TopologicalSorter(needs).static_order() if it in kind.fields)
        except CycleError as error:
            first, *others = [each.rpartition(":")[2] for each in error.args[1][:0:-1]]
            path = self._places.get(first) or ("conditions", first, "when")
            through = f", by way of {series(others)}" if others else ""
            self._fixed.note(path, f"this is worked out from itself{through}")
            return ()


def _field(key: str, written: Named, group: str, **more: Any) -> Field:
    ending = getattr(written, "at_the_end", "")
    return Field(
        id=key, name=written.name, about=written.about, group=group, at_the_end=ending, **more
    )


def _tracks(tracks: Mapping[str, declared.Track], group: str) -> Iterator[_Declared]:
    for key, track in tracks.items():
        field = _field(key, track, group, type="track", counts_down=track.counts_down)
        yield field, track.size, (group, key, "size")


def _starts(
    written: Mapping[str, str | declared.Rolled], kind: Kind, what: str, names: Names, path: Path
) -> dict[str, Start]:
    texts = {key: it if isinstance(it, str) else it.rolled for key, it in written.items()}
    return {
        key: read_own_start(kind.fields[key], text, names, (*path, key))
        for key, text in texts.items()
        if names.known(key, what, kind.fields, (*path, key))
    }


def _read_by(start: Start) -> list[str]:
    keys = () if isinstance(start, str) else names_in(start)
    return [key.removeprefix("own/").removesuffix(".most") for key in keys]
