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
    tame = range(1, rules.highest_tame_face(sides, confidence) + 1)

    def ways(faces: range) -> int:
        """The rolls that show only these faces. One that is fumbled is trouble and nothing else."""
        has_trouble_face = rules.trouble_face in faces
        if rules.trouble_on == "any":
            return int((len(faces) - has_trouble_face) ** pool)
        return int(len(faces) ** pool - has_trouble_face)

    unfumbled, success = ways(range(1, sides + 1)), ways(tame)
    wild, all_wild = unfumbled - success, ways(range(tame.stop, sides + 1))
    trouble = rolls - unfumbled + {"always": wild, "every_die": all_wild}.get(wild_trouble, 0)
    cool = unfumbled - ways(range(1, sides))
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
