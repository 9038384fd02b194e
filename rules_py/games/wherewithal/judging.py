"""Reading the results of a contest: who is lowest, and who has botched."""

from collections.abc import Sequence
from dataclasses import replace

from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Contest


def winner(results: Sequence[int]) -> int | None:
    """The position of the lowest result, or None on a tie for lowest."""
    lowest = min(results)
    return results.index(lowest) if results.count(lowest) == 1 else None


def botches(rules: WherewithalRules, results: Sequence[int], side: int) -> bool:
    best_other = min(result for at, result in enumerate(results) if at != side)
    return results[side] >= rules.contests.botch_multiple * best_other


def with_botches(rules: WherewithalRules, contest: Contest) -> Contest:
    """Mark each side that botches as the dice now lie. No mark is ever taken off."""
    results = contest.results
    sides = (
        replace(side, botched=True) if side.can_botch and botches(rules, results, at) else side
        for at, side in enumerate(contest.sides)
    )
    return replace(contest, sides=tuple(sides))
