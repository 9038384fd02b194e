"""The builder, and the sheet to print."""

from collections.abc import Iterator

from rules_py.games.kit import creation, rolling, wording
from rules_py.games.kit.edits import EDITS
from rules_py.games.kit.odds import Chances, chances
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.values import values
from rules_py.games.kit.widgets.character import show_character
from rules_py.web.builder import builder_widget
from rules_py.web.sheet import paper_widget
from rules_py.web.widget import Context


def show_builder(rules: KitRules, character: KitCharacter) -> Context:
    by, points = rules.stats_by, creation.points_left(rules, character)
    lists = rules.lists_of(character.playbook)
    first = next(iter(rules.stats), "")
    return {
        **show_character(rules, character),
        "how": wording.how_stats_are_set(rules),
        "points_left": points,
        "can_raise": {
            key: points > 0
            and character.stats.get(key, 0) < creation.room_for_points(rules, character, key)
            for key in rules.stats
        },
        "array": {"": "Choose"} | {str(each): rules.written(first, each) for each in by.array},
        "unplaced": len(creation.unplaced(rules, character)),
        "picks_left": {key: creation.picks_left(character, key, it) for key, it in lists.items()},
        "odds": list(_odds(rules, character)),
        "strays": creation.strays(rules, character),
    }


def _odds(rules: KitRules, character: KitCharacter) -> Iterator[tuple[str, dict[str, Chances]]]:
    """For each roll, the chances with each stat. Stats that are not set yet give none."""
    by = rules.stats_by
    if (by.array or by.dice) and not character.stats:
        return
    now = values(rules, character) | {rolling.MODIFIER: 0}
    for roll in rolling.offered(rules, character).values():
        if roll.outcomes:
            yield (
                roll.name,
                {
                    key: chances(roll, now | {rolling.STAT: now.get(key, 0)})
                    for key in rolling.stat_choices(rules, roll) or ("",)
                },
            )


BUILDER = builder_widget(show_builder, EDITS)
PAPER = paper_widget(show_character)
