import pytest

from rules_py.errors import Refusal
from rules_py.games.wherewithal.state import WherewithalTable
from rules_py.limits import MAX_TEXT
from rules_py.shapes import decode
from tests.rules_py.games.wherewithal.sample_game import Game

MARA = {"who": "mara", "abilities": [0]}
OSRIC = {"who": "osric", "abilities": [0]}
NPC, OBSTACLE, ADVANTAGE = ({"kind": kind} for kind in ("npc", "obstacle", "advantage"))


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ((3, 4), "Win"),
        ((4, 4), "Tie"),
        ((5, 3), "Loss"),
        ((6, 3), "Loss, with a penalty"),
        ((7, 3), "Loss, with a penalty"),
        ((2, 1), "Loss, with a penalty"),
    ],
)
def test_the_lowest_wins_and_at_least_double_botches(faces, verdict):
    game = Game().climb(*faces)
    assert game.dice == [[8], [12]]
    assert game.do("settle").lines[0].verdict == verdict
    assert game.play.table.contest is None


def test_with_no_ability_roll_a_d20_that_a_descriptor_improves():
    assert Game().do("roll_ability", 1, 1, who="mara").dice == [[20], [12]]
    assert Game().do("roll_ability", 1, 1, who="mara", descriptor=0).dice == [[14], [12]]
    usual = Game(dice="usual").do("roll_ability", 1, 1, who="mara", descriptor=0)
    assert usual.dice == [[12], [12]]


@pytest.mark.parametrize(("improved", "dice"), [(None, [7, 10]), (1, [8, 9])])
def test_a_descriptor_improves_one_die(improved, dice):
    mara = {"who": "mara", "abilities": [0, 1], "descriptor": 0, "improved": improved}
    game = Game().do("roll_contest", 1, 1, 1, sides=[[mara], [OBSTACLE]])
    assert game.dice[0] == dice
    assert "+ Reckless" in game.said


def test_allies_and_advantages_make_one_side_whose_lowest_die_counts():
    sides = [[MARA, OSRIC, ADVANTAGE], [OBSTACLE, {**ADVANTAGE, "dice": [6]}]]
    game = Game().do("roll_contest", 8, 6, 2, 12, 3, sides=sides)
    assert game.dice == [[8, 6, 12], [12, 6]]
    assert (
        "The contest goes to Mara Quill and Osric Vane, whose 2 beats 3." in game.do("settle").said
    )


def test_other_dice_break_no_ties():
    game = Game().do("roll_contest", 2, 3, 2, sides=[[MARA, ADVANTAGE], [OBSTACLE]])
    assert "nobody gets their way" in game.do("settle").said


def test_only_a_tie_for_lowest_stops_a_win():
    game = Game().do("roll_contest", 3, 3, 2, sides=[[MARA], [OSRIC], [NPC]]).do("settle")
    assert "goes to NPC" in game.said


def test_a_botch_is_measured_against_the_best_other_side_and_spares_obstacles():
    game = Game().do("roll_contest", 2, 4, 9, 12, sides=[[MARA], [OSRIC], [NPC], [OBSTACLE]])
    assert game.botched == [False, True, True, False]
    sides = [[MARA], [{"kind": "saved", "who": "river"}, ADVANTAGE]]
    assert Game().do("roll_contest", 1, 9, 9, 9, sides=sides).botched == [False, False]


def test_a_reroll_costs_a_point_and_its_face_stands():
    game = Game().climb(4, 3).do("reroll", 5, payer="mara", side=0, at=0)
    assert (game.pool(), game.play.table.contest.sides[0].dice[0].faces) == (6, (4, 5))
    assert game.do("reroll", 9, payer="mara", side=1, at=0).do("settle").lines[0].verdict == "Win"


def test_a_botch_stays_on_a_win_and_is_one_penalty():
    game = Game().climb(8, 2).do("reroll", 7, payer="mara", side=0, at=0)
    assert "A botch for" not in game.said
    game.do("reroll", 1, payer="mara", side=0, at=0).do("settle")
    assert game.lines[0].verdict == "Win, with a penalty"
    assert game.said.count("goes wrong") == 1


def test_a_botch_stays_on_a_tie():
    game = Game().climb(8, 2).do("reroll", 2, payer="mara", side=0, at=0).do("settle")
    assert game.lines[0].verdict == "Tie, with a penalty"


def test_rerolling_the_opposition_can_make_you_botch():
    game = Game().climb(5, 4)
    assert game.botched == [False, False]
    assert game.do("reroll", 2, payer="mara", side=1, at=0).botched == [True, False]


