import pytest

from rules_py.games.wherewithal.opponents import opponents
from rules_py.games.wherewithal.typed_dice import written_dice
from tests.rules_py.games.wherewithal.sample_game import Game, sample_table
from tests.support import cast_of


def test_opponents_are_saved_changed_and_restored():
    game = Game().do("save_person", key="own_1", name="Ogre", dice="Club d6")
    game.do("save_person", key="lock", name="Good lock", dice="d6", obstacle=True)
    sides = [
        [{"kind": "saved", "who": "own_1", "abilities": [0]}],
        [{"kind": "saved", "who": "lock"}],
    ]
    assert game.do("roll_contest", 1, 1, sides=sides).dice == [[6], [6]]
    game.do("remove_person", key="lock").do("remove_person", key="own_1")
    assert written_dice(opponents(game.play)["lock"]) == "d8"
    assert "own_1" not in opponents(game.play)


def test_an_obstacle_needs_a_die_and_an_npc_without_one_is_untrained():
    assert "at least one die" in Game().refused("save_person", name="Fog", obstacle=True).message
    assert facing("").do("roll_set_up", 1, 1).dice == [[8], [20]]


def test_a_deleted_opponents_key_is_not_used_again():
    page, _ = sample_table()
    before = cast_of(page).keys()
    (ogre,) = cast_of(page.do("save_person", name="Ogre", dice="d6")).keys() - before
    page.do("undo").do("save_person", name="Imp", dice="d8")
    assert ogre not in cast_of(page)


def facing(dice):
    game = Game().do("save_person", key="own_1", name="Ogre", dice=dice)
    game.do("start_set_up", who="mara", opponent="own_1")
    return game.do("pick_ability", who="mara", ability=0, rolled=True)


@pytest.mark.parametrize(
    ("typed", "dice"), [("2d10", [10, 10]), ("Claws 2d10, Bite d6", [10, 10]), ("A d6, B d8", [6])]
)
def test_an_npc_faces_with_all_the_dice_of_its_first_ability(typed, dice):
    assert facing(typed).do("roll_set_up", *[1] * (1 + len(dice))).dice == [[8], dice]


@pytest.mark.parametrize(("edited", "die"), [("Nose d4, Roar d9, Club d6", 4), ("Roar d9", 9)])
def test_the_set_up_follows_an_edited_npc(edited, die):
    game = facing("Club d6, Nose d10")
    for ability in (0, 1):
        game.do("pick_npc_ability", side=1, at=0, ability=ability, rolled=bool(ability))
    game.do("save_person", key="own_1", name="Ogre", dice=edited)
    assert game.do("roll_set_up", 1, 1).dice == [[8], [die]]


def test_a_deleted_npc_leaves_the_set_up():
    game = facing("d6").do("remove_person", key="own_1")
    assert "Side 2 needs" in game.refused("roll_set_up").message
    assert game.do("enter", side=1, pick="npc").do("roll_set_up", 1, 1).dice == [[8], [12]]
