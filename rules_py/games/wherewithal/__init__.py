"""Wherewithal: abilities rated in dice, contests that the lowest roll wins, and paid re-rolls."""

from collections.abc import Iterable
from typing import Any

from rules_py.game import Game
from rules_py.games.wherewithal import creation, development, ladder, pool
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.contest_lines import is_standing
from rules_py.games.wherewithal.migrations import MIGRATIONS
from rules_py.games.wherewithal.moves import MOVES
from rules_py.games.wherewithal.moves.adventures import open_table
from rules_py.games.wherewithal.moves.contests import narration_so_far
from rules_py.games.wherewithal.numbers import numbers
from rules_py.games.wherewithal.odds import odds as contest_odds
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Hero, WherewithalTable
from rules_py.games.wherewithal.surprise import surprise as surprise_character
from rules_py.games.wherewithal.typed_dice import written_dice
from rules_py.games.wherewithal.widgets.builder import BUILDER
from rules_py.games.wherewithal.widgets.calculators import CALCULATORS
from rules_py.games.wherewithal.widgets.figures import chart_of, opposition, readings
from rules_py.games.wherewithal.widgets.practice import PRACTICE
from rules_py.games.wherewithal.widgets.sheet import PAPER, SHEET
from rules_py.games.wherewithal.widgets.table import TABLE


def _measures(rules: WherewithalRules) -> Iterable[Any]:
    from rules_py.games.wherewithal.measures import MEASURES  # only the Workshop loads them

    return MEASURES


GAME = Game(
    rules=WherewithalRules,
    character=Hero,
    table=WherewithalTable,
    cites=Rule,
    problems=creation.problems,
    summary=creation.summary,
    surprise=surprise_character,
    moves=MOVES,
    opening=open_table,
    migrations=MIGRATIONS,
    numbers=numbers,
    being_written=narration_so_far,
    measures=_measures,
    widgets=(BUILDER, SHEET, PAPER, TABLE, PRACTICE, *CALCULATORS),
    helpers={
        "best_die": ladder.best_die,
        "chart_of": chart_of,
        "die_choices": ladder.die_choices,
        "every_die": ladder.every_die,
        "is_standing": lambda rules, line: is_standing(line),
        "is_weakness": creation.is_weakness,
        "new_ability_dice": development.new_ability_dice,
        "odds": contest_odds,
        "one_better": ladder.one_better,
        "opposition": opposition,
        "points_left": creation.points_left,
        "pool_of": pool.pool_of,
        "price": ladder.price,
        "price_of": creation.price_of,
        "readings": readings,
        "stand_in": ladder.stand_in,
        "upgrades": development.upgrades,
        "written_dice": lambda rules, opponent: written_dice(opponent),
    },
)
