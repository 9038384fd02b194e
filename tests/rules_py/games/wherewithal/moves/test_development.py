import pytest

from rules_py.games.wherewithal.creation import descriptors_due, points_left
from tests.rules_py.games.wherewithal.sample_game import (
    EDITION,
    RULES,
    Game,
    mara_sheet,
    sample_table,
)


def left(game, who="mara"):
    return points_left(RULES, game.play.characters[who])


def test_a_better_die_costs_the_difference_and_a_new_one_its_price():
    game = Game().do("improve_ability", who="mara", at=0, die=7)
    assert left(game) == 3
    assert left(game.do("learn_ability", who="mara", name="Boats", die=13)) == 0
    refusal = game.refused("learn_ability", who="mara", name="Lore", die=14)
    assert (refusal.message, refusal.rule) == (
        "That costs 1 point, and Mara Quill has 0 saved.",
        "development",
    )


def test_sorcery_stays_double():
    game = Game().do("learn_ability", who="tam", name="Hexes", die=13, sorcery=True)
    assert left(game, "tam") == 14
    assert left(game.do("improve_ability", who="tam", at=4, die=12), "tam") == 8


def test_nothing_develops_during_a_contest_or_backward():
    game = Game()
    assert "better than a d8" in game.refused("improve_ability", who="mara", at=0, die=9).message
    assert "already" in game.refused("learn_ability", who="mara", name="CLIMBING", die=14).message
    game.climb(1, 2)
    assert "between contests" in game.refused("improve_ability", who="mara", at=0, die=7).message


def test_a_weakness_bought_off_keeps_its_descriptor_with_a_note():
    game = Game().do("improve_ability", who="mara", at=4, die=14)
    mara = game.do("improve_ability", who="mara", at=4, die=13).play.characters["mara"]
    assert descriptors_due(RULES, mara) == 7
    [note] = EDITION.problems(mara)
    assert note.advice
    assert "For the GM: Swimming" in note.text


def test_a_d20_learned_in_play_earns_no_descriptor():
    game = Game().do("learn_ability", who="mara", name="Singing", die=20)
    assert descriptors_due(RULES, game.play.characters["mara"]) == 7
    game.do("improve_ability", who="mara", at=5, die=14)
    assert descriptors_due(RULES, game.play.characters["mara"]) == 7


def test_a_corrected_die_changes_the_saved_points():
    game = Game().do("correct_numbers", who="mara", numbers={"die-0": 10})
    assert game.lines[0].kind == "correction"
    assert "Climbing: d8 to d10. Saved points: 11 to 24." in game.said


@pytest.mark.parametrize(("at", "dice"), [(0, (20, 8)), (4, (12, 20))])
def test_correcting_a_die_leaves_the_descriptors_as_they_are(at, dice):
    game = Game()
    for die in dice:
        game.do("correct_numbers", who="mara", numbers={f"die-{at}": die})
        assert EDITION.is_legal(game.play.characters["mara"])


def test_a_correction_that_overspends_says_so_everywhere():
    page, (mara, *_) = sample_table()
    page.do("set", panel="develop").do("correct_numbers", who=mara, numbers={"die-0": 4})
    assert "Saved points: 11 to −27" in page.announcement
    assert "27 points overspent" in page.text
    assert "(27 points overspent)" in page.open("wherewithal/sheet", mara).text
    assert "overspent by 27" in page.refused("learn_ability", who=mara, name="Lore", die=14)


def test_the_builder_steps_a_bought_off_weakness_both_ways_and_back():
    sheet = mara_sheet()
    sheet.do("improve_ability", who=sheet.route, at=4, die=14)
    builder = sheet.open("wherewithal/builder", sheet.route)
    for by, noted in ((1, True), (-1, True), (-1, False), (1, True)):
        assert "Ready to play" in builder.do("step_die", at=4, by=by).text
        assert ("began as a weakness" in builder.text) == noted


def test_only_the_dice_that_the_table_uses_are_sold_there_and_on_the_sheet():
    table, (mara, *_) = sample_table()
    table.do("choose_option", option="dice", choice="usual").do("set", panel="develop")
    for page in (table, table.open("wherewithal/sheet", mara)):
        assert "Knife work d12 d10 for 9 points" in page.text
        assert "d11" not in page.text.partition("to spend")[2].partition("Learn it")[0]
        assert "not among" in page.refused("improve_ability", who=mara, at=3, die=11)
        assert "not among" in page.refused("learn_ability", who=mara, name="Lore", die=14)


def test_a_sheet_does_not_develop_while_its_table_has_a_contest_open():
    table, (mara, *_) = sample_table()
    sheet = table.do("roll_ability", who=mara, ability=0).open("wherewithal/sheet", mara)
    assert "between contests" in sheet.refused("improve_ability", who=mara, at=0, die=7)
    table.do("settle")
    sheet.do("improve_ability", who=mara, at=0, die=7)


def test_the_menu_gives_the_price_that_will_be_charged():
    table, (mara, *_) = sample_table()
    assert "d13 for 3 points" in table.do("set", panel="develop").text
    assert "d13 for 6 points" in table.do("set", sorcery=True).text
    table.do("learn_ability", who=mara, name="Hexes", die=13, sorcery=True)
    assert "Saved points: 11 to 5" in table.announcement
    assert "built under" not in table.text
    table.do("choose_option", option="prices", choice="steeper")
    assert "pays the prices that they were built under" in table.text
