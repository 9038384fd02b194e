"""Reading a table in play: its die, its Chapter and its seats."""

from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from rules_py.games.wizarding.rules import Chapter, WizardingRules
from rules_py.games.wizarding.state import Apprentice, Closing, Seat, WizardingTable
from rules_py.journal import Line
from rules_py.moves import Play

WizardingPlay = Play[WizardingRules, Apprentice, WizardingTable]
Outcome = tuple[WizardingPlay, list[Line]]


def dice_left(play: WizardingPlay) -> tuple[int, ...]:
    """The die, and the sizes that it has yet to shrink through."""
    return play.rules.dice[play.table.troubles :] or play.rules.dice[-1:]


def die(play: WizardingPlay) -> int:
    return dice_left(play)[0]


def chapter_at(rules: WizardingRules, number: int) -> Chapter:
    """A table from an edition with longer Books is in this one's last Chapter."""
    return rules.chapters[min(number, len(rules.chapters)) - 1]


def chapter(play: WizardingPlay) -> Chapter:
    return chapter_at(play.rules, play.table.chapter)


def numbered(number: int, round: int) -> str:
    """6, then 6b, 6c and so on."""
    if round > len(ascii_lowercase):
        return f"{number}.{round}"
    return f"{number}{ascii_lowercase[round - 1] if round > 1 else ''}"


def chapter_label(play: WizardingPlay) -> str:
    return f"Chapter {numbered(play.table.chapter, play.table.round)}"


def closing_label(closing: Closing) -> str:
    return f"{closing.of} {numbered(closing.number, closing.round)}"


def seat(play: WizardingPlay, who: str) -> Seat:
    return play.table.seats.get(who) or Seat()


def with_seat(play: WizardingPlay, who: str, **changes: Any) -> WizardingPlay:
    return play.with_table(seats={**play.table.seats, who: replace(seat(play, who), **changes)})


def with_every_seat(play: WizardingPlay, **changes: Any) -> WizardingPlay:
    seats = {who: replace(each, **changes) for who, each in play.table.seats.items()}
    return play.with_table(seats=seats)


def present(play: WizardingPlay) -> list[Apprentice]:
    """Those still in the story. If the last of them is unseated, the others carry it on."""
    return [each for each in play.party if not seat(play, each.id).left] or play.party


def has_left(play: WizardingPlay, who: str) -> bool:
    return all(each.id != who for each in present(play))


def in_trouble(play: WizardingPlay) -> Apprentice | None:
    """The seated character who owes a token."""
    return next((each for each in present(play) if each.id == play.table.owed), None)


def called(play: WizardingPlay, who: str) -> str:
    return play.characters[who].called if who in play.characters else "an absent character"
