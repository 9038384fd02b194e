from random import Random

import pytest

from rules_py.dice.errors import TooManyDice
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import MAX_REROLLS, roll
from rules_py.dice.rollers import MoreFaces, RandomRoller, ScriptedRoller, typed_roller
from rules_py.errors import Refusal


def rolled(typed, faces):
    return roll(parse(typed).expression, ScriptedRoller(faces))


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("0d6", [], 0),
        ("2+3*d4", [4], 14),
        ("10-3-d4", [2], 5),
        ("-d6/2", [3], -2),
        ("-(d6/2)", [3], -1),
        ("4dF", [-1, -1, 0, 1], -1),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4d6dh1", [1, 5, 3, 6], 9),
        ("2d6kh5", [1, 5], 6),
        ("2d6dl5", [1, 5], 0),
        ("{d8, 2d6}kl1", [7, 1, 2], 3),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6!kh2", [6, 5, 1], 11),
        ("d6ro1!", [1, 6, 1, 1], 7),
        ("2d6ro1", [1, 1, 1, 4], 5),
        ("d6rr<3", [1, 2, 1, 3], 3),
        ("3d10>7", [7, 8, 10], 2),
        ("2d10!=10>=7", [10, 3, 7], 2),
        ("3d10kl2>=7", [7, 8, 9], 2),
        ("{2d6}>=7", [3, 4], 1),
    ],
)
def test_total(typed, faces, total):
    assert rolled(typed, faces).total == total


def test_each_die_remembers_what_became_of_it():
    result = rolled("3d6ro1!dl1>=5+2", [1, 5, 2, 6, 3])
    assert [(die.value, die.notes()) for die in result.pools[0].candidates] == [
        (6, ["re-rolled from 1", "exploded", "counted"]),
        (3, []),
        (5, ["counted"]),
        (2, ["dropped"]),
    ]
    assert in_notation(result.working) == "2+2"


@pytest.mark.parametrize(
    ("typed", "faces", "why"),
    [("2d6!", "6 2", "A die exploded"), ("2d6ro1", "1 4", "The 1 is re-rolled")],
)
def test_real_dice_are_asked_for_more_with_the_reason(typed, faces, why):
    with pytest.raises(MoreFaces, match=f"^{why}.*next one, for a d6"):
        roll(parse(typed).expression, typed_roller(faces))


def test_faces_left_over_are_refused():
    with pytest.raises(Refusal, match="takes 2, not 3"):
        rolled("2d6", [1, 2, 3])


def test_exploded_dice_count_toward_the_limit():
    assert rolled("d6!", [6] * 999 + [1]).total == 5995
    with pytest.raises(TooManyDice, match="1,000 dice"):
        rolled("d6!", [6] * 1000 + [1])


def test_a_long_run_of_rerolls_ends_promptly():
    result = roll(parse("1000d10000rr<10000").expression, RandomRoller(Random(1)))
    assert result.total == 10_000_000
    assert sum(len(die.earlier) for die in result.pools[0].candidates) <= MAX_REROLLS + 1000
