from fractions import Fraction

import pytest

from rules_py.dice.notation.describe import in_notation
from rules_py.games.kit.formulas import expression
from rules_py.games.kit.odds import chances
from tests.kit.playing import edited, sample_table
from tests.support import Page, edition


@pytest.mark.parametrize(
    ("formula", "dice"),
    [
        ("2d6 + @low", "2d6+-1"),
        ("2D6 − @low", "2d6--1"),
        ("(@high + @low)d6kh1", "2d6kh1"),
        ("@high d10>=@high", "3d10>=3"),
        ("(@low)d6", "0d6"),
        ("d(@high * 2) + d@high", "d6+d3"),
        ("(d6 + @high) * (@high - 1)", "(d6+3)*2"),
    ],
)
def test_names_are_filled_in_wherever_a_number_may_stand(formula, dice):
    assert in_notation(expression(formula, {"low": -1, "high": 3})) == dice


def rolled(page, who, roll, faces, **choices):
    return page.do("make_roll", who=who, roll=roll, faces=faces, **choices).announcement


def test_2d6_in_bands():
    gm, (tuck, odile) = sample_table("starter")
    assert rolled(gm, tuck, "risk", "4 4", stat="dash").startswith("Clean.")
    assert "Dawn goes from 0 to 1 of 8" in rolled(gm, tuck, "risk", "4 4", stat="dash", modifier=-1)
    said = rolled(gm, tuck, "risk", "1 6 2 4", stat="grit", edge="disadvantage")
    assert "Trouble. Tuck, Take a risk (Grit +0, disadvantage): 3 on 3d6kl2+0." in said
    assert "Tuck’s XP goes from 0 to 1 of 6. Troubles: A funeral" in said
    assert "XP 0/6" in gm.do("undo").text.replace(" − ", " ")
    assert "does not have that roll" in gm.refused("make_roll", who=tuck, roll="ask")
    assert "Dawn goes from 1 to 0" in rolled(gm, odile, "ask", "2")


def test_rolling_under_a_stat():
    gm, (edda, finn) = sample_table("barrow")
    verdicts = [rolled(gm, edda, "save", face, stat="grace").split(".")[0] for face in "19"]
    assert verdicts == ["Perfect", "Passed"]
    said = rolled(gm, edda, "save", "9 5", stat="grace", modifier=1)
    assert said.startswith("Failed. Edda, Save (Grace 9, Difficulty +1): 9 on d20.")
    assert said.endswith("Edda’s Life goes from 8 to 5 of 8.")  # 5, less her armor
    assert rolled(gm, finn, "save", "20 6", stat="might").endswith("to 0 of 4. You fall.")
    assert rolled(gm, edda, "strike", "7").startswith("7. Edda, Strike: 7 on d8.")


def test_the_highest_of_a_pool():
    gm, (vesna, _) = sample_table("heist")
    assert rolled(gm, vesna, "act", "2 6 3", stat="sneak", modifier=1).startswith("Smooth.")
    assert "2 on 2d6kl1" in rolled(gm, vesna, "act", "2 6", stat="talk")
    said = rolled(gm, vesna, "act", "6 1", stat="sneak", modifier=-2)
    assert said.endswith("Alarm goes from 2 to 4 of 4. The guards come.")


def test_counting_successes():
    gm, (ada, _) = sample_table("watch")
    assert rolled(gm, ada, "keep_watch", "8 10 7 1").startswith("Early.")
    gm.do("set_condition", who=ada, key="tired", has=True)
    said = rolled(gm, ada, "keep_watch", "1 2 3 2")
    assert said.endswith("Firewood goes from 30 to 29 of 30. Visitors: Something taller")


def test_real_dice_need_not_cover_what_the_outcome_rolls():
    gm, (ada, _) = sample_table("watch")
    assert "Visitors: " in rolled(gm, ada, "keep_watch", "1 1 1 1")
    assert "needs more faces" in gm.refused("make_roll", who=ada, roll="keep_watch", faces="1")


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"roll": "risk"}, "Choose one of the stats"),
        ({"roll": "risk", "stat": "coin"}, "Choose one of the stats"),
        ({"roll": "risk", "stat": "dash", "modifier": 4}, "Modifier goes from −3 to +3."),
        ({"roll": "ask", "modifier": 1}, "Modifier does not apply to Ask the way."),
        ({"roll": "face", "edge": "advantage"}, "cannot be rolled with advantage"),
    ],
)
def test_a_choice_that_a_roll_lacks_is_never_ignored(choices, cause):
    gm, (_, odile) = sample_table("starter")
    assert cause in gm.refused("make_roll", who=odile, **choices)


