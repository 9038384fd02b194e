"""A player picks what their character rolls in the contest that the GM is setting up."""

from collections.abc import Callable
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.aims import own_choices
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import (
    THE_SET_UP,
    entrant_at,
    place_of,
    sides_set_up,
    with_ability_picked,
    with_entrant,
    with_thrower,
)
from rules_py.games.wherewithal.state import Entrant
from rules_py.moves import Player, move
from rules_py.shapes import Count

picking = move(by=Player("who"), part_of=THE_SET_UP, aimed_at=own_choices)


@picking
def pick_ability(play: WherewithalPlay, who: str, ability: Count, rolled: bool) -> Outcome:
    """Pick an ability. The GM must accept a second one, so adding it stops the players' throw."""
    play, _ = _changed(play, who, lambda entrant: with_ability_picked(entrant, ability, rolled))
    side, at = place_in_set_up(play, who)
    has_more = rolled and len(entrant_at(play, side, at).abilities) > 1 and not play.actor.is_gm
    return with_thrower(play, False) if has_more and play.table.set_up.players_throw else play, []


@picking
def pick_descriptor(play: WherewithalPlay, who: str, descriptor: Count | None) -> Outcome:
    return _changed(play, who, lambda entrant: replace(entrant, descriptor=descriptor))


@picking
def pick_improved(play: WherewithalPlay, who: str, improved: Count | None) -> Outcome:
    return _changed(play, who, lambda entrant: replace(entrant, improved=improved))


@picking
def say_ready(play: WherewithalPlay, who: str, ready: bool = True) -> Outcome:
    return _changed(play, who, lambda entrant: replace(entrant, ready=ready))


def place_in_set_up(play: WherewithalPlay, who: str) -> tuple[int, int]:
    if (place := place_of(sides_set_up(play), who)) is None:
        name = clipped(play.seated(who).called)
        raise Refusal(f"The GM has not put {name} in this contest.", Rule.YOUR_DICE)
    return place


def _changed(play: WherewithalPlay, who: str, change: Callable[[Entrant], Entrant]) -> Outcome:
    side, at = place_in_set_up(play, who)
    return with_entrant(play, side, at, change(entrant_at(play, side, at))), []


MOVES = (pick_ability, pick_descriptor, pick_improved, say_ready)
