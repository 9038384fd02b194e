"""What a GM can do in the Workshop."""

import binascii
import io
import zipfile
from dataclasses import replace
from typing import Any, Literal

from macros.workshop.game_copy import copy_of
from macros.workshop.open_set import NEW, after_an_edit, being_edited, edit, keep, open_set
from macros.workshop.shipped import game_path
from macros.workshop.values import steps_of
from rules_py.errors import Refusal
from rules_py.house_rules import HouseRuling
from rules_py.limits import MAX_LADDER
from rules_py.saves.exchange.files import file_name
from rules_py.saves.history import History
from rules_py.web import sharing, undoing
from rules_py.web.pages.characters import deleting
from rules_py.web.playable_table import PlayableTable
from rules_py.web.protocol import Download
from rules_py.web.rules_in_force import AtTable
from rules_py.web.view import View
from rules_py.web.widget import Action, Call

HOW_TO_USE = """\
These two files make a house edition play by your rules.

1. Start an edition with `rollbook init our-rules`, or open the one that you have.
2. Copy the folder `games` over the one that is there. Keep the other files in it.
   If your rules.yaml has private comments, this one lacks them: copy only the changed values.
3. Run `rollbook check`, and then `rollbook serve`.
"""


def change(call: Call, path: str, step: int | None = None) -> None:
    """Store what is typed in the box for `path`. In a ladder, `step` says which box it is."""
    value = copy_of(call.compendium, call.game_id).values.get(path)
    changes = being_edited(call).changes
    if value is None:
        raise Refusal("This edition has no such value. Try reloading the page.")
    typed = _typed(call, path if step is None else f"{path}.{step}")
    if step is not None:
        steps = (steps_of(changes.get(path, value.written)) + [""] * MAX_LADDER)[:MAX_LADDER]
        steps[step % MAX_LADDER] = typed.replace(",", " ").strip().lower().removeprefix("d")
        typed = ", ".join(steps).rstrip(", ")
    changes = {**changes, path: typed}
    if value.is_the_editions(typed):
        del changes[path]
    edit(call, changes=changes)


def _typed(call: Call, name: str) -> str:
    """The text of a box. The page sends a box named `a.b` as `{"a": {"b": text}}`."""
    found: Any = call.args
    for key in name.split("."):
        found = found.get(key, "") if isinstance(found, dict) else ""
    return str(found)


def take_back(call: Call, paths: tuple[str, ...]) -> None:
    rules = being_edited(call)
    changes = {path: typed for path, typed in rules.changes.items() if path not in paths}
    edit(call, changes=changes, struck=tuple(each for each in rules.struck if each not in paths))
    call.announce("That is back to the edition’s.")


def rename(call: Call, name: str) -> None:
    edit(call, name=name)


def add_ruling(call: Call, beside: str = "") -> None:
    key = call.new_id()
    edit(call, rulings={**being_edited(call).rulings, key: HouseRuling(beside=beside)})
    call.focus(f"{key}-title")


def write_ruling(
    call: Call, key: str, field: Literal["title", "text", "beside"], value: str
) -> None:
    rulings = being_edited(call).rulings
    if key not in rulings:
        raise Refusal("That ruling has been removed.")
    edit(call, rulings={**rulings, key: replace(rulings[key], **{field: value})})


def remove_ruling(call: Call, key: str) -> None:
    edit(call, rulings={id: it for id, it in being_edited(call).rulings.items() if id != key})
    call.announce("The ruling is removed. Undo brings it back.")


def strike(call: Call, key: str, struck: bool) -> None:
    others = {each for each in being_edited(call).struck if each != key}
    edit(call, struck=tuple(sorted(others | {key} if struck else others)))


def undo(call: Call) -> None:
    undoing.undo(call, History(call.store, being_edited(call).id))
    after_an_edit(call)


def redo(call: Call) -> None:
    undoing.redo(call, History(call.store, being_edited(call).id))
    after_an_edit(call)


def start_new(call: Call) -> None:
    call.route, call.view = NEW, View()
    call.announce("This is a new set, with the edition’s rules.")


def copy(call: Call) -> None:
    call.announce(f"Made {keep(call, replace(open_set(call).rules, id='')).called}.")


def delete(call: Call) -> None:
    deleting.delete(call, "ruleset", being_edited(call).id)
    call.route = NEW


def restore(call: Call, id: str) -> None:
    deleting.restore(call, id)
    call.route = ""


def use(call: Call) -> None:
    opened = open_set(call)
    rules = opened.rules if opened.is_preview else keep(call, opened.rules)
    keep(call, sharing.take_up_house_rules(call, rules))
    call.view.update(just_used=True, sharing_open=False)
    call.focus("in-force")


def play_at(call: Call, table: str) -> None:
    rules = keep(call, being_edited(call))
    document = call.shelf.get("table", table)
    PlayableTable(call, document).change_house_rules(rules)
    call.in_force.take_from(call.game_id, AtTable(table, document.value.called, rules))


def share(call: Call) -> None:
    keep(call, being_edited(call))
    call.view.update(sharing_open=True, just_used=False)
    call.focus("link")


def download(call: Call) -> None:
    rules = open_set(call).rules
    files = copy_of(call.compendium, call.game_id).files_under(rules)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("How to use these.txt"), HOW_TO_USE)
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(f"{game_path(call.game_id)}/{name}"), text)
    name, base64 = file_name(rules.called, "zip"), binascii.b2a_base64(packed.getvalue()).decode()
    call.reply.download = Download(name, base64, "application/zip", is_base64=True)
    call.announce(f"Downloading {name}.")


def answer(call: Call, question: str, value: str) -> None:
    call.view["answers"] = {**call.view.get("answers", {}), question: value}


ACTIONS: tuple[Action, ...] = (
    *(change, take_back, rename, add_ruling, write_ruling, remove_ruling, strike, undo, redo),
    *(start_new, copy, delete, restore, use, play_at, share, download, answer),
)
