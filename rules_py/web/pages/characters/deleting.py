"""The Characters page's deleting, restoring and erasing."""

from typing import Literal

from rules_py.errors import Refusal
from rules_py.saves import dossiers, pictures, set_aside
from rules_py.saves.documents import Document
from rules_py.saves.dossiers import Dossier
from rules_py.saves.renaming import renamed, told_apart, with_name
from rules_py.saves.trash import Seat, Trash
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Call
from rules_py.words import series


def delete(
    call: Call, kind: Literal["character", "table", "ruleset"], id: str, sure: bool = False
) -> None:
    document = call.shelf.get(kind, id)
    name = document.value.called
    tables = call.shelf.tables_seating(document) if kind == "character" else []
    if tables and not sure:
        where = series(table.value.called for table in tables)
        call.view["asking"] = {
            "id": id,
            "text": f"{name} sits at {where}, and would lose that seat.",
        }
        call.announce(call.view["asking"]["text"])
        return call.focus("keep")
    seats = [_give_up_seat(call, table, id) for table in tables]
    if kind == "table":
        seats = [Seat(id, who) for who in document.value.party]
    entry = Trash(call.shelf).delete(id, call.now, tuple(seats))
    call.in_force.keep_in_step(document.edition.id, id, None)
    call.view.update(asking=None, just_deleted=entry, done="")
    call.announce(f"Deleted {name}. You can bring it back.")
    return call.focus("bring-back")


def restore(call: Call, id: str) -> None:
    """Restore the trash's entry `id`, with the seats that it had."""
    trash = Trash(call.shelf)
    dossier, seats = trash.take(id)
    is_beside = dossier.id in trash.ids_outside()
    _bring_back(call, [dossier])
    for seat in () if is_beside else seats:
        _take_seat(call, trash, seat)


def erase(call: Call, id: str) -> None:
    Trash(call.shelf).erase(id)
    pictures.erase_unused(call.store)
    call.announce("Erased for good.")


def restore_set_aside(call: Call, key: str) -> None:
    Trash(call.shelf).collect_leftovers()
    _bring_back(call, set_aside.take(call.shelf, key))


def erase_set_aside(call: Call, key: str) -> None:
    set_aside.erase(call.shelf, key)
    pictures.erase_unused(call.store)
    call.announce("Erased for good.")


ACTIONS = (delete, restore, erase, restore_set_aside, erase_set_aside)


def _bring_back(call: Call, returning: list[Dossier]) -> None:
    """Store dossiers again. One whose id has been taken meanwhile gets a new id."""
    taken = set(Trash(call.shelf).ids_outside())
    ids = {
        dossier.id: call.new_id() if dossier.id in taken else dossier.id for dossier in returning
    }
    said = []
    for dossier in returning:
        names = dossiers.names(call.store, dossier.kind) if dossier.id in taken else set()
        if dossier.called in names:
            dossier = with_name(dossier, told_apart(dossier.called, names))
        dossiers.place(call.store, renamed(dossier, ids[dossier.id], ids))
        how = ", beside the other version" if dossier.id in taken else ""
        if set_aside.unreadable(call.shelf, dossier):
            how = ", under Set aside, since it cannot be read here"
        said.append(f"{dossier.called} is back{how}.")
    call.view.update(done=" ".join(said), received=[], just_deleted=None)
    call.announce(call.view["done"])
    call.focus("done")


def _give_up_seat(call: Call, table: Document, who: str) -> Seat:
    opened = PlayableTable(call, table)
    opened.make("unseat", {"who": who})
    return Seat(table.value.id, who, opened.history.ledger.lines)


def _take_seat(call: Call, trash: Trash, seat: Seat) -> None:
    for kind, id in (("table", seat.table), ("character", seat.who)):
        if call.store.get(f"{kind}/{id}") is None:
            return trash.hold_seat(id, seat)
    try:
        table = PlayableTable(call, call.shelf.get("table", seat.table))
        if seat.who in table.document.value.party:
            return None
        if table.history.ends_with_move(seat.given_up_at):
            table.undo()  # which keeps the order of the seats, and all that hung on this one
        else:
            table.make("seat", {"who": seat.who})
    except Refusal as refusal:
        call.view["done"] += f" A seat could not be taken again. {refusal.message}"
        call.announce(refusal.message)
    return None
