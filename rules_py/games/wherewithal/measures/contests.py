"""How contests against an ordinary obstacle go, and what they take from a pool."""

from math import ceil

from rules_py.editions import Edition
from rules_py.games.wherewithal.ladder import dice_in_use, one_better
from rules_py.games.wherewithal.odds import odds, win_with_rerolls
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.measures import Figure
from rules_py.words import counted, decimal, percent


def reroll(edition: Edition) -> Figure:
    """A re-roll is weighed only when the first roll does not win, since only then is it bought."""
    rules = edition.rules
    obstacle, cost = rules.contests.obstacle_die, rules.contests.reroll_cost
    own_only, turned = rules.chosen({}, "rerolls") == "own", {}
    for die in _usual_dice(rules):
        wins = odds(rules, [die]).win
        turned[die] = (win_with_rerolls(die, obstacle, 1, own_only) - wins) / (1 - wins)
    die = _middling(rules)
    return Figure(
        f"When a d{die} does not win, a re-roll turns that into a win",
        f"{percent(turned[die])} of the time for {counted(cost, 'point')}",
        {f"d{each}": chance / cost for each, chance in turned.items()},
    )


def pool_lasts(edition: Edition) -> Figure:
    rules = edition.rules
    pool, rerolls = rules.pool, rules.pool.start // rules.contests.reroll_cost
    contests = {die: rerolls / (1 - odds(rules, [die]).win) for die in _usual_dice(rules)}
    die, details = _middling(rules), []
    if by_scene := pool.full if rules.chosen({}, "refreshment") == "full" else pool.refreshment:
        details.append(f"It takes {counted(ceil(pool.full / by_scene), 'scene')} to fill again.")
    minor, major = (
        it // rules.contests.reroll_cost for it in (pool.minor_motive, pool.major_motive)
    )
    details.append(f"The minor motive pays for {counted(minor, 're-roll')}, and the major {major}.")
    return Figure(
        f"With a d{die}, and one re-roll whenever it does not win, a new pool lasts",
        f"{decimal(contests[die], places=1)} contests",
        {f"d{each}": count for each, count in contests.items()},
        details,
    )


def botches(edition: Edition) -> Figure:
    rules = edition.rules
    chances = {f"d{die}": odds(rules, [die]).botch for die in _usual_dice(rules)}
    die = _middling(rules)
    lead = f"Against an ordinary obstacle, a d{die} botches"
    return Figure(lead, f"{percent(chances[f'd{die}'])} of the time", chances)


def help_for_the_untrained(edition: Edition) -> Figure:
    rules = edition.rules
    die, extra = rules.contests.untrained_die, rules.contests.advantage_die
    helped = {"None": [die], "A descriptor": [one_better(rules, die)], "An advantage": [die, extra]}
    chances = {label: odds(rules, dice).win for label, dice in helped.items()}
    alone, described, favored = map(percent, chances.values())
    answer = f"{alone} of the time ({described} with a descriptor, {favored} with an advantage)"
    return Figure("With no ability that fits, you win", answer, chances)


def _usual_dice(rules: WherewithalRules) -> list[int]:
    return dice_in_use(rules, {"dice": "usual"})


def _middling(rules: WherewithalRules) -> int:
    dice = _usual_dice(rules)
    return dice[len(dice) // 2]
