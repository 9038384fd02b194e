"""The GM sets a contest up. Nothing reaches the journal until it is rolled."""

from dataclasses import replace
from typing import Any

from rules_py.errors import Refusal
from rules_py.games.wherewithal.aims import the_set_up, the_sides
from rules_py.games.wherewithal.hands import hand_of
from rules_py.games.wherewithal.limits import Die
from rules_py.games.wherewithal.opponents import opponent_at
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import (
    THE_SET_UP,
    askers,
    begun,
    closed,
    entrant_at,
    first_side,
    place_of,
    sides_set_up,
    with_ability_picked,
    with_entrant,
    with_sides,
    with_thrower,
)
from rules_py.games.wherewithal.state import Entrant
from rules_py.games.wherewithal.tuple_items import item, swapped, without
from rules_py.moves import move
from rules_py.shapes import Count

beginning = move(part_of=THE_SET_UP)
adding = move(part_of=THE_SET_UP, aimed_at=the_set_up)
# These moves name a side or an entrant by its position.
setting_up = move(part_of=THE_SET_UP, aimed_at=the_sides)


@beginning
def start_set_up(
    play: WherewithalPlay, who: str = "", opponent: str = "", against: Die | None = None
) -> Outcome:
    """Begin a set-up. If the GM names an `opponent` or a die `against`, the players can throw."""
    opposition = _newcomer(play, f"saved:{opponent}" if opponent else "obstacle")
    if against and not opponent:
        opposition = replace(opposition, dice=(against,))
    sides = (first_side(play, who), (opposition,))
    return begun(play, sides, players_throw=bool(opponent or against)), []


@beginning
def reopen_set_up(play: WherewithalPlay) -> Outcome:
    if not play.table.set_up.last:
        raise Refusal("There is no earlier set-up to go back to.")
    return begun(play, play.table.set_up.last), []


@move(aimed_at=the_set_up)
def close_set_up(play: WherewithalPlay) -> Outcome:
    """Close the set-up. This is its own undo step, so that a slip does not cost the stakes."""
    return closed(play), []


@adding
def write_stakes(play: WherewithalPlay, stakes: str) -> Outcome:
    sides_set_up(play)
    return play.with_table(set_up=replace(play.table.set_up, stakes=stakes)), []


@adding
def let_players_throw(play: WherewithalPlay, allowed: bool) -> Outcome:
    return with_thrower(play, allowed), []


@adding
def add_side(play: WherewithalPlay) -> Outcome:
    return with_sides(play, (*sides_set_up(play), ())), []


@setting_up
def remove_side(play: WherewithalPlay, side: Count) -> Outcome:
    sides = sides_set_up(play)
    item(sides, side, "side")
    return with_sides(play, without(sides, side)), []


@setting_up
def enter(play: WherewithalPlay, side: Count, pick: str) -> Outcome:
    """Add an entrant.

    `pick` is its kind, then a colon and the id of a character or saved opponent.
    """
    sides, entrant = sides_set_up(play), _newcomer(play, pick)
    if entrant.kind == "character" and place_of(sides, entrant.who):
        raise Refusal("That character is in this contest already.")
    return with_sides(play, swapped(sides, side, (*item(sides, side, "side"), entrant))), []


@setting_up
def withdraw(play: WherewithalPlay, side: Count, at: Count) -> Outcome:
    entrant_at(play, side, at)
    sides = sides_set_up(play)
    return with_sides(play, swapped(sides, side, without(sides[side], at))), []


@setting_up
def pick_npc_ability(
    play: WherewithalPlay, side: Count, at: Count, ability: Count, rolled: bool
) -> Outcome:
    entrant = with_ability_picked(entrant_at(play, side, at), ability, rolled)
    return with_entrant(play, side, at, entrant), []


@setting_up
def name_entrant(play: WherewithalPlay, side: Count, at: Count, text: str) -> Outcome:
    return _changed(play, side, at, name=text)


@setting_up
def show_entrant(play: WherewithalPlay, side: Count, at: Count, shown: bool) -> Outcome:
    return _changed(play, side, at, shown=shown)


@setting_up
def pick_die(play: WherewithalPlay, side: Count, at: Count, position: Count, die: Die) -> Outcome:
    dice = entrant_at(play, side, at).dice
    item(dice, position, "die")
    return _changed(play, side, at, dice=swapped(dice, position, die))


@setting_up
def count_dice(play: WherewithalPlay, side: Count, at: Count, by: int) -> Outcome:
    dice = entrant_at(play, side, at).dice
    if by < 0 and len(dice) <= 1:
        raise Refusal("It must have at least one die. To take it out, tap Remove.")
    return _changed(play, side, at, dice=dice[:-1] if by < 0 else (*dice, *dice[-1:]))


def _newcomer(play: WherewithalPlay, pick: str) -> Entrant:
    match pick.partition(":"):
        case "character", _, who:
            # Only an ability that was asked for is ticked, so none is rolled by accident.
            asked = (each for each in askers(play) if each.who == who)
            return next(asked, Entrant(who=play.seated(who).id))
        case "saved", _, key:
            return Entrant(kind="saved", who=key, abilities=opponent_at(play, key).first_ability)
        case "npc" | "obstacle" | "advantage" as kind, _, _:
            entrant = Entrant(kind=kind)
            return replace(entrant, dice=tuple(each.die for each in hand_of(play, entrant).dice))
    raise Refusal("Choose who or what to add.")


def _changed(play: WherewithalPlay, side: int, at: int, **changes: Any) -> Outcome:
    return with_entrant(play, side, at, replace(entrant_at(play, side, at), **changes)), []


MOVES = (
    start_set_up,
    reopen_set_up,
    close_set_up,
    write_stakes,
    let_players_throw,
    add_side,
    remove_side,
    enter,
    withdraw,
    pick_npc_ability,
    name_entrant,
    show_entrant,
    pick_die,
    count_dice,
)
