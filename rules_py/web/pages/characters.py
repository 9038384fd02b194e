"""The Characters page: everything kept in this browser."""

from dataclasses import replace
from functools import partial

from rules_py.limits import MAX_FILE_BYTES, MAX_TEXT
from rules_py.saves import things
from rules_py.saves.set_aside import set_aside
from rules_py.saves.trash import Trash
from rules_py.web import sharing
from rules_py.web.pages import characters_backup, characters_import, characters_trash
from rules_py.web.widget import Call, Context, Widget


def show_characters(call: Call) -> Context:
    call.store.need(*things.FOLDERS, "aside/", "trash/", characters_backup.LAST_BACKUP)
    return {
        "games": call.compendium.names,
        "characters": call.shelf.every("character"),
        "tables": call.shelf.every("table"),
        "set_aside": set_aside(call.shelf),
        "deleted": Trash(call.shelf).entries(),
        "last_backup": str(call.store.get(characters_backup.LAST_BACKUP) or ""),
        "most_bytes": MAX_FILE_BYTES,
        "local": partial(characters_backup.local_time, call),
        **characters_import.preview(call),
        **characters_import.outcome(call),
    }


def download(call: Call, id: str) -> None:
    sharing.download_character(call, call.shelf.get("character", id))


def copy(call: Call, id: str) -> None:
    """A new character, with no sheet and no seat."""
    original = call.shelf.get("character", id)
    name = f"{original.value.called[: MAX_TEXT - 10]} (copy)"
    call.shelf.put(replace(original, value=replace(original.value, id=call.new_id(), name=name)))
    call.announce(f"Made {name}.")


WIDGET = Widget(
    "characters",
    show_characters,
    [
        download,
        copy,
        *characters_backup.ACTIONS,
        *characters_import.ACTIONS,
        *characters_trash.ACTIONS,
    ],
    fleeting=["asking", "backup", "done", "downloaded", "incoming", "just_deleted", "received"],
)
