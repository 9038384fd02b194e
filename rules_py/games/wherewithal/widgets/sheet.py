"""A character's sheet: their seat at a table, or a table of one."""

from rules_py.games.wherewithal.limits import DiceCount, Die
from rules_py.games.wherewithal.moves import SHEET_MOVES
from rules_py.games.wherewithal.play import WherewithalPlay
from rules_py.games.wherewithal.widgets.develop import show_development
from rules_py.games.wherewithal.widgets.play import show_play
from rules_py.games.wherewithal.widgets.player import show_guest
from rules_py.games.wherewithal.widgets.rolls import show_rolls
from rules_py.games.wherewithal.widgets.set_up import SET_UP_ACTIONS
from rules_py.shapes import Count
from rules_py.web.sheet import sheet_widget
from rules_py.web.widget import Context


def show_sheet(
    play: WherewithalPlay,
    who: str,
    away: bool = False,
    descriptor: Count | None = None,
    against: Die | None = None,
    count: DiceCount = 1,
    sorcery: bool = False,
) -> Context:
    hero = play.seated(who)
    if play.actor.is_gm:
        shown = {**show_play(play, who, descriptor, against, count, who), "penalized": ()}
        return {**shown, "development": show_development(play, hero, sorcery)}
    shown = {**show_guest(play, sorcery), "party": play.party}
    if not away:
        return shown
    # A contest that the GM left open cannot go on without them.
    rolls = show_rolls(play, hero, descriptor, against, count)
    return {**shown, "rolls": rolls, "set_up": None, "contest": None}


SHEET = sheet_widget(show_sheet, SHEET_MOVES, actions=SET_UP_ACTIONS, at_table=show_sheet)