def test_rerolls_last_as_long_as_the_pool():
    game = Game().climb(5, 4)
    for _ in range(7):
        game.do("reroll", 5, payer="mara", side=0, at=0)
    assert game.refused("reroll", 1, payer="mara", side=0, at=0).rule == "any_die"
    assert game.do("reroll", 1, payer="tam", side=0, at=0).pool("tam") == 6
    assert game.pool() == 0


def test_a_table_can_keep_rerolls_to_the_own_side():
    game = Game(rerolls="own").do("roll_contest", 5, 5, 4, sides=[[MARA, OSRIC], [NPC]])
    assert game.refused("reroll", 1, payer="mara", side=1, at=0).rule == "rerolls"
    assert game.refused("reroll", 1, payer="tam", side=0, at=0).rule == "rerolls"
    assert game.do("reroll", 1, payer="mara", side=0, at=1).pool() == 6


def test_npcs_have_no_pool():
    game = Game().climb(1, 2)
    assert "sits at this table" in game.refused("reroll", 1, payer="guard", side=0, at=0).message


def test_a_new_roll_settles_the_open_contest():
    assert [line.verdict for line in Game().climb(1, 2).climb(3, 3).lines] == ["Win", "Tied"]


@pytest.mark.parametrize(
    ("sides", "words"),
    [
        ([[MARA]], "at least two sides"),
        ([[MARA], [ADVANTAGE]], "Side 2 needs"),
        ([[MARA], [MARA]], "only once"),
        ([[NPC]] * 9, "up to 8 sides"),
        ([[MARA], [{**NPC, "dice": [6] * 40}]], "up to 40 dice in all, and this has 41"),
        ([[MARA], [{**NPC, "dice": [101]}]], "from 2 to 100"),
        ([[{**MARA, "abilities": [9]}], [NPC]], "no longer there"),
        ([[{**MARA, "descriptor": 0, "improved": 2}], [NPC]], "an ability that is rolled"),
        ([[MARA], [{"kind": "saved", "who": "dragon"}]], "no longer at this table"),
    ],
)
def test_a_contest_that_cannot_be_rolled_says_why(sides, words):
    assert words in Game().refused("roll_contest", sides=sides).message


def test_the_largest_contest_fits_a_journal_line():
    sides = [[{**NPC, "name": "x" * MAX_TEXT}] * 5] * 8
    game = Game().do("roll_contest", 1, *[9] * 39, sides=sides, stakes="y" * MAX_TEXT)
    assert len(game.lines[-1].text) < MAX_TEXT


@pytest.mark.parametrize("dice", [[], [{"die": 6, "faces": []}], [{"die": 6, "faces": [7]}]])
def test_a_stored_contest_that_could_not_be_rolled_is_refused(dice):
    with pytest.raises(Refusal, match="Every"):
        decode(WherewithalTable, {"contest": {"sides": [{"name": "A", "dice": dice}] * 2}})


def test_correcting_a_misread_face_takes_its_botch_away_until_someone_rerolls():
    assert Game().climb(8, 2).do("correct_face", side=0, at=0, face=3).botched == [False, False]
    game = Game().climb(8, 2).do("reroll", 3, payer="mara", side=0, at=0)
    assert game.do("correct_face", side=0, at=0, face=1).botched == [True, False]
    assert game.do("correct_botch", side=0, botched=False).botched == [False, False]
    assert game.refused("correct_botch", side=1, botched=True).rule == "botch"
    assert game.refused("correct_face", side=0, at=0, face=9).message == "A d8 shows 1 to 8."


def test_the_stakes_reach_the_journal_whole():
    stakes = "Whether the last boat leaves with the letter, the courier and the dog all aboard?"
    assert stakes in Game().do("roll_contest", 1, 2, sides=[[MARA], [NPC]], stakes=stakes).said


def test_typed_narration_is_told_however_the_contest_ends():
    game = Game().climb(1, 2).do("write_narration", narration=" She is over. ")
    assert game.lines == []
    assert game.climb(3, 4).lines[1].text == "She is over."
    assert "She is over." not in game.do("settle").said


@pytest.mark.parametrize(
    ("move", "faces", "args"),
    [
        ("reroll", [5], {"payer": "tam", "side": 0, "at": 0}),
        ("correct_face", [], {"side": 0, "at": 0, "face": 5}),
        ("roll_ability", [1, 1], {"who": "tam"}),
    ],
)
def test_a_pass_lasts_until_the_dice_change(move, faces, args):
    game = Game().climb(3, 4).do("pass_on_rerolls", player="mara", who="mara")
    assert game.play.table.passed == ("mara",)
    assert game.do(move, *faces, **args).play.table.passed == ()
