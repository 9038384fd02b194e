import pytest

from rules_py.dice.notation.parser import parse
from rules_py.dice.odds.bands import MAX_BANDS, MAX_SINGLE_ROWS, columns, rows
from rules_py.dice.odds.exact import exact_odds


def odds_of(typed):
    return exact_odds(parse(typed).expression)


@pytest.mark.parametrize("typed", ["5", "3d6", "d6!", "50d6", "d100*d20-500", "d999*7", "d100!"])
def test_rows_hold_every_total_once_and_columns_nearly_all(typed):
    odds = odds_of(typed)
    assert sum(odds.between(*band) for band in rows(odds)) == 1
    assert sum(odds.between(*band) for band in columns([odds])) > 0.999
    assert len(rows(odds)) <= MAX_SINGLE_ROWS
    assert len(columns([odds])) <= MAX_BANDS


def test_columns_follow_the_step_between_totals_and_show_gaps():
    assert [str(band) for band in columns([odds_of("d4*100")])] == ["100", "200", "300", "400"]
    assert [band.low for band in columns([odds_of("d2"), odds_of("d2+3")])] == [1, 2, 3, 4, 5]
