"""Taking in a file or a link, all of it at once."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Literal

from rules_py.errors import Refusal
from rules_py.limits import MAX_IMPORTED_ROLLS
from rules_py.saves import dossiers, pictures
from rules_py.saves.documents import DocumentShelf
from rules_py.saves.exchange.arrivals import Arrival, Arrivals
from rules_py.saves.exchange.files import Bundle
from rules_py.saves.kept_rolls import kept_rolls, store_kept_rolls
from rules_py.saves.renaming import renamed, told_apart, with_name
from rules_py.saves.set_aside import loose_records
from rules_py.saves.trash import Trash


@dataclass(frozen=True)
class Taken:
    """The fate of an arrival, and its id on this device."""

    arrival: Arrival
    id: str
    fate: Literal["added", "updated", "set aside", "already here"]


def take_in(
    shelf: DocumentShelf,
    bundle: Bundle,
    updating: Collection[str],
    new_id: Callable[[], str],
    now: str,
) -> list[Taken]:
    """Store a bundle.

    A differing version is kept beside the old one, unless `updating` has its id.
    """
    store, trash = shelf.store, Trash(shelf)
    trash.collect_leftovers()
    arrivals = list(Arrivals(shelf, bundle))
    characters: dict[str, str] = {}
    names = {kind: dossiers.names(store, kind) for kind in {it.dossier.kind for it in arrivals}}
    taken = []
    for arrival in arrivals:
        dossier, id = arrival.dossier, arrival.dossier.id
        if arrival.twin:
            taken.append(Taken(arrival, arrival.twin, "already here"))
        elif arrival.update and id in updating:
            trash.keep_version(id, now)
            dossiers.remove(store, id)
            dossiers.place(store, renamed(arrival.update, id, characters))
            taken.append(Taken(arrival, id, "updated"))
        else:
            id = new_id() if arrival.is_taken else id
            if arrival.is_taken and arrival.document and dossier.called in names[dossier.kind]:
                dossier = with_name(dossier, told_apart(dossier.called, names[dossier.kind]))
                arrival = replace(arrival, dossier=dossier)
            names[dossier.kind].add(dossier.called)
            dossiers.place(store, renamed(dossier, id, characters))
            taken.append(Taken(arrival, id, "added" if arrival.document else "set aside"))
        if dossier.kind == "character" and taken[-1].id != dossier.id:
            characters[dossier.id] = taken[-1].id
    for base64 in bundle.pictures.values():
        pictures.keep(store, base64)
    for body in new_loose_records(shelf, bundle):
        store.put(f"aside/{new_id()}", body)
    if rolls := new_kept_rolls(shelf, bundle):
        store_kept_rolls(store, kept_rolls(store) | rolls)
    return taken


def new_loose_records(shelf: DocumentShelf, bundle: Bundle) -> list[object]:
    here = loose_records(shelf.store).values()
    return [body for body in bundle.loose.values() if body not in here]


def new_kept_rolls(shelf: DocumentShelf, bundle: Bundle) -> dict[str, str]:
    """The bundle's rolls that the tray lacks. One whose name is taken gets a number after it."""
    here, new = kept_rolls(shelf.store), dict[str, str]()
    for name, notation in bundle.kept_rolls.items():
        if notation not in here.values():
            taken = here.keys() | new.keys()
            if len(taken) >= MAX_IMPORTED_ROLLS:
                raise Refusal(
                    f"With this file, the dice tray would have over {MAX_IMPORTED_ROLLS} named "
                    "rolls. Forget some first."
                )
            new[told_apart(name, taken)] = notation
    return new
