"""Comparing each dossier in a file or a link with the dossiers already on this device."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.saves import dossiers
from rules_py.saves.documents import Document, DocumentShelf, Kind
from rules_py.saves.dossiers import Dossier
from rules_py.saves.exchange.differences import differences
from rules_py.saves.exchange.files import Bundle
from rules_py.saves.exchange.versions import (
    is_one_story,
    is_same_journal,
    line_words,
    which_is_newer,
)
from rules_py.saves.formats import unstamped
from rules_py.saves.history import line_key
from rules_py.saves.renaming import renamed, with_name, without_number
from rules_py.saves.set_aside import OWNERLESS, unreadable
from rules_py.saves.trash import Trash
from rules_py.visibility import with_secrets_of
from rules_py.words import counted


@dataclass(frozen=True)
class Arrival:
    dossier: Dossier
    document: Document | None
    """The dossier's main document, or None if that cannot be read here."""
    flaw: str = ""
    """Why part of the dossier will be set aside."""
    odd_line: str = ""
    """Why a line of the dossier's journal cannot be read."""
    is_taken: bool = False
    """Whether something on this device already has the dossier's id."""
    twin: str = ""
    """The id under which this very version is already stored, if it is."""
    update: Dossier | None = None
    """The dossier to store if the player chooses to replace the version on this device."""
    differences: tuple[str, ...] = ()
    newer: Literal["this", "here", ""] = ""
    changed_here: str = ""


