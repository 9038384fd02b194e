from fractions import Fraction

import pytest

from rules_py.words import decimal, percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0.0%"),
        (1, "100.0%"),
        (Fraction(15, 16), "93.8%"),
        (Fraction(1, 16), "6.3%"),
        (0.0625, "6.3%"),
        (0.1235, "12.4%"),
        (Fraction(1, 2000), "0.1%"),
        (Fraction(1, 2001), "<0.1%"),
        (Fraction(1, 6**1000), "<0.1%"),
        (1e-300, "<0.1%"),
        (Fraction(1999, 2000), ">99.9%"),
        (Fraction(999, 1000), "99.9%"),
    ],
)
def test_percent(chance, text):
    assert percent(chance) == text


def test_decimal_rounds_halves_away_from_zero_and_has_no_negative_zero():
    assert decimal(Fraction(-1, 8), places=2) == "-0.13"
    assert decimal(Fraction(-1, 1000), places=2) == "0.00"
    assert decimal(3240, places=1) == "3,240.0"
