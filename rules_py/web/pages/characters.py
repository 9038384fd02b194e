"""The Characters page: everything kept in this browser."""

import json
from dataclasses import replace
from typing import Literal

from rules_py.errors import Refusal
from rules_py.limits import MAX_FILE_BYTES, MAX_TEXT
from rules_py.saves import trash
from rules_py.saves.documents import Document
from rules_py.saves.exchange import files
from rules_py.web import sharing
from rules_py.web.open_table import OpenTable
from rules_py.web.pages import characters_import
from rules_py.web.widget import Call, Context, Widget
from rules_py.words import series

LAST_BACKUP = "setting/last-backup"


def show_characters(call: Call) -> Context:
    call.store.need("character/", "table/", "sheet/", "aside/", "trash/", LAST_BACKUP)
    return {
        "games": call.compendium.names,
        "characters": call.shelf.every("character"),
        "tables": call.shelf.every("table"),
        "set_aside": call.shelf.unreadable(),
        "deleted": trash.in_trash(call.store),
        "last_backup": str(call.store.get(LAST_BACKUP) or ""),
        "most_bytes": MAX_FILE_BYTES,
        **characters_import.preview(call),
    }


def back_up(call: Call) -> None:
    bundle = files.pack_everything(call.shelf, call.store)
    if not bundle.documents and not bundle.set_aside:
        raise Refusal("There is nothing to back up yet.")
    sharing.offer_bundle(call, f"Backup {call.now[:10]}", bundle)
    call.announce("It holds everything, secrets included.")
    call.store.put(LAST_BACKUP, call.now)


def download(call: Call, id: str) -> None:
    sharing.download_character(call, _found(call, "character", id))


def copy(call: Call, id: str) -> None:
    original = _found(call, "character", id)
    name = f"{original.value.called[: MAX_TEXT - 10]} (copy)"
    call.shelf.put(replace(original, value=replace(original.value, id=call.new_id(), name=name)))
    call.announce(f"Made {name}.")


def delete(call: Call, kind: Literal["character", "table"], id: str, sure: bool = False) -> None:
    document = _found(call, kind, id)
    name = document.value.called
    tables = call.shelf.tables_seating(document) if kind == "character" else []
    if tables and not sure:
        seats = series(table.value.called for table in tables)
        call.view["asking"] = {
            "id": id,
            "text": f"{name} sits at {seats}, and would lose that seat.",
        }
        call.announce(call.view["asking"]["text"])
        return call.focus("keep")
    for table in tables:
        OpenTable(call, table).make("unseat", {"who": id})
    trash.put_in_trash(call.store, document, call.now)
    call.view.update(asking=None, just_deleted=id, done="")
    call.announce(f"Deleted {name}. You can bring it back.")
    return call.focus("bring-back")


def restore(call: Call, id: str) -> None:
    document = trash.take_from_trash(call.compendium, call.store, id)
    if call.store.get(document.key) is not None:  # it was imported again in the meantime
        document = replace(document, value=replace(document.value, id=call.new_id()))
    call.shelf.put(document)
    call.announce(f"{document.value.called} is back.")


def erase(call: Call, id: str) -> None:
    trash.erase(call.store, id)
    call.announce("Erased for good.")


def download_set_aside(call: Call, key: str) -> None:
    text = json.dumps(_set_aside(call, key), indent=2)
    call.download(files.file_name(f"Unreadable {key}", "json"), text)
    call.view["downloaded"] = key


def erase_set_aside(call: Call, key: str) -> None:
    _set_aside(call, key)
    call.store.delete(key)
    call.announce("Erased for good.")


def _set_aside(call: Call, key: str) -> object:
    if key not in call.shelf.unreadable():
        raise Refusal("That record is no longer set aside.")
    return call.store.get(key)


def _found(call: Call, kind: Literal["character", "table"], id: str) -> Document:
    document = call.shelf.find(kind, id)
    if document is None:
        raise Refusal(f"That {kind} is no longer on this device.")
    return document


ACTIONS = (back_up, download, copy, delete, restore, erase, download_set_aside, erase_set_aside)
WIDGET = Widget(
    "characters",
    show_characters,
    [*ACTIONS, *characters_import.ACTIONS],
    fleeting=["asking", "done", "downloaded", "incoming", "just_deleted"],
)
