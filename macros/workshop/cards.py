"""The Workshop's values, gathered into a card for each rule."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from macros.workshop.values import Value
from rules_py.editions import Edition
from rules_py.words import series

FIRST, NUMBERS, OPTIONS, NAMES = "What matters most", "Other numbers", "Options", "Names"
# This many cards come first in a game that does not say which of its values matter most.
FIRST_UNLESS_DECLARED = 3
MOST_FIRST = 5
MOST_ON_A_CARD = 30
MOST_LISTED = 3


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    group: str
    rule: str
    title: str
    values: Sequence[Value]

    def title_in(self, edition: Edition) -> str:
        """A card of numbers or options has the title of its rule."""
        has_rule = self.group != NAMES and self.rule in edition.links
        return edition.links[self.rule][0] if has_rule else self.title

    def is_about(self, rule: str) -> bool:
        uses = self.group != NAMES and any(rule in each.used_by for each in self.values)
        return bool(rule) and (self.rule == rule or uses)

    def distance_from(self, rule: str) -> int:
        """A sort key: the rule's own cards come first, and then those whose values it mentions."""
        return int(self.rule != rule) if self.is_about(rule) else 2

    def is_changed(self, changes: Mapping[str, str]) -> bool:
        return any(each.path in changes for each in self.values)


def cards_of(values: Sequence[Value]) -> list[Card]:
    """In the order of the page: those that matter most, other numbers, options, and names."""
    gathered = _gathered(values)
    numbers = [key for key in gathered if key[0] == NUMBERS]
    ranks = {key: _rank(gathered[key]) for key in numbers}
    first = sorted(filter(ranks.get, numbers), key=lambda key: ranks[key])[:MOST_FIRST]
    first = first or numbers[:FIRST_UNLESS_DECLARED]
    others = [key for key in gathered if key not in first]
    others.sort(key=lambda key: ((NUMBERS, OPTIONS, NAMES).index(key[0]), not key[1]))
    cards: list[Card] = []
    for key in (*first, *others):
        held = gathered[key]
        for start in range(0, len(held), MOST_ON_A_CARD):
            part = held[start : start + MOST_ON_A_CARD]
            group = FIRST if key in first and not start else key[0]
            title = _title(part[0]) if key[1] else _listed(part)
            rule = part[0].rule if len({each.rule for each in part}) == 1 else ""
            cards.append(Card(f"card-{len(cards)}", group, rule, title, part))
    return cards


def _gathered(values: Sequence[Value]) -> dict[tuple[str, str], list[Value]]:
    """By group, and then by rule. Names go by their key in the file, and lone ones go together."""
    names = Counter(each.top_key for each in values if each.kind == "name")
    gathered: dict[tuple[str, str], list[Value]] = {}
    for value in values:
        if value.kind == "name":
            key = NAMES, value.top_key if names[value.top_key] > 1 else ""
        else:
            key = OPTIONS if value.kind == "option" else NUMBERS, value.rule or value.top_key
        gathered.setdefault(key, []).append(value)
    return gathered


def _title(value: Value) -> str:
    return value.top_key.replace("_", " ").capitalize().replace("Npc", "NPC")


def _listed(names: Sequence[Value]) -> str:
    return series(each.written for each in names) if len(names) <= MOST_LISTED else "Other names"


def _rank(values: Iterable[Value]) -> int:
    return min((each.first for each in values if each.first), default=0)
