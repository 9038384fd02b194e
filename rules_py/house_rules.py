"""A set of house rules: what one group changes in an edition. It is data, and never code."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from rules_py.errors import Refusal
from rules_py.limits import (
    MAX_CHANGES,
    MAX_HOUSE_NAME,
    MAX_HOUSE_RULINGS,
    MAX_RULING_TEXT,
    MAX_VALUE_TEXT,
)
from rules_py.shapes import encode

RULING_ID = re.compile(r"[a-z0-9]{1,20}")


@dataclass(frozen=True, kw_only=True)
class HouseRuling:
    """A ruling of the group's own. Its words are shown as they were typed."""

    title: str = ""
    text: str = ""
    beside: str = ""
    """The id of the rule that it is printed after. Without one, only Rulings has it."""

    @property
    def called(self) -> str:
        return self.title.strip() or "A house ruling"

    @property
    def is_blank(self) -> bool:
        return not (self.title + self.text).strip()


@dataclass(frozen=True, kw_only=True)
class HouseRulings:
    """The part of a set that changes only the book. It is the shape of `house_rulings.yaml`."""

    rulings: dict[str, HouseRuling] = field(default_factory=dict)
    struck: tuple[str, ...] = ()
    """The ids of the edition's rulings that the group does not use."""


@dataclass(frozen=True)
class BuiltUnder:
    """The house rules under which a character was built."""

    name: str
    checksum: str
    """The checksum of the set's changes. The name is not enough, since an edit keeps it."""


@dataclass(frozen=True, kw_only=True)
class HouseRules(HouseRulings):
    id: str = ""
    name: str = ""
    changes: dict[str, str] = field(default_factory=dict)
    """New values as they were typed, by their paths in `rules.yaml`, such as `creation.points`."""

    @property
    def called(self) -> str:
        return self.name.strip() or "Unnamed house rules"

    @property
    def is_empty(self) -> bool:
        return not (self.changes or self.rulings or self.struck)

    @cached_property
    def checksum(self) -> str:
        """Two sets with the same checksum make the same book and the same game."""
        return _checksum([self.changes, list(self.rulings), encode(self.rulings), self.struck])

    @property
    def as_built_under(self) -> BuiltUnder | None:
        """None if the set changes only the book, so that characters are built as usual."""
        return BuiltUnder(self.called, _checksum(self.changes)) if self.changes else None

    def option_default(self, option: str) -> str:
        """The choice that the set makes an option's default, or nothing."""
        return self.changes.get(default_path(option), "")

    def refuse_past_limits(self) -> None:
        rulings = self.rulings.values()
        names = (self.name, *(each.title for each in rulings))
        values = (*self.changes, *self.changes.values(), *self.struck)
        values += tuple(each.beside for each in rulings)
        for amount, most, what in (
            (len(self.changes) + len(self.struck), MAX_CHANGES, "changes"),
            (len(rulings), MAX_HOUSE_RULINGS, "rulings"),
            (max(map(len, names)), MAX_HOUSE_NAME, "characters in a name or a title"),
            (max(map(len, values), default=0), MAX_VALUE_TEXT, "characters in a changed value"),
            (
                max([0, *(len(it.text) for it in rulings)]),
                MAX_RULING_TEXT,
                "characters in a ruling",
            ),
        ):
            if amount > most:
                raise Refusal(f"A set of house rules can have at most {most:,} {what}.")
        if not all(map(RULING_ID.fullmatch, self.rulings)):
            raise Refusal("A ruling in this set of house rules has a damaged id.")


def default_path(option: str) -> str:
    return f"options.{option}.default"


def _checksum(data: object) -> str:
    """A strong hash, so that a stranger cannot pass one set off as another."""
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:20]
