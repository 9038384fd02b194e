"""What earlier releases stored. It is never edited, and every release opens it whole."""

import json
from pathlib import Path

import pytest

from rules_py.saves import formats
from tests.support import library, stored, upload

FORMAT_1 = Path(__file__).parents[2] / "frozen" / "format-1"


@pytest.fixture
def database():
    return json.loads((FORMAT_1 / "database.json").read_text("utf-8"))


def holds_all_of(new, old):
    """A later release may add fields, and must lose none."""
    if isinstance(old, dict):
        return all(holds_all_of(new[key], old[key]) for key in old.keys() - {"format"})
    if isinstance(old, list):
        return all(holds_all_of(*pair) for pair in zip(new, old, strict=True))
    return new == old


def test_the_file_opens_whole(database):
    file = upload((FORMAT_1 / "backup.rollbook.json").read_bytes())
    records = library().do("preview_file", file=file).do("confirm_import").records
    for kind in ("character", "table", "sheet", "journal"):
        assert stored(database, kind)
        assert holds_all_of(stored(records, kind), stored(database, kind))


def test_the_links_open_whole(database):
    *characters, options = (
        row.split("#")[1] for row in (FORMAT_1 / "links.txt").read_text().split()
    )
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
        assert holds_all_of(table.do("undo").do("redo").records[f"table/{body['id']}"], body)
    (deleted,) = (key.removeprefix("trash/") for key in database if key.startswith("trash/"))
    assert "(copy) is back" in page.do("restore", id=deleted).announcement


def test_an_older_format_goes_through_each_migration_in_turn(monkeypatch):
    monkeypatch.setattr(formats, "FORMAT", 3)
    monkeypatch.setitem(formats.MIGRATIONS, 1, lambda kind, body: {"called": body["name"]})
    monkeypatch.setitem(formats.MIGRATIONS, 2, lambda kind, body: {kind: body["called"]})
    assert formats.upgraded("character", {"format": 1, "name": "Ada"}) == {"character": "Ada"}
