from collections import Counter
from fractions import Fraction

import pytest

from rules_py.dice.errors import NotationError, OddsDeclined
from rules_py.dice.formula.evaluation import number, to_roll
from rules_py.dice.formula.fallen_dice import (
    FACES,
    Fallen,
    Question,
    as_they_lie,
    faces_by_pool,
    fallen,
)
from rules_py.dice.formula.parser import Unknown, parse_formula, parse_worked_out
from rules_py.dice.formula.tree import Choice, Name, Scale
from rules_py.dice.formula.words import PLAIN, dice_in_words
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.parser import parse
from rules_py.dice.odds.single_dice import fallen_odds
from rules_py.dice.roll import roll, roll_among_others
from tests.rules_py.dice.enumeration import every_way

VALUES = {
    "low": -1,
    "high": 3,
    "push": 1,
    "rank": "dire",
    "blade": parse("d8").expression,
    "action": Fallen.of(7, [5], (FACES,)),
    "challenge": Fallen.of(15, [6, 9], (FACES,)),
    "rope": 1,
}
SORTS = {"push": "test", "blade": "dice", "action": "named dice", "challenge": "named dice"}


class Names:
    def value(self, path):
        if path not in VALUES:
            raise Unknown(f"No {path}.")
        if path == "rank":
            choices = (Choice(each, each, each.title()) for each in ("hard", "dire"))
            return Name(path, "choice", "Rank", tuple(choices))
        sort = SORTS.get(path, "number")
        return Name(path, sort, path if sort == "named dice" else path.title())

    def holding(self, path):
        return Name(path, "test", path, claims=("you have Rope", "you do not have Rope"))

    def scale(self, id):
        return Scale("Bonus", ((0, -1), (3, 0), (6, 1)))


def read(text, kind="dice"):
    return parse_formula(text, kind, Names())


@pytest.mark.parametrize(
    ("formula", "dice"),
    [
        ("2d6 + @low", "2d6-1"),
        ("2D6 − @low", "2d6+1"),
        ("2d6 + @low + 1 - 0", "2d6-1+1"),
        ("(@high + @low)d6kh1", "2d6kh1"),
        ("@high d10>=@high", "3d10>=3"),
        ("d(@high * 2) + d@high", "d6+d3"),
        ("(d6 + @high) * (@high - 1)", "(d6+3)*2"),
        ("d20 + @high adv", "2d20kh1+3"),
        ("d20 dis + d4 # luck", "2d20kl1+d4"),
        ("4d6ro@high min(@high - 1) dl(@high - 2)", "4d6ro3min2dl1"),
        ("d(@high * 2)!", "d6!"),
        ("{{@high,19}kl1,1}kh1", "3"),
        ("max(@blade - @high, 0)", "{d8-3, 0}kh1"),
        ("if(@rank = dire, d12, @blade)", "d12"),
        ("(@high + @push + has(rope))d6", "5d6"),
        ("look_up(@high + 4, bonus) + look_up(@low, bonus)", "0"),
        ("(min(@high, 2))dF", "2dF"),
        # No value changes what the notation means, or makes it impossible.
        ("(@low)d6", "0d6"),
        ("3d6kh(@low)", "3d6kh0"),
        ("d(@low)", "d1"),
        ("d(@low)!", "d1"),
        ("d6rr>=@low", "d6"),
        ("2d6>=(@high * 3)", "2d6>=9"),
        ("6 / -(@low + 1)", "0"),
        ("(@high * 9999)d(@high * 9999)", "1000d10000"),
    ],
)
def test_a_value_may_stand_wherever_a_number_does(formula, dice):
    found = to_roll(read(formula), VALUES.get)
    assert in_notation(found) == dice
    assert parse_worked_out(dice) == found


@pytest.mark.parametrize(
    ("test", "holds", "said"),
    [
        ("@high >= 3 and not @low > 0", 1, "High is 3 or more and Low is not more than 0"),
        ("@high = 4 to 5 or @rank != dire", 0, "High is 4 to 5 or Rank is not Dire"),
        ("not (@push or has(rope))", 0, "Push does not apply and you do not have Rope"),
        (
            "count(@challenge < @action) = 1",
            1,
            "exactly one challenge die shows less than the action total",
        ),
        ("count(@challenge = 6) > 1", 0, "at least two challenge dice show 6"),
        ("count(@challenge != 6 to 9) = 0", 1, "no challenge die shows anything but 6 to 9"),
        ("matches(@challenge) = 2", 0, "exactly two challenge dice match"),
        ("highest(@challenge) == 9", 1, "the highest challenge die is 9"),
        ("{@high, @low}kh1 >= 3", 1, "the higher of High and Low is 3 or more"),
    ],
)
def test_a_test_is_worked_out_and_put_into_words(test, holds, said):
    formula = read(test, "test")
    assert (number(formula, VALUES.get), PLAIN.test(formula)) == (holds, said)


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("{ {@high, 19}kl1, 1}kh1", "High (at least 1, at most 19)"),
        ("max(d6 - @high, 0)", "d6 − High (at least 0)"),
        ("3d6kh2 + @high", "3d6 (keep the highest two) + High"),
        ("(@high)d6kh1", "a d6 for each point of High (keep the highest)"),
        ("(@high + @push)d10>=8", "as many d10 as High + 1 for Push (count each 8 or more)"),
        ("d(@high + 6)", "a die with (High + 6) sides"),
        ("10 - (@high + @low) / 2", "10 − half of (High + Low) (rounded down)"),
        ("1 + if(has(rope), d4, 0)", "1 + (d4 if you have Rope)"),
        ("6 - highest(@challenge)", "6 − the highest challenge die"),
        ("2d6 + look_up(@high, bonus)", "2d6 + the Bonus for High"),
    ],
)
def test_a_formula_is_put_into_words(formula, said):
    assert PLAIN.amount(read(formula)) == said


