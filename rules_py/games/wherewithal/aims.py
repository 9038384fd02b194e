"""Wherewithal's aims: the facts on screen that each kind of tap relies on."""

from rules_py.aims import aim
from rules_py.games.wherewithal.rules import WherewithalPlay


@aim(
    "The dice changed just before your tap arrived, so it did nothing and cost nothing. Look again."
)
def the_dice(play: WherewithalPlay) -> object:
    contest = play.table.contest
    return contest and (play.table.rolled_on, [side.dice for side in contest.sides])


@aim("That contest is over, so nothing was done.")
def the_contest(play: WherewithalPlay) -> object:
    return play.table.contest and play.table.rolled_on


@aim("That contest is no longer being set up, so nothing was done.")
def the_set_up(play: WherewithalPlay) -> object:
    return play.table.set_up.occasion


@aim("The sides have just changed, so nothing was done. Look again.")
def the_sides(play: WherewithalPlay) -> object:
    set_up = play.table.set_up
    return set_up.occasion, [[(it.kind, it.who) for it in side] for side in set_up.sides]


@aim("The contest or your character has just changed, so nothing was picked. Look again.")
def own_choices(play: WherewithalPlay, who: str) -> object:
    set_up, hero = play.table.set_up, play.seated(who)
    return set_up.sides and (set_up.occasion, [it.name for it in hero.abilities], hero.descriptors)


@aim("The contest or your character has just changed, so nothing was thrown. Look again.")
def own_throw(play: WherewithalPlay, who: str) -> object:
    """A player knows how many are on each side, and the dice of any opponent who was made up."""
    set_up, hero = play.table.set_up, play.seated(who)
    sides = [[(it.kind, it.dice) for it in side] for side in set_up.sides]
    return sides and (set_up.occasion, sides, hero.abilities, hero.descriptors)


@aim("The character’s abilities have just changed, so nothing was done. Look again.")
def own_abilities(play: WherewithalPlay, who: str) -> object:
    """The character's abilities, and the options that set their prices."""
    hero = play.seated(who)
    return hero.abilities, hero.options
