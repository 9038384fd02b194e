"""The sheet that a player keeps on their own phone."""

from rules_py.games.wherewithal.limits import DiceCount, Die
from rules_py.games.wherewithal.moves import SHEET_MOVES
from rules_py.games.wherewithal.play import WherewithalPlay
from rules_py.games.wherewithal.widgets.develop import show_development
from rules_py.games.wherewithal.widgets.play import show_play
from rules_py.shapes import Count
from rules_py.web.sheet import sheet_widget
from rules_py.web.widget import Context


def show_sheet(
    play: WherewithalPlay,
    descriptor: Count | None = None,
    against: Die | None = None,
    count: DiceCount = 1,
) -> Context:
    shown = show_play(play, descriptor=descriptor, against=against, count=count)
    return {**shown, "penalized": (), "development": show_development(play, play.party[0])}


SHEET = sheet_widget(show_sheet, SHEET_MOVES)
