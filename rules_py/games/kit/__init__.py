"""The engine for games that are written in YAML alone."""

from collections.abc import Iterable, Sequence
from typing import Any

from rules_py.game import Game
from rules_py.games.kit import checks, creation, listings, surprise
from rules_py.games.kit.cites import Rule
from rules_py.games.kit.migrations import MIGRATIONS
from rules_py.games.kit.moves import TABLE_MOVES
from rules_py.games.kit.moves.actions import make_roll
from rules_py.games.kit.moves.values import change_number, correctable_numbers, marked
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.state import KitCharacter, KitTable
from rules_py.games.kit.widgets.book import BESTIARY, CATALOGUE, CHANCES
from rules_py.games.kit.widgets.builder import BUILDER, PAPER
from rules_py.games.kit.widgets.play import play_widgets
from rules_py.games.kit.widgets.template_functions import HELPERS
from rules_py.games.kit.wording.changes import differences
from rules_py.moves import Move

__all__ = ["change_number", "kit_game", "make_roll", "marked", "values"]


def kit_game(moves: Sequence[Move] = ()) -> Game[KitRules, KitCharacter, KitTable]:
    """A game in YAML, with some `moves` of its own. Each gets a button, named after its function.

    One that takes `who` stands on each character's sheet, and any other on the GM's tab. Each
    further argument gets a box.
    """
    return Game(
        rules=KitRules,
        character=KitCharacter,
        table=KitTable,
        cites=Rule,
        problems=creation.problems,
        summary=creation.summary,
        surprise=surprise.surprise,
        moves=(*TABLE_MOVES, *moves),
        widgets=(BUILDER, *play_widgets(moves), PAPER, CHANCES, CATALOGUE, BESTIARY),
        helpers=HELPERS,
        checks=checks.flaws,
        listings=listings.listings,
        based_on="kit",
        migrations=MIGRATIONS,
        numbers=correctable_numbers,
        completed=creation.pinned,
        changes=differences,
        measures=_measures,
    )


def _measures(rules: KitRules) -> Iterable[Any]:
    from rules_py.games.kit.measures import measures  # only the Workshop loads them

    return measures(rules)


def values(rules: KitRules, character: KitCharacter) -> dict[str, int]:
    """Each stat, number, derived value and track, by id. A track's is the number that it shows."""
    cells = creation.sheet_of(rules, character).cells
    return {each.field.id: each.value for each in cells if each.field.is_numeric}


GAME = kit_game()
