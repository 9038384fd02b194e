"""All that the engine asks of the Workshop's code."""

from macros.workshop.editor import EDITOR
from macros.workshop.press import press_for
from macros.workshop.printer import PRINTER
from rules_py.compendium import Compendium
from rules_py.house_rules import HouseRules

WIDGETS = {each.name: each for each in (EDITOR, PRINTER)}


def edition_data(compendium: Compendium, game: str, house: HouseRules) -> dict[str, object]:
    return press_for(compendium, game).printing(house).data
