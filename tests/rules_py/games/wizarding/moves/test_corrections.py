import pytest

from rules_py.games.wizarding.creation import problems
from rules_py.journal import Change
from tests.rules_py.games.wizarding.playing import RULES, Group


def test_the_journal_says_how_the_clock_was_corrected():
    line, heading = Group().do("correct_clock", chapter="6", round="2", sides="8").lines
    assert line.kind == "correction"
    assert line.changes == (Change("Chapter", "1", "6b"), Change("Die", "d12", "d8"))
    assert heading.text == "Chapter 6b: Clues"


@pytest.mark.parametrize(
    ("args", "rule"),
    [
        ({"chapter": 10}, "goals"),
        ({"chapter": 5, "round": 2}, "repeats"),
        ({"sides": 20}, "shrinking_die"),
        ({"scene": 0}, None),
        ({"book": "two"}, None),
        ({"chapter": 1}, None),
    ],
)
def test_an_impossible_or_empty_correction_is_refused(args, rule):
    assert Group().refused("correct_clock", **args) == rule


@pytest.mark.parametrize(
    ("change", "chapter", "scene"),
    [
        ({"chapter": 7}, "7", 1),
        ({"chapter": 8}, "8", 1),
        ({"book": 2}, "6", 1),
        ({"round": 3}, "6c", 1),
        ({"chapter": 8, "round": 3, "scene": 2}, "8c", 2),
        ({"session": 2}, "6b", 4),
    ],
)
def test_another_chapter_inherits_no_letter_and_no_scene_from_the_form(change, chapter, scene):
    form = {"chapter": 6, "round": 2, "scene": 4}
    group = Group().do("correct_clock", **form).do("correct_clock", **form | change)
    assert (group.chapter, group.table.scene) == (chapter, scene)


def test_those_who_left_return_by_hand_or_when_the_clock_goes_back():
    group = Group().do("correct_clock", chapter=8).do("leave", who="kip").do("leave", who="ines")
    assert "In the story: no to yes" in group.do("correct_character", who="kip", back=True).said
    assert "left: 1 to 0" in group.do("correct_clock", chapter=7).said


def test_a_corrected_level_leaves_the_character_legal():
    group = Group().do("correct_character", who="wren", levels={"cleverness": 1}, xp=2)
    assert group.lines[0].changes == (Change("XP", "0", "2"), Change("Cleverness", "3", "1"))
    assert problems(RULES, group.play.characters["wren"]) == []
