import re
from copy import deepcopy

import pytest

from rules_py.compendium import Compendium
from tests.rules_py.games.wherewithal.sample_game import mara_sheet, sample_table
from tests.support import Page, game_data


def test_the_sheet_rolls_with_a_descriptor_and_pays_for_rerolls():
    page = mara_sheet()
    who = page.route
    assert "d7 Climbing wins 66.7%" in page.do("set", descriptor="0").text
    page.do("roll_ability", who=who, ability=0, descriptor="0", against="10", faces="6 4")
    assert "wins 42.9% · botches 0.0%" in page.text
    assert "wins 40.0% · botches 30.0%" in page.text
    page.do("reroll", payer=who, side=0, at=0, faces="1")
    assert page.records[f"character/{who}"]["pool"] == 6
    assert "7 Wherewithal" in page.do("undo").text


def test_a_wrong_face_changes_nothing():
    page = mara_sheet()
    assert "d8 shows 1 to 8" in page.refused("roll_ability", who=page.route, ability=0, faces="9 1")


def test_the_pool_follows_the_character_from_table_to_sheet():
    page, party = sample_table()
    page.do("meet_major_motive", who=party[2])
    assert "10 Wherewithal" in page.open("wherewithal/sheet", party[2]).text


@pytest.mark.parametrize("abilities", [[], [{"die": 3}, {"name": "<b>", "die": 100}]])
def test_a_character_from_another_edition_is_drawn_everywhere(abilities):
    page, party = sample_table()
    key = f"character/{party[0]}"
    page.records[key] = {**page.records[key], "abilities": abilities, "options": {"dice": "x"}}
    for widget in ("builder", "sheet", "paper"):
        assert "Mara Quill" in page.open(f"wherewithal/{widget}", party[0]).html
    for panel in ("opponents", "develop", "party"):
        page.do("set", panel=panel)
    assert "Not finished" in page.text
    page.do("start_set_up", who=party[0]).do("roll_set_up")


def test_a_house_edition_changes_builder_and_table_alike():
    data = deepcopy(game_data("wherewithal"))
    rules = data["rules"]
    rules["dice"]["3"] = {"cost": 80, "steeper": 99}
    rules["creation"]["points"] = 90
    rules["contests"]["obstacle_die"] = 4
    rules["pool"].update(name="Grit", start=3)
    builder = Page("wherewithal/builder", games=Compendium({"wherewithal": data}))
    assert "10 of 90 points left" in builder.do("add_ability").do("step_die", at=0, by=1).text
    sheet = builder.open("wherewithal/sheet", builder.route)
    assert "3 Grit" in sheet.text
    assert "wins 50.0%" in sheet.text


def paying(page):
    return re.search(r'name="payer".*?value="(\w*)" selected', page.html, re.S)[1]


def test_nobody_else_is_charged_when_the_payer_runs_out():
    page, (mara, osric, *_) = sample_table()
    page.do("correct_pool", who=mara, points=1)
    page.do("roll_contest", sides=[[{"who": mara}], [{"who": osric}]], faces="5 4")
    page.do("reroll", payer=paying(page), side=0, at=0)
    assert paying(page) == mara
    assert "Mara Quill has 0" in page.refused("reroll", payer=paying(page), side=0, at=0)


def test_nobody_pays_in_a_contest_between_npcs_until_the_gm_chooses():
    page, _ = sample_table()
    page.do("roll_contest", sides=[[{"kind": "npc"}]] * 2)
    assert "Choose who pays" in page.refused("reroll", payer=paying(page), side=0, at=0)


def test_an_opponents_die_says_whose_chance_it_shows():
    page, (mara, *_) = sample_table()
    page.do("roll_ability", who=mara, ability=0, faces="2 1")
    assert "d12 If re-rolled, Mara Quill wins 83.3%" in page.text


def test_npcs_are_listed_as_people_sort_names():
    page, _ = sample_table()
    for name in ("Guard 10", "Élodie", "Guard 2", "bob"):
        page.do("save_person", name=name, dice="d6")
    listed = re.findall(r"Guard \d+|Élodie|bob", page.do("set", panel="cast", curtain="cast").text)
    assert listed == ["bob", "Élodie", "Guard 2", "Guard 10"]


def test_a_botch_offers_a_penalty_until_the_next_contest():
    page, (mara, *_) = sample_table()
    assert "Roll a penalty" not in page.do("roll_ability", who=mara, ability=0, faces="3 2").text
    assert "Roll a penalty" in page.do("reroll", payer=mara, side=0, at=0, faces="4").text
    assert "wrong for Mara Quill . Roll a penalty" in page.do("settle").text
    assert "Roll a penalty" not in page.do("roll_ability", who=mara, ability=0, faces="1 2").text


def test_an_edition_without_random_tables_offers_none():
    data = deepcopy(game_data("wherewithal"))
    data["rules"]["oracles"] = {}
    page = Page("wherewithal/table", games=Compendium({"wherewithal": data}))
    page.do("start", sample=True).do("roll_contest", sides=[[{"kind": "npc"}]] * 2, faces="8 2")
    assert "After the botch" not in page.do("settle").text
