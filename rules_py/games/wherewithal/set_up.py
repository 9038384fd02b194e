"""The contest being set up: keeping it true to the table, and what the players see of it."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.hands import hand_of
from rules_py.games.wherewithal.opponents import opponents
from rules_py.games.wherewithal.play import WherewithalPlay
from rules_py.games.wherewithal.positions import item, swapped
from rules_py.games.wherewithal.state import Entrant, Hero, Sides, check_size

# What Undo calls any number of changes to it.
THE_SET_UP = "setting up a contest"
# In the players' view, it stands for a saved NPC or obstacle that the GM has not shown.
UNSEEN = Entrant(kind="saved")


def is_setting_up(play: WherewithalPlay) -> bool:
    return bool(play.table.set_up.on_show)


def sides_set_up(play: WherewithalPlay) -> Sides:
    if not is_setting_up(play):
        raise Refusal("No contest is being set up.")
    return last_sides(play)


def last_sides(play: WherewithalPlay) -> Sides:
    """A player's phone, or a table saved without its secrets, has only what was on show."""
    return _mended_sides(play, play.table.set_up.sides or play.table.set_up.on_show)


def _mended_sides(play: WherewithalPlay, sides: Sides) -> Sides:
    """`sides` without the entrants, abilities and descriptors that have since left the table."""
    return tuple(tuple(filter(None, (_mended(play, each) for each in side))) for side in sides)


def with_sides(play: WherewithalPlay, sides: Sides) -> WherewithalPlay:
    """Open the set-up with these sides. One that is too large already may still shrink."""
    dice = _dice_in(play, sides)
    check_size(len(sides), dice if dice > _dice_in(play, last_sides(play)) else 0)
    return _stored(play, sides, is_open=True)


def with_entrant(play: WherewithalPlay, side: int, at: int, entrant: Entrant) -> WherewithalPlay:
    sides = sides_set_up(play)
    if _mended(play, entrant) != entrant:
        raise Refusal("That ability or descriptor is no longer there to pick.")
    return with_sides(play, swapped(sides, side, swapped(sides[side], at, entrant)))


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


def entering(hero: Hero) -> Entrant:
    """A character starts with their first ability picked."""
    return Entrant(who=hero.id, abilities=(0,) if hero.abilities else ())


def with_ability_picked(entrant: Entrant, ability: int, rolled: bool) -> Entrant:
    others = set(entrant.abilities) - {ability}
    abilities = tuple(sorted(others | {ability} if rolled else others))
    improved = entrant.improved if entrant.improved in abilities else None
    return replace(entrant, abilities=abilities, improved=improved)


def with_opponents_of(before: WherewithalPlay, after: WherewithalPlay) -> WherewithalPlay:
    """`after`, whose opponents have changed, with the set-up's picks found again by name."""

    def followed(entrant: Entrant) -> Entrant:
        old, new = (opponents(each).get(entrant.who) for each in (before, after))
        if entrant.kind != "saved" or not (old and new) or old.abilities == new.abilities:
            return entrant
        names = {old.abilities[at].name for at in entrant.abilities}
        return replace(entrant, abilities=new.positions_of(names) or new.first_ability)

    sides = tuple(tuple(map(followed, side)) for side in last_sides(before))
    return _stored(after, _mended_sides(after, sides), is_setting_up(after))


def _stored(play: WherewithalPlay, sides: Sides, is_open: bool) -> WherewithalPlay:
    on_show = tuple(tuple(_on_show(play, each) for each in side) for side in sides if is_open)
    set_up = replace(play.table.set_up, sides=sides, on_show=on_show)
    return play.with_table(set_up=set_up)


def _on_show(play: WherewithalPlay, entrant: Entrant) -> Entrant:
    """A player's phone has none of the GM's opponents, so one that is shown is spelled out."""
    if entrant.kind in ("character", "advantage") or (entrant.shown and entrant.kind != "saved"):
        return entrant
    if not entrant.shown:
        return UNSEEN if entrant.kind == "saved" else replace(entrant, name="")
    hand = hand_of(play, entrant)
    dice = tuple(each.die for each in hand.dice)
    return Entrant(
        kind="npc" if hand.can_botch else "obstacle", name=hand.name, dice=dice, shown=True
    )


def _mended(play: WherewithalPlay, entrant: Entrant) -> Entrant | None:
    if entrant == UNSEEN:
        return None if play.actor.is_gm else entrant
    if entrant.kind not in ("character", "saved"):
        return entrant
    hero = next((each for each in play.party if each.id == entrant.who), None)
    source = hero if entrant.kind == "character" else opponents(play).get(entrant.who)
    if source is None:
        return None
    abilities = tuple(at for at in entrant.abilities if at < len(source.abilities))
    written = hero is not None and entrant.descriptor in hero.written_descriptors
    return replace(
        entrant,
        abilities=abilities,
        descriptor=entrant.descriptor if written else None,
        improved=entrant.improved if entrant.improved in abilities else None,
    )


def _dice_in(play: WherewithalPlay, sides: Sides) -> int:
    return sum(len(hand_of(play, each).dice) for side in sides for each in side if each != UNSEEN)
