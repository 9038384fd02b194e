import pytest

from tests.rules_py.games.wizarding.playing import Group

HEAL = {"who": "wren", "target": "green", "intent": "white"}  # 2 + 1 dice, at Confidence 2


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [((1, 1), "Trouble"), ((1, 2), "Success"), ((11, 11), "Success"), ((1, 12), "Cool success")],
)
def test_an_ordinary_action_rolls_its_ability_and_never_runs_wild(faces, verdict):
    group = Group(wild_trouble="always").do("roll_action", *faces, who="wren", ability="charm")
    assert group.lines[0].verdict == verdict
    assert group.table.owed == ("wren" if verdict == "Trouble" else "")


@pytest.mark.parametrize(
    ("faces", "verdict", "counts"),
    [
        ((1, 1, 1), "Trouble", "magic."),
        ((2, 2, 1), "Success", "magic."),
        ((3, 2, 1), "Out of control", "1 of 3 dice out of control."),
        ((2, 7, 12), "Out of control and cool", "2 of 3 dice out of control, 1 cool."),
    ],
)
def test_a_spell_adds_two_colors_and_counts_dice_strictly_above_confidence(faces, verdict, counts):
    (line,) = Group().do("cast_spell", *faces, **HEAL).lines
    assert line.verdict == verdict
    assert line.text.endswith(counts)


def test_a_spell_can_be_a_cool_success_on_a_small_die():
    group = Group().do("correct_clock", sides=4)
    group.do("cast_spell", 4, 4, who="tobias", target="green", intent="silver")
    assert group.said.startswith("Cool success. Tobias Quill casts Green and Silver magic: 2 of 2")


def test_a_spell_takes_one_color_from_each_side():
    assert Group().refused("cast_spell", who="wren", target="green", intent="purple") == "spells"
    assert Group().refused("cast_spell", who="wren", target="white", intent="silver") == "spells"


def test_black_magic_at_0_still_rolls_the_other_color():
    group = Group().do("cast_spell", 1, 2, who="wren", target="green", intent="black")
    assert group.lines[0].verdict == "Success"


def test_a_spell_with_no_dice_is_refused_unless_supervised():
    group, spell = Group(), {**HEAL, "who": "tobias"}
    assert group.refused("cast_spell", **spell) == "no_dice"
    (line,) = group.do("cast_spell", **spell, supervised=True).lines
    assert (line.verdict, line.faces, group.table.owed) == ("Success", (), "")


@pytest.mark.parametrize(
    ("option", "troubles"),
    [
        ("gm", [False, False, False]),
        ("every_die", [False, False, True]),
        ("always", [False, True, True]),
    ],
)
def test_when_wild_magic_is_trouble(option, troubles):
    rolls = [(2, 2, 2), (2, 3, 3), (3, 3, 12)]
    groups = [Group(wild_trouble=option).do("cast_spell", *faces, **HEAL) for faces in rolls]
    assert [group.table.owed == "wren" for group in groups] == troubles
    assert "3 of 3 dice out of control, 1 cool" in groups[-1].said


def test_everyone_rolls_the_die_that_anyone_shrank():
    group = Group().do("declare_trouble", who="kip", token="red")
    (line,) = group.do("roll_action", 10, who="wren", ability="constitution").lines
    assert (line.faces[0].sides, line.verdict) == (10, "Cool success")
