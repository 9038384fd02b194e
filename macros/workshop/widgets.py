"""What the engine imports from the Workshop: its widgets, and an edition under house rules."""

from macros.workshop.book_writer import BOOK_WRITER
from macros.workshop.editor import EDITOR
from macros.workshop.game_copy import copy_of
from rules_py.compendium import Compendium
from rules_py.house_rules import HouseRules

WIDGETS = {each.name: each for each in (EDITOR, BOOK_WRITER)}


def edition_data(compendium: Compendium, game: str, house: HouseRules) -> dict[str, object]:
    return copy_of(compendium, game).book_under(house).data
