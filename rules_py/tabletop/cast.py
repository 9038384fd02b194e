"""The GM's cast. Players read the journal, so only an introduction writes in it."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.moves import AnyOutcome, AnyPlay, Move
from rules_py.tabletop.pieces import Amount, Boxes, Person
from rules_py.tabletop.revealing import revealed

__all__ = ["person_at", "remove_person", "reveal_person", "save_person", "with_person"]


def person_at(play: AnyPlay, key: str) -> Person:
    """Return the member of the cast with that key, or raise a Refusal."""
    person: Person | None = play.table.tabletop.cast.get(key)
    if person is None:
        raise Refusal("That person is no longer in the cast.")
    return person


def with_person(play: AnyPlay, key: str, person: Person) -> AnyPlay:
    """Put a person in the cast. For a new person, `play.occasion` is a key that nobody else has."""
    return play.with_tabletop(cast={**play.table.tabletop.cast, key: person})


def save_person(
    play: AnyPlay,
    name: str,
    about: str = "",
    secret: str = "",
    notes: str = "",
    boxes: Boxes | None = None,
    key: str = "",
    introduce: bool = False,
) -> AnyOutcome:
    """Add a person to the cast, or change the person with that `key`."""
    if not name.strip():
        raise Refusal("Write a name first.")
    before = play.table.tabletop.cast.get(key) or Person(name="")
    after = replace(
        before,
        name=name.strip(),
        about=about.strip(),
        secret=secret.strip(),
        notes=notes.strip(),
        boxes=boxes or 0,
        marked=min(before.marked, boxes or 0),
    )
    key = key or play.occasion
    play = with_person(play, key, after)
    return reveal_person(play, key) if introduce else (play, [])


def mark_person(play: AnyPlay, key: str, by: Amount) -> AnyOutcome:
    person = person_at(play, key)
    if not 0 <= person.marked + by <= person.boxes:
        raise Refusal(f"That track goes from 0 to {person.boxes}.")
    return with_person(play, key, replace(person, marked=person.marked + by)), []


def reveal_person(play: AnyPlay, key: str, shown: bool = True, to: str = "") -> AnyOutcome:
    """Show someone to every player, or only `to` the player of one character. Or hide them."""
    person, lines = revealed(play, person_at(play, key), shown, to)
    return with_person(play, key, person), lines


def picture_person(play: AnyPlay, key: str, picture_id: str = "") -> AnyOutcome:
    return with_person(play, key, replace(person_at(play, key), picture_id=picture_id)), []


def remove_person(play: AnyPlay, key: str) -> AnyOutcome:
    """Take someone out of the cast."""
    person_at(play, key)
    cast = play.table.tabletop.cast
    return play.with_tabletop(cast={each: it for each, it in cast.items() if each != key}), []


MOVES: tuple[Move, ...] = (save_person, mark_person, reveal_person, picture_person, remove_person)
