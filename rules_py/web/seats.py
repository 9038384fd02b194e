"""A character's sheet is their seat. Only a character with no seat plays as a table of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.moves import AnyPlay
from rules_py.saves.documents import Document, changed_key
from rules_py.saves.history import Deed
from rules_py.web.live import entry_points
from rules_py.web.live.record_keys import JOINED
from rules_py.web.open_table import opened
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Call
from rules_py.words import series


@dataclass(frozen=True)
class Seat:
    """A place where a character plays: at a `table` on this device, `live`, or `alone`."""

    kind: Literal["table", "live", "alone"]
    id: str
    name: str = ""


class TableOfOne(PlayableTable):
    """A sheet's own table.

    It refuses to change its character while the character has a real seat.
    """

    def __init__(self, call: Call, character: Document, seats: Sequence[Seat]) -> None:
        who, chosen = character.value.id, character.value.options
        found = call.shelf.find("sheet", who, call.edition)
        table = found.value if found else call.edition.game.table(id=who, options=chosen)
        # The character's creation options override the sheet's, which may be older.
        declared = call.rules.options
        built = {key: chosen[key] for key in chosen if key in declared and declared[key].creation}
        table = replace(table, party=(who,), options={**table.options, **built})
        super().__init__(call, Document("sheet", call.edition, table), who)
        self._character = character
        self._tables = series(each.name for each in seats if each.kind != "alone")

    @property
    def edition(self) -> Edition:
        return self.call.edition

    def rule_the_page(self) -> None:
        """A sheet with no seat has no rules of its own, and plays under the device's."""

    def seated_at(self) -> Sequence[Any]:
        return [each.value for each in self.call.shelf.tables_seating(self._character)]

    def keep(self, before: AnyPlay, after: AnyPlay, lines: Sequence[Line], deed: Deed) -> None:
        if before.party != after.party:
            self._refuse_if_seated()
        super().keep(before, after, lines, deed)

    def undo(self) -> None:
        self._turn(super().undo)

    def redo(self) -> None:
        self._turn(super().redo)

    def _turn(self, turn: Callable[[], None]) -> None:
        turn()
        if self.call.shelf.get("character", self.seat) != self._character:
            self._refuse_if_seated()

    def _refuse_if_seated(self) -> None:
        if self._tables:
            name = self._character.value.called
            raise Refusal(f"That would change {name}, who sits at {self._tables}. Do it there.")


def seats_of(call: Call, character: Document) -> list[Seat]:
    """List a character's seats, the likeliest first. The sheet's own table of one comes last."""
    who = character.value.id
    call.store.need("table/", JOINED, f"sheet/{who}")
    joined = entry_points.joined_tables(call, who)
    seats = [
        Seat("live", id, name)
        for id, name in joined.items()
        if entry_points.joined_from_sheet(call, id)
    ]
    seats.sort(key=lambda each: each.id != call.request.reached)
    tables = [each.value for each in call.shelf.tables_seating(character)]
    if len(tables) > 1:
        call.store.need(*(changed_key(each.id) for each in tables))
        tables.sort(key=lambda each: call.shelf.changed(each.id), reverse=True)
    seats += [Seat("table", each.id, each.called) for each in tables]
    if not seats or call.store.get(f"sheet/{who}") is not None:
        seats.append(Seat("alone", who))
    return seats


def chosen_seat(call: Call, seats: Sequence[Seat]) -> Seat:
    return next((each for each in seats if each.id == call.view.get("seat")), seats[0])


def open_seat(call: Call, character: Document, seats: Sequence[Seat], seat: Seat) -> PlayableTable:
    if seat.kind == "alone":
        return TableOfOne(call, character, seats)
    if seat.kind == "table":
        return PlayableTable(call, call.shelf.get("table", seat.id), character.value.id)
    return opened(entry_points.joined_from_sheet(call, seat.id))
