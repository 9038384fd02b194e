"""Deleted characters and tables, kept until the player lets them go."""

from contextlib import suppress
from dataclasses import dataclass

from rules_py.editions import Compendium
from rules_py.errors import Refusal
from rules_py.saves.documents import Document, Kind, read_document
from rules_py.saves.formats import stamped, unstamped
from rules_py.saves.history import History
from rules_py.saves.store import Store


@dataclass(frozen=True)
class Deleted:
    """Its sheet and journal stay where they were, until it is erased."""

    kind: Kind
    name: str
    when: str
    body: object


def put_in_trash(store: Store, document: Document, now: str) -> None:
    deleted = Deleted(document.kind, document.value.called, now, document.body)
    store.put(f"trash/{document.value.id}", stamped(deleted))
    store.delete(document.key)


def in_trash(store: Store) -> dict[str, Deleted]:
    """By id, the latest first."""
    found = {}
    for key, body in store.under("trash/").items():
        with suppress(Refusal):
            found[key.removeprefix("trash/")] = unstamped("deleted record", Deleted, body)
    return dict(sorted(found.items(), key=lambda entry: entry[1].when, reverse=True))


def take_from_trash(compendium: Compendium, store: Store, id: str) -> Document:
    deleted = in_trash(store).get(id)
    if deleted is None:
        raise Refusal("That is no longer among the deleted things.")
    store.delete(f"trash/{id}")
    return read_document(compendium, deleted.kind, deleted.body)


def erase(store: Store, id: str) -> None:
    store.need(f"character/{id}", f"table/{id}")
    store.delete(f"trash/{id}")
    # It may have been imported again since, and then the journal is in use.
    if store.get(f"character/{id}") is None and store.get(f"table/{id}") is None:
        store.delete(f"sheet/{id}")
        History(store, id).erase()
