"""The bare bones of a new mystery, rolled on the edition's random tables."""

from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.games.wizarding.mystery import Lead, WrittenMystery
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.oracles.rolling import consult

# How often to roll again for a row that has not come up yet. A short table may have none left.
TRIES = 10


def can_roll_skeleton(rules: WizardingRules) -> bool:
    return rules.offers.skeleton.truth in rules.oracles


def roll_skeleton(rules: WizardingRules, roller: Roller) -> WrittenMystery:
    """Roll a mystery. A part is left blank if this edition lacks its table."""
    if not can_roll_skeleton(rules):
        raise Refusal("This edition has no random tables to roll a mystery on.")
    parts = rules.offers.skeleton

    def rolled(table: str, count: int = 1) -> list[str]:
        found: list[str] = []
        for _ in range(count * TRIES if table in rules.oracles else 0):
            if len(found) == count:
                break
            if (text := consult(rules.oracles, table, roller).text) not in found:
                found.append(text)
        return found

    return WrittenMystery(
        title="".join(rolled(parts.title)),
        hook="".join(rolled(parts.hook)),
        truth="".join(rolled(parts.truth)),
        clues=tuple(Lead(text=each) for each in rolled(parts.clue, parts.clues)),
        suspects=tuple(Lead(text=each) for each in rolled(parts.suspect, parts.suspects)),
    )
