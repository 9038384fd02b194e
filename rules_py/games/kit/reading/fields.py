"""One field, however it was written."""

import re

from rules_py.dice.expression import Number
from rules_py.dice.formula.tree import Choice, has_dice, names_in
from rules_py.games.kit.declared import fields as declared
from rules_py.games.kit.model.actions import Copied
from rules_py.games.kit.model.fields import Field, FieldType, Start, label_of
from rules_py.games.kit.reading.names import Names
from rules_py.rules import as_id, id_fault
from rules_py.shapes import Path

_NUMBER_OR_DICE = re.compile(r"[-+]?[0-9]+|[0-9]*d[0-9%F].*")


def in_full(written: declared.AnyField) -> declared.Field:
    """A track that is written as its type alone counts down, as uses do."""
    if isinstance(written, tuple):
        return declared.Field(choice=written)
    if isinstance(written, str):
        return declared.Field(type=written, counts_down=written == "track")
    return written


def read_field(id: str, written: declared.Field, names: Names, path: Path) -> Field:
    """The field without its start, since that may name fields that are still to be read."""
    kind: FieldType = "choice" if written.choice else "track" if written.size else "number"
    if fault := id_fault(id):
        names.note(path, fault)
    if written.type and kind not in ("number", written.type):
        names.note((*path, "type"), f"its other keys make it a {kind}")
    if written.least > written.most:
        names.note(path, "its “least” is above its “most”")
    return Field(
        id=id,
        name=written.name or label_of(id),
        about=written.about,
        type=written.type or kind,
        least=written.least,
        most=written.most,
        counts_down=written.counts_down,
        at_the_end=written.at_the_end,
        choices=_choices(written, Names(names.model), (*path, "choice")),
    )


def start_of(field: Field, written: declared.Field) -> tuple[str, str | declared.Rolled]:
    """The key that says where a field starts, and what it holds."""
    return ("size", written.size) if field.type == "track" else ("start", written.start)


def read_start(
    field: Field, written: int | str | declared.Rolled, names: Names, path: Path
) -> Start:
    """A field's start. Only a track's size, a score and dice may name other values."""
    fixed = Names(names.model)
    if isinstance(written, declared.Rolled):
        start = fixed.formula(written.rolled, "dice", (*path, "rolled"))
        if not field.is_rolled(start):
            names.note(path, "“rolled” takes dice, and is for a number or a size")
        return start
    if field.is_numeric:
        noted = len(names.model.flaws)
        start = (fixed if field.type == "number" else names).formula(str(written), "dice", path)
        if has_dice(start) and noted == len(names.model.flaws):
            cause = "this is worked out and never rolled. To roll it once, write {rolled: %s}"
            names.note(path, cause % written)
        return start
    return read_own_start(field, str(written), names, path)


def read_own_start(field: Field, text: str, names: Names, path: Path) -> Start:
    """A start that a playbook, an item or a stat block gives. Only dice may name values."""
    start = (names if field.type == "dice" else Names(names.model)).given(text, field, path)
    if isinstance(start, Copied):
        return ""
    if isinstance(start, str):
        return Number(int(start)) if field.type == "flag" else start
    if any(each.sort == "dice" for each in names_in(start).values()):
        names.note(path, "dice cannot be made of other dice that have a name")
    return start


def _choices(written: declared.Field, names: Names, path: Path) -> tuple[Choice, ...]:
    choice = written.choice
    if isinstance(choice, tuple):
        are_values = all(map(_NUMBER_OR_DICE.fullmatch, choice))
        choice = {each: each if are_values else "" for each in choice}
    return tuple(
        Choice(
            key,
            as_id(key) or key,
            key if _NUMBER_OR_DICE.fullmatch(key) else label_of(key),
            names.optional(worth, "dice", (*path, key)),
        )
        for key, worth in choice.items()
    )
