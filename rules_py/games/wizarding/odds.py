"""The exact odds of a roll, and how many rolls a Chapter takes."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from rules_py.games.wizarding.rules import WizardingRules

# Past this, an exact count tells a GM nothing more.
COUNTLESS = 10**9


class Odds(NamedTuple):
    """Chances from 0 to 1. A spell that an option makes trouble is out of control as well."""

    trouble: float
    success: float
    out_of_control: float
    cool: float


def odds(
    rules: WizardingRules,
    pool: int,
    sides: int,
    confidence: int | None = None,
    wild_trouble: str = "gm",
) -> Odds:
    """The odds of `rolling.roll` with the same arguments, for a pool of at least one die."""
    rolls = sides**pool
    tame_faces = sides if confidence is None else min(confidence, sides)
    # The one roll in which every die shows the trouble face is trouble and nothing else.
    tame_fumble = rules.trouble_face <= tame_faces
    success = tame_faces**pool - tame_fumble
    wild = rolls - success - 1
    all_wild = (sides - tame_faces) ** pool - (not tame_fumble)
    trouble = 1 + {"always": wild, "every_die": all_wild}.get(wild_trouble, 0)
    cool = rolls - (sides - 1) ** pool
    return Odds(trouble / rolls, success / rolls, wild / rolls, cool / rolls)


def expected_rolls(chances: Iterable[float]) -> float:
    """The mean number of rolls to meet trouble once at each of these chances, in turn."""
    return sum(1 / chance if chance else inf for chance in chances)


def chapter_length(
    rules: WizardingRules, pool: int, confidence: int | None = None, wild_trouble: str = "gm"
) -> float:
    """The mean number of such rolls in a Chapter with no declared trouble."""
    return expected_rolls(
        odds(rules, pool, sides, confidence, wild_trouble).trouble for sides in rules.dice
    )


def rounded(rules: WizardingRules, rolls: float) -> str:
    """A number of rolls, for a reader."""
    return f"over {COUNTLESS:,}" if rolls > COUNTLESS else f"{round(rolls):,}"
