"""Taking in a file or a link: what it would change, and then all of it at once."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rules_py.editions import Compendium
from rules_py.journal import Change
from rules_py.saves.documents import Document, Shelf, read_document
from rules_py.saves.exchange.files import Bundle
from rules_py.saves.history import History
from rules_py.saves.store import Store
from rules_py.saves.trash import put_in_trash
from rules_py.shapes import encode
from rules_py.visibility import with_secrets_of, without_secrets


@dataclass(frozen=True)
class Arrival:
    """A character or table in a bundle, against the one with its id that is already here."""

    document: Document
    here: Document | None
    differences: list[Change]


class Importer:
    def __init__(self, compendium: Compendium, store: Store, bundle: Bundle) -> None:
        self._compendium = compendium
        self._store = store
        self._shelf = Shelf(compendium, store)
        self._bundle = bundle
        store.need("character/", "table/", "sheet/", "aside/")
        store.need(*(f"journal/{id}/" for id in bundle.journals))
        self._sheets = {each.value.id: each for each in bundle.documents if each.kind == "sheet"}
        self.arrivals = [self._arrival(each) for each in bundle.documents if each.kind != "sheet"]

    def take_in(self, updating: set[str], new_id: Callable[[], str], now: str) -> list[Document]:
        """Store the bundle. What differs is kept beside the old, unless `updating` has its id."""
        changing = [each for each in self.arrivals if each.differences or not each.here]
        new_ids = {
            each.document.value.id: new_id()
            for each in changing
            if self._is_taken(each.document) and not (each.here and each.here.value.id in updating)
        }
        stored = []
        for arrival in changing:
            id = arrival.document.value.id
            if arrival.here and id not in new_ids:
                copy = replace(arrival.here, value=replace(arrival.here.value, id=new_id()))
                History(self._store, copy.value.id).start_with(History(self._store, id).lines())
                put_in_trash(self._store, copy, now)
            stored.append(self._put(arrival.document, new_ids))
            if arrival.document.kind == "character" and id in self._sheets:
                self._put(self._sheets[id], new_ids)
            if id in self._bundle.journals:
                history = History(self._store, new_ids.get(id, id))
                history.erase()
                history.start_with(self._bundle.journals[id])
        kept = [self._store.get(key) for key in self._shelf.unreadable()]
        for body in self._bundle.set_aside.values():
            if body not in kept:
                self._store.put(f"aside/{new_id()}", body)
        return stored

    def _is_taken(self, document: Document) -> bool:
        """Characters and tables share one set of ids, since their journals go by id."""
        id = document.value.id
        return any(self._store.get(f"{kind}/{id}") is not None for kind in ("character", "table"))

    def _here(self, document: Document) -> Document | None:
        id = document.value.id
        found = self._shelf.readable(document.kind, [id], document.edition)
        return replace(document, value=found[id]) if found else None

    def _completed(self, document: Document) -> Document:
        """A bundle without secrets leaves those that are here as they are."""
        here = self._here(document)
        if here is None or self._bundle.secrets:
            return document
        return replace(document, value=with_secrets_of(here.value, document.value))

    def _arrival(self, document: Document) -> Arrival:
        here, id = self._here(document), document.value.id
        if here is None:
            return Arrival(document, None, [])
        differences = list(_differences(here.value, self._completed(document).value))
        if document.kind == "character" and (sheet := self._sheets.get(id)):
            old = self._here(sheet)
            if old is None or old.value != self._completed(sheet).value:
                differences.append(Change("State of play on the sheet", "as it is here", "another"))
        if id in self._bundle.journals:
            lines, arriving = History(self._store, id).lines(), list(self._bundle.journals[id])
            if lines != arriving:
                differences.append(Change("Journal lines", str(len(lines)), str(len(arriving))))
        return Arrival(document, here, differences)

    def _put(self, document: Document, new_ids: Mapping[str, str]) -> Document:
        body = _with_ids(self._completed(document).body, new_ids)
        stored = read_document(self._compendium, document.kind, body)
        self._shelf.put(stored)
        return stored


def _with_ids(data: Any, new_ids: Mapping[str, str]) -> Any:
    """A table may name its characters anywhere in its state."""
    if isinstance(data, dict):
        return {new_ids.get(key, key): _with_ids(item, new_ids) for key, item in data.items()}
    if isinstance(data, list):
        return [_with_ids(item, new_ids) for item in data]
    return new_ids.get(data, data) if isinstance(data, str) else data


def _differences(old: object, new: object) -> Iterator[Change]:
    before, after = (dict(_leaves(encode(without_secrets(each)), "")) for each in (old, new))
    for place in before | after:
        if before.get(place) != after.get(place):
            what = place.strip().replace("_", " ").capitalize()
            yield Change(what, before.get(place) or "nothing", after.get(place) or "nothing")
    if with_secrets_of(old, new) != new:
        yield Change("Secrets", "as they are here", "others")


def _leaves(data: object, place: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data, 1):
            yield from _leaves(item, f"{place} {key}")
    else:
        yield place, ("yes" if data else "no") if isinstance(data, bool) else str(data)
