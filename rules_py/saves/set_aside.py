"""Stored records that cannot be opened here. They are kept untouched, and go into backups."""

from dataclasses import dataclass, replace

from rules_py.errors import Refusal
from rules_py.saves import dossiers
from rules_py.saves.documents import KINDS, DocumentShelf, Kind, is_id
from rules_py.saves.dossiers import Dossier
from rules_py.saves.migrations.lone_documents import read_set_aside
from rules_py.saves.store import Store
from rules_py.saves.trash import Trash

OWNERLESS = "The character or table that it belongs to is missing."
UNSAVED = "One tab could not save these changes, and another has saved over them since."


@dataclass(frozen=True)
class SetAside:
    name: str
    why: str
    restorable: bool = False


def set_aside(shelf: DocumentShelf) -> dict[str, SetAside]:
    """List the set-aside records by key.

    A dossier is listed once, under its first unreadable record.
    """
    found = {}
    for id in Trash(shelf).ids_outside():
        dossier = dossiers.outline(shelf.store, id)
        if dossier.kind is None:
            found[f"{'sheet' if dossier.documents else 'journal'}/{id}"] = SetAside("", OWNERLESS)
        elif flaws := unreadable(shelf, dossier):
            kind, why = next(iter(flaws.items()))
            found[f"{kind}/{id}"] = SetAside(dossier.name, why)
    for key, body in loose_records(shelf.store).items():
        held = [each for each in _held_in(body) if not unreadable(shelf, each)]
        why = UNSAVED if _unsaved(body) else "It was unreadable in its backup."
        found[key] = SetAside(", ".join(each.name for each in held if each.name), why, bool(held))
    return found


def unreadable(shelf: DocumentShelf, dossier: Dossier) -> dict[Kind, str]:
    """For each unreadable document of a dossier, say why it cannot be read."""
    flaws = {}
    for kind, body in dossier.documents.items():
        try:
            shelf.read(kind, body, dossier.id)
        except Refusal as refusal:
            flaws[kind] = refusal.message
    return flaws


def loose_records(store: Store) -> dict[str, object]:
    """The records that are no part of any dossier, by key."""
    folders = ("aside/", *(f"{kind}/" for kind in KINDS))
    store.need(*folders)
    records = {key: body for folder in folders for key, body in store.under(folder).items()}
    return {key: body for key, body in records.items() if owner(key) is None}


def owner(key: str) -> tuple[Kind, str] | None:
    """The kind and id of the document that a key names, if it names one."""
    folder, _, id = key.partition("/")
    return next(((kind, id) for kind in KINDS if kind == folder and is_id(id)), None)


def contents(shelf: DocumentShelf, key: str) -> object:
    """The Dossier that is set aside under a key, or else the body of the loose record."""
    if key not in set_aside(shelf):
        raise Refusal("That is no longer set aside.")
    loose = loose_records(shelf.store)
    return loose[key] if key in loose else dossiers.gather(shelf.store, key.partition("/")[2])


def erase(shelf: DocumentShelf, key: str) -> None:
    dossier = contents(shelf, key)
    if not isinstance(dossier, Dossier):
        return shelf.store.delete(key)
    dossiers.remove(shelf.store, dossier.id)
    if dossier.kind == "character" and key.startswith("sheet/"):  # the character itself is sound
        character = Dossier(dossier.id, {"character": dossier.documents["character"]})
        dossiers.place(
            shelf.store, replace(character, changed=dossier.changed, notebook=dossier.notebook)
        )
    return None


def take(shelf: DocumentShelf, key: str) -> list[Dossier]:
    """Remove a loose record that can be restored, and return the dossiers that it holds."""
    body = contents(shelf, key)
    if not set_aside(shelf)[key].restorable:
        raise Refusal("That still cannot be read here.")
    shelf.store.delete(key)
    changes = _unsaved(body)
    if not changes:
        return _held_in(body)
    ids = [each.id for each in _held_in(body)]
    dossiers.need(shelf.store, ids)
    # Unsaved records lie over the stored ones, as they did in the tab that made them.
    seen = shelf.store.with_writes(changes)
    return [_cut_to_its_ledger(dossiers.gather(seen, id)) for id in ids]


def _unsaved(body: object) -> dict[str, object]:
    """The records, by key, that storage.js set aside in this body."""
    changes = body.get("unsaved") if isinstance(body, dict) else None
    return changes if isinstance(changes, dict) else {}


def _held_in(body: object) -> list[Dossier]:
    """Outlines of the dossiers that a loose record holds."""
    if changes := _unsaved(body):
        store = Store().with_writes(changes)
        outlines = (dossiers.outline(store, id) for id in dossiers.stored_ids(store))
        return [each for each in outlines if each.documents]
    return read_set_aside(body)


def _cut_to_its_ledger(dossier: Dossier) -> Dossier:
    """Drop the lines and undo steps that the other tab wrote after this version's last line."""
    lines = dossier.ledger.get("lines") if isinstance(dossier.ledger, dict) else None
    journal = dossier.journal[:lines] if isinstance(lines, int) else dossier.journal
    return replace(dossier, journal=journal, ledger=None, steps=())
