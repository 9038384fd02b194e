"""Formulas that cannot be read, or that name what they may not."""

import re
from collections.abc import Collection, Iterator

from rules_py.dice.errors import NotationError
from rules_py.dice.expression import dice_in
from rules_py.games.kit.advances import CURRENT
from rules_py.games.kit.checks.references import unknown
from rules_py.games.kit.formulas import NAME, expression, names_in
from rules_py.games.kit.rolling import MODIFIER, STAT, names_used, uses_stat
from rules_py.games.kit.rules import KitRules, Roll
from rules_py.shapes import Flaw, Path

NAME_AS_DIVISOR = re.compile(r"/\s*(@|[({][^)}]*@)")
# A value that is fit to be a count of dice, or their sides.
ANY_VALUE = 6


def formula_flaws(rules: KitRules) -> Iterator[Flaw]:
    if rules.stats_by.dice:
        yield from _read(rules, rules.stats_by.dice, (), ("stats_by", "dice"), dice=True)
    names = [*rules.stats, *rules.numbers]
    for key, derived in rules.derived.items():
        yield from _read(rules, derived.formula, names, ("derived", key, "formula"))
        names.append(key)
    for key, track in rules.tracks.items():
        yield from _read(rules, track.size, names, ("tracks", key, "size"))
    for key, track in rules.shared_tracks.items():
        yield from _read(rules, track.size, (), ("shared_tracks", key, "size"))
    if rules.gear.limit:
        yield from _read(rules, rules.gear.limit, names, ("gear", "limit"))
    names += rules.tracks
    for key, advance in rules.advances.items():
        yield from _read(rules, advance.price, [*names, CURRENT], ("advances", key, "price"))
    for key, roll in rules.rolls.items():
        yield from _roll_flaws(rules, roll, [*names, STAT, MODIFIER], ("rolls", key))


def _roll_flaws(rules: KitRules, roll: Roll, names: list[str], path: Path) -> Iterator[Flaw]:
    for part in ("dice", "advantage", "disadvantage", "without_dice"):
        if getattr(roll, part) or part == "dice":
            yield from _read(rules, getattr(roll, part), names, (*path, part), dice=True)
    for key, band in roll.outcomes.items():
        inner = (*path, "outcomes", key)
        for part in ("least", "most"):
            if getattr(band, part):
                yield from _read(rules, getattr(band, part), names, (*inner, part))
        for part in ("mark", "tick"):
            for target, formula in getattr(band, part).items():
                yield from _read(rules, formula, names, (*inner, part, target), dice=True)
    if MODIFIER in names_used(roll) and not roll.modifier:
        yield Flaw(path, "it uses @modifier, so add “modifier: true”")
    if roll.stats and not uses_stat(roll):
        yield Flaw((*path, "stats"), "these are for @stat, which this roll never uses")
    if uses_stat(roll) and not (roll.stats or rules.stats):
        yield Flaw(path, "it uses @stat, but the game has no stats")


def _read(
    rules: KitRules, formula: str, names: Collection[str], path: Path, dice: bool = False
) -> Iterator[Flaw]:
    for name in names_in(formula):
        if name not in names:
            allowed = ", ".join(f"@{each}" for each in names) or "no names"
            misplaced = f"@{name} cannot be used here. This may use {allowed}"
            yield Flaw(path, misplaced if name in rules.named else _unknown(name, names))
            return
    for word in re.findall(r"[a-z_]\w+", NAME.sub("", formula).lower()):
        if word in names:
            yield Flaw(path, f"a name needs an @ before it: @{word}")
            return
    if NAME_AS_DIVISOR.search(formula):
        yield Flaw(path, "a value may come to be 0, so divide only by a number")
        return
    try:
        read = expression(formula, dict.fromkeys(names, ANY_VALUE))
    except NotationError as error:
        yield Flaw(path, f"“{formula}” is not dice notation. {error.cause}")
    else:
        if dice_in(read) and not dice:
            yield Flaw(path, "this is worked out and never rolled, so it cannot have dice")


def _unknown(name: str, names: Collection[str]) -> str:
    if pool := re.fullmatch(r"(\w+?)(d\d+\w*)", name):
        return f"put a count of dice in brackets: (@{pool[1]}){pool[2]}"
    return unknown(name, "value", names)
