from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from rules_py.dice.rollers import ScriptedRoller
from rules_py.games.wizarding.odds import chapter_length, odds, rounded
from rules_py.games.wizarding.pacing import forecast
from rules_py.games.wizarding.rolling import roll
from rules_py.words import percent
from tests.rules_py.games.wizarding.playing import RULES, Group


def every_roll(pool, sides, *spell, rules=RULES):
    faces = product(range(1, sides + 1), repeat=pool)
    return [roll(rules, ScriptedRoller(each), pool, sides, *spell) for each in faces]


def test_the_144_spells_of_2d12_at_confidence_2():
    verdicts = Counter(each.line("").verdict for each in every_roll(2, 12, 2))
    assert verdicts == {
        "Trouble": 1,
        "Success": 3,
        "Out of control": 117,
        "Out of control and cool": 23,
    }


def test_known_chances_of_losing_control():
    chances = [percent(odds(RULES, 2, 12, level).out_of_control) for level in range(1, 6)]
    assert chances == ["99.3%", "97.2%", "93.8%", "88.9%", "82.6%"]
    assert odds(RULES, 3, 4, 4).out_of_control == odds(RULES, 3, 4, 5).out_of_control == 0


def test_known_lengths_of_a_chapter():
    assert [rounded(RULES, chapter_length(RULES, pool)) for pool in (1, 2, 3)] == [
        "40",
        "360",
        "3,520",
    ]


def test_with_trouble_on_any_1_two_dice_end_a_chapter_in_21_rolls():
    assert round(chapter_length(replace(RULES, trouble_on="any"), 2), 2) == 21.35


@pytest.mark.parametrize(("by", "wild"), [(0, [3, 4, 5, 6]), (1, [4, 5, 6]), (3, [6])])
def test_how_far_above_confidence_is_out_of_control(by, wild):
    rolls = every_roll(1, 6, 3, rules=replace(RULES, out_of_control_by=by))
    assert [each.faces[0].value for each in rolls if each.wild] == wild


@pytest.mark.parametrize("option", ["gm", "every_die", "always"])
@pytest.mark.parametrize("confidence", [None, 0, 1, 3, 4, 7])
@pytest.mark.parametrize(
    "changed",
    [
        {},
        {"trouble_on": "any", "out_of_control_by": 0},
        {"trouble_face": 3, "out_of_control_by": 3},
    ],
)
def test_odds_agree_with_every_roll(confidence, option, changed):
    rules = replace(RULES, **changed)
    for pool, sides in ((1, 12), (2, 8), (3, 4)):
        rolls = every_roll(pool, sides, confidence, option, rules=rules)
        counts = [
            sum(each.trouble for each in rolls),
            sum(not each.trouble and not each.wild for each in rolls),
            sum(each.wild > 0 for each in rolls),
            sum(each.cool > 0 for each in rolls),
        ]
        assert list(odds(rules, pool, sides, confidence, option)) == [
            n / len(rolls) for n in counts
        ]


def lone(option="gm", **levels):
    group = Group(wild_trouble=option).do("correct_character", who="wren", levels=levels)
    group.play = group.play.with_table(party=("wren",))
    return group


@pytest.mark.parametrize(("pool", "book"), [(1, 360), (2, 3240)])
def test_a_book_takes_360_rolls_with_one_die_and_3240_with_two(pool, book):
    no_spells = forecast(lone(**dict.fromkeys(RULES.abilities, pool)).play)[0]
    assert no_spells.book == pytest.approx(book)


def test_the_forecast_counts_only_the_dice_that_are_left():
    group = lone(**dict.fromkeys(RULES.abilities, 2)).do("correct_clock", sides=6)
    assert forecast(group.play)[0].rest_of_chapter == pytest.approx(36 + 16)


def test_the_forecast_follows_the_option_and_mixes_chances_not_lengths():
    levels = {**dict.fromkeys(RULES.abilities, 1), "green": 1, "purple": 1, "white": 0}
    actions, half, casts = forecast(lone("always", **levels).play)
    assert (actions.chapter, casts.chapter) == pytest.approx((40, 5))
    assert half.chapter == pytest.approx(sum(2 / (1 + 1 / sides) for sides in (12, 10, 8, 6, 4)))


def test_a_party_with_no_spells_never_ends_a_chapter_by_casting():
    casts = forecast(lone(**dict.fromkeys(RULES.colors, 0)).play)[-1]
    assert rounded(RULES, casts.chapter) == "over 1,000,000,000"
