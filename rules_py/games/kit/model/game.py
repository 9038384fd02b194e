"""A game's whole model: its fields, its actions and the layout of its sheet."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from rules_py.dice.formula.tree import Formula, Scale, names_in
from rules_py.games.kit.model.actions import Action, Lose, StatBlock
from rules_py.games.kit.model.fields import Field, Kind, Playbook
from rules_py.games.kit.rules import KitRules
from rules_py.shapes import Flaw

# So many actions may have buttons on a list's entries. Any others stand among the rolls.
MOST_USES = 8


class Block(NamedTuple):
    """Parts of one kind, by id. A `shop` is an action that starts from a list of prices."""

    kind: Literal["values", "collection", "actions", "shops"]
    parts: dict[str, Any]


class Group(NamedTuple):
    """Some parts of the sheet that stand together."""

    name: str
    blocks: tuple[Block, ...]
    folded: bool = False


@dataclass(kw_only=True, eq=False)
class Model:
    rules: KitRules
    character: Kind = field(default_factory=Kind)
    npc: Kind = field(default_factory=Kind)
    table: Kind = field(default_factory=Kind)
    scales: dict[str, Scale] = field(default_factory=dict)
    playbooks: dict[str, Playbook] = field(default_factory=dict)
    blocks: dict[str, StatBlock] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    """Every action by its id. An advance's and an NPC's have a prefix that keeps them apart."""
    stat_dice: Formula | None = None
    gear_dice: list[tuple[str, ...]] = field(default_factory=list)
    """The item on each face of each die that a new character rolls. An empty one gives nothing."""
    sheet: list[Group] = field(default_factory=list)
    flaws: list[Flaw] = field(default_factory=list)
    """The mistakes that were found in reading. A model with mistakes is never played."""

    @cached_property
    def stats(self) -> dict[str, Field]:
        return {each.id: each for each in self.character.group("stats")}

    @cached_property
    def bestiary(self) -> dict[str, StatBlock]:
        return {key: each for key, each in self.blocks.items() if each.has_numbers}

    @cached_property
    def takers(self) -> dict[str, list[Action]]:
        """The game's own actions that each of "character", "npc" and "gm" can take."""
        found: dict[str, list[Action]] = {"character": [], "npc": [], "gm": [], "rules": []}
        for each in self.actions.values():
            if each.group != "npcs":
                for taker in ("character", "npc") if each.by == "anyone" else (each.by,):
                    found[taker].append(each)
        return found

    @cached_property
    def overflows(self) -> list[tuple[str, ...]]:
        """The ids of the fields that each `lose` takes from in turn, such as HP and then STR."""
        losses = (it for each in self.actions.values() for it in each.effects)
        places = (each.places for each in losses if isinstance(each, Lose) and each.places[1:])
        return list(dict.fromkeys(tuple(it.field.id for it in each) for each in places))

    @cached_property
    def price_names(self) -> dict[bool, list[str]]:
        """The keys of the values that prices read. True has those of advances."""
        prices: dict[bool, list[Formula]] = {True: [], False: []}
        for each in self.takers["character"]:
            prices[each.is_advance] += (price for _, price in each.prices)
        return {
            is_advance: [key for key in names_in(*each) if key.startswith(("own/", "table/"))]
            for is_advance, each in prices.items()
        }

    @cached_property
    def uses_of(self) -> dict[str, list[Action]]:
        """By a collection's id, the actions that get a button on each of its entries."""
        found: dict[str, list[Action]] = {}
        for action in self.takers["character"]:
            needed = {id for id, each in action.asks.items() if each.default is None}
            is_enough = needed <= {action.main_ask} and not action.is_advance
            ask = action.asks.get(action.main_ask) if is_enough else None
            if ask and ask.collection and ask.source == "entry" and not ask.is_shared:
                found.setdefault(ask.collection.id, []).append(action)
        return {id: each[:MOST_USES] for id, each in found.items()}


def advance_id(key: str) -> str:
    return f"advance-{key}"
