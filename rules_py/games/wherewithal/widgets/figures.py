"""The figures in the rulebook and on the odds page: charts, a diagram and lists of opponents."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rules_py.games.wherewithal.adventures import PreparedContest, WherewithalAdventure
from rules_py.games.wherewithal.ladder import every_die, one_better, price
from rules_py.games.wherewithal.odds import odds, win_with_rerolls
from rules_py.games.wherewithal.rolling import botches, winner
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.typed_dice import written_dice
from rules_py.games.wherewithal.widgets.calculators import REROLLS_SHOWN
from rules_py.journal import Face, Tone
from rules_py.web.drawing.charts import MOST_SERIES, Chart, Series
from rules_py.words import series as listed

OUTCOMES = {"win": "Win", "tie": "Tie", "lose": "Lose", "botch": "Lose and botch"}
CHEAP_DICE_SHOWN = range(1, 7)
# The diagram's opponent always rolls THEIRS. The reader's lower die shows each of LOWEST in turn.
THEIRS = 3
LOWEST = (2, 3, 5, 7)


def outcomes(rules: WherewithalRules) -> Chart:
    dice = every_die(rules)
    series = [
        Series(label, [getattr(odds(rules, [die]), key) for die in dice])
        for key, label in reversed(OUTCOMES.items())  # from the worst, so the colors suit them
    ]
    return Chart(f"Each die {_obstacle(rules)}", "Your die", _labels(dice), series, "stacked")


def matchups(rules: WherewithalRules, outcome: str) -> Chart:
    """Chart die against die.

    Only the usual dice get lines, since the table beside it has every die.
    """

    def against(other: int) -> Callable[[int], float]:
        return lambda die: float(getattr(odds(rules, [die], [other]), outcome))

    usual = [die for die in every_die(rules) if rules.dice[die].usual][:MOST_SERIES]
    lines = {f"Against a d{other}": against(other) for other in usual}
    return _by_die(rules, f"Chance to {outcome}, die against die", lines)


def descriptor(rules: WherewithalRules) -> Chart:
    def improved(choice: str) -> Callable[[int], float]:
        return lambda die: odds(rules, [one_better(rules, die, {"dice": choice})]).win

    lines = {"No descriptor": lambda die: odds(rules, [die]).win}
    for choice, label in rules.options["dice"].choices.items():
        lines[f"With one: {label.lower()}"] = improved(choice)
    return _by_die(rules, f"Chance to win {_obstacle(rules)}, with a descriptor", lines)


def advantage(rules: WherewithalRules) -> Chart:
    extra, obstacle = rules.contests.advantage_die, rules.contests.obstacle_die
    lines = {
        "No advantage": lambda die: odds(rules, [die]).win,
        "You have one": lambda die: odds(rules, [die, extra]).win,
        "They have one": lambda die: odds(rules, [die], [obstacle, extra]).win,
    }
    return _by_die(rules, f"Chance to win {_obstacle(rules)}, with an extra d{extra}", lines)


def rerolls(rules: WherewithalRules) -> Chart:
    def spending(count: int, own_only: bool = False) -> Callable[[int], float]:
        return lambda die: win_with_rerolls(die, rules.contests.obstacle_die, count, own_only)

    lines = {"No re-roll": spending(0), "One, own die only": spending(1, own_only=True)}
    lines |= {f"Up to {count}, any die": spending(count) for count in REROLLS_SHOWN}
    return _by_die(rules, f"Chance to win {_obstacle(rules)}, with re-rolls", lines)


def point_values(rules: WherewithalRules) -> Chart:
    """Chart the chance bought by each point. A step that is free on some price list is left out."""
    lists = rules.options["prices"].choices

    def paid(worse: int, better: int, choice: str) -> int:
        return price(rules, better, {"prices": choice}) - price(rules, worse, {"prices": choice})

    steps = [
        step for step in pairwise(every_die(rules)) if all(paid(*step, each) for each in lists)
    ]
    series = [
        Series(
            label,
            [
                (odds(rules, [better]).win - odds(rules, [worse]).win) / paid(worse, better, choice)
                for worse, better in steps
            ]
            or [0],
        )
        for choice, label in lists.items()
    ]
    labels = _labels([better for _, better in steps]) or ["None"]
    return Chart(
        f"Extra chance to win for each point spent, {_obstacle(rules)}",
        "Step up to",
        labels,
        series,
    )


def cheap_dice(rules: WherewithalRules) -> Chart:
    series = [
        Series(f"d{die}s", [odds(rules, [die] * count).win for count in CHEAP_DICE_SHOWN])
        for die in every_die(rules)[:2]
    ]
    labels = [str(count) for count in CHEAP_DICE_SHOWN]
    title = f"Chance to win {_obstacle(rules)}, with several cheap dice"
    return Chart(title, "Dice rolled", labels, series, "lines")


CHARTS: dict[str, Callable[..., Chart]] = {
    each.__name__: each
    for each in (outcomes, matchups, descriptor, advantage, rerolls, point_values, cheap_dice)
}


def chart_of(rules: WherewithalRules, name: str, *details: str) -> Chart:
    return CHARTS[name](rules, *details)


def opposition(
    rules: WherewithalRules, adventure: WherewithalAdventure, contest: PreparedContest
) -> str:
    """Describe a contest's opponents, such as “Gate guard (Keen eyes d12) and Good lock (d8)”."""
    cast, entries = rules.samples.opponents | adventure.opponents, []
    for each in contest.against:
        opponent = cast[each.who]
        rolled = tuple(opponent.abilities[at] for at in each.picks(opponent))
        entries.append(f"{opponent.name} ({written_dice(replace(opponent, abilities=rolled))})")
    return listed(entries)


def _by_die(
    rules: WherewithalRules, title: str, lines: Mapping[str, Callable[[int], float]]
) -> Chart:
    dice = every_die(rules)
    series = [Series(name, [value(die) for die in dice]) for name, value in lines.items()]
    return Chart(title, "Your die", _labels(dice), series, "lines")


def _labels(dice: list[int]) -> list[str]:
    return [f"d{die}" for die in dice]


def _obstacle(rules: WherewithalRules) -> str:
    return f"against a d{rules.contests.obstacle_die}"


class Reading(NamedTuple):
    """One row of the diagram that shows how to read a contest."""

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
