"""A legal apprentice, made by chance."""

from collections import Counter
from random import Random

from rules_py.games.wizarding.creation import open_colors
from rules_py.games.wizarding.rules import WizardingRules
from rules_py.games.wizarding.state import Apprentice


def surprise(rules: WizardingRules, options: dict[str, str], chance: Random) -> Apprentice:
    words, creation = rules.samples, rules.creation
    traits = [(kind, text) for kind in rules.traits for text in words.traits.get(kind, ())]
    kind, trait = chance.choice([*traits, ("", "")])
    abilities = chance.choices(list(rules.abilities), k=creation.abilities.points)
    # A point in every target Color comes first, since that leaves no spell without dice.
    buyable = open_colors(rules, options)
    colors = [key for key in rules.side("target") if key in buyable][: creation.colors.points]
    colors += chance.choices(buyable, k=creation.colors.points - len(colors))
    return Apprentice(
        name=f"{chance.choice(words.given_names)} {chance.choice(words.family_names)}",
        options=options,
        age=chance.randint(creation.youngest, creation.oldest),
        portrait=chance.choice(words.portraits),
        trait_kind=kind,
        trait=trait,
        ability_points=dict(Counter(abilities)),
        color_points=dict(Counter(colors)),
    )
