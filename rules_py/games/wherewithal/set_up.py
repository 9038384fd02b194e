"""The contest being set up, kept true to the characters and the cast as they change."""

from collections.abc import Sequence
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.hands import hand_of
from rules_py.games.wherewithal.opponents import opponents
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.state import Ability, Entrant, Hero, SetUp, Sides, check_size
from rules_py.games.wherewithal.tuple_items import item, swapped

# Undo's name for a run of changes to the set-up.
THE_SET_UP = "setting up a contest"


def is_setting_up(play: WherewithalPlay) -> bool:
    return bool(play.table.set_up.sides)


def is_unseen(play: WherewithalPlay, entrant: Entrant) -> bool:
    """Whether a player knows only that one of the GM's saved opponents will be there."""
    return entrant.kind == "saved" and not (entrant.shown or play.actor.is_gm)


def sides_set_up(play: WherewithalPlay) -> Sides:
    if not is_setting_up(play):
        raise Refusal("No contest is being set up.")
    return _followed_sides(play, play.table.set_up.sides)


def askers(play: WherewithalPlay) -> tuple[Entrant, ...]:
    """The characters who have asked for a contest, and are not in the one being set up."""
    (asking,) = _followed_sides(play, (play.table.asking,))
    return tuple(each for each in asking if not place_of(play.table.set_up.sides, each.who))


def with_asking(play: WherewithalPlay, who: str, entrant: Entrant | None) -> WherewithalPlay:
    """Replace a character's request for a contest with `entrant`, or with None remove it."""
    others = tuple(each for each in askers(play) if each.who != who)
    (asking,) = _followed_sides(play, ((*others, entrant) if entrant else others,))
    return play.with_table(asking=asking)


def first_side(play: WherewithalPlay, who: str) -> tuple[Entrant, ...]:
    """Whoever has asked for a contest, or else the character that the GM has chosen, if any."""
    return askers(play) or ((Entrant(who=play.seated(who).id),) if who else ())


def begun(
    play: WherewithalPlay, sides: Sides, stakes: str = "", players_throw: bool = False
) -> WherewithalPlay:
    """Begin a new set-up, in place of any that is open."""
    sides = _followed_sides(play, sides)
    set_up = SetUp(stakes=stakes, sides=sides, players_throw=players_throw, occasion=play.occasion)
    return _with_set_up(play, set_up)


def with_thrower(play: WherewithalPlay, players_throw: bool) -> WherewithalPlay:
    """Set whether the players throw. Earlier throws no longer count, so everyone is asked again."""
    set_up = replace(play.table.set_up, sides=_unready(play), players_throw=players_throw)
    return _with_set_up(play, set_up)


def closed(play: WherewithalPlay) -> WherewithalPlay:
    """Close the set-up. Its sides are kept to be used again, and its stakes are dropped."""
    return play.with_table(set_up=SetUp(last=_unready(play)))


def with_sides(play: WherewithalPlay, sides: Sides) -> WherewithalPlay:
    """Change the open set-up's sides. A set-up that is already too large may still shrink."""
    sides = _followed_sides(play, sides)
    dice = _dice_in(play, sides)
    check_size(len(sides), dice if dice > _dice_in(play, sides_set_up(play)) else 0)
    return _with_set_up(play, replace(play.table.set_up, sides=sides))


def with_opponents_followed(play: WherewithalPlay) -> WherewithalPlay:
    """Refresh the set-up after a change to the cast, so that players see each opponent as it now
    is.
    """
    return with_sides(play, sides_set_up(play)) if is_setting_up(play) else play


def with_entrant(play: WherewithalPlay, side: int, at: int, entrant: Entrant) -> WherewithalPlay:
    """Replace an entrant, whose picks are positions in today's abilities and descriptors."""
    sides = sides_set_up(play)
    stored = _followed(play, replace(entrant, picked=(), picked_descriptor=""))
    if stored is None or _picks(stored) != _picks(entrant):
        raise Refusal("That ability or descriptor is no longer there to pick.")
    return with_sides(play, swapped(sides, side, swapped(sides[side], at, stored)))


