"""Who sits at a table, and who is still in the story."""

from dataclasses import replace
from typing import Any

from rules_py.games.wizarding.rules import WizardingPlay
from rules_py.games.wizarding.state import Apprentice, Seat


def seat(play: WizardingPlay, who: str) -> Seat:
    return play.table.seats.get(who) or Seat()


def with_seat(play: WizardingPlay, who: str, **changes: Any) -> WizardingPlay:
    return play.with_table(seats={**play.table.seats, who: replace(seat(play, who), **changes)})


def with_every_seat(play: WizardingPlay, **changes: Any) -> WizardingPlay:
    seats = {who: replace(each, **changes) for who, each in play.table.seats.items()}
    return play.with_table(seats=seats)


def present(play: WizardingPlay) -> list[Apprentice]:
    """The characters still in the story. If all the seated ones have left it, they all count."""
    return [each for each in play.party if not seat(play, each.id).left] or play.party


def has_left(play: WizardingPlay, who: str) -> bool:
    return all(each.id != who for each in present(play))


def in_trouble(play: WizardingPlay) -> Apprentice | None:
    """The seated character who owes a token."""
    return next((each for each in present(play) if each.id == play.table.owed), None)


def called(play: WizardingPlay, who: str) -> str:
    return play.characters[who].called if who in play.characters else "an absent character"
