"""The Characters page's import: a file, pasted text or a link, previewed and then confirmed."""

import binascii
from functools import lru_cache
from typing import Any

from rules_py.compendium import Compendium
from rules_py.errors import Refusal
from rules_py.saves.dossiers import Dossier
from rules_py.saves.exchange import files, links
from rules_py.saves.exchange.arrivals import Arrivals
from rules_py.saves.exchange.json_text import read_text
from rules_py.saves.exchange.merge import Taken, new_kept_rolls, new_loose_records, take_in
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Call, Context
from rules_py.words import counted, series

# With more arrivals than this, the outcome counts them instead of naming them.
MOST_NAMED = 3
# More characters than a party are a backup, and nobody is waiting for a seat.
MOST_OFFERED_SEATS = 8


def preview_file(call: Call) -> None:
    file: Any = call.args.get("file")
    if not file:
        raise Refusal("Choose a file first.")
    files.refuse_large(file["size"])
    raw = binascii.a2b_base64(file["base64"])
    for start, kind in ((b"PK\3\4", "a zip archive"), (b"\x1f\x8b", "gzipped"), (b"%PDF", "a PDF")):
        if raw.startswith(start):
            raise Refusal(f"This file is {kind}. Choose the .json file that Rollbook made.")
    _preview(call, read_text(raw))


def preview_text(call: Call) -> None:
    text = str(call.args.get("text", ""))  # a whole file may be pasted, past a field's limit
    files.refuse_large(len(text))
    _preview(call, text)


def confirm_import(call: Call, choice: dict[str, str] | None = None) -> None:
    bundle = _bundle(call.compendium, _incoming(call))
    if bundle is None:
        raise Refusal("There is nothing to import.")
    updating = {id for id, chosen in (choice or {}).items() if chosen == "update"}
    loose = len(new_loose_records(call.shelf, bundle))
    rolls = len(new_kept_rolls(call.shelf, bundle))
    taken = take_in(call.shelf, bundle, updating, call.new_id, call.now)
    cancel_import(call)
    # Characters that come with a table have their seats.
    kinds = {each.arrival.dossier.kind for each in taken}
    received = [each.id for each in taken if "table" not in kinds and each.arrival.document]
    call.view.update(
        done=_what_happened(taken, loose, rolls),
        received=received if len(received) <= MOST_OFFERED_SEATS else [],
    )
    call.announce(call.view["done"])
    call.focus("done")


def cancel_import(call: Call) -> None:
    call.view.pop("incoming", None)
    call.route = ""
    _bundle.cache_clear()


def seat(call: Call, who: str, table: str) -> None:
    character, seating = call.shelf.get("character", who), call.shelf.get("table", table)
    opened = PlayableTable(call, seating)
    opened.make("seat", {"who": who})
    mismatches = opened.edition.mismatches(character.value, seating.value)
    cancel_import(call)
    said = [f"{character.value.called} sits at {seating.value.called}.", *mismatches]
    received = [*dict.fromkeys([*call.view.get("received", ()), who])]
    call.view.update(done=" ".join(said), received=received)
    call.announce(" ".join(mismatches))
    call.focus("done")


ACTIONS = (preview_file, preview_text, confirm_import, cancel_import, seat)


def preview(call: Call) -> Context:
    """The context for an import that the player has yet to confirm."""
    text = _incoming(call)
    try:
        bundle = _bundle(call.compendium, text)
    except Refusal as refusal:  # a bad link in the address must not hide the player's own work
        call.announce(refusal.message)
        return {"arrivals": None, "bad_link": refusal.message}
    if bundle is None:
        return {"arrivals": None, "bad_link": ""}
    call.reply.transient = True
    return {
        "arrivals": list(Arrivals(call.shelf, bundle)),
        "loose": len(new_loose_records(call.shelf, bundle)),
        "named_rolls": list(bundle.kept_rolls),
        "from_link": not _is_file(text) and bundle.dossiers[0].kind == "character",
        "length": len(text),
        "bad_link": "",
    }


def outcome(call: Call) -> Context:
    """The characters that have just been received, to open or to seat."""
    ids = call.view.get("received") or ()
    return {"received": [it for it in call.shelf.every("character") if it.value.id in ids]}


def _preview(call: Call, text: str) -> None:
    text = text.strip(" \t\r\n\u00a0\u200b\ufeff")
    if not text:
        raise Refusal("That is empty. Choose a Rollbook file, or paste a link.")
    if not _is_file(text):
        shared = links.read_code(call.compendium, text)
        if isinstance(shared, links.SharedOptions):
            game = call.compendium.edition(shared.game).id
            return call.go(f"{game}/builder/#{links.options_code(game, shared.options)}")
        if shared.kind == "ruleset":
            return call.go(f"{shared.edition.workshop}#{links.house_rules_code(shared)}")
    _bundle(call.compendium, text)
    call.view.update(incoming=text, done="", received=[], just_deleted=None)
    call.announce("Check the preview, then confirm.")
    return call.focus("preview")


def _incoming(call: Call) -> str:
    return str(call.view.get("incoming") or call.route)


def _is_file(text: str) -> bool:
    return '"rollbook"' in text or (text.startswith(("{", "[")) and not links.looks_like_code(text))


@lru_cache(maxsize=1)  # a file is parsed once, however many requests its import takes
def _bundle(compendium: Compendium, text: str) -> files.Bundle | None:
    if _is_file(text):
        return files.read_file(compendium, text)
    if not links.looks_like_code(text):
        return None
    shared = links.read_code(compendium, text)
    if isinstance(shared, links.SharedOptions):
        raise Refusal("This link holds a table's options. Paste it below to build under them.")
    changed = links.changed_in(text)
    return files.Bundle([Dossier(shared.value.id, {shared.kind: shared.body}, changed=changed)])


def _what_happened(taken: list[Taken], loose: int, rolls: int) -> str:
    added, updated, aside = (
        [each.arrival.dossier for each in taken if each.fate == fate]
        for fate in ("added", "updated", "set aside")
    )
    said = []
    if added:
        said.append(f"Added {_listed(added)}.")
    if updated:
        said.append(f"Updated {_listed(updated)}. What was here is under Deleted and replaced.")
    if rolls:
        said.append(f"Added {counted(rolls, 'named roll')} to the dice tray.")
    if aside or loose:
        said.append(f"Set aside {counted(len(aside) + loose, 'thing')} that cannot be opened here.")
    return " ".join(said) or "All of that was already here."


def _listed(dossiers: list[Dossier]) -> str:
    if len(dossiers) <= MOST_NAMED:
        return series(dossier.called for dossier in dossiers)
    kinds = [str(dossier.kind) for dossier in dossiers]
    nouns = {"ruleset": ("set of house rules", "sets of house rules")}
    return series(
        counted(kinds.count(kind), *nouns.get(kind, [kind])) for kind in sorted(set(kinds))
    )
