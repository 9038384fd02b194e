import pytest

from rules_py.dice.notation.describe import in_words
from rules_py.dice.notation.parser import parse


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("4d6kh3", "roll four d6, keep the highest three"),
        ("4d6d1+2", "roll four d6 (drop the lowest one) plus 2"),
        ("4dF", "roll four Fate dice"),
        ("0d6", "roll no d6"),
        ("2*-3", "take 2 times -3"),
        ("1+2*d4-1", "roll 1 plus (2 times one d4) minus 1"),
        ("-d6/2", "roll (the negative of one d6) divided by 2, rounded down"),
        ("2d6ro<=2", "roll two d6, re-roll any die showing 2 or less once"),
        ("d6rr1", "roll one d6, re-roll any die showing 1 until it shows something else"),
        ("5d10!>=7", "roll five d10, add another die for each showing 7 or more"),
        ("d6!>6", "roll one d6, add another die for each showing more than 6 (no face does)"),
        ("12d10<3", "roll 12 d10, count the dice showing less than 3"),
        ("{d8, d12}kl1", "roll the group {one d8; one d12}, keep the lowest one"),
        ("{2d6}>=7", "roll the group {two d6}, count the totals of 7 or more"),
    ],
)
def test_said_back(typed, words):
    assert in_words(parse(typed).expression) == words
