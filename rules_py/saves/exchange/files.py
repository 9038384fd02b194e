"""Rollbook's one kind of file: a character, a table, or everything."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rules_py.compendium import Compendium
from rules_py.errors import Refusal
from rules_py.limits import MAX_FILE_BYTES
from rules_py.saves import pictures
from rules_py.saves.documents import KINDS, Kind, is_id, read_document
from rules_py.saves.dossiers import Dossier
from rules_py.saves.exchange.json_text import read_json, utf8
from rules_py.saves.formats import FORMAT, unstamped, upgraded
from rules_py.saves.set_aside import owner

NAME_LENGTH = 60
WHISPER_KEY = re.compile(r"[\w-]+/\d{7}", re.ASCII)
LIMIT = f"{MAX_FILE_BYTES // 10**6} MB"

_as_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Bundle:
    """Dossiers that travel together."""

    dossiers: Sequence[Dossier]
    secrets: bool = False
    unreadable: frozenset[str] = frozenset()
    """The keys of the documents that the sending device could not read."""
    loose: Mapping[str, object] = field(default_factory=dict)
    """Records that the sending device had set aside, and that belong to no dossier."""
    pictures: Mapping[str, str] = field(default_factory=dict)
    """The pictures that the dossiers name, in Base64."""
    kept_rolls: Mapping[str, str] = field(default_factory=dict)
    """The dice tray's named rolls, which only a backup holds."""

    @property
    def is_empty(self) -> bool:
        return not (self.dossiers or self.loose or self.kept_rolls)


@dataclass(frozen=True)
class SaveFile:
    """The outside of a file. Each body in it carries its own format."""

    rollbook: str
    checksum: str = ""  # format 1 wrote one, and nothing rests on it
    secrets: bool = False
    characters: tuple[object, ...] = ()
    tables: tuple[object, ...] = ()
    sheets: tuple[object, ...] = ()
    rulesets: tuple[object, ...] = ()
    changed: dict[str, str] = field(default_factory=dict)
    journals: dict[str, tuple[object, ...]] = field(default_factory=dict)
    ledgers: dict[str, object] = field(default_factory=dict)
    steps: dict[str, tuple[object, ...]] = field(default_factory=dict)
    whispers: dict[str, dict[str, object]] = field(default_factory=dict)
    notebooks: dict[str, object] = field(default_factory=dict)
    set_aside: dict[str, object] = field(default_factory=dict)
    pictures: dict[str, object] = field(default_factory=dict)
    kept_rolls: dict[str, str] = field(default_factory=dict)


def write_file(bundle: Bundle) -> str:
    """Write a bundle as JSON with one record on each row, which keeps a long campaign small."""
    dossiers, set_aside = bundle.dossiers, dict(bundle.loose)
    documents: dict[Kind, list[object]] = {kind: [] for kind in KINDS}
    for dossier in dossiers:
        for kind, body in dossier.documents.items():
            if (key := f"{kind}/{dossier.id}") in bundle.unreadable:
                set_aside[key] = body
            else:
                documents[kind].append(body)
    parts = {
        "rollbook": '"save"',
        "format": str(FORMAT),
        "secrets": _as_json(bundle.secrets),
        **{f"{kind}s": _rows(bodies) for kind, bodies in documents.items()},
        "changed": _as_json({it.id: it.changed for it in dossiers if it.changed}),
        "journals": _by_id((it.id, it.journal) for it in dossiers),
        "ledgers": _as_json({it.id: it.ledger for it in dossiers if it.ledger}),
        "steps": _by_id((it.id, it.steps) for it in dossiers),
        "whispers": _as_json({it.id: it.whispers for it in dossiers if it.whispers}),
        "notebooks": _as_json({it.id: it.notebook for it in dossiers if it.notebook}),
        "set_aside": _as_json(set_aside),
        "pictures": _as_json(bundle.pictures),
        "kept_rolls": _as_json(bundle.kept_rolls),
    }
    inside = ",\n".join(f'"{key}": {value}' for key, value in parts.items())
    return utf8(f"{{\n{inside}\n}}\n").decode()


