"""Carrying out each kind of intent, once the host knows that the guest may ask for it."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any, Protocol

from rules_py.aims import checksum
from rules_py.dice.errors import printable
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import roll_repeatedly
from rules_py.dice.rollers import Roller, typed_roller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.journal import Line, faces_of
from rules_py.live.limits import MAX_SECONDS_LATE
from rules_py.live.messages import Intent
from rules_py.live.room import Guest
from rules_py.live.two_versions import Fields, fields_of, is_words, with_fields
from rules_py.moves import Actor, AnyPlay, Declared, declared_of
from rules_py.playing import find_move, make_move
from rules_py.saves.documents import is_id, value_of
from rules_py.saves.history import Deed
from rules_py.saves.json_diff import edits_between, texts_in
from rules_py.saves.whispers import Whispers
from rules_py.shapes import encode
from rules_py.visibility import with_unseen_of
from rules_py.words import series

REAL_DICE = "(Real dice, entered by {}.)"
QUEUED = "(Done while the GM was away.)"
LATE = f"Your tap took over {MAX_SECONDS_LATE} seconds to reach the GM, so nothing was done."
CROSSED = "Someone else wrote in that box at the same time, so your words were not put in."


class HostedTable(Protocol):
    """The stored table, as the host uses it."""

    edition: Edition

    def play(self) -> AnyPlay: ...

    def new_occasion(self) -> str: ...

    def recent_lines(self) -> tuple[dict[int, Line], int]:
        """The journal's last lines by number, and how many of them the latest move wrote."""

    def whispers(self, who: str) -> Whispers: ...

    def keep(self, after: AnyPlay, lines: Sequence[Line], deed: Deed) -> None:
        """Store an outcome, and note it in the history."""

    def all_or_nothing(self) -> AbstractContextManager[None]:
        """Keep all the writes of a block or none. Any failure in the block becomes a Refusal."""


def make(
    table: HostedTable,
    intent: Intent,
    who: str,
    own_texts: Collection[str],
    now: int,
    paused: bool,
) -> list[str]:
    """Make a guest's move, or roll their dice, and return checksums of any texts that they typed.

    `own_texts` holds checksums of the texts that this guest has typed lately.
    """
    play = table.play()
    player = play.characters[who].called
    roller = typed_roller(intent.faces, play.roller)
    is_move = intent.kind == "move"
    declared = (
        declared_of(find_move(table.edition, play, intent.name, who)) if is_move else Declared()
    )
    is_late = now - intent.made_at > MAX_SECONDS_LATE
    waited = declared.can_wait and (intent.queued or is_late)
    if is_late and not (intent.typed_in or waited):
        raise Refusal(LATE)
    if paused and not (intent.typed_in or declared.can_wait):
        raise Refusal("The game is paused, so nothing was done.")
    if is_move:
        after, lines = make_move(
            table.edition,
            play,
            intent.name,
            intent.args,
            Actor(who),
            roller=roller,
            sight=intent.sight,
            occasion=table.new_occasion(),
            seat=who,
            between_sessions=waited,
        )
    else:
        after, lines = play, [shown_roll(player, intent.name, roller)]
    roller.finish()
    is_typing = bool(intent.typed_in) and not lines
    erased, written = texts_changed(play, after) if is_typing else ([], [])
    if not {*erased} <= {*intent.over, *own_texts}:
        raise Refusal(CROSSED)
    if roller is not play.roller:
        lines = _marked(lines, REAL_DICE.format(player))
    if waited and lines:
        lines = [replace(lines[0], text=f"{lines[0].text} {QUEUED}"), *lines[1:]]
    deed = Deed(
        by=who,
        typed_in=intent.typed_in,
        part_of=declared.part_of,
        label=f"a change by {player}’s player",
        outside_undo=declared.outside_undo,
    )
    table.keep(after, lines, deed)
    return written


def write_words(table: HostedTable, intent: Intent, who: str) -> None:
    """Accept a field that was edited on the player's phone, unless the table has changed it too."""
    play = table.play()
    character, path = play.seated(who), intent.name
    if not is_words(type(character), path):
        raise Refusal("The GM has to agree to that change.")
    if checksum(fields_of(character).get(path)) not in intent.over:
        raise Refusal(CROSSED)
    changed = with_changes(table.edition, character, {path: intent.args.get(path)})
    table.keep(play.with_character(changed), [], Deed(by=who, typed_in=path))


def knocker(table: HostedTable, intent: Intent) -> Guest:
    """Read a knock. The guest brings a character, asks for an existing seat, or wants to watch."""
    if intent.character is not None:
        character = _checked(table.edition, value_of(table.edition, "character", intent.character))
        return Guest(who=character.id, character=intent.character)
    if intent.name and intent.name not in table.play().table.party:
        raise Refusal("That character no longer sits at this table.")
    return Guest(who=intent.name)


def offering(table: HostedTable, guest: Guest, intent: Intent) -> Guest:
    with_changes(table.edition, table.play().seated(guest.who), intent.args)
    return replace(guest, changes=intent.args)


def with_changes(edition: Edition, character: Any, changes: Fields) -> Any:
    """Apply a player's changes to a character. They never reach its id or the GM's own fields."""
    changed = with_unseen_of(character, with_fields(character, changes))
    return _checked(edition, replace(changed, id=character.id))


def _checked(edition: Edition, character: Any) -> Any:
    if not is_id(character.id):
        raise Refusal("This character has no usable id.")
    # A character that the game cannot describe should fail here, and not on the GM's screen.
    edition.summary(character)
    edition.problems(character)
    return character


def _marked(lines: Sequence[Line], mark: str) -> list[Line]:
    """Add `mark` to each line that shows dice. If no line does, add it as a line of its own."""
    if not any(line.faces for line in lines):
        return [*lines, Line(mark)]
    return [replace(line, text=f"{line.text} {mark}") if line.faces else line for line in lines]


def texts_changed(before: AnyPlay, after: AnyPlay) -> tuple[list[str], list[str]]:
    """Return checksums of the texts that a move erased, and of the texts that it wrote.

    The host compares them so that typing never replaces words that its writer has not seen.
    """
    pairs = [(before.table, after.table)]
    pairs += [(each, after.characters[each.id]) for each in before.party]
    changed = (edits_between(encode(old), encode(new)) for old, new in pairs if old != new)
    edits = [edit for each in changed for edit in each]
    erased = {*texts_in([each.before for each in edits])}
    written = {*texts_in([each.after for each in edits])}
    return sorted(map(checksum, erased - written)), sorted(map(checksum, written))


def shown_roll(name: str, typed: str, roller: Roller) -> Line:
    """Roll notation from the dice tray, as a journal line that the whole table sees."""
    notation = parse(typed)
    rolls = roll_repeatedly(notation.expression, notation.times, roller)
    return Line(
        f"{name} rolls {printable(typed).strip()}.",
        faces=faces_of(*rolls),
        verdict=f"{'Totals' if rolls[1:] else 'Total'} {series(each.total for each in rolls)}",
    )
