"""What the builder, the sheet, the table and the printed sheet all show of a character."""

from typing import NamedTuple

from rules_py.games.kit import rolling
from rules_py.games.kit.rules import Item, KitRules, Roll
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.values import carried, gauges, held, load, load_limit, values
from rules_py.web.drawing.results import drawn_result
from rules_py.web.widget import Context


class OfferedRoll(NamedTuple):
    key: str
    roll: Roll
    stats: tuple[str, ...]
    """Those to choose among, if any."""


def show_character(rules: KitRules, character: KitCharacter) -> Context:
    rolls = rolling.offered(rules, character)
    return {
        "now": values(rules, character),
        "playbook": rules.playbooks.get(character.playbook),
        "gauges": gauges(rules, character),
        "lists": rules.lists_of(character.playbook),
        "held": _held(rules, character),
        "carried": carried(rules, character),
        "load": load(rules, character),
        "load_limit": load_limit(rules, character),
        "rolls": [OfferedRoll(k, it, rolling.stat_choices(rules, it)) for k, it in rolls.items()],
        "marked_up": drawn_result,
    }


def _held(rules: KitRules, character: KitCharacter) -> dict[str, dict[str, Item]]:
    return {
        list_id: {key: each.items[key] for key in held(character, list_id) if key in each.items}
        for list_id, each in rules.lists_of(character.playbook).items()
    }
