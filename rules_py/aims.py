"""An aim is the facts that a tap relied on. A move is refused, at no cost, if they have changed."""

import json
from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from typing import Any
from zlib import crc32

from rules_py.errors import Refusal
from rules_py.shapes import encode

__all__ = ["ANYTHING", "Aim", "aim"]

Sight = Mapping[str, str]
"""A checksum of each aim's facts, as they were when a screen was drawn. Each tap brings it back."""


_as_json = json.JSONEncoder(default=encode, sort_keys=True).encode


def checksum(value: object) -> str:
    return f"{crc32(_as_json(value).encode()):08x}"


class Aim:
    """The facts on screen that a move rests on. `aim` makes one."""

    def __init__(self, facts: Callable[..., object], changed: str) -> None:
        self.name = facts.__name__
        self._facts = facts
        self._changed = changed
        self._is_personal = len(signature(facts).parameters) > 1

    def _sight(self, play: Any, characters: Iterable[str]) -> dict[str, str]:
        if not self._is_personal:
            return {self.name: checksum(self._facts(play))}
        seated = (who for who in characters if who in play.table.party)
        return {f"{self.name} {who}": checksum(self._facts(play, who)) for who in seated}


def aim(changed: str) -> Callable[[Callable[..., object]], Aim]:
    """Make an `Aim` of `facts(play)`, or of `facts(play, who)` for a move that takes `who`.

    The facts are any data that could be stored, and that the move's player can see. `changed` is
    the refusal, in a player's words.

    >>> @aim("The price has just changed, so you paid nothing. Look again.")
    ... def the_price(play):
    ...     return play.table.price
    """
    return lambda facts: Aim(facts, changed)


@aim("")
def _nothing(play: Any) -> object:
    return None


ANYTHING = _nothing
"""The aim of a move that is right whatever has happened meanwhile, such as adding 1."""


@aim("The GM did something just before your tap arrived, so nothing was done. Look again.")
def gms_last_move(play: Any) -> object:
    """The default aim: a player's move is refused if the GM has moved since it was offered."""
    return 0 if play.actor.is_gm else play.gm_moves


def sight_of(aims: Iterable[Aim], play: Any) -> dict[str, str]:
    characters = play.table.party if play.actor.is_gm else [play.actor.who]
    return {key: it for each in aims for key, it in each._sight(play, characters).items()}


def check_aim(aimed_at: Aim, play: Any, who: str, sight: Sight) -> None:
    """Refuse a move whose facts have changed since its tap.

    A tap with no sight is taken on trust.
    """
    for key, now in aimed_at._sight(play, [who]).items():
        if sight.get(key, now) != now:
            raise Refusal(aimed_at._changed)
