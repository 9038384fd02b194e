"""How long the dice alone would take to end this party's Chapter."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.games.wizarding.clock import dice_left
from rules_py.games.wizarding.levels import confidence, level, spells
from rules_py.games.wizarding.odds import expected_rolls, odds
from rules_py.games.wizarding.rules import WizardingPlay, WizardingRules
from rules_py.games.wizarding.seats import present
from rules_py.games.wizarding.state import Apprentice

# The share of rolls that are spells.
STYLES = {"No spells": 0.0, "Half spells": 0.5, "All spells": 1.0}


class Forecast(NamedTuple):
    """Mean numbers of rolls."""

    style: str
    rest_of_chapter: float
    chapter: float
    book: float


def forecast(play: WizardingPlay) -> list[Forecast]:
    """Estimate the rolls to come, if every character in the story uses every pool equally often."""
    rules, party, option = play.rules, present(play), play.chosen("wild_trouble")
    chances = {
        sides: [trouble_chances(rules, option, character, sides) for character in party]
        for sides in rules.dice
    }
    found = []
    for style, share in STYLES.items():
        trouble = {
            sides: _mean([action * (1 - share) + spell * share for action, spell in pairs])
            for sides, pairs in chances.items()
        }
        rest = expected_rolls(trouble[sides] for sides in dice_left(play))
        chapter = expected_rolls(trouble.values())
        found.append(Forecast(style, rest, chapter, chapter * len(rules.chapters)))
    return found


def trouble_chances(
    rules: WizardingRules, option: str, character: Apprentice, sides: int
) -> tuple[float, float]:
    """A character's mean chance of trouble: for an action, and for a spell under `wild_trouble`."""
    nerve = confidence(rules, character)
    actions = [level(rules, character, key) for key in rules.abilities]
    casts = [each.pool for each in spells(rules, character)]
    return (
        _mean([odds(rules, pool, sides).trouble for pool in actions if pool]),
        _mean([odds(rules, pool, sides, nerve, option).trouble for pool in casts if pool]),
    )


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0
