"""Packing the file of a character, of a table, or of everything on the device."""

from dataclasses import replace

from rules_py.limits import MAX_FILE_BYTES
from rules_py.saves import dossiers, pictures
from rules_py.saves.documents import Document, DocumentShelf, changed_key
from rules_py.saves.dossiers import Dossier
from rules_py.saves.exchange.files import Bundle, is_too_large, write_file
from rules_py.saves.exchange.json_text import utf8
from rules_py.saves.kept_rolls import kept_rolls
from rules_py.saves.set_aside import loose_records, unreadable
from rules_py.saves.trash import Trash
from rules_py.visibility import without_secrets


def pack_character(shelf: DocumentShelf, character: Document) -> Bundle:
    """Pack a character with its sheet and the sheet's journal, and never with secrets."""
    stored = dossiers.gather(shelf.store, character.value.id)
    whole = replace(stored, documents={**stored.documents, "character": character.body})
    return with_pictures(shelf, Bundle([_public(shelf, whole)]))


def pack_table(shelf: DocumentShelf, table: Document, secrets: bool) -> Bundle:
    """Pack a table with its characters, but without their own sheets."""
    party = shelf.readable("character", table.value.party, table.edition)
    shelf.store.need(*map(changed_key, party))
    packed = [dossiers.gather(shelf.store, table.value.id)]
    for who in party:
        body = shelf.store.get(f"character/{who}")
        packed.append(Dossier(who, {"character": body}, changed=shelf.changed(who)))
    packed = packed if secrets else [_public(shelf, each) for each in packed]
    return with_pictures(shelf, Bundle(packed, secrets))


def pack_everything(shelf: DocumentShelf) -> Bundle:
    dossiers.need_all(shelf.store)
    whole = [dossiers.gather(shelf.store, id) for id in Trash(shelf).ids_outside()]
    bundle = as_they_are(shelf, whole, loose_records(shelf.store))
    return replace(bundle, kept_rolls=kept_rolls(shelf.store))


def as_they_are(shelf: DocumentShelf, whole: list[Dossier], loose: dict[str, object]) -> Bundle:
    keys = (f"{kind}/{dossier.id}" for dossier in whole for kind in unreadable(shelf, dossier))
    bundle = Bundle(whole, secrets=True, unreadable=frozenset(keys), loose=loose)
    return with_pictures(shelf, bundle)


def with_pictures(shelf: DocumentShelf, bundle: Bundle) -> Bundle:
    return replace(bundle, pictures=pictures.find(shelf.store, _pictures_named(bundle)))


def write_files(bundle: Bundle) -> list[str]:
    """Write a bundle as one file, or as several if one would be too large to import.

    A dossier is never split, so a dossier that is too large by itself gets an oversized file.
    """
    text = write_file(bundle)
    if not is_too_large(text):
        return [text]
    parts = [_with_own_pictures(replace(bundle, dossiers=[]))]
    filled = _size(parts[0])
    for dossier in bundle.dossiers:
        alone = _with_own_pictures(replace(bundle, dossiers=[dossier], loose={}, kept_rolls={}))
        size, last = _size(alone), parts[-1]
        if filled + size > MAX_FILE_BYTES and not last.is_empty:
            parts.append(alone)
            filled = size
        else:
            parts[-1] = replace(
                last,
                dossiers=[*last.dossiers, dossier],
                pictures={**last.pictures, **alone.pictures},
            )
            filled += size
    return list(map(write_file, parts))


def _pictures_named(bundle: Bundle) -> set[str]:
    held = [(each.documents, each.journal, each.steps) for each in bundle.dossiers]
    return pictures.named_in(held, bundle.loose)


def _with_own_pictures(bundle: Bundle) -> Bundle:
    named = _pictures_named(bundle)
    return replace(
        bundle, pictures={key: it for key, it in bundle.pictures.items() if key in named}
    )


def _size(bundle: Bundle) -> int:
    return len(utf8(write_file(bundle)))


def _public(shelf: DocumentShelf, dossier: Dossier) -> Dossier:
    """Strip a dossier of secrets. Undo steps and unreadable documents may hold some, so they go."""
    flawed = unreadable(shelf, dossier)
    read = (
        shelf.read(kind, body) for kind, body in dossier.documents.items() if kind not in flawed
    )
    bodies = {it.kind: replace(it, value=without_secrets(it.value)).body for it in read}
    return Dossier(dossier.id, bodies, dossier.journal, changed=dossier.changed)
