"""What earlier releases stored. It is never edited, and every release opens it whole."""

import json
from pathlib import Path

import pytest

from rules_py.saves import formats
from rules_py.saves.documents import read_document
from rules_py.saves.exchange import links
from tests.support import GAMES, compendium, library, stored, upload

FROZEN = sorted((Path(__file__).parents[2] / "frozen").glob("format-*"))


@pytest.fixture(params=FROZEN, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def database(folder):
    return json.loads((folder / "database.json").read_text("utf-8"))


def holds_all_of(new, old):
    """A later release may add fields, and must lose none."""
    if isinstance(old, dict):
        return all(holds_all_of(new[key], old[key]) for key in old.keys() - {"format"})
    if isinstance(old, list):
        return all(holds_all_of(*pair) for pair in zip(new, old, strict=True))
    return new == old


def opened(kind, body):
    return read_document(compendium(*GAMES), kind, body).value


def test_the_file_opens_whole(folder, database):
    file = upload((folder / "backup.rollbook.json").read_bytes())
    records = library().do("preview_file", file=file).do("confirm_import").records
    for kind in ("character", "table", "sheet", "journal"):
        assert stored(database, kind)
        assert holds_all_of(stored(records, kind), stored(database, kind))
    for kind in ("ruleset", "picture", "whisper"):  # since format 3
        assert holds_all_of(stored(records, kind), stored(database, kind))


@pytest.mark.parametrize("folder", FROZEN[2:], ids=lambda folder: folder.name)
def test_a_link_to_house_rules_opens_whole(folder, database):
    link = (folder / "house-rules-link.txt").read_text("utf-8").strip()
    (ruleset,) = stored(database, "ruleset")
    assert holds_all_of(links.read_code(compendium(*GAMES), link).body, ruleset)


def test_the_links_open_whole(folder, database):
    *characters, options = (row.split("#")[1] for row in (folder / "links.txt").read_text().split())
    for code in characters:
        (character,) = stored(library(route=code).do("confirm_import").records, "character")
        assert character["name"] == "Zoë 龍 🦉"
        assert holds_all_of(character, database[f"character/{character['id']}"])
    builder = library().open("wizarding/builder", options).do("surprise")
    assert stored(builder.records, "character")[0]["options"]["black_at_creation"] == "allowed"


def test_the_database_opens_whole_with_its_journals_undo_and_trash(database):
    page = library(database)
    assert "Set aside" not in page.text
    for body in stored(database, "character"):
        assert body["name"] in page.open(f"{body['game']}/sheet", body["id"]).text
    for body in stored(database, "table"):
        table = page.open(f"{body['game']}/table", body["id"]).do("set", panel="journal")
        assert "cannot be read" not in table.text
        assert opened(
            "table", table.do("undo").do("redo").records[f"table/{body['id']}"]
        ) == opened("table", body)
    for key, deleted in list(database.items()):
        if key.startswith("trash/"):
            page.do("restore", id=key.removeprefix("trash/"))
            assert f"{deleted['name']} is back" in page.text
    assert "(copy)" in page.text
    assert "Set aside" not in page.text


def test_every_stored_step_can_be_undone_and_redone(database):
    played = {key: body for key, body in database.items() if key.startswith(("table/", "sheet/"))}
    for key, body in played.items():
        kind, ledger = key.split("/")[0], database[f"ledger/{body['id']}"]
        page = library(database).open(f"{body['game']}/{kind}", body["id"])
        # Any move stores the document with the fields that it has gained since.
        for _ in range(ledger["newest"] - ledger["done"]):
            page.do("redo")
        page.do("take_note", text="Today")
        for action in ("undo", "redo"):
            for _ in range(ledger["oldest"], ledger["newest"] + 1):
                page.do(action)
        for _ in range(ledger["done"], ledger["newest"] + 1):
            page.do("undo")
        assert opened(kind, database[key]) == opened(kind, body)


def test_an_older_format_goes_through_each_migration_in_turn(monkeypatch):
    monkeypatch.setattr(formats, "FORMAT", 3)
    monkeypatch.setitem(formats.MIGRATIONS, 1, lambda kind, body: {"called": body["name"]})
    monkeypatch.setitem(formats.MIGRATIONS, 2, lambda kind, body: {kind: body["called"]})
    assert formats.upgraded("character", {"format": 1, "name": "Ada"}) == {"character": "Ada"}
