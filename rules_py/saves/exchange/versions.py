"""Deciding which of two versions of a dossier is the newer."""

from typing import Literal

from rules_py.saves.dossiers import Dossier


def which_is_newer(dossier: Dossier, here: Dossier) -> Literal["this", "here", ""]:
    """Tell which version is newer. A journal that continues the other is surer than two clocks."""
    signs = set()
    if (
        dossier.journal
        and len(dossier.journal) != len(here.journal)
        and is_one_story(dossier, here)
    ):
        signs.add(len(dossier.journal) > len(here.journal))
    # A sheet's journal omits edits in the builder, so for a character the clocks must agree too.
    if not (signs and dossier.kind == "table") and (lead := _lead(dossier.changed, here.changed)):
        signs.add(lead > 0)
    return "" if len(signs) != 1 else "this" if True in signs else "here"


def _lead(one: str, other: str) -> float:
    """By how many seconds one time is later than the other, or 0 if either is unknown."""
    from datetime import datetime  # most imports compare no versions

    try:
        return (datetime.fromisoformat(one) - datetime.fromisoformat(other)).total_seconds()
    except (ValueError, TypeError):
        return 0


def is_one_story(one: Dossier, other: Dossier) -> bool:
    """Whether one journal is the start of the other."""
    pairs = zip(one.journal, other.journal, strict=False)
    return all(a == b or line_words(a) == line_words(b) for a, b in pairs)


def is_same_journal(one: Dossier, other: Dossier) -> bool:
    return len(one.journal) == len(other.journal) and is_one_story(one, other)


def line_words(line: object) -> object:
    """The parts that identify a line, which survive an Undo and a save by a later release."""
    if not isinstance(line, dict):
        return line
    return [line.get(part) or None for part in ("text", "faces", "changes")]