def is_too_large(text: str) -> bool:
    return len(utf8(text)) > MAX_FILE_BYTES


def refuse_large(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(f"This file is past the limit of {LIMIT}.")


def read_file(compendium: Compendium, text: str) -> Bundle:
    """Read a whole file, or raise a Refusal. Set-aside records and unknown games pass unchecked."""
    data = read_json(text, "file")
    if not isinstance(data, dict) or data.get("rollbook") != "save":
        raise Refusal("This is JSON, but not a Rollbook file: it lacks “rollbook”: “save”.")
    file = unstamped("file", SaveFile, data)
    documents, loose = _documents(compendium, file)
    for id, lines in file.journals.items():
        if not is_id(id) or None in lines:
            raise Refusal(f"The journal “{id[:40]}” in this file is damaged.")
        if lines:
            documents.setdefault(id, {})
    for id, whispers in file.whispers.items():
        if None in whispers.values() or not all(map(WHISPER_KEY.fullmatch, whispers)):
            raise Refusal(f"The whispers of “{id[:40]}” in this file are damaged.")
    if not (documents or loose or file.kept_rolls):
        raise Refusal("This file holds no characters and no tables.")
    dossiers = [
        Dossier(
            id,
            bodies,
            file.journals.get(id, ()),
            file.ledgers.get(id),
            file.steps.get(id, ()),
            file.changed.get(id, ""),
            file.whispers.get(id, {}),
            file.notebooks.get(id),
        )
        for id, bodies in documents.items()
    ]
    sound = pictures.checked(file.pictures)
    return Bundle(dossiers, file.secrets, loose=loose, pictures=sound, kept_rolls=file.kept_rolls)


def file_name(name: str, ending: str) -> str:
    """Make a file name that every system accepts, keeping the player's own alphabet."""
    name = "".join(letter for letter in name if letter.isprintable())
    name = " ".join(re.sub(r'[\\/:*?"<>|]', " ", name).split())[:NAME_LENGTH].strip(". ")
    if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name):  # Windows keeps these
        name = f"_{name}"
    return f"{name or 'unnamed'}.{ending}"


def _rows(bodies: Sequence[object]) -> str:
    return "[\n  " + ",\n  ".join(map(_as_json, bodies)) + "\n]" if bodies else "[]"


def _by_id(lists: Iterable[tuple[str, Sequence[object]]]) -> str:
    return "{" + ", ".join(f'"{id}": {_rows(bodies)}' for id, bodies in lists if bodies) + "}"


def _documents(
    compendium: Compendium, file: SaveFile
) -> tuple[dict[str, dict[Kind, object]], dict[str, object]]:
    """The file's documents by id and kind, and the records that belong to no id."""
    documents: dict[str, dict[Kind, object]] = {}
    for kind in KINDS:
        for number, given in enumerate(getattr(file, f"{kind}s"), 1):
            try:
                id, body = _checked(compendium, kind, given)
            except Refusal as refusal:
                where = f"{kind.capitalize()} {number} in this file"
                raise Refusal(f"{where} cannot be read. {refusal.message}") from refusal
            if not _joins(documents.setdefault(id, {}), kind, body):
                raise Refusal(f"Two different things in this file have the id {id}.")
    loose = {}
    for key, body in file.set_aside.items():
        if body is None:
            continue
        named = owner(key)
        if not (named and _joins(documents.setdefault(named[1], {}), named[0], body)):
            loose[key] = body
    return documents, loose


def _checked(compendium: Compendium, kind: Kind, body: object) -> tuple[str, object]:
    """Return a document's id and body. The body is checked only if this site has its game."""
    match upgraded(kind, body):
        case {"game": str(game), "id": str(id)} if game not in compendium.names and is_id(id):
            return id, body
    # An old body stays old, so that it is upgraded together with its undo steps.
    return read_document(compendium, kind, body).value.id, body


def _joins(bodies: dict[Kind, object], kind: Kind, body: object) -> bool:
    """Add a document to the others of its id. Return False if it conflicts with one of them."""
    if bodies and kind not in bodies and {kind, *bodies} != {"character", "sheet"}:
        return False
    return bodies.setdefault(kind, body) == body
