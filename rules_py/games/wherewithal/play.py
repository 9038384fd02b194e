"""A table in play, as this game's moves see it."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Contest, Hero, WherewithalTable
from rules_py.journal import Line
from rules_py.moves import Play

WherewithalPlay = Play[WherewithalRules, Hero, WherewithalTable]
Outcome = tuple[WherewithalPlay, list[Line]]


def open_contest(play: WherewithalPlay) -> Contest:
    if play.table.contest is None:
        raise Refusal("No contest is open. Roll one first.", Rule.LOWEST_WINS)
    return play.table.contest
