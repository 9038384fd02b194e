"""Putting an adventure's people and counters on the table."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.moves import AnyOutcome, AnyPlay, Move
from rules_py.rules import Adventure
from rules_py.tabletop.pieces import Person

__all__ = ["by_name", "load_adventure", "loaded_line", "with_adventure"]


def load_adventure(play: AnyPlay, adventure: str) -> AnyOutcome:
    """Load the adventure with that id. With no id, put the last one away."""
    return with_adventure(play, adventure), [loaded_line(adventure)]


def tick_scene(play: AnyPlay, scene: str, done: bool = True) -> AnyOutcome:
    others = tuple(each for each in play.table.tabletop.scenes_done if each != scene)
    return play.with_tabletop(scenes_done=(*others, scene) if done else others), []


def loaded_line(adventure: str) -> Line:
    """The journal's line for loading an adventure. Players read it, so it names no adventure."""
    return Line("The GM opens an adventure." if adventure else "The GM puts the adventure away.")


def with_adventure(
    play: AnyPlay,
    adventure: str,
    people: Mapping[str, Person] | None = None,
    written: Iterable[Person] = (),
) -> AnyPlay:
    """Replace the last adventure's cast and counters with this adventure's.

    A person whom the players have met stays in the cast, without the last adventure's secret.
    Anything that the GM wrote stays too. If a game keeps people outside the key `cast`, it passes
    this adventure's people as `people`, by their keys, and the people of all its adventures as
    `written`.
    """
    adventures = play.rules.adventures
    if adventure and adventure not in adventures:
        raise Refusal("This edition has no such adventure.")
    chosen = adventures.get(adventure) or Adventure(title="")
    everyone = (*written, *(it for each in adventures.values() for it in _cast_of(each)))
    cast = _without_old_parts(play.table.tabletop.cast, everyone)
    for key, person in (by_name(play, _cast_of(chosen)) | dict(people or {})).items():
        cast[key] = _recast(cast[key], person) if key in cast else person
    counters = {f"{adventure}-{key}": each.as_counter() for key, each in chosen.counters.items()}
    counters = {**counters, **play.table.tabletop.counters}
    return play.with_tabletop(adventure=adventure, cast=cast, counters=counters, scenes_done=())


def by_name(play: AnyPlay, people: Iterable[Person]) -> dict[str, Person]:
    """Give each person the key of their namesake in the cast, or else a new key."""
    keys = {each.name: key for key, each in play.table.tabletop.cast.items()}
    return {keys.pop(it.name, f"{play.occasion}-{at}"): it for at, it in enumerate(people)}


def _cast_of(adventure: Adventure) -> list[Person]:
    return [each.as_person() for each in adventure.cast]


def _without_old_parts(cast: Mapping[str, Person], written: Iterable[Person]) -> dict[str, Person]:
    as_written = [replace(each, shown=False) for each in written]
    secrets = {(each.name, each.secret) for each in as_written}
    return {
        key: replace(each, secret="") if (each.name, each.secret) in secrets else each
        for key, each in cast.items()
        if each not in as_written
    }


def _recast(old: Person, new: Person) -> Person:
    """Give a person a new part. Any old secret was written by the GM, so it moves to the notes."""
    notes = "\n".join(filter(None, (old.notes, old.secret)))
    return replace(old, secret=new.secret, notes=notes, shown=old.shown or new.shown)


MOVES: tuple[Move, ...] = (load_adventure, tick_scene)
