"""Wizarding's aims: the facts on screen that each kind of tap relies on."""

from rules_py.aims import aim
from rules_py.games.wizarding.levels import level
from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.seats import seat


@aim("The story moved on before your tap arrived, so nothing was rolled. Look again.")
def the_moment(play: WizardingPlay) -> object:
    """The point in the story.

    The GM begins each Scene, so a new Scene can surprise only a player.
    """
    table = play.table
    scene = 0 if play.actor.is_gm else table.scene
    return table.series, table.book, table.chapter, table.round, table.troubles, scene


@aim("That trouble is over, so nothing was done. Look again.")
def the_trouble(play: WizardingPlay) -> object:
    return play.table.owed, play.table.trouble


@aim("Someone has rolled since that spell, so nothing was done. Look again.")
def the_wild_spell(play: WizardingPlay) -> object:
    return play.table.wild


@aim("That ending is over, so nothing was done.")
def the_ending(play: WizardingPlay) -> object:
    return play.table.closing and play.table.closing.occasion


@aim("That was for an earlier Session, so nothing was done.")
def the_session(play: WizardingPlay) -> object:
    return play.table.session


@aim("The mystery has just been replaced, so nothing was done. Look again.")
def the_mystery(play: WizardingPlay) -> object:
    return play.table.mystery.occasion


@aim("Someone’s tokens have just changed, so nobody has left. Check the gifts again.")
def the_tokens(play: WizardingPlay) -> object:
    return [(seat(play, who).tokens, seat(play, who).left) for who in play.table.party]


@aim("A level has just changed, and its price with it, so no XP was spent. Look again.")
def own_levels(play: WizardingPlay, who: str) -> object:
    return [level(play.rules, play.seated(who), key) for key in play.rules.labels]
