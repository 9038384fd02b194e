"""A dossier under another id or name, as when two versions of it are kept side by side."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from rules_py.errors import Refusal
from rules_py.limits import MAX_TEXT
from rules_py.saves.dossiers import Dossier
from rules_py.saves.formats import stamped, unstamped
from rules_py.saves.json_diff import Edit
from rules_py.saves.ledger import Patch, Step

# A table may hold a character's id in any field except these, which hold words.
WORDS = frozenset(("format", "game", "name", "options", "label", "notes", "text", "title"))


def renamed(dossier: Dossier, id: str, characters: Mapping[str, str] | None = None) -> Dossier:
    """Give a dossier a new id.

    In a table, also replace characters' old ids as `characters` says.
    """
    ids = dict(characters or {}) if dossier.kind == "table" else {dossier.id: id}
    if id == dossier.id and all(old == new for old, new in ids.items()):
        return dossier
    documents = {
        kind: _document(body, id, {} if kind == "character" else ids)
        for kind, body in dossier.documents.items()
    }
    steps = tuple(_step(body, {**ids, dossier.id: id}, ids) for body in dossier.steps)
    places = ((*key.partition("/"), body) for key, body in dossier.whispers.items())
    whispers = {f"{ids.get(who, who)}/{number}": body for who, _, number, body in places}
    return replace(dossier, id=id, documents=documents, steps=steps, whispers=whispers)


def with_name(dossier: Dossier, name: str) -> Dossier:
    body = dossier.documents[dossier.kind] if dossier.kind else None
    if dossier.kind is None or not isinstance(body, dict):
        return dossier
    return replace(dossier, documents={**dossier.documents, dossier.kind: {**body, "name": name}})


def told_apart(name: str, taken: Collection[str], mark: str = "") -> str:
    """A name that is not taken, for a second version or a copy.

    >>> told_apart("Wren", {"Wren", "Wren (2)"}), told_apart("Wren", {"Wren"}, "copy")
    ('Wren (3)', 'Wren (copy)')
    """
    stem = without_number(name)[: MAX_TEXT - 20]
    marks = (f"{mark} {number}".strip() if number > 1 else mark for number in count(1))
    names = (f"{stem} ({each})" if each else name for each in marks)
    return next(each for each in names if each not in taken)


def without_number(name: str) -> str:
    """The name that `told_apart` began with."""
    return re.sub(r" \((\d+|copy( \d+)?)\)$", "", name)


def _document(body: object, id: str, ids: Mapping[str, str]) -> object:
    if not isinstance(body, dict):
        return body
    return {**{name: _field(name, value, ids) for name, value in body.items()}, "id": id}


def _field(name: str, value: Any, ids: Mapping[str, str]) -> Any:
    if name in WORDS:
        return value
    if isinstance(value, dict):
        return {ids.get(key, key): _field(key, item, ids) for key, item in value.items()}
    if isinstance(value, list):
        return [_field(name, item, ids) for item in value]
    return ids.get(value, value) if isinstance(value, str) else value


def _step(body: object, owners: Mapping[str, str], ids: Mapping[str, str]) -> object:
    try:
        step = unstamped("undo step", Step, body)
    except Refusal:
        return body
    patches = []
    for patch in step.patches:
        kind, _, owner = patch.key.partition("/")
        edits = tuple(_edit(edit, {} if kind == "character" else ids) for edit in patch.edits)
        patches.append(Patch(f"{kind}/{owners.get(owner, owner)}", edits))
    return stamped(replace(step, patches=tuple(patches), by=ids.get(step.by, step.by)))


def _edit(edit: Edit, ids: Mapping[str, str]) -> Edit:
    if WORDS.intersection(edit.path):
        return edit
    return replace(
        edit,
        path=tuple(ids.get(key, key) for key in edit.path),
        before=tuple(_field("", value, ids) for value in edit.before),
        after=tuple(_field("", value, ids) for value in edit.after),
    )
