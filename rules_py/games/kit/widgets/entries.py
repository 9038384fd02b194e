"""What the builder, the sheet and the printed sheet all show of an entry."""

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.games.kit.model.fields import Collection, Item
from rules_py.games.kit.sheet_changes import plain_value
from rules_py.games.kit.sheets import Cell, HeldEntry, Sheet
from rules_py.games.kit.state import Entry
from rules_py.games.kit.wording.fields import load_in_words
from rules_py.words import name_order


class Row(NamedTuple):
    key: str
    name: str
    item: Item | None
    entry: Entry
    load: str
    cells: list[Cell]


class Editing(NamedTuple):
    """The values that an entry's form starts with."""

    key: str
    values: dict[str, str]


def rows_of(held: Iterable[HeldEntry]) -> list[Row]:
    """In the order of their names, so that none moves when it is used."""
    return [
        Row(it.key, it.name, it.template, it.state, load_in_words(it.load), _cells(it))
        for it in sorted(held, key=lambda each: (name_order(each.name), each.key))
    ]


def editing(held: HeldEntry) -> Editing:
    about = held.state.about or (held.template.about if held.template else "")
    own = {"name": held.name, "about": about, "load": str(held.state.load or held.load)}
    values = {id: plain_value(held, id) for id in held.kind.fields}
    blank = {
        id: "" for id, each in held.kind.fields.items() if each.is_numeric and values[id] == "0"
    }
    return Editing(held.key, own | values | blank)


def new_entry(holder: Sheet, of: Collection) -> Editing:
    return editing(HeldEntry(holder, "", Entry(of=of.id), of))


def _cells(held: HeldEntry) -> list[Cell]:
    """A rope has no damage. A flag or a number shows once something has given it a value."""

    def applies(cell: Cell) -> bool:
        id = cell.field.id
        is_given = held.start(id) is not None or id in held.state.numbers
        return not cell.is_blank or (is_given and cell.field.type in ("flag", "number"))

    return list(filter(applies, held.cells))
