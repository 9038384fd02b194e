"""An undo step: what one move changed in each document, and how to take it back."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_py.errors import Refusal
from rules_py.saves.documents import KINDS, Document, Shelf
from rules_py.saves.edits import Edit, edited, edits_between
from rules_py.saves.store import Store
from rules_py.shapes import Count


@dataclass(frozen=True)
class Patch:
    """What a move changed in one document."""

    key: str
    edits: tuple[Edit, ...]

    def reversed(self) -> "Patch":
        return Patch(self.key, tuple(edit.reversed() for edit in self.edits))


@dataclass(frozen=True)
class Step:
    label: str
    patches: tuple[Patch, ...]
    first_line: Count
    lines: Count
    run: str = ""  # names a run of silent moves, such as typing in one box, that may join it


def apply(shelf: Shelf, patch: Patch, verb: str) -> None:
    """Make a patch's edits, unless something has changed since in one of their places."""
    folder, _, id = patch.key.partition("/")
    document = next((shelf.find(kind, id) for kind in KINDS if kind == folder), None)
    if document is None:
        raise Refusal(f"That move cannot be {verb}: a character in it has been deleted.")
    body = document.body
    if overtaken := [edit for edit in patch.edits if not _still_stands(shelf, document, edit)]:
        fields = dict.fromkeys(field for edit in overtaken for field in edit.path[:1])
        whose = "this sheet" if document.kind == "sheet" else document.value.called
        raise Refusal(
            f"That move cannot be {verb}: it would erase a later edit to "
            f"{whose} ({', '.join(fields).replace('_', ' ')}). Correct it by hand instead."
        )
    shelf.put(shelf.read(document.kind, {**edited(body, patch.edits), "id": id}))


def joined(store: Store, earlier: Sequence[Patch], later: Sequence[Patch]) -> list[Patch] | None:
    """Two moves' patches as one move's, once both are stored. None if an edit came between."""
    patches = {patch.key: patch for patch in earlier}
    for patch in later:
        if first := patches.get(patch.key):
            end = store.get(patch.key)
            try:
                middle = edited(end, patch.reversed().edits)
                start = edited(middle, first.reversed().edits)
                if edited(start, first.edits) != middle:
                    return None
            except LookupError:
                return None
            patches[patch.key] = Patch(patch.key, tuple(edits_between(start, end)))
        else:
            patches[patch.key] = patch
    return list(patches.values())


def _still_stands(shelf: Shelf, document: Document, edit: Edit) -> bool:
    """Whether writing what the edit expects to find would change nothing.

    Asked this way, a step that is older than some of the document's fields still fits.
    """
    body = document.body
    try:
        expected: object = edited(body, [Edit(edit.path, edit.before, edit.before)])
        return expected == body or shelf.read(document.kind, expected) == document
    except (LookupError, Refusal):
        return False
