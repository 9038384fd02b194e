"""A legal character, by chance."""

from dataclasses import replace
from random import Random

from rules_py.dice.rollers import RandomRoller
from rules_py.games.kit import builder_edits, creation
from rules_py.games.kit.creation import sheet_of
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.state import KitCharacter

# A playbook's gear may be too heavy for some stats, so more than one try may be needed.
TRIES = 200


def surprise(rules: KitRules, options: dict[str, str], chance: Random) -> KitCharacter:
    names = rules.names or [each.name for each in rules.samples.characters.values()] or ["Nobody"]
    return replace(
        built(rules, chance.choice([*rules.playbooks] or [""]), chance),
        name=chance.choice(names),
        options=options,
        texts={key: chance.choice(it.examples) for key, it in rules.texts.items() if it.examples},
    )


def built(rules: KitRules, playbook: str, chance: Random) -> KitCharacter:
    """A character with stats, picks and starting gear. It is legal unless every try failed."""
    blank = (
        builder_edits.choose_playbook(rules, KitCharacter(), playbook)
        if playbook
        else KitCharacter()
    )
    lists = [each for each in sheet_of(rules, blank).collections.values() if each.pick]
    for _ in range(TRIES):
        picks = {
            it.id: tuple(chance.sample([*it.items], min(it.pick, len(it.items)))) for it in lists
        }
        character = replace(_with_stats(rules, blank, chance), picks=picks)
        if all(each.advice for each in creation.problems(rules, character)):
            break
    return character


def _with_stats(rules: KitRules, character: KitCharacter, chance: Random) -> KitCharacter:
    by, sheet = rules.stats_by, sheet_of(rules, character)
    stats = dict(zip(rules.stats, chance.sample(by.array, len(by.array)), strict=False))
    for _ in range(by.points):
        with_room = [k for k in rules.stats if stats.get(k, 0) < creation.room_for_points(sheet, k)]
        if with_room:
            chosen = chance.choice(with_room)
            stats[chosen] = stats.get(chosen, 0) + 1
    character = replace(character, stats=stats)
    is_rolled = creation.rolled_fields(sheet) or rules.gear.rolled
    return (
        builder_edits.roll_stats(rules, character, RandomRoller(chance)) if is_rolled else character
    )
