"""Making and taking back an undo step's patches."""

from collections.abc import Sequence

from rules_py.errors import Refusal
from rules_py.saves.documents import KINDS, Document, DocumentShelf
from rules_py.saves.json_diff import Edit, edited, edits_between
from rules_py.saves.ledger import Patch
from rules_py.saves.store import Store


def patch_between(before: Document, after: Document) -> Patch:
    return Patch(after.key, tuple(edits_between(before.body, after.body)))


def patched(shelf: DocumentShelf, patch: Patch) -> Document | None:
    folder, _, id = patch.key.partition("/")
    return next((shelf.find(kind, id) for kind in KINDS if kind == folder), None)


def apply(shelf: DocumentShelf, patch: Patch, verb: str) -> None:
    """Make a patch's edits, unless something has changed since in one of their places."""
    document = patched(shelf, patch)
    if document is None:
        raise Refusal(f"That move cannot be {verb}: a character in it has been deleted.")
    body = document.body
    if overtaken := [edit for edit in patch.edits if not _still_stands(shelf, document, edit)]:
        fields = dict.fromkeys(field for edit in overtaken for field in edit.path[:1])
        lost = f"a later edit to {document.value.called} ({', '.join(fields).replace('_', ' ')})"
        if document.kind == "table":  # nothing else changes a table without a step of its own
            lost = "words that a player has typed since. Ask them to clear their box first"
        raise Refusal(f"That move cannot be {verb}, because that would erase {lost}.")
    shelf.put(shelf.read(document.kind, {**edited(body, patch.edits), "id": document.value.id}))


def joined(store: Store, earlier: Sequence[Patch], later: Sequence[Patch]) -> list[Patch] | None:
    """Join two stored moves' patches into one, or return None if another edit came between."""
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


def _still_stands(shelf: DocumentShelf, document: Document, edit: Edit) -> bool:
    """Whether the document still holds the value that the edit expects to replace.

    The test is that writing the expected value changes nothing. A step that is older than some of
    the document's fields then still fits.
    """
    body = document.body
    try:
        expected: object = edited(body, [Edit(edit.path, edit.before, edit.before)])
        return expected == body or shelf.read(document.kind, expected) == document
    except (LookupError, Refusal):
        return False
