"""A legal character, made by chance."""

from random import Random

from rules_py.games.wherewithal.ladder import best_die, dice_in_use, price
from rules_py.games.wherewithal.rules import WherewithalRules
from rules_py.games.wherewithal.state import Ability, Hero

# The share of the points still left that goes on each ability: a specialty, then sidelines.
SHARES = ((0.3, 0.6), (0.4, 0.7), (0.5, 0.8), (0.6, 1.0))
SORCERER_CHANCE = 0.25


def surprise(rules: WherewithalRules, options: dict[str, str], chance: Random) -> Hero:
    words, creation = rules.samples.words, rules.creation
    names = _shuffled(words["abilities"], chance)
    descriptors = _shuffled(words["descriptors"], chance)
    spell = chance.choice(words["sorceries"])
    sorcerer = chance.random() < SORCERER_CHANCE and spell not in names
    if sorcerer:
        names.insert(0, spell)

    abilities: list[Ability] = []
    left = creation.points
    for name, share in zip(names, SHARES, strict=False):
        sorcery = sorcerer and name == spell
        die = best_die(rules, int(left * chance.uniform(*share)), options, sorcery)
        if die is not None and die != creation.weakness_die:
            abilities.append(Ability(name=name, die=die, sorcery=sorcery))
            left -= price(rules, die, options, sorcery)

    due = creation.descriptors
    spare = [name for name in names[sorcerer:] if all(name != each.name for each in abilities)]
    affordable = price(rules, creation.weakness_die, options) <= left
    if spare and affordable and due + creation.descriptors_per_weakness <= len(descriptors):
        abilities.append(Ability(name=spare[0], die=creation.weakness_die))
        due += creation.descriptors_per_weakness
    if not abilities:
        die = best_die(rules, left, options) or dice_in_use(rules, options)[0]
        abilities.append(Ability(name=names[-1], die=die, learned=die == creation.weakness_die))

    return Hero(
        name=f"{chance.choice(words['given_names'])} {chance.choice(words['family_names'])}",
        concept=chance.choice(words["concepts"]),
        options=options,
        abilities=tuple(abilities),
        descriptors=tuple(descriptors[:due]),
        major_motive=chance.choice(words["major_motives"]),
        minor_motive=chance.choice(words["minor_motives"]),
    )


def _shuffled(words: tuple[str, ...], chance: Random) -> list[str]:
    different = list(dict.fromkeys(words))
    return chance.sample(different, len(different))
