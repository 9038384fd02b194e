"""Moves that write things down: notes in the journal, the GM's private notes, and the limits."""

from rules_py.aims import ANYTHING
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.moves import AnyOutcome, AnyPlay, Move, Player, move

MAX_LIMITS = 100


@move(by=Player(), aimed_at=ANYTHING, can_wait=True)
def take_note(play: AnyPlay, text: str) -> AnyOutcome:
    if not text.strip():
        raise Refusal("Write the note first.")
    writer = "" if play.actor.is_gm else f"{play.seated(play.actor.who).called}’s note"
    return play, [Line(text.strip(), kind="note", verdict=writer)]


@move(aimed_at=ANYTHING)
def write_private_note(play: AnyPlay, text: str, who: str = "") -> AnyOutcome:
    about = play.seated(who).id if who else "table"
    return play.with_tabletop(private={**play.table.tabletop.private, about: text}), []


@move(by=Player(), aimed_at=ANYTHING, can_wait=True, outside_undo=True)
def add_limit(play: AnyPlay, text: str) -> AnyOutcome:
    """Add a limit. The list is sorted, so that not even its order says who wrote which."""
    limits = {*play.table.tabletop.limits, " ".join(text.split())}
    if "" in limits:
        raise Refusal("Write what to keep out of the story first.")
    if len(limits) > MAX_LIMITS:
        raise Refusal(f"The list holds up to {MAX_LIMITS} limits.")
    return play.with_tabletop(limits=tuple(sorted(limits, key=str.casefold))), []


@move(aimed_at=ANYTHING, outside_undo=True)
def remove_limit(play: AnyPlay, text: str) -> AnyOutcome:
    limits = tuple(each for each in play.table.tabletop.limits if each != text)
    return play.with_tabletop(limits=limits), []


MOVES: tuple[Move, ...] = (write_private_note, add_limit, remove_limit)
