"""What a character can buy in play, and at what price."""

from dataclasses import replace
from typing import NamedTuple

from rules_py.games.kit.formulas import number
from rules_py.games.kit.rules import Advance, Item, KitRules
from rules_py.games.kit.state import KitCharacter
from rules_py.games.kit.values import gauges, held, values

CURRENT = "current"


class Offer(NamedTuple):
    item: Item
    price: int


def offers(rules: KitRules, character: KitCharacter, advance: Advance) -> dict[str, Offer]:
    """By the id of what would be raised or picked. Gear and conditions change no price or cap."""
    bare = replace(character, gear={}, conditions=())
    now = values(rules, bare)

    def price(current: int) -> int:
        return max(number(advance.price, {**now, CURRENT: current}), 0)

    if listed := rules.lists_of(character.playbook).get(advance.pick_from):
        has = listed.items.keys() & set(held(character, advance.pick_from))
        cost = price(len(has))
        return {key: Offer(it, cost) for key, it in listed.items.items() if key not in has}
    levels = now | {each.key: each.size for each in gauges(rules, bare)}
    return {
        key: Offer(
            Item(name=f"{rules.named[key]} {rules.written(key, levels[key] + 1)}"),
            price(levels[key]),
        )
        for key in advance.raises
        if advance.most is None or levels[key] < advance.most
    }


def advanced(character: KitCharacter, advance: Advance, choice: str) -> KitCharacter:
    if advance.pick_from:
        learned = (*character.learned.get(advance.pick_from, ()), choice)
        return replace(character, learned={**character.learned, advance.pick_from: learned})
    raised = character.raised.get(choice, 0) + 1
    return replace(character, raised={**character.raised, choice: raised})
