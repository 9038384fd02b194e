"""What each kind of intent does, once the host has found that the guest may ask for it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any, Protocol

from rules_py.dice.rollers import typed_roller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.live.messages import Intent
from rules_py.live.room import Guest
from rules_py.live.tray import shown_roll
from rules_py.moves import Actor, AnyPlay
from rules_py.playing import make_move
from rules_py.saves.documents import is_id
from rules_py.shapes import decode

REAL_DICE = "(Real dice, entered by {}.)"


class HostedTable(Protocol):
    """What the host needs of the stored table."""

    edition: Edition

    def play(self) -> AnyPlay: ...

    def journal_length(self) -> int: ...

    def recent_lines(self) -> tuple[dict[int, Line], int]:
        """The journal's last lines by number, and how many of them the latest move wrote."""

    def keep(self, after: AnyPlay, lines: Sequence[Line], move: str, typed_in: str) -> None:
        """Store an outcome as one undo step."""

    def all_or_nothing(self) -> AbstractContextManager[None]:
        """If what runs inside fails in any way, none of it is kept, and a Refusal says so."""


def make(table: HostedTable, intent: Intent, actor: Actor) -> None:
    """Make a guest's move, or roll their dice."""
    play = table.play()
    player = play.characters[actor.who].called
    roller = typed_roller(intent.faces, play.roller)
    if intent.kind == "roll":
        after, lines = play, [shown_roll(player, intent.name, roller)]
    else:
        after, lines = make_move(
            table.edition, play, intent.name, intent.args, actor, roller=roller
        )
    roller.finish()
    if roller is not play.roller:
        lines = _marked(lines, REAL_DICE.format(player))
    move = intent.name if intent.kind == "move" else ""
    table.keep(after, lines, move, intent.typed_in and f"{actor.who} {intent.typed_in[:200]}")


def knocker(table: HostedTable, intent: Intent) -> Guest:
    """Someone at the door: with a character of their own, for a seat, or to watch."""
    if intent.character is not None:
        return Guest(who=_character(table.edition, intent).id, character=intent.character)
    if intent.name and intent.name not in table.play().table.party:
        raise Refusal("That character no longer sits at this table.")
    return Guest(who=intent.name)


def offering(table: HostedTable, guest: Guest, intent: Intent) -> Guest:
    if _character(table.edition, intent).id != guest.who:
        raise Refusal("You can offer only your own character.")
    return replace(guest, character=intent.character)


def _character(edition: Edition, intent: Intent) -> Any:
    character = decode(edition.game.character, intent.character)
    if not is_id(character.id):
        raise Refusal("This character has no usable id.")
    # One that the game cannot describe fails here, and not on the GM's screen.
    edition.summary(character)
    edition.problems(character)
    return character


def _marked(lines: Sequence[Line], mark: str) -> list[Line]:
    """The mark goes on the lines that show dice, or stands alone if none does."""
    if not any(line.faces for line in lines):
        return [*lines, Line(mark)]
    return [replace(line, text=f"{line.text} {mark}") if line.faces else line for line in lines]
