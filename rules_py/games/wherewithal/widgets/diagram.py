"""The book's diagram of how a contest is read."""

from typing import NamedTuple

from rules_py.games.wherewithal.judging import botches, winner
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.journal import Face, Tone

THEIRS = 3
# Two dice of the reader's: the lower shows each of these in turn.
LOWEST = (2, 3, 5, 7)


class Reading(NamedTuple):
    yours: tuple[Face, Face]
    theirs: Face
    verdict: str
    tone: Tone


def readings(rules: WherewithalRules) -> list[Reading]:
    return [_reading(rules, lowest) for lowest in LOWEST]


def _reading(rules: WherewithalRules, lowest: int) -> Reading:
    verdicts: dict[int | None, tuple[str, Tone]] = {
        0: ("You win", "good"),
        None: ("A tie", "mixed"),
        1: ("You lose, and botch" if botches(rules, (lowest, THEIRS), 0) else "You lose", "bad"),
    }
    verdict, tone = verdicts[winner((lowest, THEIRS))]
    yours = Face(10, 9, "dropped", "ignored"), Face(8, lowest, tone, "lowest")
    return Reading(yours, Face(rules.contests.obstacle_die, THEIRS, note="theirs"), verdict, tone)
