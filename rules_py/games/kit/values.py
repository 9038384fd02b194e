"""What a character's stats, numbers, derived values and tracks come to."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from rules_py.games.kit.formulas import number
from rules_py.games.kit.rules import Item, KitRules, Track
from rules_py.games.kit.state import KitCharacter


class Gauge(NamedTuple):
    """A track or a clock as it stands."""

    key: str
    track: Track
    size: int
    marked: int

    @property
    def value(self) -> int:
        return self.size - self.marked if self.track.counts_down else self.marked

    @property
    def ending(self) -> str:
        return self.track.at_the_end if self.marked == self.size else ""

    def marking(self, boxes: int) -> "Gauge":
        return self._replace(marked=min(max(self.marked + boxes, 0), self.size))

    def stepping(self, by: int) -> "Gauge":
        """With its `value` changed, whichever way it counts."""
        return self.marking(-by if self.track.counts_down else by)


def start(rules: KitRules, character: KitCharacter, key: str) -> int:
    """The starting value of a stat or a number."""
    playbook = rules.playbooks.get(character.playbook)
    own = (rules.stats.get(key) or rules.numbers[key]).start
    return playbook.start.get(key, own) if playbook else own


def held(character: KitCharacter, list_id: str) -> tuple[str, ...]:
    """What they have of a list, picked at the start or learned since."""
    both = (*character.picks.get(list_id, ()), *character.learned.get(list_id, ()))
    return tuple(dict.fromkeys(both))


def belongings(rules: KitRules, character: KitCharacter) -> list[tuple[str, Item]]:
    """All that they have picked, learned or carry, with its id."""
    found: list[tuple[str, Item]] = [
        (key, each.items[key])
        for list_id, each in rules.lists_of(character.playbook).items()
        for key in held(character, list_id)
        if key in each.items
    ]
    return found + [(key, rules.gear.items[key]) for key in carried(rules, character)]


def carried(rules: KitRules, character: KitCharacter) -> dict[str, int]:
    return {key: many for key, many in character.gear.items() if many and key in rules.gear.items}


def values(rules: KitRules, character: KitCharacter) -> dict[str, int]:
    """All that a formula can name. A track's value is the number that it shows."""
    found, added = _values(rules, character)
    return found | {each.key: each.value for each in _gauges(rules, character, found, added)}


def gauges(rules: KitRules, character: KitCharacter) -> list[Gauge]:
    return _gauges(rules, character, *_values(rules, character))


def _gauges(
    rules: KitRules, character: KitCharacter, found: dict[str, int], added: Counter[str]
) -> list[Gauge]:
    sizes = {key: max(number(it.size, found) + added[key], 0) for key, it in rules.tracks.items()}
    return [
        Gauge(key, track, sizes[key], min(character.marks.get(key, 0), sizes[key]))
        for key, track in rules.tracks.items()
    ]


def load(rules: KitRules, character: KitCharacter) -> int:
    return sum(rules.gear.items[key].load * many for key, many in carried(rules, character).items())


def load_limit(rules: KitRules, character: KitCharacter) -> int | None:
    """Conditions do not count, so that a passing one never makes a character illegal."""
    rested = replace(character, conditions=())
    return max(number(rules.gear.limit, values(rules, rested)), 0) if rules.gear.limit else None


def _values(rules: KitRules, character: KitCharacter) -> tuple[dict[str, int], Counter[str]]:
    """The stats, numbers and derived values; and what is added to each id."""
    added = Counter(character.raised)
    conditions = (it for key, it in rules.conditions.items() if key in character.conditions)
    for item in (*(item for _, item in belongings(rules, character)), *conditions):
        added.update(item.adds)
    found = {key: character.numbers.get(key, start(rules, character, key)) for key in rules.numbers}
    for key in rules.stats:
        found[key] = start(rules, character, key) + character.stats.get(key, 0) + added[key]
    for key, derived in rules.derived.items():
        found[key] = number(derived.formula, found) + added[key]
    return found, added
