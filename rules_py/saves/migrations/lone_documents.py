"""Making dossiers of the lone documents that format 1 kept in the trash, or set aside.

A deleted document's other records, such as its journal, were left behind under its id.
"""

from contextlib import suppress
from dataclasses import replace

from rules_py.saves import dossiers
from rules_py.saves.documents import Kind, is_id
from rules_py.saves.dossiers import Dossier
from rules_py.saves.store import Store


def is_left_behind(store: Store, id: str) -> bool:
    """Whether the records under a deleted document's id are its own, and not a later one's."""
    return dossiers.outline(store, id).kind is None


def take_deleted(store: Store, id: str, kind: Kind, body: object) -> Dossier:
    """Join a deleted document with the records that it left behind, which frees its id."""
    dossier = Dossier(id)
    if is_left_behind(store, id):
        dossier = dossiers.gather(store, id)
        dossiers.remove(store, id)
    return replace(dossier, documents={**dossier.documents, kind: body})


def read_set_aside(body: object) -> list[Dossier]:
    """The dossier of a character or a table that was set aside without its kind, if this is one."""
    with suppress(KeyError, TypeError):
        if isinstance(body, dict) and is_id(body["id"]) and body.get("party") != [body["id"]]:
            return [Dossier(body["id"], {"table" if "party" in body else "character": body})]
    return []
