import pytest

from rules_py.dice.rollers import FATE, MoreFaces, RandomRoller, ScriptedRoller, typed_roller
from rules_py.errors import Refusal


@pytest.mark.parametrize("typed", ["3 12", " 3,12; ", "３\u3000１２", "3，12", "\u200b3\n012"])
def test_faces_as_people_type_them(typed):
    assert typed_roller(typed).pool(2, 12) == (3, 12)


@pytest.mark.parametrize("typed", ["+ - 0 +", "+−0+", "1 −1 0 +1", "＋ – ０ ＋"])
def test_fate_faces(typed):
    roller = typed_roller(typed)
    assert [roller.face(FATE) for _ in range(4)] == [1, -1, 0, 1]
    roller.finish()


def test_a_question_mark_or_an_empty_box_leaves_dice_to_chance():
    assert typed_roller("2 ？ 4", ScriptedRoller([6])).pool(3, 6) == (2, 6, 4)
    assert typed_roller(" ", ScriptedRoller([5])).roll(6) == 5


@pytest.mark.parametrize("typed", ["six", "2.5", "6²", "1" * 5000, "3-4"])
def test_what_is_not_a_face_is_refused(typed):
    with pytest.raises(Refusal, match="is not a face"):
        typed_roller(typed)


def test_wrong_faces_are_refused():
    with pytest.raises(Refusal, match="Face 2 is 7, but a d6 shows 1 to 6"):
        typed_roller("1 7").pool(2, 6)
    with pytest.raises(MoreFaces, match="for a d8"):
        typed_roller("1").pool(2, 8)
    with pytest.raises(Refusal, match="Too many faces"):
        typed_roller("1").finish()


def test_chance_reaches_every_face_and_no_other():
    assert set(RandomRoller().pool(500, 4)) == {1, 2, 3, 4}
