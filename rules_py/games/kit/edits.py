"""The builder's edits. Each gives the changed character."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from rules_py.dice.roll import roll_among_others
from rules_py.dice.rollers import Roller
from rules_py.errors import Refusal
from rules_py.games.kit import cites, creation
from rules_py.games.kit.formulas import expression
from rules_py.games.kit.rules import KitRules
from rules_py.games.kit.state import Amount, KitCharacter
from rules_py.games.kit.values import load, load_limit, start

T = TypeVar("T")


def declared(entries: Mapping[str, T], key: str) -> T:
    if key not in entries:
        raise Refusal(f"These rules have no “{key[:40]}” here. Try reloading the page.")
    return entries[key]


def write_text(rules: KitRules, character: KitCharacter, key: str, value: str) -> KitCharacter:
    declared(rules.texts, key)
    return replace(character, texts={**character.texts, key: value})


def set_number(
    rules: KitRules, character: KitCharacter, key: str, value: Amount | None
) -> KitCharacter:
    """One out of range is kept and shown as a problem, since it may be half typed."""
    declared(rules.numbers, key)
    numbers = {each: it for each, it in character.numbers.items() if each != key}
    return replace(character, numbers=numbers if value is None else {**numbers, key: value})


def choose_playbook(rules: KitRules, character: KitCharacter, playbook: str) -> KitCharacter:
    """Its starting gear takes the place of the last one's. Picks stay, for a change of mind."""
    chosen, last = declared(rules.playbooks, playbook), rules.playbooks.get(character.playbook)
    gear = Counter(character.gear) - Counter(last.gear if last else ()) + Counter(chosen.gear)
    return replace(character, playbook=playbook, gear=dict(gear))


def spend_point(rules: KitRules, character: KitCharacter, key: str, by: int) -> KitCharacter:
    stat, points = declared(rules.stats, key), character.stats.get(key, 0) + by
    if by < 0 and points < 0:
        raise Refusal(f"{stat} has no points to take back.", cites.STATS)
    if by > 0 and by > creation.points_left(rules, character):
        raise Refusal("No points are left. Take one back from another stat first.", cites.STATS)
    if by > 0 and points > (room := creation.room_for_points(rules, character, key)):
        most = rules.written(key, start(rules, character, key) + room)
        raise Refusal(f"Points can take {stat} no higher than {most}.", cites.STATS)
    return replace(character, stats={**character.stats, key: points})


def place_value(
    rules: KitRules, character: KitCharacter, key: str, value: Amount | None
) -> KitCharacter:
    """Give a stat one of the array's values. If another stat has it, the two swap."""
    declared(rules.stats, key)
    stats = dict(character.stats)
    former = stats.pop(key, None)
    if value is None:
        return replace(character, stats=stats)
    if value not in rules.stats_by.array:
        raise Refusal("That is not one of the values to place.", cites.STATS)
    if value not in creation.unplaced(rules, replace(character, stats=stats)):
        other = next(each for each in rules.stats if stats.get(each) == value)
        del stats[other]
        if former is not None:
            stats[other] = former
    return replace(character, stats={**stats, key: value})


def roll_stats(rules: KitRules, character: KitCharacter, roller: Roller) -> KitCharacter:
    if not rules.stats_by.dice:
        raise Refusal("Stats are not rolled in this game.", cites.STATS)
    dice = expression(rules.stats_by.dice, {})
    rolled = {key: roll_among_others(dice, roller).total for key in rules.stats}
    return replace(character, stats=character.stats | rolled)


def pick(
    rules: KitRules, character: KitCharacter, list_id: str, item: str, picked: bool
) -> KitCharacter:
    """In a list that gives one pick, another takes its place."""
    listed = declared(rules.lists_of(character.playbook), list_id)
    declared(listed.items, item)
    others = [each for each in character.picks.get(list_id, ()) if each != item]
    if picked and item in character.learned.get(list_id, ()):
        raise Refusal("You have learned that already.")
    if picked and listed.pick == 1:
        others = [each for each in others if each not in listed.items]
    if picked and len(listed.items.keys() & set(others)) >= listed.pick:
        raise Refusal(f"{listed}: you start with {listed.pick}. Put one back first.")
    picks = (*others, item) if picked else tuple(others)
    return replace(character, picks={**character.picks, list_id: picks})


def pack(rules: KitRules, character: KitCharacter, item: str, by: int) -> KitCharacter:
    thing, many = declared(rules.gear.items, item), character.gear.get(item, 0) + by
    if many < 0:
        raise Refusal(f"There is no {thing} to put down.")
    gear = {key: it for key, it in {**character.gear, item: many}.items() if it}
    packed = replace(character, gear=gear)
    if by > 0 and creation.overload(rules, packed) > creation.overload(rules, character):
        raise Refusal(
            f"{thing} would take {rules.gear.load_name} to {load(rules, packed)}, "
            f"and the limit is {load_limit(rules, packed)}.",
            cites.GEAR,
        )
    return packed


def drop_strays(rules: KitRules, character: KitCharacter) -> KitCharacter:
    return creation.without_strays(rules, character)


EDITS = (
    write_text,
    set_number,
    choose_playbook,
    spend_point,
    place_value,
    roll_stats,
    pick,
    pack,
    drop_strays,
)
