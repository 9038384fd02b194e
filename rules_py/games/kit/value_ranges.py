"""How low and how high each value can go."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product

from rules_py.dice.possible_totals import bounds
from rules_py.games.kit import creation
from rules_py.games.kit.formulas import expression, names_in, number
from rules_py.games.kit.rolling import MODIFIER, STAT, stat_choices
from rules_py.games.kit.rules import KitRules, Roll
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.values import start

Ranges = Mapping[str, range]

MOST_CORNERS = 256
# How far an advance with no `most` is taken to go.
SOME_ADVANCES = 2


def _ranges(rules: KitRules) -> dict[str, range]:
    """With advances, and the greatest that any one item or condition adds."""
    found = {key: range(it.least, it.most + 1) for key, it in rules.numbers.items()}
    for key in rules.stats:
        found[key] = _widened(rules, key, _at_creation(rules, key))
    for key, derived in rules.derived.items():
        found[key] = _widened(rules, key, _results(derived.formula, found))
    for key, track in rules.tracks.items():
        found[key] = range(max(_widened(rules, key, _results(track.size, found)).stop, 1))
    return found


def ranges_at(rules: KitRules, roll: Roll) -> dict[str, range]:
    """The same, with what is chosen at a roll."""
    found = _ranges(rules)
    if choices := [found[key] for key in stat_choices(rules, roll)]:
        found[STAT] = range(min(it.start for it in choices), max(it.stop for it in choices))
    asked = range(rules.modifier.least, rules.modifier.most + 1)
    return found | {MODIFIER: asked if roll.modifier else range(1)}


def corners(names: Sequence[str], ranges: Ranges) -> Iterator[dict[str, int]]:
    """The values of `names`, in each mixture of their lowest, middle and highest."""
    ends = ({it[0], it[len(it) // 2], it[-1]} for it in map(ranges.__getitem__, names))
    for values in islice(product(*map(sorted, ends)), MOST_CORNERS):
        yield dict(zip(names, values, strict=True))


def _at_creation(rules: KitRules, key: str) -> list[int]:
    by, found = rules.stats_by, []
    for playbook in rules.playbooks or [""]:
        blank = KitCharacter(playbook=playbook)
        spent = (0, min(by.points, creation.room_for_points(rules, blank, key)))
        given = bounds(expression(by.dice, {}), depth=1) if by.dice else by.array or spent
        found += [start(rules, blank, key) + each for each in given]
    return found


def _results(formula: str, ranges: Ranges) -> list[int]:
    return [number(formula, values) for values in corners(names_in(formula), ranges)]


def _widened(rules: KitRules, key: str, results: list[int]) -> range:
    low, high = min(results), max(results)
    for advance in rules.advances.values():
        if key in advance.raises:
            high = high + SOME_ADVANCES if advance.most is None else max(high, advance.most)
    items = [*rules.conditions.values(), *rules.gear.items.values()]
    items += [item for _, each in rules.every_list() for item in each.items.values()]
    added = [0, *(item.adds.get(key, 0) for item in items)]
    return range(low + min(added), high + max(added) + 1)
