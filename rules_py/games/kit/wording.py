"""A game's declarations in a reader's words."""

import re

from rules_py.games.kit.advances import CURRENT
from rules_py.games.kit.formulas import NAME
from rules_py.games.kit.rolling import MODIFIER, STAT
from rules_py.games.kit.rules import Band, KitRules, Roll
from rules_py.words import counted, series


def name_in_words(rules: KitRules, name: str) -> str:
    own = {STAT: "the stat", MODIFIER: rules.modifier.name, CURRENT: "what it is now"}
    return own.get(name) or rules.named[name].name


def in_words(rules: KitRules, formula: str) -> str:
    """With each name as players know it."""
    spaced = re.sub(r"(?<![(\w])(@\w+) *(?=d\d)|(?<=d)(@\w+)", r"(\1\2)", formula)
    named = NAME.sub(lambda name: name_in_words(rules, name[1]), spaced.replace("-", "−"))
    return named.replace("*", "×")


def dice_of(rules: KitRules, roll: Roll) -> str:
    return roll.in_words or in_words(rules, roll.dice)


def totals(rules: KitRules, band: Band) -> str:
    least, most = in_words(rules, band.least), in_words(rules, band.most)
    if least and most:
        text = least if least == most else f"{least} to {most}"
    else:
        text = f"{least} or more" if least else f"{most} or less" if most else "anything else"
    return text[0].upper() + text[1:]


def consequences(rules: KitRules, band: Band) -> str:
    """What an outcome marks, ticks and rolls on, as sentences."""
    said = []
    for key, formula in (band.mark | band.tick).items():
        clears = re.fullmatch(r"-\s*(\w+)", formula.strip())
        verb = "Clear" if clears else "Tick" if key in rules.clocks else "Mark"
        said.append(
            f"{verb} {in_words(rules, clears[1] if clears else formula)} on {rules.named[key]}."
        )
    if band.roll_on:
        said.append(f"Roll on {rules.oracles[band.roll_on].title}.")
    return " ".join(said)


def how_stats_are_set(rules: KitRules) -> str:
    by, first = rules.stats_by, next(iter(rules.stats), "")
    if by.array:
        return f"Place {series(rules.written(first, it) for it in by.array)}, one on each stat."
    if by.dice:
        return f"Roll {by.dice} for each stat, in order."
    if by.points:
        cap = "" if by.most is None else f" They take none above {rules.written(first, by.most)}."
        return f"Share {counted(by.points, 'point')} among your stats.{cap}"
    return f"Your {rules.playbook_name} sets your stats." if rules.playbooks else ""
