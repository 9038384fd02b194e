"""The builder, and the sheet to print."""

from collections.abc import Iterator
from itertools import islice

from rules_py.dice.formula.evaluation import number
from rules_py.dice.formula.tree import names_in
from rules_py.games.kit import creation
from rules_py.games.kit.builder_edits import EDITS
from rules_py.games.kit.model.actions import Action, tables_used
from rules_py.games.kit.odds.for_a_character import RollOdds, odds_with
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.sheets import Sheet
from rules_py.games.kit.state import GEAR, KitCharacter
from rules_py.games.kit.unknown_ids import unknown_ids
from rules_py.games.kit.widgets.entries import editing, new_entry, rows_of
from rules_py.games.kit.wording.actions import ActionWords
from rules_py.games.kit.wording.fields import how_stats_are_set
from rules_py.web.builder import builder_widget
from rules_py.web.sheet import paper_widget
from rules_py.web.widget import Context

# The odds page has the others.
ROLLS_WITH_ODDS = 3
MOST_ROWS_ON_PAPER = 20


def show_builder(rules: KitRules, character: KitCharacter) -> Context:
    sheet = creation.sheet_of(rules, character)
    model, points = sheet.model, creation.points_left(sheet)
    first = next(iter(model.stats.values()), None)
    array = {str(each): first.written(each) for each in rules.stats_by.array if first}
    learned_from = {each.collection.id: each.collection for each in sheet.held.values()}
    others = (each for id, each in learned_from.items() if id not in sheet.collections)
    lists = [each for each in (*sheet.collections.values(), *others) if each.group == "lists"]
    return {
        "model": model,
        "sheet": sheet,
        "how": how_stats_are_set(model),
        "points_left": points,
        "can_raise": {
            id: points > 0 and character.stats.get(id, 0) < creation.room_for_points(sheet, id)
            for id in model.stats
        },
        "array": {"": "Choose", **array},
        "unplaced": len(creation.unplaced(sheet)),
        "rolled": creation.rolled_fields(sheet),
        "unrolled": creation.unrolled(sheet),
        "lists": [(it, creation.picks_left(sheet, it), creation.picked(sheet, it)) for it in lists],
        "gear": sheet.collections[GEAR],
        "odds": list(islice(_odds(sheet), ROLLS_WITH_ODDS)),
        "unknown_ids": unknown_ids(sheet),
        "rows_of": rows_of,
        "editing": editing,
        "new_entry": new_entry,
    }


def show_paper(rules: KitRules, character: KitCharacter) -> Context:
    sheet = creation.sheet_of(rules, character)
    model, picks = sheet.model, dict[str, int]()
    for each in (it for playbook in model.playbooks.values() for it in playbook.lists.values()):
        picks[each.id] = max(picks.get(each.id, 0), each.pick)
    set_off = model.takers["rules"]
    tables = (rules.oracles[id] for id in tables_used([*model.takers["character"], *set_off]))
    return {
        "model": model,
        "sheet": sheet,
        "most_picks": picks,
        "tables": [each for each in tables if len(each.rows) <= MOST_ROWS_ON_PAPER],
        "is_offered": lambda action: _is_offered(sheet, action),
        "set_off": set_off,
        "telling": lambda action: ActionWords(model, action),
        "rows_of": rows_of,
    }


def _is_offered(sheet: Sheet, action: Action) -> bool:
    """Whether its `needs` holds. A test that reads the table is taken to hold."""
    is_own = all(key.startswith("own/") for key in names_in(action.needs))
    return not (action.needs and is_own) or bool(number(action.needs, sheet.look))


def _odds(sheet: Sheet) -> Iterator[tuple[Action, list[RollOdds]]]:
    """The odds of each roll, once the character has stats."""
    by = sheet.model.rules.stats_by
    if (by.array or by.dice) and not sheet.state.stats:
        return
    for action in (each for each in sheet.model.takers["character"] if each.outcomes):
        if _is_offered(sheet, action) and (rows := list(odds_with(sheet, action))):
            yield action, rows


BUILDER = builder_widget(show_builder, EDITS)
PAPER = paper_widget(show_paper)
