"""Exact odds. Ways are counted in integers and divided once."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from rules_py.games.wherewithal.rolling import botches, winner
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Contest


class Odds(NamedTuple):
    """One side's chances before re-rolls. They add up to 1: `lose` leaves out the botches."""

    win: float
    tie: float
    lose: float
    botch: float


def odds(
    rules: WherewithalRules,
    dice: Sequence[int],
    against: Sequence[int] = (),
    can_botch: bool = True,
) -> Odds:
    """`dice` against the dice of all the other sides together, or the default obstacle.

    Only the lowest of the other dice matters to a side, so it makes no difference whose they are.
    """
    others = tuple(sorted(against or [rules.contests.obstacle_die]))
    found = _odds(tuple(sorted(dice)), others, rules.contests.botch_multiple)
    return found if can_botch else found._replace(lose=found.lose + found.botch, botch=0.0)


def odds_of_sides(
    rules: WherewithalRules, sides: Sequence[Sequence[int]], can_botch: Sequence[bool]
) -> list[Odds]:
    def others(side: int) -> list[int]:
        return [die for at, dice in enumerate(sides) if at != side for die in dice]

    return [odds(rules, dice, others(at), can_botch[at]) for at, dice in enumerate(sides)]


def reroll_odds(
    rules: WherewithalRules, contest: Contest, side: int, at: int, for_side: int
) -> tuple[float, float]:
    """The chances that re-rolling one die leaves `for_side` winning, and botching."""
    dice, results = contest.sides[side].dice, contest.results
    die = dice[at].die
    rest = min((each.face for other, each in enumerate(dice) if other != at), default=die)
    wins = botched = 0
    for result in range(1, min(die, rest) + 1):
        # From the side's next best die upward, every face gives the same result.
        faces = die - result + 1 if result == rest else 1
        results[side] = result
        wins += faces * (winner(results) == for_side)
        botched += faces * botches(rules, results, for_side)
    return wins / die, botched / die if contest.sides[for_side].can_botch else 0.0


def win_with_rerolls(die: int, against: int, rerolls: int, own_only: bool = False) -> float:
    """One die against one, for a player who always re-rolls the die that helps most.

    They stop once ahead, and the opposition re-rolls nothing.
    """
    faces, theirs = range(die), range(against)
    scale = 1
    ways = [[int(mine < other) for other in theirs] for mine in faces]
    for _ in range(rerolls):
        scale *= die * against
        own = [against * sum(row[other] for row in ways) for other in theirs]
        opposing = [0 if own_only else die * sum(row) for row in ways]
        ways = [
            [scale if mine < other else max(own[other], opposing[mine]) for other in theirs]
            for mine in faces
        ]
    return sum(map(sum, ways)) / (scale * die * against)


@lru_cache(maxsize=512)
def _odds(dice: tuple[int, ...], others: tuple[int, ...], botch_multiple: int) -> Odds:
    results = range(1, min(dice) + 1)
    mine, theirs = _ways_above(dice, results[-1]), _ways_above(others, results[-1])
    win = tie = botch = 0
    for result in results:
        ways = mine[result - 1] - mine[result]
        win += ways * theirs[result]
        tie += ways * (theirs[result - 1] - theirs[result])
        botch += ways * (theirs[0] - theirs[result // botch_multiple])
    total = mine[0] * theirs[0]
    return Odds(win / total, tie / total, (total - win - tie - botch) / total, botch / total)


def _ways_above(dice: Sequence[int], highest: int) -> list[int]:
    """For each number from 0 to `highest`, the ways for every die to show more than it."""
    return [prod(max(die - number, 0) for die in dice) for number in range(highest + 1)]
