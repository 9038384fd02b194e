"""The Workshop's values, gathered into a card for each rule."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from macros.workshop.values import Value

FIRST, NUMBERS, OPTIONS, NAMES = "What matters most", "Other numbers", "Options", "Names"
# So many cards come first in a game that does not say which of its values matter most.
FIRST_UNLESS_DECLARED = 3
MOST_FIRST = 5
MOST_ON_A_CARD = 30


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    group: str
    rule: str
    title: str
    """For a card that has no rule, or that holds names."""
    values: Sequence[Value]

    def is_about(self, rule: str) -> bool:
        uses = self.group != NAMES and any(rule in each.used_by for each in self.values)
        return bool(rule) and (self.rule == rule or uses)

    def is_changed(self, changes: Mapping[str, str]) -> bool:
        return any(each.path in changes for each in self.values)


def cards_of(values: Iterable[Value]) -> list[Card]:
    gathered: dict[tuple[str, str], list[Value]] = {}
    for value in values:
        group = {"name": NAMES, "option": OPTIONS}.get(value.kind, NUMBERS)
        top = value.path.partition(".")[0]
        gathered.setdefault((group, top if group == NAMES else value.rule or top), []).append(value)
    numbers = [key for key in gathered if key[0] == NUMBERS]
    ranks = {key: _rank(gathered[key]) for key in numbers}
    first = sorted(filter(ranks.get, numbers), key=lambda key: ranks[key])[:MOST_FIRST]
    first = first or numbers[:FIRST_UNLESS_DECLARED]
    others = sorted(gathered.keys() - first, key=list(gathered).index)
    others.sort(key=lambda key: (NUMBERS, OPTIONS, NAMES).index(key[0]))
    cards: list[Card] = []
    for key in (*first, *others):
        held = gathered[key]
        for start in range(0, len(held), MOST_ON_A_CARD):
            part = held[start : start + MOST_ON_A_CARD]
            title = part[0].path.partition(".")[0].replace("_", " ").capitalize()
            group = FIRST if key in first and not start else key[0]
            cards.append(Card(f"card-{len(cards)}", group, part[0].rule, title, part))
    return cards


def _rank(values: Iterable[Value]) -> int:
    return min((each.first for each in values if each.first), default=0)