def entrant_at(play: WherewithalPlay, side: int, at: int) -> Entrant:
    return item(item(sides_set_up(play), side, "side"), at, "part of the contest")


def place_of(sides: Sides, who: str) -> tuple[int, int] | None:
    """A character's side, and its position there."""
    places = (
        (side, at)
        for side, entrants in enumerate(sides)
        for at, each in enumerate(entrants)
        if each.kind == "character" and each.who == who
    )
    return next(places, None)


def with_ability_picked(entrant: Entrant, ability: int, rolled: bool) -> Entrant:
    others = set(entrant.abilities) - {ability}
    abilities = tuple(sorted(others | {ability} if rolled else others))
    improved = entrant.improved if entrant.improved in abilities else None
    return replace(entrant, abilities=abilities, improved=improved)


def _with_set_up(play: WherewithalPlay, set_up: SetUp) -> WherewithalPlay:
    """Store a set-up, and drop the requests of the characters who are now in it."""
    play = play.with_table(set_up=set_up)
    return play.with_table(asking=askers(play))


def _unready(play: WherewithalPlay) -> Sides:
    return tuple(tuple(replace(it, ready=False) for it in side) for side in sides_set_up(play))


def _picks(entrant: Entrant) -> object:
    return () if entrant.is_obstacle else (entrant.abilities, entrant.descriptor, entrant.improved)


def _followed_sides(play: WherewithalPlay, sides: Sides) -> Sides:
    return tuple(tuple(filter(None, (_followed(play, each) for each in side))) for side in sides)


def _followed(play: WherewithalPlay, entrant: Entrant) -> Entrant | None:
    """Update an entrant's picks to their present positions, or return None if it is gone."""
    if entrant.kind == "character":
        hero = next((each for each in play.party if each.id == entrant.who), None)
        return _with_descriptor(_with_abilities(entrant, hero.abilities), hero) if hero else None
    if entrant.kind != "saved" or not play.actor.is_gm:
        return entrant
    if (opponent := opponents(play).get(entrant.who)) is None:
        return None
    if opponent.obstacle:
        entrant = replace(entrant, abilities=tuple(range(len(opponent.abilities))), picked=())
    found = _with_abilities(entrant, opponent.abilities)
    if entrant.abilities and not found.abilities:
        first = replace(entrant, abilities=opponent.first_ability, picked=())
        found = _with_abilities(first, opponent.abilities)
    return replace(found, name=opponent.name, is_obstacle=opponent.obstacle)


def _with_abilities(entrant: Entrant, abilities: Sequence[Ability]) -> Entrant:
    """Find each picked ability again by its name, or by its position if no name was stored."""
    names = dict(zip(entrant.abilities, (it.name for it in entrant.picked), strict=False))
    moved: dict[int, int] = {}
    for was in entrant.abilities:
        namesakes = [at for at, each in enumerate(abilities) if each.name == names.get(was)]
        places = namesakes if was in names else range(len(abilities))[was : was + 1]
        if free := [at for at in places if at not in moved.values()]:
            moved[was] = was if was in free else free[0]
    positions = tuple(sorted(moved.values()))
    improved = None if entrant.improved is None else moved.get(entrant.improved)
    picked = tuple(abilities[at] for at in positions)
    return replace(entrant, abilities=positions, picked=picked, improved=improved)


def _with_descriptor(entrant: Entrant, hero: Hero) -> Entrant:
    written, at = hero.written_descriptors, entrant.descriptor
    if entrant.picked_descriptor and (at is None or written.get(at) != entrant.picked_descriptor):
        at = next((key for key, it in written.items() if it == entrant.picked_descriptor), None)
    if at is None or at not in written:
        return replace(entrant, descriptor=None, picked_descriptor="")
    return replace(entrant, descriptor=at, picked_descriptor=written[at])


def _dice_in(play: WherewithalPlay, sides: Sides) -> int:
    seen = (each for side in sides for each in side if not is_unseen(play, each))
    return sum(len(hand_of(play, each).dice) for each in seen)
