"""A dossier is every record that is stored under the id of a character, table or ruleset.

The trash, backups and imports move a Dossier, and never its records one by one. It holds bodies
as they were stored, so one that this edition cannot read moves just as whole.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rules_py.limits import MAX_TEXT
from rules_py.saves.documents import KINDS, Kind, changed_key, is_id
from rules_py.saves.history import History
from rules_py.saves.ledger import builder_history
from rules_py.saves.store import Store

# Each dossier has a record in at least one of these folders.
FOLDERS = (*(f"{kind}/" for kind in KINDS), "ledger/")
# The folders in which an id has one record, and those in which an id has a folder of records.
ONE_RECORD = (*FOLDERS, "changed/", "notebook/", "live/host/")
MANY_RECORDS = ("journal/", "step/", "whisper/", "live/host/")


@dataclass(frozen=True)
class Dossier:
    id: str
    documents: Mapping[Kind, object] = field(default_factory=dict)
    """A table, a set of house rules, or a character and perhaps its sheet."""
    journal: tuple[object, ...] = ()
    ledger: object = None
    steps: tuple[object, ...] = ()
    changed: str = ""
    """When the character or the table last changed, if that is known."""
    whispers: Mapping[str, object] = field(default_factory=dict)
    """A table's whispers. Each key is a character's id, a slash and the whisper's number."""
    notebook: object = None
    """A character's notebook. Only a backup takes the notebook off the device."""

    @property
    def kind(self) -> Kind | None:
        """The kind of the main document, or None if only a sheet or a journal is left."""
        return next(
            (kind for kind in ("character", "table", "ruleset") if kind in self.documents), None
        )

    @property
    def name(self) -> str:
        """The stored name, which even an unreadable dossier may have."""
        body = self.documents[self.kind] if self.kind else None
        name = body.get("name") if isinstance(body, dict) else None
        return name if isinstance(name, str) else ""

    @property
    def called(self) -> str:
        nameless = self.kind or ("sheet" if self.documents else "journal")
        return self.name.strip()[:MAX_TEXT] or f"Unnamed {nameless}"


def stored_ids(store: Store) -> list[str]:
    store.need(*FOLDERS)
    ids = (key.removeprefix(folder) for folder in FOLDERS for key in store.under(folder))
    return list(filter(is_id, dict.fromkeys(ids)))


def names(store: Store, kind: Kind | None) -> set[str]:
    """The names of all the stored documents of one kind."""
    bodies = store.under(f"{kind}/").values() if kind else ()
    return {Dossier("", {kind: body}).called for body in bodies if kind}


def need(store: Store, ids: Iterable[str]) -> None:
    """Ask for all of these dossiers in one round trip."""
    store.need(*(query for id in ids for query in _queries(id)))


def need_all(store: Store) -> None:
    store.need(*ONE_RECORD, *MANY_RECORDS)


def outline(store: Store, id: str) -> Dossier:
    """Read a dossier without its history, which may be long."""
    bodies = {kind: store.get(f"{kind}/{id}") for kind in KINDS}
    return Dossier(id, {kind: body for kind, body in bodies.items() if body is not None})


def gather(store: Store, id: str) -> Dossier:
    need(store, [id])
    return Dossier(
        id,
        outline(store, id).documents,
        tuple(store.under(f"journal/{id}/").values()),
        store.get(f"ledger/{id}"),
        tuple(store.under(f"step/{id}/").values()),
        str(store.get(changed_key(id)) or ""),
        {key.split("/", 2)[2]: body for key, body in store.under(f"whisper/{id}/").items()},
        store.get(f"notebook/{id}"),
    )


def place(store: Store, dossier: Dossier) -> None:
    """Store a dossier under an id that is free."""
    for kind, body in dossier.documents.items():
        store.put(f"{kind}/{dossier.id}", body)
    if dossier.journal or dossier.steps:
        History(store, dossier.id).start_with(dossier.journal, dossier.ledger, dossier.steps)
    if dossier.changed:
        store.put(changed_key(dossier.id), dossier.changed)
    for key, body in dossier.whispers.items():
        store.put(f"whisper/{dossier.id}/{key}", body)
    if dossier.notebook is not None:
        store.put(f"notebook/{dossier.id}", dossier.notebook)


def remove(store: Store, id: str) -> None:
    """Delete every record under an id.

    That includes records that a dossier never carries: the builder's undo steps, and a table's live
    keys. A copy of a table therefore never becomes a second host.
    """
    need(store, [id])
    for query in _queries(id):
        for key in store.under(query) if query.endswith("/") else [query]:
            if store.get(key) is not None:
                store.delete(key)


def _queries(id: str) -> list[str]:
    keys = (folder + id for folder in ONE_RECORD)
    builder = (f"ledger/{builder_history(id)}", f"step/{builder_history(id)}/")
    return [*keys, *(f"{folder}{id}/" for folder in MANY_RECORDS), *builder]
