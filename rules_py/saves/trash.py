"""Deleted and replaced dossiers, kept whole until the player erases them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from rules_py.errors import Refusal
from rules_py.saves import dossiers
from rules_py.saves.documents import DocumentShelf, Kind
from rules_py.saves.dossiers import Dossier
from rules_py.saves.formats import FORMAT, stamped, unstamped
from rules_py.saves.migrations.lone_documents import is_left_behind, take_deleted
from rules_py.shapes import Count


@dataclass(frozen=True)
class Seat:
    """A character's place at a table, to be taken again once both are back."""

    table: str
    who: str
    given_up_at: Count = 0  # the length of the table's journal just afterwards


@dataclass(frozen=True)
class Deleted:
    """An entry in the trash's list.

    The dossier is a second record, which is read only on demand.
    """

    kind: Kind
    name: str
    when: str
    id: str = ""
    replaced: bool = False
    seats: tuple[Seat, ...] = ()
    body: object = None
    """Only format 1 kept a document here."""


class Trash:
    def __init__(self, shelf: DocumentShelf) -> None:
        self._store = shelf.store
        self._entries: dict[str, Deleted] = {}
        for key, body in self._store.under("trash/").items():
            with suppress(Refusal):
                deleted = unstamped("deleted record", Deleted, body)
                self._entries[key.removeprefix("trash/")] = deleted

    def entries(self) -> dict[str, Deleted]:
        """The entries, with the latest first."""
        return dict(sorted(self._entries.items(), key=lambda entry: entry[1].when, reverse=True))

    def ids_outside(self) -> list[str]:
        """The ids of all stored dossiers that are not in the trash."""
        stored, old = dossiers.stored_ids(self._store), self._lone_documents()
        return [id for id in stored if not (id in old and is_left_behind(self._store, id))]

    def keep_version(self, id: str, now: str) -> None:
        """Keep a stored dossier as it stands, before it is replaced."""
        self._add(dossiers.gather(self._store, id), now, replaced=True)

    def delete(self, id: str, now: str, seats: tuple[Seat, ...] = ()) -> str:
        """Move a stored dossier to the trash, and return the id of its entry."""
        entry = self._add(dossiers.gather(self._store, id), now, seats=seats)
        dossiers.remove(self._store, id)
        return entry

    def take(self, entry: str) -> tuple[Dossier, tuple[Seat, ...]]:
        seats = self._found(entry).seats
        dossier = unstamped("deleted record", Dossier, self._store.get(f"trashed/{entry}"))
        self.erase(entry)
        return dossier, seats

    def erase(self, entry: str) -> None:
        self._found(entry)
        del self._entries[entry]
        self._store.delete(f"trash/{entry}")
        self._store.delete(f"trashed/{entry}")

    def hold_seat(self, id: str, seat: Seat) -> None:
        """Keep a seat with the deleted dossier `id`, if there is one, for when it comes back."""
        for entry, deleted in self.entries().items():
            if deleted.id == id and not deleted.replaced:
                return self._list(entry, replace(deleted, seats=(*deleted.seats, seat)))
        return None

    def collect_leftovers(self) -> None:
        """Make format 1's entries whole, so that their ids are free for other dossiers."""
        old = self._lone_documents()
        dossiers.need(self._store, old)
        for id, deleted in old.items():
            self._hold(id, take_deleted(self._store, id, deleted.kind, deleted.body))
            self._list(id, replace(deleted, id=id, body=None))

    def _lone_documents(self) -> dict[str, Deleted]:
        return {entry: it for entry, it in self._entries.items() if it.body is not None}

    def _found(self, entry: str) -> Deleted:
        if entry not in self._entries:
            raise Refusal("That is no longer among the deleted things.")
        self.collect_leftovers()
        return self._entries[entry]

    def _add(
        self, dossier: Dossier, now: str, replaced: bool = False, seats: tuple[Seat, ...] = ()
    ) -> str:
        if dossier.id in self._entries:
            self.collect_leftovers()
        names = (f"{dossier.id}.{number}" if number else dossier.id for number in count())
        entry = next(name for name in names if self._store.get(f"trash/{name}") is None)
        self._hold(entry, dossier)
        self._list(
            entry,
            Deleted(dossier.kind or "sheet", dossier.called, now, dossier.id, replaced, seats),
        )
        return entry

    def _hold(self, entry: str, dossier: Dossier) -> None:
        # Its bodies are plain data already, and `stamped` would walk every line of the journal.
        self._store.put(f"trashed/{entry}", {"format": FORMAT, **vars(dossier)})

    def _list(self, entry: str, deleted: Deleted) -> None:
        self._entries[entry] = deleted
        self._store.put(f"trash/{entry}", stamped(deleted))
