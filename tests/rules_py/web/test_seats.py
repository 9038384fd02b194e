"""A seated character's sheet, on the device that has the table."""

from tests.rules_py.games.wherewithal.sample_game import sample_table as wherewithal_table
from tests.rules_py.games.wizarding.playing import sample_table
from tests.support import Page, library, stored


def test_the_sheet_shows_and_changes_the_seat():
    gm, (wren, *_) = sample_table()
    sheet = gm.do("declare_trouble", who=wren, token="red").open("wizarding/sheet", wren)
    assert 'aria-label="1 Red token"' in sheet.html
    assert "on a d10" in sheet.do("roll_action", who=wren, ability="charm").announcement
    assert "Undo takes back: Wren Okafor rolls Charm" in gm.do("refresh").text
    assert stored(gm.records, "sheet") == []


def test_a_session_gives_one_xp_wherever_it_is_judged():
    gm, (wren, *_) = sample_table()
    gm.do("end_session").do("judge_guesses", who=wren, matched=True)
    sheet = gm.open("wizarding/sheet", wren)
    sheet.refused("end_session")
    assert "settled" in sheet.refused("judge_guesses", who=wren, matched=True)


def test_the_sheet_plays_under_the_tables_options():
    gm, (mara, *_) = wherewithal_table()
    sheet = gm.do("choose_option", option="dice", choice="usual").open("wherewithal/sheet", mara)
    assert "on a d12" in sheet.do("roll_ability", who=mara, descriptor=0, against=4).announcement


def test_at_several_tables_the_sheet_says_which_and_can_switch():
    first, (wren, *_) = sample_table()
    second = first.open("wizarding/table")
    second.send(action="start", args={"name": "Sundays"})
    second.send(action="seat", args={"who": wren}, now="2030-02-02T00:00:00Z")
    sheet = first.open("wizarding/sheet", wren)
    assert f'value="{second.route}" selected>Sundays' in sheet.html
    sheet.do("set", seat=first.route).do("declare_trouble", who=wren, token="red")
    tokens = [first.records[f"table/{it.route}"]["seats"][wren]["tokens"] for it in (first, second)]
    assert tokens == [{"red": 1}, {}]


def test_what_a_sheet_held_is_kept_and_cannot_change_the_seated_character():
    builder = Page("wizarding/builder").do("take_ready_made", sample="wren")
    wren = builder.route
    sheet = builder.open("wizarding/sheet", wren).do("declare_trouble", who=wren, token="black")
    gm = sheet.open("wizarding/table").do("start").do("seat", who=wren)
    assert "another table" in sheet.refused("end_session")
    assert "1 Black token" not in sheet.html
    assert "1 Black token" in sheet.do("set", seat=wren).html
    sheet.do("end_session")
    assert "sits at Our table" in sheet.refused("judge_guesses", who=wren, matched=True)
    gm.do("unseat", who=wren)
    assert "1 Black token" in gm.open("wizarding/sheet", wren).html


def party_of(gm):
    return gm.records[f"table/{gm.route}"]["party"]


def test_undoing_a_deletion_at_the_table_brings_the_character_back():
    gm, party = sample_table()
    home = library(gm.records).do("delete", kind="character", id=party[1], sure=True)
    assert "Tobias Quill is back" in gm.do("refresh").do("undo").announcement
    assert (party_of(gm), stored(gm.records, "trash")) == (party, [])
    home.do("delete", kind="character", id=party[1], sure=True).do("erase", id=party[1])
    assert "erased for good" in gm.refused("undo")


def test_restored_characters_take_their_own_seats_in_any_order():
    gm, party = sample_table()
    home = library(gm.records)
    for action, more in (("delete", {"kind": "character", "sure": True}), ("restore", {})):
        for who in party[:3]:
            home.do(action, id=who, **more)
    assert party_of(gm) == party