def test_a_sheet_ticks_its_tables_clock_and_with_no_seat_leaves_that_to_the_gm():
    gm, (vesna, _) = sample_table("heist")
    said = rolled(gm.open("heist/sheet", vesna), vesna, "act", "1 1", stat="sneak")
    assert said.endswith("Alarm goes from 0 to 2 of 4.")
    gm.do("undo").do("unseat", who=vesna)
    said = rolled(gm.open("heist/sheet", vesna), vesna, "act", "1 1", stat="sneak")
    assert said.endswith("Vesna’s Stress goes from 0 to 1 of 3. Tell the GM: tick 2 on Alarm.")


@pytest.mark.parametrize(
    ("game", "roll", "values", "ways", "of"),
    [
        ("starter", "risk", {"stat": 1}, [10, 16, 10], 36),
        ("barrow", "save", {"stat": 12, "modifier": 2}, [1, 9, 10], 20),
        ("heist", "act", {"stat": 2, "modifier": 0}, [9, 16, 11], 36),
        ("heist", "act", {"stat": 0, "modifier": 0}, [27, 8, 1], 36),
        ("watch", "keep_watch", {"eyes": 2}, [49, 42, 9], 100),
    ],
)
def test_the_odds_are_exact(game, roll, values, ways, of):
    found = chances(edition(game).rules.rolls[roll], values)
    assert [chance for _, chance in found] == [Fraction(each, of) for each in ways]


def test_the_odds_page_answers_for_any_one_roll():
    page = Page("starter/chances").do("set", given={"stat": "2", "modifier": "-1"})
    assert page.text.endswith("Trouble 27.8% Close 44.4% Clean 27.8%")


def with_risk(**changes):
    blank = {"advantage": "", "disadvantage": ""}
    site = edited("starter", lambda rules: rules["rolls"]["risk"].update(blank | changes))
    return site.edition("starter").rules.rolls["risk"], *sample_table("starter", site)


@pytest.mark.parametrize(
    ("dice", "edge", "faces", "total"),
    [
        ({"dice": "d20 + @modifier", "advantage": "2d20kh1"}, "advantage", "3 9", 11),
        ({"dice": "d20 + @modifier", "advantage": "2d20kh1"}, "", "9", 11),
        ({"dice": "d20", "advantage": "2d20kh1 + @modifier"}, "", "9", 11),
        ({"dice": "d20", "advantage": "2d20kh1 + @modifier"}, "advantage", "3 9", 11),
        ({"dice": "d6 # damage"}, "", "4", 6),
        ({"dice": "0d6 + @modifier", "without_dice": "2d6kl1"}, "", "4 5", 6),
        ({"dice": "(@modifier - 2)d6kh1", "without_dice": "2d6kl1"}, "", "4 5", 4),
    ],
)
def test_a_modifier_is_added_once(dice, edge, faces, total):
    _, gm, (tuck, _) = with_risk(stats=[], **dice)
    assert f": {total} on " in rolled(gm, tuck, "risk", faces, modifier=2, edge=edge)


def test_the_odds_add_the_modifier_too():
    plain, *_ = with_risk(dice="2d20kh1 + 2")
    edged, *_ = with_risk(dice="d20 + @modifier", advantage="2d20kh1")
    assert chances(edged, {"modifier": 2}, "advantage") == chances(plain, {})


def test_a_stat_that_only_an_effect_uses_is_asked_for():
    outcomes = {"hit": {"name": "Hit", "mark": {"xp": "@stat"}}}
    _, gm, (tuck, _) = with_risk(dice="d6", outcomes=outcomes)
    assert "Choose one of the stats" in gm.refused("make_roll", who=tuck, roll="risk")
    assert "XP goes from 0 to 2" in rolled(gm, tuck, "risk", "4", stat="dash")
