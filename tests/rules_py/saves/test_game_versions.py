"""The author of a game in Python renames a stored field."""

from ast import literal_eval
from copy import deepcopy
from dataclasses import replace

import pytest

from rules_py.compendium import Compendium
from rules_py.game import Migration
from tests.rules_py.games.wizarding.playing import sample_table
from tests.support import Page, edition, game_data, upload


def renaming(old, new):
    return lambda fields: {new if name == old else name: it for name, it in fields.items()}


def later_site(*migrations):
    site, today = Compendium({"wizarding": game_data("wizarding")}), edition("wizarding")
    game = replace(today.game, migrations=(*today.game.migrations, *migrations))
    site._editions["wizarding"] = replace(today, game=game)
    return site


RENAMED = Migration(character=renaming("merit", "xp"), table=renaming("act", "scene"))


@pytest.fixture
def played():
    """A table as a version of the game stored it in which `xp` was `merit`, and `scene` `act`."""
    gm, (wren, *_) = sample_table()
    gm.do("correct_character", who=wren, xp=2).do("next_scene")
    gm.do("correct_character", who=wren, xp=5).do("next_scene").do("undo").do("undo")
    old = repr(gm.records).replace("'xp'", "'merit'").replace("'scene'", "'act'")
    return literal_eval(old), gm.route, wren


def test_without_a_migration_the_character_is_set_aside_with_the_cause(played):
    records, *_ = played
    page = Page("characters", records=records, games=later_site())
    assert "Set aside" in page.text
    assert "merit: unknown key" in page.text
    assert "cannot be read" in page.open("wizarding/sheet").text


@pytest.mark.parametrize("first", ["the table", "the builder", "a backup"])
def test_with_one_everything_opens_and_every_step_can_be_taken(played, first):
    records, table, wren = played
    home = Page("characters", records=records, games=later_site(RENAMED))
    if first == "the builder":
        home.open("wizarding/builder", wren).do("write", field="notes", value="Later")
    if first == "a backup":
        file = upload(home.do("back_up").reply["download"]["text"])
        home = Page("characters", games=home.compendium).do("preview_file", file=file)
        home.do("confirm_import")
    gm, found = home.open("wizarding/table", table), []
    for action in ("redo", "redo", "undo", "undo", "undo", "undo"):
        found.append(gm.do(action).announcement and deepcopy(gm.records))
    assert [each[f"character/{wren}"]["xp"] for each in found] == [5, 5, 5, 2, 2, 0]
    assert [each[f"table/{table}"].get("scene") for each in found][1:] == [3, 2, 2, 1, 1]


def test_a_save_from_a_later_version_of_the_game_is_set_aside_untouched():
    gm, _ = sample_table(later_site(Migration()))
    page = Page("characters", records=gm.records, games=later_site())
    assert "saved by version 3 of its game, and this site has version 2" in page.text
