"""The changes that the builder makes to a character."""

from dataclasses import replace
from typing import Annotated, Any

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.creation import descriptors_due
from rules_py.games.wherewithal.ladder import dice_in_use
from rules_py.games.wherewithal.limits import MOST_ABILITIES, MOST_DESCRIPTORS
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Ability, Hero
from rules_py.games.wherewithal.tuple_items import item, swapped, without
from rules_py.shapes import Between, Count


def with_new_ability(character: Hero, ability: Ability) -> Hero:
    if len(character.abilities) >= MOST_ABILITIES:
        raise Refusal(f"A sheet here holds up to {MOST_ABILITIES} abilities.")
    return replace(character, abilities=(*character.abilities, ability))


def with_ability(character: Hero, at: int, **changes: Any) -> Hero:
    changed = replace(item(character.abilities, at, "ability"), **changes)
    return replace(character, abilities=swapped(character.abilities, at, changed))


def add_ability(
    rules: WherewithalRules, character: Hero, name: str = "", sorcery: bool = False
) -> Hero:
    """Add an ability at the default obstacle's die, or the nearest die in use."""
    if name and any(each.name == name for each in character.abilities):
        raise Refusal("You have that ability already.")
    dice = dice_in_use(rules, character.options)
    die = min(dice, key=lambda each: abs(each - rules.contests.obstacle_die))
    return with_new_ability(character, Ability(name=name, die=die, sorcery=sorcery))


def remove_ability(rules: WherewithalRules, character: Hero, at: Count) -> Hero:
    item(character.abilities, at, "ability")
    return replace(character, abilities=without(character.abilities, at))


def name_ability(rules: WherewithalRules, character: Hero, at: Count, value: str) -> Hero:
    return with_ability(character, at, name=value)


def mark_sorcery(rules: WherewithalRules, character: Hero, at: Count, sorcery: bool) -> Hero:
    return with_ability(character, at, sorcery=sorcery)


def step_die(rules: WherewithalRules, character: Hero, at: Count, by: int) -> Hero:
    """Move an ability one die up or down. Overspending is listed as a problem, and not refused."""
    die, dice = item(character.abilities, at, "ability").die, dice_in_use(rules, character.options)
    onward = (
        [each for each in dice if each < die]
        if by > 0
        else [each for each in dice[::-1] if each > die]
    )
    if not onward:
        raise Refusal(
            f"There is no {'better' if by > 0 else 'worse'} die than a d{die}.", Rule.ABILITIES
        )
    return with_ability(character, at, die=onward[0])


def write_descriptor(
    rules: WherewithalRules,
    character: Hero,
    at: Annotated[int, Between(0, MOST_DESCRIPTORS)],
    value: str,
) -> Hero:
    padded = (*character.descriptors, *[""] * (at + 1 - len(character.descriptors)))
    descriptors = list(swapped(padded, at, value))
    while descriptors and not descriptors[-1]:
        descriptors.pop()
    return replace(character, descriptors=tuple(descriptors))


def take_descriptor(rules: WherewithalRules, character: Hero, name: str) -> Hero:
    written, due = character.written_descriptors, descriptors_due(rules, character)
    if name in written.values():
        raise Refusal("You have that descriptor already.")
    if len(written) >= due:
        raise Refusal("Every descriptor is written. Clear one to make room.", Rule.DESCRIPTORS)
    first_blank = next(at for at in range(due) if at not in written)
    return write_descriptor(rules, character, first_blank, name)


EDITS = (
    add_ability,
    remove_ability,
    name_ability,
    mark_sorcery,
    step_die,
    write_descriptor,
    take_descriptor,
)
