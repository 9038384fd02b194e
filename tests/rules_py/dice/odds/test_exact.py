from fractions import Fraction

import pytest

from rules_py.dice import roll as rolling
from rules_py.dice.errors import OddsDeclined
from rules_py.dice.notation.parser import parse
from rules_py.dice.odds.cost import check_affordable
from rules_py.dice.odds.exact import exact_odds
from rules_py.dice.rollers import RandomRoller
from tests.rules_py.dice.enumeration import assert_agree, enumerated


def odds_of(typed):
    return exact_odds(parse(typed).expression)


@pytest.mark.parametrize(
    ("typed", "mean"),
    [("4d6kh3", "15869/1296"), ("2d12kl1", "325/72"), ("2d6ro1", "47/6"), ("2d6rr1", "8")],
)
def test_known_means(typed, mean):
    assert odds_of(typed).mean() == Fraction(mean)


@pytest.mark.parametrize(
    ("typed", "low", "high"),
    [("3D8+1", 4, 25), (" 2d10 + 1d4 - 1 ", 2, 23), ("2d8−3", -1, 13), ("1d13kl1+2", 3, 15)],
)
def test_ranges(typed, low, high):
    assert odds_of(typed).totals == list(range(low, high + 1))


def test_percentile_dice_are_even():
    odds = odds_of("d%")
    assert [odds.exactly(total) for total in range(1, 101)] == [Fraction(1, 100)] * 100


def test_questions():
    odds = odds_of("2d6")
    assert (odds.at_least(10), odds.at_most(4)) == (Fraction(1, 6), Fraction(1, 6))
    assert (odds.at_least(99), odds.at_most(-5), odds.at_least(-5)) == (0, 0, 1)
    assert odds.spread() == Fraction("2.415229")
    assert odds_of("d6").beats(odds_of("d4")) == Fraction(7, 12)


def test_explosions_stop_at_depth_nine_and_report_the_rest():
    odds = odds_of("d6!")
    assert (odds.totals[-1], odds.exactly(6)) == (60, 0)
    assert odds.cut_off == odds.exactly(60) == Fraction(1, 6**10)
    assert odds_of("2d6!+d4!").cut_off == 1 - (1 - odds.cut_off) ** 2 * (1 - Fraction(1, 4**10))


def test_keeping_every_exploded_die_is_the_same_as_adding_them():
    added, kept = odds_of("2d4!>2"), odds_of("2d4!>2dl0")
    assert [kept.exactly(total) for total in added.totals] == list(map(added.exactly, added.totals))


FORMS = """
    7 0d6 0d6!kh1 3d4 d1 4dF -d6/2 d6*d4-d3 (d6-4)/(2*d2-3) d8/d3
    2d4min2 d6max4 3d4min2max3kh2 2d3!min2 2d3!max2dl1 3d4min3>=3 2d4ro1min3kl1 6/dFmin1
    4d4kh3 4d4kl2 4d3dh1 3d4d2 2d6kh5 2d6dl2 2d6kh0 3dFkl1 4dFdl1
    2d4ro1 2d3ro<=3 3d3ro>=2kh2 2d4rr1 3d3rr2kl2 2d4rr<3>=4
    4d4>=3 3d4<2 4d3=2 4d4kh2=3 4d4kl3>1 3d4kh1<=2 3d4ro1dh1=2
    {d4,d6,d3}kl1 {d4,2d3,3}kh2 {d4,d3,d2,dF}dl2 {d4,d3,d2}dh1>=2 {2d4}>=5 {d3,d4}kh1=3
    {d3,d4} {d3,d4}dl2 {{d2,d3}kh1,d4-d2,2}kl2 {d4*2,d6,5}dl1
    d4! 2d3! 2d3!1 d4!>=3 2dF! d3!-d2! 12/d3! 2d3!=3>=2 2d3!=2=2
    2d3!kh1 2d3!kh3 2d3!kl2 2d3!dl1 2d3!dh2 2d3!=2dl3 2d3!kh0 3d2!dl1 2d3!kh2>=3 2d3!=1dl1=2
    d3ro1! d3ro3!kh2 2d2ro1!dl1 d3rr1!kl2=3 {d3!,d4}kh1 {d2!,d3,2}dl1
"""


@pytest.mark.parametrize("typed", FORMS.split())
def test_odds_agree_with_every_possible_roll(typed, monkeypatch):
    # Re-rolling until a die does not match has no longest roll, unless patience runs out.
    monkeypatch.setattr(rolling, "MAX_REROLLS", 1)
    expression = parse(typed).expression
    most_faces = 12 if "r" in typed else 9
    assert_agree(exact_odds(expression, depth=2), enumerated(expression, most_faces, depth=2))


@pytest.mark.parametrize("typed", ["2d2!", "2d2!kh3", "2d2!dl1", "2d2!=2>=2"])
def test_odds_agree_with_rolls_at_full_depth(typed):
    expression = parse(typed).expression
    assert_agree(exact_odds(expression), enumerated(expression, most_faces=20, depth=9))


@pytest.mark.parametrize(
    "typed",
    ["20d100", "100d6", "d10000", "20d20kh10", "10d10!kh5", "4d6!dl1", "{d4,d6,d8,d10,d12,d20}kh3"],
)
def test_large_but_usual_rolls_are_affordable(typed):
    check_affordable([parse(typed).expression])


@pytest.mark.parametrize(
    "typed",
    [
        "25d100",
        "300d100kl3",
        "1000d10000",
        "d10000*d10000",
        "500d100kh250",
        "300d300!dl150",
        "d300!>=2kh200",
    ],
)
def test_slow_odds_are_declined_and_name_the_limit(typed):
    with pytest.raises(OddsDeclined, match="2 seconds"):
        odds_of(typed)


def test_a_roll_whose_odds_are_declined_still_rolls():
    assert 1000 <= rolling.roll(parse("1000d10000").expression, RandomRoller()).total <= 10**7
