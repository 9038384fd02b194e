import subprocess
import sys
from contextlib import suppress
from random import Random
from unittest.mock import patch

from hypothesis import assume, given
from hypothesis import strategies as st

from rules_py.dice import roll as rolling
from rules_py.dice.errors import NotationError, TooManyDice
from rules_py.dice.expression import COMPARISONS
from rules_py.dice.notation.describe import in_notation, in_words
from rules_py.dice.notation.parser import parse
from rules_py.dice.odds.cost import seconds
from rules_py.dice.odds.exact import exact_odds
from rules_py.dice.possible_totals import bounds, may_be_zero
from rules_py.dice.rollers import RandomRoller
from tests.rules_py.dice.enumeration import assert_agree, enumerated


def joined(*parts):
    return st.tuples(*(st.just(p) if isinstance(p, str) else p for p in parts)).map("".join)


def one_of(*texts):
    return st.sampled_from(texts)


def maybe(part):
    return st.just("") | part


digit = one_of("1", "2", "3", "0")
comparison = joined(one_of(*COMPARISONS), one_of("1", "2"))
keep = maybe(joined(one_of("kh", "kl", "dh", "dl"), digit))
reroll = maybe(joined(one_of("ro", "rr"), comparison))
explode = maybe(joined("!", comparison))
held = maybe(one_of("min2", "max2"))
size = one_of("2", "3", "f")
dice = joined(digit, "d", size, reroll, explode, held, keep, maybe(comparison))
texts = st.recursive(
    dice | digit,
    lambda inner: (
        joined("(", inner, one_of(*"+-*/"), inner, ")")
        | joined("-", inner)
        | joined("{", st.lists(inner, min_size=1, max_size=3).map(",".join), "}", keep)
        | joined("{", inner, ",", inner, "}", keep, comparison)
    ),
    max_leaves=4,
)


def read(text):
    with suppress(NotationError):
        return parse(text).expression
    return None


expressions = texts.map(read).filter(lambda expression: expression is not None)
short_rolls = (
    joined(one_of("1", "2"), "d", size, reroll, explode, held, keep, maybe(comparison))
    .map(read)
    .filter(lambda expression: expression is not None)
)


@given(st.text() | st.text("0123456789dDfkhlrowxminavs!<>=+-*/(){},%[]# −²"))
def test_any_text_is_rolled_or_refused_at_a_place_within_it(text):
    try:
        expression = parse(text).expression
    except NotationError as error:
        place = error.start, error.end
    else:
        place = 0, 0
        assert in_words(expression)
        with suppress(TooManyDice):
            rolling.roll(expression, RandomRoller(Random(0)))
    assert 0 <= place[0] <= place[1] <= len(text)


@given(expressions)
def test_clean_notation_reads_back_the_same(expression):
    assert parse(in_notation(expression)).expression == expression


@given(expressions, one_of(" ", "\u00a0", "\u3000", "\t"))
def test_pasted_notation_reads_the_same(expression, space):
    clean = in_notation(expression)
    wide = "".join(space if c == " " else chr(ord(c) + 0xFEE0) for c in clean.upper())
    signs = clean.replace("-", "−").replace("*", f"{space}×{space}")
    assert parse(f"/roll{space}{wide} [x]").expression == expression
    assert parse(f"{space}{signs}#for 1d4").expression == expression


@given(expressions, st.integers())
def test_rolls_fall_where_the_odds_allow(expression, seed):
    assume(seconds(expression) < 0.1)
    odds = exact_odds(expression)
    low, high = bounds(expression)
    assert low <= odds.totals[0] <= odds.totals[-1] <= high
    assert may_be_zero(expression) or not odds.exactly(0)
    total = rolling.roll(expression, RandomRoller(Random(seed))).total
    assert low <= total <= high
    assert odds.cut_off or odds.exactly(total)


@given(short_rolls)
def test_odds_agree_with_every_possible_roll(dice):
    most_faces = dice.number * (2 if dice.explode else 1) * (2 if dice.reroll else 1)
    with patch.object(rolling, "MAX_REROLLS", 0):
        assert_agree(exact_odds(dice, depth=1), enumerated(dice, most_faces, depth=1))


def test_rolling_does_not_wait_for_the_libraries_that_odds_need():
    check = (
        "import sys, rules_py.dice.notation.parser, rules_py.dice.roll, rules_py.words;"
        "assert not {'icepool', 'fractions'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
