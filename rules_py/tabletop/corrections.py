"""Putting a character's numbers right by hand. Nothing is paid, and the journal says so."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any

from rules_py.aims import aim
from rules_py.errors import Refusal
from rules_py.journal import Change, Line
from rules_py.moves import AnyOutcome, AnyPlay, Move, move
from rules_py.words import with_minus

__all__ = ["Number", "corrected", "correction", "stored_numbers"]


@dataclass(frozen=True)
class Number:
    """One number that the GM can correct."""

    label: str
    value: int
    set: Callable[[Any, int], Any] | None = None
    """`set(play, value)` returns the play with that value, or raises a Refusal.

    A number without `set` is derived from the others. The journal only tells how it changed.
    """
    choices: Mapping[int, str] = field(default_factory=dict)
    """A label for each possible value, if the number is picked from a menu."""

    def __str__(self) -> str:
        return self.choices.get(self.value) or with_minus(self.value)


Numbers = Callable[[Any, str], Mapping[str, Number]]


def stored_numbers(play: AnyPlay, who: str) -> dict[str, Number]:
    """List each whole number among a character's fields. This is the default for `Game.numbers`."""

    def store(name: str, play: AnyPlay, value: int) -> AnyPlay:
        return play.with_character(replace(play.seated(who), **{name: value}))

    character = play.seated(who)
    return {
        each.name: Number(each.name.replace("_", " ").capitalize(), it, partial(store, each.name))
        for each in fields(character)
        if type(it := getattr(character, each.name)) is int and "secret" not in each.metadata
    }


def corrected(
    numbers: Numbers, play: AnyPlay, who: str, wanted: Mapping[str, int], rule: str | None = None
) -> AnyOutcome:
    """Set some of a character's `numbers`, by their keys."""
    before = numbers(play, who)
    for key, value in wanted.items():
        if key not in before or (store := before[key].set) is None:
            raise Refusal("This character has no such number.")
        if value != before[key].value:
            play = store(play, value)
    text = f"{play.seated(who).called} is corrected by hand."
    after = numbers(play, who)
    changes = [
        Change(it.label, str(before[key]), str(it)) for key, it in after.items() if key in before
    ]
    return play, [correction(text, changes, rule)]


def correction(text: str, values: Iterable[Change], rule: str | None = None) -> Line:
    """Write a line for the `values` that have changed, or raise a Refusal if none has."""
    changes = tuple(each for each in values if each.before != each.after)
    if not changes:
        raise Refusal("Every number is the same as before. Change one first.")
    return Line(text, kind="correction", changes=changes, rule=rule)


def correcting(listed: Numbers) -> Move:
    """The move that corrects the numbers which a game lists."""

    @aim("One of those numbers has just changed, so nothing was corrected. Check them again.")
    def numbers_on_show(play: AnyPlay, who: str) -> object:
        return {key: each.value for key, each in listed(play, who).items()}

    @move(aimed_at=numbers_on_show)
    def correct_numbers(play: AnyPlay, who: str, numbers: dict[str, int]) -> AnyOutcome:
        return corrected(listed, play, who, numbers)

    return correct_numbers
