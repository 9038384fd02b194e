from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rules_py.games.wherewithal.odds import odds, odds_of_sides, reroll_odds, win_with_rerolls
from rules_py.words import percent
from tests.rules_py.games.wherewithal.sample_game import RULES, Game


@pytest.mark.parametrize(
    ("dice", "against", "figures"),
    [
        ([20], [12], "27.5% 5.0% 25.8% 41.7%"),
        ([12], [12], "45.8% 8.3% 20.8% 25.0%"),
        ([8], [12], "62.5% 8.3% 12.5% 16.7%"),
        ([4], [12], "79.2% 8.3% 4.2% 8.3%"),
        ([8], [12, 12], "42.7% 11.1% 16.7% 29.5%"),
    ],
)
def test_known_values(dice, against, figures):
    assert " ".join(map(percent, odds(RULES, dice, against))) == figures


def test_many_cheap_dice_beat_one_good_one():
    assert percent(odds(RULES, [14] * 4).win) == "72.3%"
    assert percent(odds(RULES, [6]).win) == "70.8%"


@pytest.mark.parametrize("sides", [[[4], [20]], [[5, 7], [6], [4]], [[3], [4, 4], [9], [2]]])
def test_odds_agree_with_counting_every_roll(sides):
    can_botch = [at != 1 for at in range(len(sides))]
    rolls = [
        [min(faces) for faces in product(*(range(1, die + 1) for die in each))] for each in sides
    ]
    for at, found in enumerate(odds_of_sides(RULES, sides, can_botch)):
        counts = Counter()
        for results in product(*rolls):
            mine, best = results[at], min(results[:at] + results[at + 1 :])
            lost = "botch" if can_botch[at] and mine >= 2 * best else "lose"
            counts["win" if mine < best else "tie" if mine == best else lost] += 1
        assert list(found) == pytest.approx([counts[key] / counts.total() for key in found._fields])


@pytest.mark.parametrize(("side", "at"), [(0, 0), (0, 1), (1, 0), (2, 0)])
def test_reroll_odds_agree_with_playing_every_face(side, at):
    def contest():
        sides = [[{"who": "mara", "abilities": [0, 1]}], [{"kind": "npc"}], [{"kind": "obstacle"}]]
        return Game().do("roll_contest", 5, 7, 3, 6, sides=sides)

    die = contest().dice[side][at]
    verdicts = Counter(
        contest().do("reroll", face, payer="mara", side=side, at=at).lines[0].verdict
        for face in range(1, die + 1)
    )
    found = reroll_odds(RULES, contest().play.table.contest, side, at, 0)
    assert found == (verdicts["Ahead"] / die, verdicts["Behind, with a botch"] / die)


@pytest.mark.parametrize("own_only", [False, True])
@pytest.mark.parametrize("rerolls", range(4))
def test_the_worth_of_rerolls_agrees_with_searching_every_choice(rerolls, own_only):
    @cache
    def best(mine, theirs, left):
        if mine < theirs or not left:
            return Fraction(mine < theirs)
        own = sum(best(face, theirs, left - 1) for face in range(1, 9)) / 8
        opposing = sum(best(mine, face, left - 1) for face in range(1, 7)) / 6
        return own if own_only else max(own, opposing)

    expected = sum(best(*faces, rerolls) for faces in product(range(1, 9), range(1, 7))) / 48
    assert win_with_rerolls(8, 6, rerolls, own_only) == float(expected)
