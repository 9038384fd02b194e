from copy import deepcopy

import pytest

from rules_py.editions import Compendium
from tests.support import Page, game_data


def sample_table():
    page = Page("wherewithal/table").do("start", sample=True)
    return page, page.records[f"table/{page.route}"]["party"]


def mara_sheet():
    builder = Page("wherewithal/builder").do("take_ready_made", sample="mara")
    return builder.open("wherewithal/sheet", builder.route)


def test_the_builder_prices_each_choice_and_shows_its_odds():
    page = Page("wherewithal/builder").do("add_ability", name="Hexes")
    assert "69 of 75 points left" in page.text
    assert "Win 45.8%" in page.text
    page.do("step_die", at=0, by=1).do("mark_sorcery", at=0, sorcery=True)
    assert "55 of 75 points left" in page.text
    assert "Win 50.0%" in page.text
    assert "75 of 75 points left" in page.do("remove_ability", at=0).text


def test_a_weakness_opens_another_descriptor():
    page = Page("wherewithal/builder").do("choose_option", option="dice", choice="usual")
    assert "Descriptor 7" not in page.do("add_ability").text
    assert "Descriptor 7" in page.do("step_die", at=0, by=-1).text
    assert "no worse die" in page.refused("step_die", at=0, by=-1)


def test_suggested_descriptors_fill_the_gaps():
    page = Page("wherewithal/builder").do("write_descriptor", at=1, value="Sly")
    page.do("take_descriptor", name="Brave").do("take_descriptor", name="Loyal")
    assert page.records[f"character/{page.route}"]["descriptors"] == ["Brave", "Sly", "Loyal"]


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


def test_a_contest_is_set_up_with_live_odds_and_journaled_only_when_rolled():
    page, party = sample_table()
    records = dict(page.records)
    assert "Win 62.5%" in page.do("start_over", who=party[0]).text
    assert "Mara Quill: 42.7% to win" in page.do("enter", side=1, pick="advantage").announcement
    assert "Side 3 needs" in page.do("add_side").text
    page.do("enter", side=2, pick="saved:guard").do("enter", side=0, pick=f"character:{party[1]}")
    for ability in (1, 2):
        page.do("pick_ability", side=0, at=0, ability=ability, rolled=True)
    assert "Many cheap dice" in page.text
    page.do("pick_descriptor", side=0, at=0, descriptor=0).do(
        "pick_improved", side=0, at=0, improved=1
    )
    page.do("count_dice", side=1, at=0, by=1).do("pick_die", side=1, at=0, position=1, die=4)
    page.do("name_entrant", side=1, at=0, text="<Fog>")
    assert "d8, d9, d10, d6, d12, d4, d12, d12." in page.text
    assert page.records == records
    page.do("roll_plan", faces="8 9 10 2 12 4 12 12", stakes="The gate")
    assert "A botch for Gate guard" in page.announcement
    assert "<Fog>" not in page.html


def test_a_plan_is_refused_past_its_bounds():
    page, party = sample_table()
    page.do("start_over", who=party[0])
    for _ in range(38):
        page.do("count_dice", side=1, at=0, by=1)
    assert "up to 40 dice" in page.refused("enter", side=0, pick="advantage")
    for _ in range(6):
        page.do("add_side")
    assert "up to 8 sides" in page.refused("add_side")


def test_a_plan_and_a_contest_outlive_an_unseated_character():
    page, party = sample_table()
    page.do("roll_ability", who=party[0], ability=0).do("start_over", who=party[0])
    for who in party:
        page.do("unseat", who=who)
    assert "No longer here" in page.text
    assert "sits at this table" in page.refused("roll_plan")
    assert "Open contest" not in page.do("settle").text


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
    page.do("start_over", who=party[0]).do("roll_plan")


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


def test_the_quick_contest():
    page = Page("wherewithal/quick")
    page.do("roll", die="8", fits=True, option_dice="usual", against="12", npc=True, faces="2 4")
    assert "2 on a d6" in page.announcement
    assert "A botch for the NPC" in page.announcement


def test_the_price_calculator():
    page = Page("wherewithal/prices")
    assert "costs 26 points" in page.do("set", die="8", held="10", is_sorcery=True).text
    assert "costs 34 points" in page.do("set", option_prices="steeper").text


def test_any_dice_can_be_compared():
    page = Page("wherewithal/compare")
    assert "Win 72.3%" in page.do("set", mine="4d14").text
    assert "“4d” needs a die" in page.do("set", mine="4d").text


def test_practice_plays_real_moves_and_stores_nothing():
    page = Page("wherewithal/practice").do("roll_ability", who="mara", ability=0, faces="8 2")
    page.do("reroll", payer="mara", side=0, at=0, faces="1").do("settle")
    assert "Win, with a penalty" in page.announcement
    assert "6 Wherewithal" in page.text
    assert page.records == {}
