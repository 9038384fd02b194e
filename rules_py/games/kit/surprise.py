"""A legal character, by chance."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from rules_py.dice.rollers import RandomRoller
from rules_py.errors import Refusal
from rules_py.games.kit import creation, edits
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.state import KitCharacter

# A playbook's gear may be too heavy for some stats, so more than one try may be needed.
TRIES = 200
MOST_GEAR = 4


def surprise(rules: KitRules, options: dict[str, str], chance: Random) -> KitCharacter:
    names = rules.names or [each.name for each in rules.samples.characters.values()] or ["Nobody"]
    character = replace(
        built(rules, chance.choice([*rules.playbooks] or [""]), chance),
        name=chance.choice(names),
        options=options,
        texts={key: chance.choice(it.examples) for key, it in rules.texts.items() if it.examples},
    )
    for item in chance.sample([*rules.gear.items], min(len(rules.gear.items), MOST_GEAR)):
        if item not in character.gear:
            with suppress(Refusal):  # it is too heavy
                character = edits.pack(rules, character, item, 1)
    return character


def built(rules: KitRules, playbook: str, chance: Random) -> KitCharacter:
    """With stats and picks. It has problems only if no try found a legal one."""
    blank = edits.choose_playbook(rules, KitCharacter(), playbook) if playbook else KitCharacter()
    for _ in range(TRIES):
        picks = {
            key: tuple(chance.sample([*each.items], min(each.pick, len(each.items))))
            for key, each in rules.lists_of(playbook).items()
        }
        character = replace(_with_stats(rules, blank, chance), picks=picks)
        if not creation.problems(rules, character):
            break
    return character


def _with_stats(rules: KitRules, character: KitCharacter, chance: Random) -> KitCharacter:
    by = rules.stats_by
    if by.dice:
        return edits.roll_stats(rules, character, RandomRoller(chance))
    if by.array:
        shuffled = chance.sample(by.array, len(by.array))
        return replace(character, stats=dict(zip(rules.stats, shuffled, strict=False)))
    stats = dict.fromkeys(rules.stats, 0)
    for _ in range(by.points):
        if with_room := [
            k for k in stats if stats[k] < creation.room_for_points(rules, character, k)
        ]:
            stats[chance.choice(with_room)] += 1
    return replace(character, stats=stats)
