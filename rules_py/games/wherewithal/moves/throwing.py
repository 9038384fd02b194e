"""A player asks for a contest, and once the GM has picked the opposition, throws."""

from rules_py.aims import ANYTHING
from rules_py.errors import Refusal
from rules_py.games.wherewithal.aims import own_abilities, own_throw
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.moves.contests import set_up_rolled
from rules_py.games.wherewithal.moves.picks import pick_descriptor, say_ready
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay
from rules_py.games.wherewithal.set_up import (
    THE_SET_UP,
    askers,
    place_of,
    sides_set_up,
    with_asking,
)
from rules_py.games.wherewithal.state import Entrant
from rules_py.games.wherewithal.tuple_items import item
from rules_py.journal import Line
from rules_py.moves import Player, move
from rules_py.shapes import Count

ASKING = "asking for a contest"


@move(by=Player("who"), part_of=ASKING, aimed_at=own_abilities)
def ask_to_roll(play: WherewithalPlay, who: str, ability: Count | None = None) -> Outcome:
    hero = play.seated(who)
    if place_of(play.table.set_up.sides, who):
        raise Refusal("The GM has just put you in a contest. Pick your dice there.")
    if ability is not None:
        item(hero.abilities, ability, "ability")
    entrant = Entrant(who=who, abilities=() if ability is None else (ability,))
    return with_asking(play, who, entrant), []


@move(by=Player("who"), part_of=ASKING, aimed_at=ANYTHING)
def stop_asking(play: WherewithalPlay, who: str) -> Outcome:
    """Drop a request for a contest. If the GM drops it, a line tells the player."""
    if all(each.who != who for each in askers(play)):
        raise Refusal("That request has been answered or taken back.")
    no = Line(f"The GM has no contest for {clipped(play.seated(who).called)} just now.")
    return with_asking(play, who, None), [no] if play.actor.is_gm else []


@move(by=Player("who"), part_of=THE_SET_UP, aimed_at=own_throw)
def throw_dice(play: WherewithalPlay, who: str, descriptor: Count | None = None) -> Outcome:
    """The last character to throw rolls every die. Typed faces count from the first die on."""
    play, _ = say_ready(play, who)
    if not play.table.set_up.players_throw:
        raise Refusal("The GM is still setting this contest up, so nothing was thrown.")
    if descriptor is not None:
        play, _ = pick_descriptor(play, who, descriptor)
    if any(it.kind == "character" and not it.ready for side in sides_set_up(play) for it in side):
        return play, []
    return set_up_rolled(play, play.roller.topped_up())


MOVES = (ask_to_roll, stop_asking, throw_dice)
