"""The Characters page: everything kept in this browser."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from rules_py.limits import MAX_FILE_BYTES
from rules_py.saves import dossiers
from rules_py.saves.documents import Document
from rules_py.saves.renaming import renamed, told_apart, with_name
from rules_py.saves.set_aside import set_aside
from rules_py.saves.trash import Trash
from rules_py.web import sharing
from rules_py.web.dates import local_day, local_time
from rules_py.web.pages.characters import backup, deleting, importing
from rules_py.web.widget import Call, Context, Widget
from rules_py.words import unaccented

# With more characters and tables than this, the page has a filter and folds each party away.
SHORT_LIST = 10


class Group(NamedTuple):
    """The characters of one game who sit at a `table`, or at none."""

    table: Document | None
    characters: list[Document]


def show_characters(call: Call, wanted: str = "") -> Context:
    call.store.need(*dossiers.FOLDERS, "aside/", "trash/", "changed/", backup.LAST_BACKUP)
    characters, tables = call.shelf.every("character"), call.shelf.every("table")
    tables.sort(key=lambda each: call.shelf.changed(each.value.id), reverse=True)
    is_long = len(characters) + len(tables) > SHORT_LIST
    words = unaccented(wanted).split() if is_long else []
    return {
        "games": call.compendium.names,
        "characters": characters,
        "tables": tables,
        "is_long": is_long,
        "is_filtered": bool(words),
        "tables_found": [each for each in tables if _matches(words, each)],
        "groups": _groups(characters, tables, words),
        "rulesets": [each for each in call.shelf.every("ruleset") if _matches(words, each)],
        "played": lambda table: local_day(call, call.shelf.changed(table.value.id)),
        "set_aside": set_aside(call.shelf),
        "deleted": Trash(call.shelf).entries(),
        "last_backup": str(call.store.get(backup.LAST_BACKUP) or ""),
        "most_bytes": MAX_FILE_BYTES,
        "local": partial(local_time, call),
        **importing.preview(call),
        **importing.outcome(call),
    }


def _groups(
    characters: list[Document], tables: list[Document], words: list[str]
) -> dict[str, list[Group]]:
    """Group characters by game and table.

    One with several seats goes under the last table played.
    """
    homes = {who: at for at, each in reversed([*enumerate(tables, 1)]) for who in each.value.party}
    places = [None, *tables]
    groups: dict[str, dict[int, Group]] = {}
    for each in characters:
        at = homes.get(each.value.id, 0)
        if _matches(words, each, places[at]):
            of_game = groups.setdefault(each.edition.id, {})
            of_game.setdefault(at, Group(places[at], [])).characters.append(each)
    return {game: [found[at] for at in sorted(found)] for game, found in groups.items()}


def _matches(words: list[str], document: Document, table: Document | None = None) -> bool:
    names = (
        document.value.called,
        document.edition.rules.name,
        table.value.called if table else "",
    )
    return all(word in unaccented(" ".join(names)) for word in words)


def download(call: Call, id: str) -> None:
    sharing.download_character(call, call.shelf.get("character", id))


def copy(call: Call, id: str) -> None:
    """Copy a character, without its sheet or its seats."""
    call.announce(f"Made {_copy_character(call, call.shelf.get('character', id)).called}.")


def copy_table(call: Call, id: str) -> None:
    """Copy a table and its characters, so that play at the new table never changes the old one."""
    table = call.shelf.get("table", id)
    party = call.shelf.readable("character", table.value.party, table.edition)
    copies = {
        who: _copy_character(call, Document("character", table.edition, each)).id
        for who, each in party.items()
    }
    name = told_apart(table.value.called, dossiers.names(call.store, "table"), "copy")
    # The undo steps are dropped: they may name characters who have since left, and were not copied.
    bare = replace(dossiers.gather(call.store, id), ledger=None, steps=())
    dossiers.place(call.store, with_name(renamed(bare, call.new_id(), copies), name))
    party_too = ", with copies of its characters" if copies else ""
    call.view.update(done=f"Made {name}{party_too}.", received=[], just_deleted=None)
    call.announce(call.view["done"])
    call.focus("done")


def _copy_character(call: Call, original: Document) -> Any:
    name = told_apart(original.value.called, dossiers.names(call.store, "character"), "copy")
    character = replace(original.value, id=call.new_id(), name=name)
    call.shelf.put(replace(original, value=character))
    return character


WIDGET = Widget(
    "characters",
    show_characters,
    [
        download,
        copy,
        copy_table,
        *backup.ACTIONS,
        *importing.ACTIONS,
        *deleting.ACTIONS,
    ],
    fleeting=[
        "asking",
        "backup",
        "done",
        "downloaded",
        "incoming",
        "just_deleted",
        "received",
        "wanted",
    ],
)