class Arrivals:
    def __init__(self, shelf: DocumentShelf, bundle: Bundle) -> None:
        self._shelf = shelf
        self._bundle = bundle
        self._here = {id: dossiers.outline(shelf.store, id) for id in Trash(shelf).ids_outside()}
        self._namesakes: dict[tuple[Kind | None, str], list[str]] = {}
        for id, dossier in self._here.items():
            self._namesakes.setdefault(_namesake(dossier), []).append(id)
        known = (*bundle.dossiers, *self._here.values())
        self._names = {it.id: it.called for it in known if it.kind == "character"}
        self._twins: dict[str, str] = {}

    def __iter__(self) -> Iterator[Arrival]:
        """Yield tables last, because a table must follow any new ids that its characters get."""
        arriving = sorted(self._bundle.dossiers, key=lambda dossier: dossier.kind == "table")
        taken = [dossier for dossier in arriving if dossier.id in self._here]
        namesakes = (self._namesakes.get(name, ()) for name in set(map(_namesake, taken)))
        dossiers.need(self._shelf.store, {it.id for it in taken}.union(*namesakes))
        return map(self._arrival, arriving)

    def _arrival(self, dossier: Dossier) -> Arrival:
        flaws = unreadable(self._shelf, dossier)
        document = self._read(dossier, dossier.kind)
        flaw = next(iter(flaws.values()), "") if dossier.kind else OWNERLESS
        arrival = Arrival(
            dossier, document, flaw, _odd_line(dossier), is_taken=dossier.id in self._here
        )
        if not arrival.is_taken:
            return arrival
        if twin := self._twin(dossier):
            if dossier.kind == "character" and twin != dossier.id:
                self._twins[dossier.id] = twin
            return replace(arrival, twin=twin)
        here = dossiers.gather(self._shelf.store, dossier.id)
        old = self._read(here, here.kind)
        if (
            not document
            or here.kind != dossier.kind
            or (old and old.edition.id != document.edition.id)
        ):
            return arrival
        update = self._completed(dossier, here)
        return replace(
            arrival,
            update=update,
            differences=tuple(self._differences(here, update)) or ("Small details differ",),
            newer=which_is_newer(dossier, here),
            changed_here=here.changed,
        )

    def _twin(self, dossier: Dossier) -> str:
        """Find this same version on the device, under its own id or one from an earlier import."""
        bare = replace(dossier, steps=())
        if self._is_same(self._in_place_of(dossier.id, bare)):
            return dossier.id
        others = self._namesakes.get(_namesake(dossier), ())
        # Journals tell most namesakes apart, at far less cost than their documents do.
        alike = (id for id in others if self._has_its_journal(id, dossier))
        moved = (with_name(self._in_place_of(id, bare), self._here[id].name) for id in alike)
        return next(
            (each.id for each in moved if each.id != dossier.id and self._is_same(each)), ""
        )

    def _in_place_of(self, id: str, dossier: Dossier) -> Dossier:
        """Move a dossier to `id`. A twin replaces each character whom the table there lacks."""
        if dossier.kind != "table" or not self._twins:
            return renamed(dossier, id)
        there = repr(self._here[id].documents)
        twins = {who: twin for who, twin in self._twins.items() if repr(who) not in there}
        return renamed(dossier, id, twins)

    def _has_its_journal(self, id: str, dossier: Dossier) -> bool:
        if not dossier.journal:
            return True
        last = self._shelf.store.get(line_key(id, len(dossier.journal) - 1))
        return line_words(last) == line_words(dossier.journal[-1])

    def _is_same(self, dossier: Dossier) -> bool:
        here = dossiers.gather(self._shelf.store, dossier.id)
        whole = self._completed(dossier, here)
        is_alike = self._contents(whole) == self._contents(here) and is_same_journal(whole, here)
        return is_alike and (len(whole.whispers), whole.notebook) == (
            len(here.whispers),
            here.notebook,
        )

    def _contents(self, dossier: Dossier) -> Mapping[Kind, object]:
        return {kind: self._read(dossier, kind) or body for kind, body in dossier.documents.items()}

    def _completed(self, dossier: Dossier, here: Dossier) -> Dossier:
        """Fill in from the stored dossier whatever the bundle left out, such as secrets or a
        journal.
        """
        documents = {**here.documents, **dossier.documents}
        for kind in () if self._bundle.secrets else dossier.documents:
            old, new = self._read(here, kind), self._read(dossier, kind)
            if old and new and old.edition.id == new.edition.id:
                value = with_secrets_of(old.value, new.value)
                if kind == "character" and not value.picture_id:  # a link leaves it out
                    value = replace(value, picture_id=old.value.picture_id)
                documents[kind] = replace(new, value=value).body
        whispers, notebook = dossier.whispers or here.whispers, dossier.notebook or here.notebook
        if dossier.journal or dossier.steps:
            return replace(dossier, documents=documents, whispers=whispers, notebook=notebook)
        steps = here.steps if dossier.documents.keys() == {"character"} else ()
        return replace(
            here, documents=documents, steps=steps, changed=dossier.changed, notebook=notebook
        )

    def _differences(self, here: Dossier, update: Dossier) -> Iterator[str]:
        for kind in update.documents:
            old, new = self._read(here, kind), self._read(update, kind)
            if old and new:
                found = differences(old, new, self._names)
                yield from (f"On the sheet: {it}" if kind == "sheet" else it for it in found)
            elif kind not in here.documents:
                yield "It comes with a sheet that is in play"
            elif new:
                yield f"The {kind} here cannot be read"
        if update.notebook != here.notebook:
            yield "The notebook differs"
        if len(update.whispers) != len(here.whispers):
            yield f"Whispers: {len(here.whispers)} here, and {len(update.whispers)} in this one"
        more = len(update.journal) - len(here.journal)
        if not is_one_story(here, update):
            yield "Each journal has lines that the other lacks"
        elif more:
            how = "longer" if more > 0 else "shorter"
            yield f"The journal gets {counted(abs(more), 'line')} {how}"

    def _read(self, dossier: Dossier, kind: Kind | None) -> Document | None:
        if kind is None or kind not in dossier.documents:
            return None
        try:
            return self._shelf.read(kind, dossier.documents[kind], dossier.id)
        except Refusal:
            return None


def _namesake(dossier: Dossier) -> tuple[Kind | None, str]:
    """The kind and name of a dossier, without any number that an import added to the name."""
    return dossier.kind, without_number(dossier.name.strip() or dossier.called)


def _odd_line(dossier: Dossier) -> str:
    """Describe an unreadable journal line. Reading all is slow, so this reads one of each sort."""
    sorts: dict[object, int] = {}
    for at, line in enumerate(dossier.journal):
        sort = (*line, f"{line.get('format')} {line.get('kind')}") if isinstance(line, dict) else ()
        sorts.setdefault(sort, at)
    for at in sorts.values():
        try:
            unstamped("journal line", Line, dossier.journal[at])
        except Refusal as refusal:
            return f"Line {at + 1:,} of its journal cannot be read. {refusal.message}"
    return ""
