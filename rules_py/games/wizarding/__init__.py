"""Wizarding: apprentices at the Institute of Magic, on a die that shrinks with every trouble."""

from collections.abc import Iterable
from typing import Any

from rules_py.game import Game
from rules_py.games.wizarding import clock, creation, levels, odds, surprise, tokens
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.migrations import MIGRATIONS
from rules_py.games.wizarding.moves import TABLE_MOVES
from rules_py.games.wizarding.moves.opening import opening
from rules_py.games.wizarding.moves.story import ending_as_told
from rules_py.games.wizarding.numbers import numbers
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import Apprentice, WizardingTable
from rules_py.games.wizarding.widgets import figures
from rules_py.games.wizarding.widgets.builder import BUILDER, PAPER
from rules_py.games.wizarding.widgets.calculators import CALCULATORS
from rules_py.games.wizarding.widgets.sheet import SHEET
from rules_py.games.wizarding.widgets.table import TABLE, TV


def _measures(rules: WizardingRules) -> Iterable[Any]:
    from rules_py.games.wizarding.measures import MEASURES  # only the Workshop loads them

    return MEASURES


GAME = Game(
    rules=WizardingRules,
    character=Apprentice,
    table=WizardingTable,
    cites=Rule,
    problems=creation.problems,
    summary=creation.summary,
    surprise=surprise.surprise,
    moves=TABLE_MOVES,
    opening=opening,
    migrations=MIGRATIONS,
    numbers=numbers,
    being_written=ending_as_told,
    standing=clock.standing,
    revealables=lambda table: table.mystery.clues,
    measures=_measures,
    widgets=(BUILDER, SHEET, PAPER, TABLE, TV, *CALCULATORS),
    helpers={
        "level": levels.level,
        "confidence": levels.confidence,
        "spells": levels.spells,
        "price": levels.price,
        "die_sizes": WizardingRules.die_sizes,
        "odds": odds.odds,
        "chapter_length": odds.chapter_length,
        "rounded": odds.rounded,
        "leaning": tokens.leaning,
        "tally": tokens.tally,
        "tokens_held": tokens.tokens_held,
        "chance_chart": figures.chance_chart,
        "action_length_chart": figures.action_length_chart,
        "spell_length_chart": figures.spell_length_chart,
    },
)
