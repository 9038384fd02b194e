"""Works out the present value of every field, from what is stored and what the rules say."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil
from typing import Any, NamedTuple

from rules_py.dice.errors import NotationError
from rules_py.dice.expression import Expression
from rules_py.dice.formula.evaluation import Value, number, to_roll
from rules_py.dice.formula.tree import ZERO
from rules_py.dice.formula.words import dice_in_words
from rules_py.dice.notation.parser import parse
from rules_py.games.kit.model.fields import IS_NPC, Collection, Field, Item, Kind, Start, Template
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.reading.holders import read_load
from rules_py.games.kit.state import (
    CONDITIONS,
    Entry,
    Foe,
    Holder,
    KitCharacter,
    Values,
    entries_of,
    plain,
    with_entries,
)
from rules_py.limits import MAX_NUMBER


class Cell(NamedTuple):
    """One field as it stands. A track that has shrunk keeps all its `marks`."""

    field: Field
    value: Any
    size: int = 0
    marks: int = 0

    @property
    def has_ended(self) -> bool:
        return self.field.type == "track" and self.marks >= self.size

    @property
    def ending(self) -> str:
        return self.field.at_the_end if self.has_ended else ""

    @property
    def is_blank(self) -> bool:
        return not self.size if self.field.type == "track" else self.value in (0, "", ZERO)

    @property
    def text(self) -> str:
        match self.field.type:
            case "text":
                return str(self.value)
            case "choice":
                return self.field.labels[self.value]
            case "flag":
                return "yes" if self.value else "no"
            case "dice":
                return "" if self.is_blank else dice_in_words(self.value)
        return self.field.written(self.value)


class Thing:
    """Anything with fields: a `Sheet`, or an entry on one."""

    def __init__(self, kind: Kind, template: Template | None, state: Values) -> None:
        self.kind = kind
        self.template = template
        self.state = state
        self._cells: dict[str, Cell] = {}

    @property
    def holder(self) -> "Sheet":
        raise NotImplementedError

    def changed(self, state: Any) -> "Sheet":
        """The whole sheet as it would be if this thing had another state."""
        raise NotImplementedError

    def start(self, id: str) -> Start | None:
        own = self.template.starts.get(id) if self.template else None
        return self.kind.starts.get(id) if own is None else own

    def cell(self, id: str) -> Cell:
        if id not in self._cells:
            self._cells[id] = self._worked_out(self.kind.fields[id])
        return self._cells[id]

    @property
    def cells(self) -> list[Cell]:
        return [self.cell(id) for id in self.kind.fields]

    def read(self, key: str) -> Value:
        """The value of a name. What this thing does not have is 0."""
        if key.startswith("is:"):
            return int(bool(self.template and key[3:] in self.template.answers_to))
        id, _, most = key.partition(".")
        if id not in self.kind.fields:
            return 0
        cell = self.cell(id)
        value: Value = cell.size if most and cell.field.type == "track" else cell.value
        return value

    def level(self, field: Field) -> int:
        """A score or a track's size, before any item's `sets` is applied."""
        given = self.state.stats.get(field.id, 0) + self.state.raised.get(field.id, 0)
        return max(-MAX_NUMBER, min(self.from_start(field) + given, MAX_NUMBER))

    def _final(self, field: Field) -> int:
        return self.level(field)

    def from_start(self, field: Field) -> int:
        start = self.start(field.id)
        if start is None or isinstance(start, str) or field.is_rolled(start):
            return 0
        return number(start, self.holder.look)

    def _worked_out(self, field: Field) -> Cell:
        id, state = field.id, self.state
        match field.type:
            case "score":
                return Cell(field, self._final(field))
            case "track":
                size, marks = max(self._final(field), 0), state.marks.get(id, 0)
                marked = min(marks, size)
                return Cell(field, size - marked if field.counts_down else marked, size, marks)
            case "number" | "flag":
                value = state.numbers[id] if id in state.numbers else self.from_start(field)
                return Cell(field, value if field.type == "number" else int(bool(value)))
            case "text":
                return Cell(field, state.texts.get(id, self.start(id) or ""))
            case "choice":
                given = (state.choices.get(id), self.start(id), field.choices[0].id)
                return Cell(field, next(each for each in given if each in field.labels))
        start = self.start(id)
        if id in state.choices or start is None or isinstance(start, str):
            return Cell(field, dice_in_notation(state.choices.get(id, "")))
        return Cell(field, to_roll(start, self.holder.look))


class HeldEntry(Thing):
    """An entry of a collection."""

    template: Item | None
    state: Entry

    def __init__(self, holder: "Sheet", key: str, entry: Entry, of: Collection) -> None:
        super().__init__(of.kind, of.items.get(entry.item), entry)
        self.key = key
        self.collection = of
        self._holder = holder

    @property
    def holder(self) -> "Sheet":
        return self._holder

    def changed(self, state: Entry) -> "Sheet":
        return self._holder.with_entries({**self._holder.entries, self.key: state})

    @property
    def name(self) -> str:
        return self.state.name or (self.template.name if self.template else "")

    @property
    def load(self) -> Fraction | int:
        """The load of one, however many are held."""
        own = read_load(self.state.load) if self.state.load else None
        return self.usual_load if own is None else own

    @property
    def usual_load(self) -> Fraction | int:
        return self.template.load if self.template else 1

    def has_all(self, ids: Iterable[str]) -> bool:
        """Whether each of those fields has a value, as a weapon has its die."""
        return not any(self.cell(id).is_blank for id in ids if id in self.kind.fields)

    @property
    def counts(self) -> bool:
        """Whether what it adds is in force."""
        return not self.collection.only_if or bool(self.read(self.collection.only_if))


class Sheet(Thing):
    """A character, an NPC or the table, with all that it holds."""

    state: Holder

    def __init__(self, model: Model, state: Holder) -> None:
        self.model = model
        if isinstance(state, KitCharacter):
            playbook = model.playbooks.get(state.playbook)
            super().__init__(model.character, playbook, state)
            own = playbook.lists if playbook else {}
        else:
            block = model.blocks.get(state.block) if isinstance(state, Foe) else None
            super().__init__(model.npc if isinstance(state, Foe) else model.table, block, state)
            own = {}
        self.collections = own | {k: it for k, it in self.kind.collections.items() if k not in own}
        self._conditions: dict[str, int] = {}
        self.entries = entries_of(state)
        """Every stored entry. `held` has only those that the rules still know."""
        self.held = {
            key: HeldEntry(self, key, entry, found)
            for key, entry in self.entries.items()
            if entry.many and (found := self._collection_of(entry))
        }
        for id in self.kind.order:  # in order, so that a long chain of formulas never recurses
            if self.kind.fields[id].is_numeric:
                self.cell(id)

    @property
    def holder(self) -> "Sheet":
        return self

    def changed(self, state: Holder) -> "Sheet":
        return sheet_for(self.model, state)

    def with_entries(self, entries: dict[str, Entry]) -> "Sheet":
        return self.changed(with_entries(self.state, entries))

    def without(self, *collections: str) -> "Sheet":
        kept = {key: each for key, each in self.entries.items() if each.of not in collections}
        return self if len(kept) == len(self.entries) else self.with_entries(kept)

    def held_in(self, collection: str) -> list[HeldEntry]:
        return [each for each in self.held.values() if each.collection.id == collection]

    def load(self, collection: str) -> Fraction | int:
        return sum(each.load * each.state.many for each in self.held_in(collection))

    def limit(self, collection: Collection) -> int | None:
        """Conditions do not count, so that a passing one never makes a character illegal."""
        if collection.limit is None:
            return None
        return max(number(collection.limit, self._rested.look), 0)

    def overload(self, collection: Collection) -> Fraction | int:
        limit = self.limit(collection)
        return 0 if limit is None else max(self.load(collection.id) - limit, 0)

    def look(self, key: str) -> Value:
        return self.read(key.removeprefix("own/"))

    def read(self, key: str) -> Value:
        if key == IS_NPC:
            return int(isinstance(self.state, Foe))
        question, _, rest = key.partition(":")
        of, _, part = rest.partition(":")
        match question if rest else "":
            case "has":
                item = self.kind.anywhere[of].items.get(part) if of in self.kind.anywhere else None
                if item and item.when:
                    return self._is_on(item)
                return int(any(each.state.item == part for each in self.held_in(of)))
            case "count":
                return sum(each.state.many for each in self.held_in(of))
            case "load":
                return ceil(self.load(of))
            case "sum":
                values = ((it.read(part), it.state.many) for it in self.held_in(of) if it.counts)
                return sum(value * many for value, many in values if isinstance(value, int))
        return super().read(key)

    @property
    def in_force(self) -> list[Item]:
        """The conditions that have come by themselves."""
        return [each for each in self.kind.automatic if self._is_on(each)]

    def level(self, field: Field) -> int:
        automatic = self._automatic_on(field.id)
        added = self._added[field.id] + sum(each.adds.get(field.id, 0) for each in automatic)
        return super().level(field) + added

    def _final(self, field: Field) -> int:
        items = (*self._items, *self._automatic_on(field.id))
        sets = [each.sets[field.id] for each in items if field.id in each.sets]
        return min(sets) if sets else self.level(field)

    def _automatic_on(self, id: str) -> list[Item]:
        bearing = (each for each in self.kind.automatic if id in each.adds or id in each.sets)
        return [each for each in bearing if self._is_on(each)]

    def _is_on(self, condition: Item) -> int:
        known = self._conditions
        if condition.id not in known:
            known[condition.id] = number(condition.when or ZERO, self.look)
        return known[condition.id]

    @cached_property
    def _items(self) -> list[Item]:
        """The items whose `adds` and `sets` are in force. Each counts once, however many."""
        items = (each.template for each in self.held.values() if each.template and each.counts)
        return [each for each in dict.fromkeys(items) if not each.when]

    @cached_property
    def _added(self) -> Counter[str]:
        added: Counter[str] = Counter()
        for item in self._items:
            if item.adds:
                added.update(item.adds)
        return added

    @cached_property
    def _rested(self) -> "Sheet":
        return self.without(CONDITIONS)

    def _collection_of(self, entry: Entry) -> Collection | None:
        """None for a pick of another playbook. A learned item counts under any playbook."""
        anywhere = self.kind.anywhere.get(entry.of) if entry.learned else None
        for each in (self.collections.get(entry.of), anywhere):
            if each and (entry.name or entry.item in each.items):
                return each
        return None


def sheet_for(model: Model, state: Holder) -> Sheet:
    """A state never changes, so its sheet is worked out once and kept on it."""
    kept: Sheet | None = vars(state).get("sheet_for")
    if kept is None or kept.model is not model:
        kept = vars(state)["sheet_for"] = Sheet(model, state)
    return kept


def preview(holder: Sheet, of: Collection, item: str) -> HeldEntry:
    """An item of the catalogue, as it would be once it was held."""
    return HeldEntry(holder, item, plain(of.id, item), of)


@lru_cache(maxsize=256)
def dice_in_notation(notation: str) -> Expression:
    with suppress(NotationError):  # a file may hold anything
        return parse(notation).expression
    return ZERO
