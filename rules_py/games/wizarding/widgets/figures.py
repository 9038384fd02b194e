"""The charts of the odds page."""

from collections.abc import Callable
from typing import Literal

from rules_py.games.wizarding.odds import chapter_length, odds
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.web.drawing.charts import Chart, Series
from rules_py.words import counted


def chance_chart(
    rules: WizardingRules, title: str, result: str, confidence: int | None = None
) -> Chart:
    """The chance of one field of `Odds`, for each pool as the die shrinks."""

    def chance(pool: int, sides: int) -> float:
        found: float = getattr(odds(rules, pool, sides, confidence), result)
        return found

    return _by_pool(rules, title, "Die", rules.die_sizes(), chance, "percent")


def action_length_chart(rules: WizardingRules, title: str) -> Chart:
    """The ordinary actions in a Chapter, for each pool."""
    pools = range(1, rules.charted_pools + 1)
    rolls = Series("Rolls", [chapter_length(rules, pool) for pool in pools])
    return Chart(title, "Pool", [str(pool) for pool in pools], [rolls], unit="count")


def spell_length_chart(rules: WizardingRules, title: str, wild_trouble: str) -> Chart:
    """The spells in a Chapter, for each pool as Confidence grows."""

    def length(pool: int, confidence: int) -> float:
        return chapter_length(rules, pool, confidence, wild_trouble)

    levels = {level: str(level) for level in range(1, rules.charted_confidence + 1)}
    return _by_pool(rules, title, rules.confidence.name, levels, length, "count")


def _by_pool(
    rules: WizardingRules,
    title: str,
    axis: str,
    steps: dict[int, str],
    value: Callable[[int, int], float],
    unit: Literal["percent", "count"],
) -> Chart:
    series = [
        Series(counted(pool, "die", "dice"), [value(pool, n) for n in steps])
        for pool in range(1, rules.charted_pools + 1)
    ]
    return Chart(title, axis, list(steps.values()), series, "lines", unit)
