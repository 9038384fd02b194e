"""Rollbook's one kind of file: a character, a table, or everything."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rules_py.editions import Compendium
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.limits import MAX_FILE_BYTES
from rules_py.saves.documents import KINDS, Document, Shelf, read_document
from rules_py.saves.exchange.json_text import read_json, utf8
from rules_py.saves.formats import FORMAT, stamped, unstamped
from rules_py.saves.history import History
from rules_py.saves.store import Store
from rules_py.visibility import without_secrets

NAME_LENGTH = 60


@dataclass(frozen=True)
class Bundle:
    """Documents that travel together, and the journals of those that have one."""

    documents: Sequence[Document]
    journals: Mapping[str, Sequence[Line]] = field(default_factory=dict)
    secrets: bool = False
    # Records that could not be read where the backup was made, carried along as they are.
    set_aside: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class SaveFile:
    """The outside of a file. Each body in it carries its own format."""

    rollbook: str
    checksum: str = ""
    secrets: bool = False
    characters: tuple[object, ...] = ()
    tables: tuple[object, ...] = ()
    sheets: tuple[object, ...] = ()
    journals: dict[str, tuple[object, ...]] = field(default_factory=dict)
    set_aside: dict[str, object] = field(default_factory=dict)


def pack_character(shelf: Shelf, character: Document) -> Bundle:
    sheets = shelf.readable("sheet", [character.value.id], character.edition).values()
    documents = [character, *(Document("sheet", character.edition, each) for each in sheets)]
    return Bundle(list(map(_public, documents)))


def pack_table(shelf: Shelf, store: Store, table: Document, secrets: bool) -> Bundle:
    party = shelf.readable("character", table.value.party, table.edition).values()
    documents = [table, *(Document("character", table.edition, each) for each in party)]
    journals = {table.value.id: History(store, table.value.id).lines()}
    return Bundle(documents if secrets else list(map(_public, documents)), journals, secrets)


def pack_everything(shelf: Shelf, store: Store) -> Bundle:
    store.need("journal/", "aside/", *(f"{kind}/" for kind in KINDS))
    documents = [document for kind in KINDS for document in shelf.every(kind)]
    # A deleted character's sheet waits in the trash with it.
    living = {each.value.id for each in documents if each.kind != "sheet"}
    documents = [each for each in documents if each.value.id in living]
    played = [each.value.id for each in documents if each.kind != "character"]
    journals = {id: History(store, id).lines() for id in played}
    set_aside = {key: store.get(key) for key in shelf.unreadable()}
    return Bundle(documents, journals, secrets=True, set_aside=set_aside)


def write_file(bundle: Bundle) -> str:
    """JSON with a document or journal line to a row, which keeps a long campaign small."""

    def rows(bodies: Sequence[object]) -> str:
        written = (json.dumps(body, ensure_ascii=False) for body in bodies)
        return "[\n  " + ",\n  ".join(written) + "\n]" if bodies else "[]"

    journals = (
        f'"{id}": {rows([stamped(line) for line in lines])}'
        for id, lines in bundle.journals.items()
    )
    parts = {
        "rollbook": '"save"',
        "format": str(FORMAT),
        "secrets": json.dumps(bundle.secrets),
        **{
            f"{kind}s": rows([each.body for each in bundle.documents if each.kind == kind])
            for kind in KINDS
        },
        "journals": "{" + ", ".join(journals) + "}",
        "set_aside": json.dumps(bundle.set_aside, ensure_ascii=False),
    }
    inside = ",\n".join(f'"{key}": {value}' for key, value in parts.items())
    checksum = _checksum(json.loads(f"{{{inside}}}"))
    return utf8(f'{{\n{inside},\n"checksum": "{checksum}"\n}}\n').decode()


def _checksum(data: Mapping[str, object]) -> str:
    content = {key: value for key, value in data.items() if key != "checksum"}
    return f"{zlib.crc32(json.dumps(content, sort_keys=True).encode()):08x}"


def _read_as_sent(text: str) -> object:
    """The file's JSON, even inside other words, or quoted and wrapped by a mail program."""
    try:
        return read_json(text, "file")
    except Refusal:
        rows = re.sub(r"(?m)^(> ?)+", "", text[text.find("{") : text.rfind("}") + 1]).split("\n")
        rows = [re.sub(r"^\u00a0[\u00a0 ]*", "", row.removesuffix("\r")) for row in rows]
        # A wrap may or may not have taken a space's place, and only the checksum can tell.
        for joint in ("", " "):
            with suppress(Refusal):
                data = read_json(joint.join(rows), "file")
                if data.get("checksum") == _checksum(data):
                    return data
        raise


def refuse_large(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(f"This file is past the limit of {MAX_FILE_BYTES // 10**6} MB.")


def read_file(compendium: Compendium, text: str) -> Bundle:
    """All of a file, or a refusal."""
    data = _read_as_sent(text)
    if not isinstance(data, dict) or data.get("rollbook") != "save":
        raise Refusal("This is JSON, but not a Rollbook file: it lacks “rollbook”: “save”.")
    file = unstamped("file", SaveFile, data)
    documents: dict[str, Document] = {}
    for kind in KINDS:
        for number, body in enumerate(getattr(file, f"{kind}s"), 1):
            try:
                document = read_document(compendium, kind, body)
            except Refusal as refusal:
                where = f"{kind.capitalize()} {number} in this file"
                raise Refusal(f"{where} cannot be read. {refusal.message}") from refusal
            if documents.setdefault(document.key, document) != document:
                raise Refusal(
                    f"Two different {kind}s in this file have the id {document.value.id}."
                )
    if not documents and not file.set_aside:
        raise Refusal("This file holds no characters and no tables.")
    journals = {
        id: [unstamped("journal line", Line, body) for body in bodies]
        for id, bodies in file.journals.items()
    }
    return Bundle(list(documents.values()), journals, file.secrets, file.set_aside)


def file_name(name: str, ending: str) -> str:
    """A name that every system accepts, in the player's own script."""
    name = "".join(letter for letter in name if letter.isprintable())
    name = " ".join(re.sub(r'[\\/:*?"<>|]', " ", name).split())[:NAME_LENGTH].strip(". ")
    if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name):  # Windows keeps these
        name = f"_{name}"
    return f"{name or 'unnamed'}.{ending}"


def _public(document: Document) -> Document:
    return replace(document, value=without_secrets(document.value))
