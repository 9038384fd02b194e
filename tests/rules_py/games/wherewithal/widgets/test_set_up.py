from tests.rules_py.games.wherewithal.sample_game import (
    Game,
    sample_table,
)
from tests.support import stored


def test_a_contest_is_set_up_with_live_odds_and_journaled_only_when_rolled():
    page, (mara, osric, *_) = sample_table()
    journal = stored(page.records, "journal")
    assert "Win 27.5%" in page.do("start_set_up", who=mara).text
    assert "Win 62.5%" in page.do("pick_ability", who=mara, ability=0, rolled=True).text
    assert "Mara Quill : 42.7% to win" in page.do("enter", side=1, pick="advantage").text
    assert "Side 3 needs" in page.do("add_side").text
    page.do("enter", side=2, pick="saved:guard").do("enter", side=0, pick=f"character:{osric}")
    page.do("pick_ability", who=osric, ability=0, rolled=True)
    for ability in (1, 2):
        page.do("pick_ability", who=mara, ability=ability, rolled=True)
    assert "Many cheap dice" in page.text
    page.do("pick_descriptor", who=mara, descriptor=0).do("pick_improved", who=mara, improved=1)
    page.do("count_dice", side=1, at=0, by=1).do("pick_die", side=1, at=0, position=1, die=4)
    page.type("name_entrant", side=1, at=0, text="<Fog>").type("write_stakes", stakes="The gate")
    assert stored(page.records, "journal") == journal

    page = page.open("wherewithal/table", page.route)
    assert "d8, d9, d10, d6, d12, d4, d12, d12." in page.text
    page.do("roll_set_up", faces="8 9 10 2 12 4 12 12")
    assert "At stake: The gate" in page.announcement
    assert "A botch for Gate guard" in page.announcement
    assert "<Fog>" not in page.html


def test_a_whole_set_up_is_one_undo_step_and_comes_back_when_its_roll_is_undone():
    page, (mara, *_) = sample_table()
    page.do("start_set_up", who=mara).do("enter", side=1, pick="advantage")
    page.type("write_stakes", stakes="The gate").do("pick_descriptor", who=mara, descriptor=0)
    before = page.records[f"table/{page.route}"]
    assert page.do("roll_set_up").do("undo").records[f"table/{page.route}"] == before
    assert page.do("undo").announcement == "Undone: setting up a contest"
    assert page.refused("undo") == "There is nothing to undo."


def test_a_set_up_is_rolled_once_and_can_be_used_again():
    page, (mara, *_) = sample_table()
    page.do("start_set_up", who=mara, opponent="captain").type("write_stakes", stakes="The gate")
    assert "No contest is being set up" in page.do("roll_set_up").refused("roll_set_up")
    page.do("settle").do("reopen_set_up").do("roll_set_up")
    assert "Captain Rook" in page.announcement
    assert "The gate" not in page.announcement


def test_a_set_up_is_refused_past_its_bounds():
    game = Game().do("start_set_up", who="mara")
    for _ in range(38):
        game.do("count_dice", side=1, at=0, by=1)
    assert "up to 40 dice" in game.refused("enter", side=0, pick="advantage").message
    for _ in range(6):
        game.do("add_side")
    assert "up to 8 sides" in game.refused("add_side").message


def test_a_set_up_and_a_contest_outlive_an_unseated_character():
    page, party = sample_table()
    page.do("roll_ability", who=party[0], ability=0).do("start_set_up", who=party[0])
    for who in party:
        page.do("unseat", who=who)
    assert "Side 1 needs" in page.refused("roll_set_up")
    assert "Open contest" not in page.do("settle").text


def test_a_set_up_drops_the_picks_that_the_builder_has_removed():
    page, (mara, *_) = sample_table()
    page.do("start_set_up", who=mara).do("pick_ability", who=mara, ability=4, rolled=True)
    page.do("pick_ability", who=mara, ability=0, rolled=True)
    page.do("pick_descriptor", who=mara, descriptor=6).do("pick_improved", who=mara, improved=4)
    builder = page.open("wherewithal/builder", mara)
    builder.do("remove_ability", at=4).do("write_descriptor", at=6, value="")
    assert "Mara Quill (Climbing) against" in page.do("roll_set_up").announcement


def test_a_tick_stays_on_its_ability_when_the_builder_removes_an_earlier_one():
    page, (mara, *_) = sample_table()
    ticked = page.records[f"character/{mara}"]["abilities"][2]["name"]
    page.do("start_set_up", who=mara).do("pick_ability", who=mara, ability=2, rolled=True)
    page.open("wherewithal/builder", mara).do("remove_ability", at=0)
    assert "has just changed" in page.refused("pick_ability", who=mara, ability=3, rolled=True)
    assert f"Mara Quill ({ticked}) against" in page.do("roll_set_up").announcement


def test_the_stakes_end_with_their_set_up_and_undo_brings_them_back():
    page, (mara, *_) = sample_table()
    page.do("start_set_up", who=mara).type("write_stakes", stakes="The gate").do("close_set_up")
    assert "The gate" in page.do("undo").html
    page.do("close_set_up")
    assert "The gate" not in page.do("start_set_up", who=mara).do("roll_set_up").announcement


def test_someone_who_is_chosen_and_not_added_is_not_left_out_silently():
    page, (mara, osric, *_) = sample_table()
    page.do("start_set_up", who=mara).do("choose_entrant", side=0, pick=f"character:{osric}")
    assert "“Osric Vane” for side 1, but have not tapped Add" in page.refused("roll_when_complete")
    page.do("add_entrant", side=0, pick=f"character:{osric}")
    assert "Mara Quill and Osric Vane" in page.do("roll_when_complete").announcement
