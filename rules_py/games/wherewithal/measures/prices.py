"""What points buy. Every chance is that of winning against an ordinary obstacle."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.games.wherewithal.creation import points_left
from rules_py.games.wherewithal.ladder import dice_in_use, price
from rules_py.games.wherewithal.limits import MOST_DICE
from rules_py.games.wherewithal.odds import odds
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.measures import Figure
from rules_py.words import counted, percent, series, words

MOST_ABILITIES = 3


class Build(NamedTuple):
    points: int
    wins: float
    """The sum of its abilities' chances."""
    dice: tuple[int, ...]


def best_builds(edition: Edition) -> Figure:
    rules = edition.rules
    plain, magical = list(_best_builds(rules, False)), list(_best_builds(rules, True))
    chances, details = dict[str, float](), []
    for builds, kind in ((plain, ""), (magical, f", with {rules.sorcery}")):
        for build in builds:
            count = len(build.dice)
            chances[counted(count, "ability", "abilities") + kind] = build.wins / count
        each = "; ".join(
            f"{series(f'd{die}' for die in it.dice)} for {counted(it.points, 'point')}"
            for it in builds
        )
        whose = f" whose first ability is {rules.sorcery}" if kind else ""
        details += [f"The best builds{whose}: {each}."] if builds else []
    best, best_magic = (f"a d{it[0].dice[0]}" if it else "none" for it in (plain, magical))
    answer = f"{best} ({best_magic} as {rules.sorcery})"
    return Figure("The best die that a new character can buy is", answer, chances, details)


def _best_builds(rules: WherewithalRules, with_sorcery: bool) -> Iterator[Build]:
    """The best of one ability, of two, and so on. With Sorcery, the first ability is the magic."""
    dice = {die: odds(rules, [die]).win for die in dice_in_use(rules)}
    builds = [Build(0, 0, ())]
    for count in range(MOST_ABILITIES):
        prices = {die: price(rules, die, sorcery=with_sorcery and not count) for die in dice}
        grown = (
            Build(each.points + prices[die], each.wins + wins, (*each.dice, die))
            for each in builds
            for die, wins in dice.items()
            # No other ability is better than the first, or the best Sorcery would be a free d20.
            if each.points + prices[die] <= rules.creation.points and die >= (*each.dice, die)[0]
        )
        builds = _worth_their_price(grown)
        if builds:
            yield max(builds, key=lambda each: each.wins)


def _worth_their_price(builds: Iterator[Build]) -> list[Build]:
    """Drop each build that a cheaper one with the same first die beats."""
    kept, best = [], dict[int, float]()
    for build in sorted(builds, key=lambda each: (each.points, -each.wins)):
        if build.wins > best.get(build.dice[0], -1) + 1e-12:
            best[build.dice[0]] = build.wins
            kept.append(build)
    return kept


def point_values(edition: Edition) -> Figure:
    rules, gains = edition.rules, {}
    for worse, better in pairwise(dice_in_use(rules)):
        if paid := price(rules, better) - price(rules, worse):
            gains[f"d{better}"] = (odds(rules, [better]).win - odds(rules, [worse]).win) / paid
    if not gains:
        raise Refusal("No step from one die to the next has a price.")
    most, least = max(gains, key=lambda it: gains[it]), min(gains, key=lambda it: gains[it])
    answer = f"{percent(gains[least])} ({least}) to {percent(gains[most])} ({most})"
    return Figure("Depending on the die, one point raises your chance to win by", answer, gains)


def cheap_dice(edition: Edition) -> Figure:
    """The cheap die is the worst one that has a price, since a free die is a weakness."""
    rules = edition.rules
    cheap, *better = [die for die in dice_in_use(rules) if price(rules, die)] or [0]
    shares, bargains, told = {}, {}, []
    for die in (each for each in better if rules.dice[each].usual):
        wins = odds(rules, [die]).win
        enough = (it for it in range(2, MOST_DICE + 1) if odds(rules, [cheap] * it).win > wins)
        if count := next(enough, 0):
            paid, asked = count * price(rules, cheap), price(rules, die)
            shares[f"d{die}"] = paid / asked
            many = f"{words(count)} d{cheap}s for {counted(paid, 'point')}"
            bargains[f"d{die}"] = f"{many}, which beat one d{die} for {asked:,}"
            told.append(
                f"{many.capitalize()} win {percent(odds(rules, [cheap] * count).win)}, "
                f"and one d{die} for {asked:,} wins {percent(wins)}."
            )
    if not shares:
        raise Refusal("No number of cheap dice beats a good die.")
    bargain = min(shares, key=lambda label: shares[label])
    return Figure("The best bargain is", bargains[bargain], shares, told)


def ready_made(edition: Edition) -> Figure:
    rules = edition.rules
    budget = rules.creation.points
    costs = {
        each.called: budget - points_left(rules, replace(each, options={}))
        for each in rules.samples.characters.values()
    }
    over = series(name for name, cost in costs.items() if cost > budget)
    answer = f"{series(f'{cost:,}' for cost in costs.values())} of {counted(budget, 'point')}"
    return Figure(
        "The ready-made characters cost",
        answer,
        costs,
        [f"Over the budget: {over}."] if over else [],
    )
