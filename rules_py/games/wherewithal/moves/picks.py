"""A player picks what their character rolls in the contest that the GM is setting up."""

from collections.abc import Callable
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.aims import own_choices
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.play import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import (
    THE_SET_UP,
    place_of,
    sides_set_up,
    with_ability_picked,
    with_entrant,
)
from rules_py.games.wherewithal.state import Entrant
from rules_py.moves import Player, move
from rules_py.shapes import Count

picking = move(by=Player("who"), part_of=THE_SET_UP, aimed_at=own_choices)


@picking
def pick_ability(play: WherewithalPlay, who: str, ability: Count, rolled: bool) -> Outcome:
    return _changed(play, who, lambda entrant: with_ability_picked(entrant, ability, rolled))


@picking
def pick_descriptor(play: WherewithalPlay, who: str, descriptor: Count | None) -> Outcome:
    return _changed(play, who, lambda entrant: replace(entrant, descriptor=descriptor))


@picking
def pick_improved(play: WherewithalPlay, who: str, improved: Count | None) -> Outcome:
    return _changed(play, who, lambda entrant: replace(entrant, improved=improved))


@picking
def say_ready(play: WherewithalPlay, who: str, ready: bool = True) -> Outcome:
    return _changed(play, who, lambda entrant: replace(entrant, ready=ready))


def _changed(play: WherewithalPlay, who: str, change: Callable[[Entrant], Entrant]) -> Outcome:
    sides = sides_set_up(play)
    if (place := place_of(sides, who)) is None:
        name = clipped(play.seated(who).called)
        raise Refusal(f"The GM has not put {name} in this contest.", Rule.YOUR_DICE)
    side, at = place
    return with_entrant(play, side, at, change(sides[side][at])), []


MOVES = (pick_ability, pick_descriptor, pick_improved, say_ready)
