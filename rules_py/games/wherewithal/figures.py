"""The charts of the rulebook and the odds page. Only the build draws them."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from rules_py.games.wherewithal.calculators import REROLLS_SHOWN
from rules_py.games.wherewithal.ladder import every_die, one_better, price
from rules_py.games.wherewithal.odds import odds, win_with_rerolls
from rules_py.games.wherewithal.rules import Rules
from rules_py.web.drawing.charts import MOST_SERIES, Chart, Series

OUTCOMES = {"win": "Win", "tie": "Tie", "lose": "Lose", "botch": "Lose and botch"}
CHEAP_DICE_SHOWN = range(1, 7)


def outcomes(rules: Rules) -> Chart:
    dice = every_die(rules)
    series = [
        Series(label, [getattr(odds(rules, [die]), key) for die in dice])
        for key, label in reversed(OUTCOMES.items())  # from the worst, so the colors suit them
    ]
    return Chart(f"Each die {_obstacle(rules)}", "Your die", _labels(dice), series, "stacked")


def matchups(rules: Rules, outcome: str) -> Chart:
    """Lines for the usual dice only: the table beside it has every die."""

    def against(other: int) -> Callable[[int], float]:
        return lambda die: float(getattr(odds(rules, [die], [other]), outcome))

    usual = [die for die in every_die(rules) if rules.dice[die].usual][:MOST_SERIES]
    lines = {f"Against a d{other}": against(other) for other in usual}
    return _by_die(rules, f"Chance to {outcome}, die against die", lines)


def descriptor(rules: Rules) -> Chart:
    def improved(choice: str) -> Callable[[int], float]:
        return lambda die: odds(rules, [one_better(rules, die, {"dice": choice})]).win

    lines = {"No descriptor": lambda die: odds(rules, [die]).win}
    for choice, label in rules.options["dice"].choices.items():
        lines[f"With one: {label.lower()}"] = improved(choice)
    return _by_die(rules, f"Chance to win {_obstacle(rules)}, with a descriptor", lines)


def advantage(rules: Rules) -> Chart:
    extra, obstacle = rules.contests.advantage_die, rules.contests.obstacle_die
    lines = {
        "No advantage": lambda die: odds(rules, [die]).win,
        "Yours": lambda die: odds(rules, [die, extra]).win,
        "Theirs": lambda die: odds(rules, [die], [obstacle, extra]).win,
    }
    return _by_die(rules, f"Chance to win {_obstacle(rules)}, with an extra d{extra}", lines)


def rerolls(rules: Rules) -> Chart:
    def spending(count: int, own_only: bool = False) -> Callable[[int], float]:
        return lambda die: win_with_rerolls(die, rules.contests.obstacle_die, count, own_only)

    lines = {"No re-roll": spending(0), "One, own die only": spending(1, own_only=True)}
    lines |= {f"Up to {count}": spending(count) for count in REROLLS_SHOWN}
    return _by_die(rules, f"Chance to win {_obstacle(rules)}, with re-rolls", lines)


def point_values(rules: Rules) -> Chart:
    """Steps that are free on some price list buy no chance per point, and are left out."""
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
        f"Chance to win gained per point, {_obstacle(rules)}", "Step up to", labels, series
    )


def cheap_dice(rules: Rules) -> Chart:
    series = [
        Series(f"d{die}s", [odds(rules, [die] * count).win for count in CHEAP_DICE_SHOWN])
        for die in every_die(rules)[:2]
    ]
    labels = [str(count) for count in CHEAP_DICE_SHOWN]
    title = f"Chance to win {_obstacle(rules)}, with several cheap dice"
    return Chart(title, "Dice rolled", labels, series, "lines")


def _by_die(rules: Rules, title: str, lines: Mapping[str, Callable[[int], float]]) -> Chart:
    dice = every_die(rules)
    series = [Series(name, [value(die) for die in dice]) for name, value in lines.items()]
    return Chart(title, "Your die", _labels(dice), series, "lines")


def _labels(dice: list[int]) -> list[str]:
    return [f"d{die}" for die in dice]


def _obstacle(rules: Rules) -> str:
    return f"against a d{rules.contests.obstacle_die}"
