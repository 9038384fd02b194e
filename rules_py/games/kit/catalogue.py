"""Finds items in a list that is too long to show whole."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rules_py.games.kit.rules import Item, KitRules
from rules_py.words import signed, unaccented

PAGE = 12


class Found(NamedTuple):
    keys: list[str]
    more: int
    """How many others match."""
    is_long: bool


def find(
    rules: KitRules,
    items: Mapping[str, Item],
    typed: object,
    pages: object = 1,
    also: Collection[str] = (),
) -> Found:
    """Those that hold every typed word, with names that begin so first. `also` always show."""
    if len(items) <= PAGE:
        return Found([*items], 0, False)
    words = unaccented(str(typed)).split()
    keys = [key for key, item in items.items() if all(word in item.findable for word in words)]
    if words:
        keys.sort(key=lambda key: not items[key].findable.startswith(words[0]))
    most = PAGE * max(pages if isinstance(pages, int) else 1, 1)
    shown = list(dict.fromkeys([*keys[:most], *(key for key in also if key in items)]))
    return Found(shown, len(set(keys) - set(shown)), True)


def effects(rules: KitRules, item: Item) -> str:
    """Its tags and what it adds, such as "loud, +1 Grit"."""
    added = (f"{signed(amount)} {rules.named[key]}" for key, amount in item.adds.items())
    return ", ".join((*item.tags, *added))
