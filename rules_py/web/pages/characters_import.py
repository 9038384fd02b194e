"""The Characters page's import: a file, pasted text or a link, previewed and then confirmed."""

import binascii
from typing import Any

from rules_py.errors import Refusal
from rules_py.saves.exchange import files, links
from rules_py.saves.exchange.json_text import read_text
from rules_py.saves.exchange.merge import Importer
from rules_py.web.widget import Call, Context
from rules_py.words import counted, series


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
    importer = _importer(call)
    if importer is None:
        raise Refusal("There is nothing to import.")
    updating = {id for id, chosen in (choice or {}).items() if chosen == "update"}
    stored = importer.take_in(updating, call.new_id, call.now)
    counts = [
        counted(count, kind)
        for kind in ("character", "table")
        if (count := sum(each.kind == kind for each in stored))
    ]
    what = stored[0].value.called if len(stored) == 1 else series(counts)
    cancel_import(call)
    call.view["done"] = f"Added {what}." if stored else "All of that was already here."
    call.announce(call.view["done"])


def cancel_import(call: Call) -> None:
    call.view.pop("incoming", None)
    call.route = ""


ACTIONS = (preview_file, preview_text, confirm_import, cancel_import)


def preview(call: Call) -> Context:
    """What the page shows of an import that is waiting for the player's word."""
    try:
        importer = _importer(call)
    except Refusal as refusal:  # a bad link in the address must not hide the player's own work
        call.announce(refusal.message)
        return {"arrivals": None, "bad_link": refusal.message}
    if importer:
        call.reply.transient = True
    return {
        "arrivals": importer.arrivals if importer else None,
        "from_link": not _is_file(_incoming(call)),
        "bad_link": "",
    }


def _preview(call: Call, text: str) -> None:
    text = text.strip(" \t\r\n\u00a0\u200b\ufeff")
    if not text:
        raise Refusal("That is empty. Choose a Rollbook file, or paste a link.")
    if not _is_file(text):
        shared = links.read_code(call.compendium, text)
        if isinstance(shared, links.SharedOptions):
            game = call.compendium.edition(shared.game).id
            return call.go(f"{game}/builder/#{links.options_code(game, shared.options)}")
    call.view.update(incoming=text, done="")
    _importer(call)
    call.announce("Check the preview, then confirm.")
    return call.focus("preview")


def _incoming(call: Call) -> str:
    return str(call.view.get("incoming") or call.route)


def _is_file(text: str) -> bool:
    return '"rollbook"' in text or (text.startswith(("{", "[")) and not links.looks_like_code(text))


def _importer(call: Call) -> Importer | None:
    text = _incoming(call)
    if _is_file(text):
        bundle = files.read_file(call.compendium, text)
    elif links.looks_like_code(text):
        shared = links.read_code(call.compendium, text)
        if isinstance(shared, links.SharedOptions):
            raise Refusal("This link holds a table's options. Paste it below to build under them.")
        bundle = files.Bundle([shared])
    else:
        return None
    return Importer(call.compendium, call.store, bundle)
