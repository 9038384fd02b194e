"""Typing never replaces words that its writer has not seen."""

from rules_py.aims import checksum
from rules_py.moves import AnyPlay
from rules_py.saves.json_diff import edits_between, texts_in
from rules_py.shapes import encode

CROSSED = "Someone else wrote in that box at the same time, so your words were not put in."


def texts_changed(before: AnyPlay, after: AnyPlay) -> tuple[list[str], list[str]]:
    """Checksums of the texts that a move erased, and of those that it wrote."""
    pairs = [(before.table, after.table)]
    pairs += [(each, after.characters[each.id]) for each in before.party]
    changed = (edits_between(encode(old), encode(new)) for old, new in pairs if old != new)
    edits = [edit for each in changed for edit in each]
    erased = {*texts_in([each.before for each in edits])}
    written = {*texts_in([each.after for each in edits])}
    return sorted(map(checksum, erased - written)), sorted(map(checksum, written))
