import pytest

from tests.rules_py.games.wizarding.playing import Group


@pytest.fixture
def group():
    return Group().do("correct_clock", chapter=8).holding("kip", black=1, white=3)


def test_gifts_are_split_freely_and_the_rest_is_kept(group):
    group.do("leave", who="kip", gifts={"wren": {"white": 1, "black": 1}, "ines": {"white": 1}})
    held = [group.seat(who).tokens for who in ("kip", "wren", "ines")]
    assert held == [{"white": 1}, {"white": 1, "black": 1}, {"white": 1}]


@pytest.mark.parametrize(
    "gifts",
    [
        {"wren": {"red": 1}},
        {"wren": {"white": 2}, "ines": {"white": 2}},
        {"kip": {"white": 1}},
        {"tobias": {"white": 1}},
        {"nobody": {"white": 1}},
    ],
)
def test_only_held_tokens_go_to_others_who_remain(group, gifts):
    assert group.do("leave", who="tobias").refused("leave", who="kip", gifts=gifts) == "gifts"


def test_a_gift_cannot_be_negative(group):
    group.refused("leave", who="wren", gifts={"kip": {"white": -1}})


@pytest.mark.parametrize("chapter", [7, 9])
def test_nobody_leaves_in_another_chapter(group, chapter):
    assert group.do("correct_clock", chapter=chapter).refused("leave", who="kip") == "gifts"


def test_the_last_character_cannot_leave(group):
    for who in ("kip", "ines", "tobias"):
        group.do("leave", who=who)
    assert "Wren Okafor goes on alone" in group.said
    assert group.refused("leave", who="wren") == "gifts"


def test_one_who_has_left_neither_rolls_nor_takes_trouble_nor_gives_again(group):
    group.do("leave", who="kip")
    assert group.refused("roll_action", 5, who="kip", ability="charm") == "gifts"
    assert group.refused("cast_spell", who="kip", target="green", intent="white") == "gifts"
    assert group.refused("declare_trouble", who="kip", token="red") == "gifts"
    assert group.refused("leave", who="kip", gifts={"wren": {"white": 1}}) == "gifts"


def test_the_story_goes_on_if_the_last_character_is_unseated(group):
    for who in ("kip", "ines", "tobias"):
        group.do("leave", who=who)
    assert group.do("unseat", who="wren").do("declare_trouble", who="kip", token="red").die == 10
