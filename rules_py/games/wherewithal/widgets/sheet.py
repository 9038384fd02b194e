"""A character's sheet, on the screen and on paper."""

from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.creation import descriptors_due, points_left
from rules_py.games.wherewithal.ladder import dice_in_use
from rules_py.games.wherewithal.limits import DiceCount, Die
from rules_py.games.wherewithal.moves import SHEET_MOVES
from rules_py.games.wherewithal.rules import WherewithalPlay, WherewithalRules
from rules_py.games.wherewithal.state import Hero
from rules_py.games.wherewithal.widgets.develop import show_development
from rules_py.games.wherewithal.widgets.play import show_play, show_rolls
from rules_py.games.wherewithal.widgets.player import show_guest
from rules_py.games.wherewithal.widgets.set_up import SET_UP_ACTIONS
from rules_py.shapes import Count
from rules_py.web.sheet import paper_widget, sheet_widget
from rules_py.web.widget import Context

LONGEST_TRACK = 20
# The paper sheet recalls how a contest goes. It prints these rules' titles, and these briefs.
TITLES = (Rule.YOUR_DICE, Rule.FITTING_DESCRIPTOR, Rule.LOWEST_WINS, Rule.TIE)
BRIEFS = (Rule.NO_ABILITY, Rule.BOTCH, Rule.REROLL, Rule.BOTCH_STAYS)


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
    # A contest that the GM left open cannot go on while the GM is away.
    rolls = show_rolls(play, hero, descriptor, against, count)
    return {**shown, "rolls": rolls, "set_up": None, "contest": None}


SHEET = sheet_widget(show_sheet, SHEET_MOVES, actions=SET_UP_ACTIONS, at_table=show_sheet)


def show_paper(rules: WherewithalRules, character: Hero) -> Context:
    return {
        "left": points_left(rules, character),
        "titles": TITLES,
        "briefs": BRIEFS,
        "due": descriptors_due(rules, character),
        "ladder": dice_in_use(rules, character.options),
        "track": min(rules.pool.major_motive + rules.pool.minor_motive, LONGEST_TRACK),
    }


PAPER = paper_widget(show_paper)
