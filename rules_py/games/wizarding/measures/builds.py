"""Which starting characters are strong, which are weak, and how fast they grow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import ceil, comb

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.wizarding.creation import open_colors
from rules_py.games.wizarding.levels import price
from rules_py.games.wizarding.odds import odds
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.measures import Figure
from rules_py.words import counted, percent, series

MOST_BARS = 6
# With more ways to share the Color points than this, they are counted and not ranked.
MOST_RANKED = 300
ALL, SOME, NONE = "Every spell has dice", "Some spells have none", "No spell has dice"


def abilities(edition: Edition) -> Figure:
    """The chart runs from the most even levels to the most lopsided, which are the extremes."""
    rules = edition.rules
    spreads = list(_from_even_to_lopsided(rules))
    step = max(1, (len(spreads) - 2) // (MOST_BARS - 1) + 1)
    shown = [*spreads[:-1:step], spreads[-1]]
    risks = {"-".join(map(str, levels)): _risk(rules, levels) for levels in shown}
    strong, weak = min(risks, key=lambda it: risks[it]), max(risks, key=lambda it: risks[it])
    details = [
        f"The weakest are {weak}, in trouble on {percent(risks[weak])} of actions.",
        "Each Ability is rolled equally often, on each size of die.",
    ]
    answer = f"{strong} (trouble on {percent(risks[strong])} of actions)"
    return Figure("The strongest starting levels are", answer, risks, details)


def colors(edition: Edition) -> Figure:
    rules: WizardingRules = edition.rules
    buyable, budget = open_colors(rules, {}), rules.creation.colors
    ways = dict.fromkeys((ALL, SOME, NONE), 0)
    # Whether a spell has dice depends only on which Colors get any points at all.
    for count in range(bool(budget.points), min(len(buyable), budget.points) + 1):
        for bought in combinations(buyable, count):
            pools = _pools(rules, Counter(bought))
            kind = ALL if all(pools) else SOME if any(pools) else NONE
            ways[kind] += comb(budget.points - 1, count - 1) if count else 1
    total = sum(ways.values())
    return Figure(
        "Among the ways to share the Color points, a spell is left with no dice in",
        f"{total - ways[ALL]:,} of {total:,}",
        {kind: count / total for kind, count in ways.items()},
        list(_ranked(rules, buyable)) if total <= MOST_RANKED else [],
    )


def growth(edition: Edition) -> Figure:
    rules = edition.rules
    if not rules.xp.award:
        raise Refusal("Nobody earns any XP, so no level can be raised.")
    sessions = {f"{at} to {at + 1}": ceil(price(rules, at) / rules.xp.award) for at in range(5)}
    answer = counted(sessions["2 to 3"], "Session")
    return Figure("Raising a level from 2 to 3 takes at least", answer, sessions)


def _from_even_to_lopsided(rules: WizardingRules) -> Iterator[tuple[int, ...]]:
    budget, count = rules.creation.abilities, len(rules.abilities)
    for to_the_first in range(-(-budget.points // count), budget.points + 1):
        each, more = divmod(budget.points - to_the_first, max(count - 1, 1))
        others = (each + (at < more) for at in range(count - 1))
        yield tuple(budget.start + points for points in (to_the_first, *others))


def _pools(rules: WizardingRules, points: Counter[str]) -> list[int]:
    """The pool of each spell whose two Colors a new character can buy."""
    buyable = open_colors(rules, {})
    targets, intents = (
        [it for it in rules.side(side) if it in buyable] for side in ("target", "intent")
    )
    return [
        2 * rules.creation.colors.start + points[a] + points[b] for a in targets for b in intents
    ]


def _risk(rules: WizardingRules, pools: Sequence[int]) -> float:
    """The mean chance of trouble over every die size, leaving out pools of no dice."""
    chances = [odds(rules, pool, sides).trouble for pool in pools if pool for sides in rules.dice]
    return sum(chances) / len(chances) if chances else 0


def _ranked(rules: WizardingRules, buyable: Sequence[str]) -> Iterator[str]:
    spreads = map(Counter, combinations_with_replacement(buyable, rules.creation.colors.points))
    by_pools = {tuple(sorted(_pools(rules, each))): each for each in spreads}
    able = {pools: _risk(rules, pools) for pools in by_pools if pools and all(pools)}
    ranked = sorted(able, key=lambda pools: able[pools])
    for word, pools in zip(("strongest", "weakest"), ranked[:1] + ranked[1:][-1:], strict=False):
        points = (
            series(f"{rules.colors[key]} {it}" for key, it in by_pools[pools].items()) or "none"
        )
        yield (
            f"Among builds that can cast every spell, one of the {word} buys {points}. "
            f"Its spells are trouble {percent(able[pools])} of the time."
        )
