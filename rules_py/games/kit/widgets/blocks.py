"""The blocks of a sheet in play, as plain values. One is drawn again only when it has changed."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from rules_py.games.kit.acting import asking
from rules_py.games.kit.acting.holders import holder_at
from rules_py.games.kit.acting.scope import Now, Scope
from rules_py.games.kit.long_lists import Found, find
from rules_py.games.kit.model.actions import TARGET, Action
from rules_py.games.kit.model.fields import Collection, Item
from rules_py.games.kit.model.game import Block, Group
from rules_py.games.kit.rules import KitPlay
from rules_py.games.kit.sheets import Cell, HeldEntry
from rules_py.games.kit.state import CONDITIONS
from rules_py.games.kit.widgets import actions
from rules_py.games.kit.widgets.entries import Editing, Row, editing, new_entry, rows_of
from rules_py.games.kit.wording.fields import load_in_words


class Values(NamedTuple):
    cells: list[Cell]
    kind: str = "values"


class Actions(NamedTuple):
    found: Found
    shared: list[actions.Control]
    offered: list[actions.Offered]
    kind: str = "actions"


class Shops(NamedTuple):
    shops: list[Action]
    opened: actions.Shop | None
    kind: str = "shops"


class Conditions(NamedTuple):
    of: Collection
    found: Found
    held: list[Item]
    kind: str = "conditions"


class Entries(NamedTuple):
    of: Collection
    rows: list[Row]
    uses: dict[str, list[tuple[Action, str]]]
    """The actions that each entry has a button for, with the dice that it brings."""
    target: str
    load: str
    limit: int | None
    is_over: bool
    adding: tuple[Found, Editing] | None
    editing: Editing | None
    others: dict[str, str]
    """The characters to whom the open entry can be handed."""
    kind: str = "entries"


class Blocks:
    """Makes the blocks of one sheet: a character's, an NPC's or the table's."""

    def __init__(self, play: KitPlay, who: str, view: Mapping[str, Any]) -> None:
        self._play, self._who, self._view = play, who, view
        self._holder = holder_at(play, who)
        self._uses = self._holder.model.uses_of if who in play.table.party else {}

    @cached_property
    def targets(self) -> dict[str, str]:
        return dict(asking.people(self._play, self._who, ("npcs", "party")))

    @property
    def target(self) -> str:
        chosen = str(self._view.get(TARGET) or "")
        return chosen if chosen and chosen in self.targets else ""

    def groups(self, groups: Iterable[Group]) -> list[tuple[Group, list[Any]]]:
        """Each group with its blocks, leaving out whatever has nothing to show."""
        found = ((each, list(filter(None, map(self._block, each.blocks)))) for each in groups)
        return [each for each in found if each[1]]

    def _block(self, block: Block) -> Any:
        match block.kind:
            case "values":
                return Values([self._holder.cell(key) for key in block.parts])
            case "actions":
                return self._actions(block.parts)
            case "shops":
                return self._shops(block.parts)
        (of,) = block.parts.values()
        of = self._holder.collections.get(of.id, of)
        return self._conditions(of) if of.id == CONDITIONS else self._entries(of)

    def _scope(self, action: Action) -> Scope:
        return asking.scope_for(Now(self._play), action, self._who)

    def _is_open(self, action: Action) -> bool:
        return action.needs is None or self._scope(action).holds(action.needs)

    def _actions(self, every: Mapping[str, Action]) -> Actions | None:
        # Each entry has its own button for these, and that is enough.
        uses = chain(*self._uses.values())
        on_entries = [each for each in uses if not each.ways and len(each.asks) == 1]

        def is_listed(key: str) -> bool:
            return every[key] not in on_entries and self._is_open(every[key])

        found = find(f"from_{next(iter(every))}", every, self._view, wanted=is_listed)
        offered = [it for key in found.keys if (it := actions.offered(self._scope(every[key])))]
        if not (offered or found.is_long):
            return None
        listed = [each.action for each in offered]
        targets = self.targets if any(TARGET in each.asks for each in listed) else {}
        return Actions(found, list(actions.shared_controls(listed, targets, self.target)), offered)

    def _shops(self, every: Mapping[str, Action]) -> Shops | None:
        shops = list(filter(self._is_open, every.values()))
        opened = next((each for each in shops if each.id == self._view.get("opened")), None)
        shop = actions.shop(self._scope(opened), self._view) if opened else None
        return Shops(shops, shop) if shops else None

    def _conditions(self, of: Collection) -> Conditions | None:
        held = (each.template for each in self._holder.held_in(of.id))
        has = {each.id: each for each in held if each and not each.when}
        found = find("conditions", of.items, self._view, has, lambda id: not of.items[id].when)
        return Conditions(of, found, [*has.values(), *self._holder.in_force]) if of.items else None

    def _entries(self, of: Collection) -> Entries | None:
        holder, opened = self._holder, self._view.get("opened")
        held = holder.held_in(of.id)
        if not (held or (of.is_open and of.id in holder.collections)):
            return None
        adding = None
        if opened == f"add {of.id}":
            id = "gear" if of.group == "gear" else f"list_{of.id}"
            adding = find(id, of.items, self._view), new_entry(holder, of)
        edited = next((each for each in held if opened == f"entry {each.key}"), None)
        can_be_handed = edited and of.is_counted and self._who in self._play.table.party
        uses = self._uses_of(of, held)
        return Entries(
            of,
            rows_of(held),
            uses,
            self.target if uses else "",
            load_in_words(holder.load(of.id)),
            holder.limit(of),
            bool(holder.overload(of)),
            adding,
            editing(edited) if edited else None,
            dict(asking.people(self._play, self._who, ("party",))) if can_be_handed else {},
        )

    def _uses_of(
        self, of: Collection, held: list[HeldEntry]
    ) -> dict[str, list[tuple[Action, str]]]:
        found: dict[str, list[tuple[Action, str]]] = {}
        for action in filter(self._is_open, self._uses.get(of.id, ()) if held else ()):
            for key in asking.options(self._scope(action), action.main_ask):
                dice = actions.brought(action, self._holder.held[key]) if action.ways else ""
                found.setdefault(key, []).append((action, dice))
        return found
