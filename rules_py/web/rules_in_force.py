"""Whose rules a page is under: its table's, or else the device's, or else the edition's."""

from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any

from rules_py.compendium import Compendium, read_edition
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules
from rules_py.limits import MAX_HOUSE_NAME
from rules_py.saves.store import Store
from rules_py.shapes import decode, encode
from rules_py.web.protocol import Request
from rules_py.words import shortened

MOST_EDITIONS = 6


@dataclass(frozen=True)
class AtTable:
    id: str
    name: str
    rules: HouseRules | None


@dataclass(frozen=True)
class OnDevice:
    """The house rules in force for one game on this device.

    The page keeps this and sends it back.
    """

    own: HouseRules | None = None
    """The set that was taken up in the Workshop or from a link."""
    table: AtTable | None = None
    """The table that was open last, if it has a set. The book then follows the table."""

    @property
    def rules(self) -> HouseRules | None:
        return self.table.rules if self.table else self.own


def workshop_code(compendium: Compendium, game: str) -> Any:
    """Import the Workshop's code, by the name in the game's source. It is fetched on first use."""
    return import_module(compendium.sources[game]["workshop_code"])


def drawn_folder(release: str, game: str, rules: HouseRules) -> str:
    """The folder that stores the book as drawn under a set of house rules.

    The page reads it too.
    """
    return f"setting/drawn/{release}-{game}-{rules.checksum}/"


class RulesInForce:
    def __init__(self, compendium: Compendium, request: Request, store: Store) -> None:
        self._compendium = compendium
        self._request = request
        self._store = store
        self._before: dict[str, OnDevice] = {}
        self._now: dict[str, OnDevice] = {}
        self._page_rules: dict[str, HouseRules | None] = {}
        self.table: AtTable | None = None
        """The table that the page shows, if it shows one."""

    def on_device(self, game: str) -> OnDevice:
        if game not in self._now:
            self._now[game] = self._before[game] = OnDevice()
            if isinstance(entry := self._request.house_rules.get(game), dict):
                try:
                    self._now[game] = self._before[game] = decode(OnDevice, entry.get("kept"))
                except Refusal:  # it is damaged, so `news` tells the page to forget it
                    del self._before[game]
        return self._now[game]

    def edition(self, game: str) -> Edition:
        """The edition that this page is under."""
        return self.under(game, self._page_rules.get(game, self.on_device(game).rules))

    def under(self, game: str, rules: HouseRules | None) -> Edition:
        if rules is None:
            return self._compendium.edition(game)
        made, key = self._compendium.house_editions, (game, rules.checksum, rules.name)
        if key not in made:
            data = self._store.get(f"{drawn_folder(self._request.release, game, rules)}edition")
            if data is None:
                data = workshop_code(self._compendium, game).edition_data(
                    self._compendium, game, rules
                )
            if len(made) >= MOST_EDITIONS:
                made.clear()
            made[key] = replace(read_edition(game, data), house_rules=rules)
        return made[key]

    def show_the_edition(self, game: str) -> None:
        """Ignore all house rules, for a page that is about the edition itself."""
        self._page_rules[game] = None

    def follow(self, game: str, table: AtTable) -> None:
        """Put the page under a table's house rules, which override the device's."""
        self.table, self._page_rules[game] = table, table.rules

    def take_up(self, game: str, rules: HouseRules | None) -> None:
        self.on_device(game)
        self._now[game] = OnDevice(rules)

    def keep_in_step(self, game: str, id: str, rules: HouseRules | None) -> None:
        """Follow an edit to the set `id`.

        With no `rules`, the set or table of that id was deleted.
        """
        kept = self.on_device(game)
        if kept.own and kept.own.id == id:
            self._now[game] = OnDevice(rules, kept.table)
        if kept.table and kept.table.id == id:
            self._now[game] = OnDevice(kept.own)

    def let_the_book_follow(self, game: str, is_page: bool) -> None:
        """Put the book under the open table's rules.

        A live bar is on every page, so it only keeps up with a table that the book follows already.
        """
        kept, table = self.on_device(game), self.table
        if table and (is_page or (kept.table and kept.table.id == table.id)):
            self.take_from(game, table)

    def take_from(self, game: str, table: AtTable) -> None:
        """Put the book under a table's rules. If it has none, the device's own return."""
        self._now[game] = OnDevice(self.on_device(game).own, table if table.rules else None)

    def news(self) -> dict[str, object]:
        """The entry for the page to keep, for each game whose rules have changed.

        None erases an entry.
        """
        changed = (it for it, kept in self._now.items() if kept != self._before.get(it))
        return {game: self._entry(game, self._now[game]) for game in changed}

    def _entry(self, game: str, kept: OnDevice) -> object:
        if kept.rules is None:
            return None
        edition = self._compendium.edition(game)
        whose = (
            f", from the table “{shortened(kept.table.name, MAX_HOUSE_NAME)}”" if kept.table else ""
        )
        return {
            "kept": encode(kept),
            "checksum": kept.rules.checksum,
            "notice": f"House rules for {edition.rules.name}: “{kept.rules.called}”{whose}.",
            "address": f"{edition.workshop}#in-force",
        }
