import pytest

from rules_py.games.wherewithal.creation import descriptors_due, points_left
from rules_py.games.wherewithal.opponents import opponents, read_dice, written_dice
from tests.rules_py.games.wherewithal.playing import EDITION, RULES, Game


@pytest.mark.parametrize(
    ("move", "refreshment", "before", "after"),
    [
        ("take_refreshment", "points", 0, 1),
        ("take_refreshment", "points", 6, 7),
        ("take_refreshment", "points", 7, 7),
        ("take_refreshment", "points", 9, 9),
        ("take_refreshment", "full", 1, 7),
        ("take_refreshment", "full", 9, 9),
        ("meet_minor_motive", "points", 0, 2),
        ("meet_minor_motive", "points", 11, 13),
        ("meet_major_motive", "points", 0, 10),
        ("meet_major_motive", "points", 12, 12),
    ],
)
def test_regaining(move, refreshment, before, after):
    game = Game(refreshment=refreshment)
    assert game.pool() == 7
    if before != 7:
        game.do("correct_pool", who="mara", points=before)
    assert game.do(move, who="mara").pool() == after


def left(game, who="mara"):
    return points_left(RULES, game.play.characters[who])


def test_a_better_die_costs_the_difference_and_a_new_one_its_price():
    game = Game().do("improve_ability", who="mara", at=0, die=7)
    assert left(game) == 3
    assert left(game.do("learn_ability", who="mara", name="Boats", die=13)) == 0
    refusal = game.refused("learn_ability", who="mara", name="Lore", die=14)
    assert (refusal.message, refusal.rule) == (
        "That costs 1, and Mara Quill has 0 saved.",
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
    game = Game().do("correct_ability", who="mara", at=0, die=10)
    assert game.lines[0].kind == "correction"
    assert "Climbing: d8 to d10. Saved points: 11 to 24." in game.said


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Spear d8, Keen eyes D10.", [("Spear", 8), ("Keen eyes", 10)]),
        (" 2d12 + d4", [("", 12), ("", 12), ("", 4)]),
        ("Sword: d6; 龍 d8", [("Sword", 6), ("龍", 8)]),
    ],
)
def test_dice_as_a_gm_types_them(text, dice):
    assert [(each.name, each.die) for each in read_dice(text)] == dice


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("", "at least one die"),
        ("Spear d8, Shield", "“Shield” needs a die"),
        ("d1", "2 to 100 sides"),
        ("999999d6", "1 to 40 dice"),
    ],
)
def test_unreadable_dice_say_why(dice, words):
    assert words in Game().refused("save_opponent", name="Ogre", dice=dice).message


def test_opponents_are_saved_changed_and_restored():
    game = Game().do("save_opponent", name="Ogre", dice="Club d6")
    game.do("save_opponent", key="lock", name="Good lock", dice="d6", obstacle=True)
    sides = [
        [{"kind": "saved", "who": "own_1", "abilities": [0]}],
        [{"kind": "saved", "who": "lock"}],
    ]
    assert game.do("roll_contest", 1, 1, sides=sides).dice == [[6], [6]]
    game.do("remove_opponent", key="lock").do("remove_opponent", key="own_1")
    assert written_dice(opponents(game.play)["lock"]) == "d8"
    assert "own_1" not in opponents(game.play)
