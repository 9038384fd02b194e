"""Developing a character in play, at the prices that the character was built under."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.creation import points_left
from rules_py.games.wherewithal.ladder import dice_in_use, price
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.rules import WherewithalPlay, WherewithalRules
from rules_py.games.wherewithal.state import Ability, Hero
from rules_py.words import counted


def upgrades(rules: WherewithalRules, character: Hero, ability: Ability) -> dict[int, int]:
    """Each better die, nearest first, with the difference to pay for it."""
    options = character.options
    paid = price(rules, ability.die, options, ability.sorcery)
    better = (die for die in dice_in_use(rules, options) if die < ability.die)
    return {die: price(rules, die, options, ability.sorcery) - paid for die in better}


def new_ability_dice(
    rules: WherewithalRules, character: Hero, sorcery: bool = False
) -> dict[int, str]:
    """A menu of the dice worth learning: each is better than having no ability."""
    options = character.options
    dice = dice_in_use(rules, options)
    useful = [die for die in dice if die < rules.contests.untrained_die] or dice
    return {
        die: f"d{die} for {counted(price(rules, die, options, sorcery), 'point')}" for die in useful
    }


def dice_on_sale(play: WherewithalPlay, character: Hero) -> set[int]:
    """The dice that the character was built with, and that the table uses too."""
    own, tables = (dice_in_use(play.rules, each.options) for each in (character, play.table))
    return set(own) & set(tables)


def own_prices(play: WherewithalPlay, character: Hero) -> list[str]:
    """Each option by which a character pays other prices than its table plays, in words."""
    rules = play.rules
    built = {key: rules.chosen(character.options, key) for key in ("prices", "sorcery")}
    return [
        f"{rules.options[key]}: “{rules.options[key].choices[choice]}”"
        for key, choice in built.items()
        if choice != play.chosen(key)
    ]


def contest_refusal(play: WherewithalPlay) -> Refusal | None:
    """Why nobody can develop now, if a contest is open and the GM is there to settle it."""
    if play.table.contest is None or play.between_sessions:
        return None
    return Refusal("Abilities develop between contests. Settle this one first.", Rule.DEVELOPMENT)


def payment_refusal(play: WherewithalPlay, character: Hero, cost: int) -> Refusal | None:
    """Why `character` cannot spend `cost` saved points now, if they cannot."""
    saved, name = points_left(play.rules, character), clipped(character.called)
    if refusal := contest_refusal(play):
        return refusal
    if saved < 0:
        return Refusal(f"{name} has overspent by {counted(-saved, 'point')}.", Rule.POINTS)
    if cost > saved:
        return Refusal(
            f"That costs {counted(cost, 'point')}, and {name} has {saved} saved.", Rule.DEVELOPMENT
        )
    return None