def test_what_is_rolled_is_put_into_words_too():
    assert dice_in_words(to_roll(read("2d6 + @low"), VALUES.get)) == "2d6 − 1"


@pytest.mark.parametrize(
    ("formula", "kind", "cause"),
    [
        ("2d6 >= 5", "test", "Name them in the roll"),
        ("@high > @blade", "test", "Name them in the roll"),
        ("if(d6 + 1 > 3, 1, 0)", "dice", "Name them in the roll"),
        ("@high", "test", "a test is needed"),
        ("@push and @high", "test", "a test is needed"),
        ("1 < @high < 4", "test", "two things at a time"),
        ("@rank = easy", "test", "It is hard or dire"),
        ("@rank + 1", "number", "as in @rank = hard"),
        ("4 + d6", "number", "never rolled"),
        ("3x d6", "dice", "cannot be repeated"),
        ("(d4)d6", "dice", "cannot itself be rolled"),
        ("6 / (d6 - @high)", "dice", "could be zero"),
        ("6 / 0", "dice", "could be zero"),
        ("2d6 + high", "dice", "needs an @ before it: @high"),
        ("@highd6", "dice", "(@high)d6"),
        ("2 @high", "dice", "is missing before this"),
        ("@nope", "dice", "No nope."),
        ("count(@high = 6)", "dice", "The name of a roll’s dice"),
        ("count(@action)", "dice", "which dice to count"),
        ("round(@high)", "dice", "There is no function round()"),
        ("if(@push, 1)", "dice", "takes 3 things"),
        ("max(1, 2", "dice", "“)” is missing"),
        ("2d6>=7", "dice", "no face of a d6 matches"),
        ("2d6 +", "dice", "must follow"),
        ("(" * 21 + "1" + ")" * 21, "dice", "20 levels"),
        ("-" * 400 + "@low", "dice", "20 levels"),
        ("1+" * 250 + "1", "dice", "at most 500 characters"),
    ],
)
def test_a_mistake_is_named(formula, kind, cause):
    with pytest.raises(NotationError) as refusal:
        read(formula, kind)
    assert cause in refusal.value.cause


SIXES, MIDDLE = Question("count", 6, 6), Question("count", 2, 5)
ASKED = (Question("count", 2, 3), Question("highest"), Question("lowest"))


def chances(expression, questions, again=None, with_total=True):
    ways = fallen_odds(expression, questions, with_total=with_total, again=again)
    return {looks: Fraction(each, ways.total()) for looks, each in ways.items()}


@pytest.mark.parametrize("again", [None, Question("count", 1, 2)])
@pytest.mark.parametrize(
    "dice", ["3d4+1", "3d3kh2", "3d3dl1>=2", "2d4ro1min2", "d4-2dF", "{d4, 2d3}kl1", "0d6", "5"]
)
def test_the_odds_of_single_dice_are_those_of_rolling_them(dice, again):
    expression = parse(dice).expression

    def looks(roller):
        rolls = [roll_among_others(expression, roller)]
        if again:
            rolls.append(as_they_lie(expression, faces_by_pool(rolls[0]), again, roller))
        return tuple(Fallen.of(it.total, fallen(it).answers[0], ASKED) for it in rolls)

    expected = Counter()
    for found, chance in every_way(looks):
        expected[found] += chance
    assert chances(expression, ASKED, again) == expected


def test_exploded_dice_are_single_dice_too():
    expression = parse("2d3!").expression
    expected = Counter()
    for rolled, chance in every_way(lambda roller: roll(expression, roller), most_faces=6):
        expected[fallen(rolled).answer(Question("count", 3, 3))] += chance
    found = chances(expression, (Question("count", 3, 3),), with_total=False)
    assert [found[(Fallen(0, (Question("count", 3, 3),), (many,)),)] for many in range(4)] == [
        expected[many] for many in range(4)
    ]


def test_a_push_that_re_rolls_each_2_to_5():
    found = chances(parse("4d6").expression, (SIXES,), MIDDLE, with_total=False)
    hits = [sum(it for looks, it in found.items() if looks[at].answer(SIXES)) for at in (0, 1)]
    assert [round(float(each) * 100, 2) for each in hits] == [51.77, 72.79]


def test_sets_in_a_large_pool_have_odds_and_endless_ones_are_declined():
    found = chances(parse("10d10").expression, (Question("matches"),), with_total=False)
    assert min(found.items())[1] == Fraction(3_628_800, 10**10)
    with pytest.raises(OddsDeclined):
        chances(parse("40d20").expression, (FACES,))
