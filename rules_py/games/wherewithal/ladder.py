"""The ladder of dice: which are in use, what each costs, and which is one better."""

from collections.abc import Iterable, Mapping
from math import ceil

from rules_py.games.wherewithal.rules import WherewithalRules

Options = Mapping[str, str]


def dice_in_use(rules: WherewithalRules, options: Options | None = None) -> list[int]:
    """List the dice in use, from the worst to the best."""
    everything = rules.chosen(options or {}, "dice") == "all"
    return sorted((die for die, it in rules.dice.items() if everything or it.usual), reverse=True)


def every_die(rules: WherewithalRules) -> list[int]:
    """List every die, from the worst to the best. A die's position is its level."""
    return sorted(rules.dice, reverse=True)


def price(
    rules: WherewithalRules, die: int, options: Options | None = None, sorcery: bool = False
) -> int:
    """The whole price of a die.

    A die that this edition lacks is free here, and listed as a problem.
    """
    if die not in rules.dice:
        return 0
    options, listed = options or {}, rules.dice[die]
    points = listed.steeper if rules.chosen(options, "prices") == "steeper" else listed.cost
    dearer = sorcery and rules.chosen(options, "sorcery") == "dearer"
    # 10 × 1.1 is stored as a little over 11, which must not be rounded up to 12.
    return ceil(round(points * rules.sorcery.multiple, 6)) if dearer else points


def best_die(
    rules: WherewithalRules, points: int, options: Options | None = None, sorcery: bool = False
) -> int | None:
    dice = dice_in_use(rules, options)
    return min((die for die in dice if price(rules, die, options, sorcery) <= points), default=None)


def one_better(rules: WherewithalRules, die: int, options: Options | None = None) -> int:
    """The die that a fitting descriptor turns `die` into. The best die stays as it is."""
    better = [each for each in dice_in_use(rules, options) if each < die]
    return min(better[: rules.contests.descriptor_steps], default=die)


def stand_in(rules: WherewithalRules, die: int) -> str:
    """Say how to roll an odd die with an ordinary one, if that is needed and possible."""
    usual = min((each for each, it in rules.dice.items() if it.usual and each >= die), default=die)
    if usual == die:
        return ""
    return f"d{usual}, again on {usual if usual == die + 1 else f'{die + 1} or more'}"


def die_choices(
    rules: WherewithalRules, options: Options, held: Iterable[int] = ()
) -> dict[int, str]:
    """A menu of the dice in use, with any that are `held` already."""
    return {die: f"d{die}" for die in sorted({*dice_in_use(rules, options), *held}, reverse=True)}
