import json

import pytest

from rules_py.errors import Refusal
from site_build.cli.terminal import odds_json, odds_report, roll_report


def test_a_roll_shows_words_dice_and_total():
    assert roll_report("4D6k3 + 2 # Might", "1 5 3 6").splitlines() == [
        "4d6kh3+2 [Might]: roll four d6 (keep the highest three) plus 2",
        "  4d6kh3: 1 (dropped), 5, 3, 6 = 14",
        "  14+2 = 16",
        "Total: 16",
    ]


def test_a_repeated_roll_gives_each_total_and_the_odds_of_one():
    assert roll_report("2#d6 adv", "1 5 3 2").splitlines()[-1] == "Totals: 5, 3"
    assert "each of the two rolls" in odds_report("2#d6")
    assert json.loads(odds_json("2#d6"))["times"] == 2


def test_a_d66_says_that_it_is_one_die():
    assert "For that, write d6*10+d6." in roll_report("d66", "20")


def test_a_roll_without_faces_is_left_to_chance():
    totals = {roll_report("d2").splitlines()[-1] for _ in range(100)}
    assert totals == {"Total: 1", "Total: 2"}


def test_odds_as_a_table():
    assert odds_report("2d2").splitlines() == [
        "2d2: roll two d2",
        "Mean 3.00, standard deviation 0.71, from 2 to 4",
        "",
        "Total  Exactly  At least  At most",
        "    2    25.0%    100.0%    25.0%  " + "#" * 15,
        "    3    50.0%     75.0%    75.0%  " + "#" * 30,
        "    4    25.0%     25.0%   100.0%  " + "#" * 15,
    ]


def test_odds_report_what_was_cut_off():
    assert "1 in 60,466,176" in odds_report("d6!")
    assert "about 10^20" in odds_report("d100!")
    assert json.loads(odds_json("d6!"))["cut_off"] == "1/60466176"


def test_odds_as_json():
    report = json.loads(odds_json("d6"))
    assert report["mean"] == "7/2"
    assert report["distribution"] == dict.fromkeys("123456", "1/6")


@pytest.mark.parametrize("report", [roll_report, odds_report, odds_json])
def test_carets_stand_under_a_mistake(report):
    with pytest.raises(Refusal) as refused:
        report("２d6>=7")
    assert refused.value.message.splitlines()[1:] == ["  ２d6>=7", "      ^^^"]
