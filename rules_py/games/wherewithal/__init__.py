"""Wherewithal: abilities rated in dice, contests that the lowest roll wins, and paid re-rolls."""

from rules_py.game import Game
from rules_py.games.wherewithal import (
    contests,
    corrections,
    creation,
    development,
    ladder,
    opponents,
    pool,
)
from rules_py.games.wherewithal.builder import EDITS, show_builder
from rules_py.games.wherewithal.calculators import CALCULATORS
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.odds import odds as contest_odds
from rules_py.games.wherewithal.planning import plan_actions
from rules_py.games.wherewithal.playing import show_play
from rules_py.games.wherewithal.practice import PRACTICE
from rules_py.games.wherewithal.rules import Rules
from rules_py.games.wherewithal.state import Character, Table
from rules_py.games.wherewithal.surprise import surprise as surprise_character
from rules_py.web.builder import builder_widget
from rules_py.web.open_table import find_sheet, find_table
from rules_py.web.sheet import paper_widget, sheet_widget
from rules_py.web.table import table_widget

SHEET_MOVES = (
    contests.roll_ability,
    contests.roll_contest,
    contests.reroll,
    contests.settle,
    pool.take_refreshment,
    pool.meet_minor_motive,
    pool.meet_major_motive,
    development.improve_ability,
    development.learn_ability,
    corrections.correct_pool,
    corrections.correct_face,
    corrections.correct_botch,
)
MOVES = (
    *SHEET_MOVES,
    corrections.correct_ability,
    opponents.save_opponent,
    opponents.remove_opponent,
)
PANELS = {"play": "Play", "opponents": "NPCs", "develop": "Develop"}


def _chart_of(rules: Rules, name: str, *details: str) -> object:
    from rules_py.games.wherewithal import figures  # a browser never needs it

    return getattr(figures, name)(rules, *details)


GAME = Game(
    rules=Rules,
    character=Character,
    table=Table,
    cites=Rule,
    problems=creation.problems,
    summary=creation.summary,
    surprise=surprise_character,
    moves=MOVES,
    widgets=(
        builder_widget(show_builder, EDITS),
        sheet_widget(show_play, SHEET_MOVES, actions=plan_actions(find_sheet)),
        paper_widget(show_builder),
        table_widget(show_play, MOVES, panels=PANELS, actions=plan_actions(find_table)),
        PRACTICE,
        *CALCULATORS,
    ),
    helpers={
        "best_die": ladder.best_die,
        "chart_of": _chart_of,
        "die_choices": ladder.die_choices,
        "every_die": ladder.every_die,
        "is_weakness": creation.is_weakness,
        "new_ability_dice": development.new_ability_dice,
        "odds": contest_odds,
        "one_better": ladder.one_better,
        "points_left": creation.points_left,
        "pool_of": pool.pool_of,
        "price": ladder.price,
        "price_of": creation.price_of,
        "stand_in": ladder.stand_in,
        "upgrades": development.upgrades,
    },
)
