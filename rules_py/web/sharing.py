"""Links, QR codes and downloads, as the widgets offer them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules
from rules_py.limits import MAX_HOUSE_NAME
from rules_py.saves.documents import Document
from rules_py.saves.exchange import files, links, packing
from rules_py.saves.renaming import told_apart, without_number
from rules_py.web import suggestions
from rules_py.web.widget import Call, Context

FOR_TABLE = ".for."


def character_share(call: Call, character: Any) -> Context:
    suggestions.adopt(call, character.id)
    document = Document("character", call.edition, character)
    code = links.character_code(document, call.shelf.changed(character.id))
    link = f"{call.base}characters/#{code}"
    return {"link": link, "code": code, "qr": qr_code(link)}


def take_up_house_rules(call: Call, rules: HouseRules) -> HouseRules:
    """Put a set in force on this device, and store it unless the same set is already stored."""
    here = [
        each.value for each in call.shelf.every("ruleset", call.compendium.edition(call.game_id))
    ]
    same = (
        it for it in sorted(here, key=lambda it: it.id != rules.id) if it.checksum == rules.checksum
    )
    kept: HouseRules | None = next(
        (it for it in same if without_number(it.name) == without_number(rules.name)), None
    )
    kept = kept or keep_new_house_rules(call, rules)
    call.in_force.take_up(call.game_id, kept)
    call.announce(f"“{kept.called}” is in force on this device.")
    return kept


def keep_new_house_rules(call: Call, rules: HouseRules) -> HouseRules:
    edition = call.compendium.edition(call.game_id)
    taken = {each.value.called for each in call.shelf.every("ruleset", edition)}
    name = (
        told_apart(rules.called[: MAX_HOUSE_NAME - 6], taken)
        if rules.called in taken
        else rules.name
    )
    rules = replace(rules, id=call.new_id(), name=name)
    call.shelf.put(Document("ruleset", edition, rules))
    return rules


def options_link(call: Call, options: Mapping[str, str], table: str = "") -> str:
    """Make a link to the builder with these options.

    With a `table`, the builder leads back there.
    """
    code = links.options_code(call.edition.id, call.rules.in_force(options))
    return f"{call.base}{call.edition.id}/builder/#{code}{FOR_TABLE if table else ''}{table}"


def table_in_route(call: Call) -> str:
    table = call.route.partition(FOR_TABLE)[2]
    return table if re.fullmatch(r"[\w-]{1,64}", table, re.ASCII) else ""


def built_for_key(table: str) -> str:
    """The key of the record that names the last character built for a table."""
    return f"setting/built-for-{table}"


def options_in_route(call: Call) -> dict[str, str] | None:
    if not links.looks_like_code(call.route):
        return None
    shared = links.read_code(call.compendium, call.route)
    if not isinstance(shared, links.SharedOptions) or shared.game != call.edition.id:
        raise Refusal(
            "This link does not hold this game's options. Paste it on the Characters page."
        )
    return shared.options


@lru_cache(maxsize=4)  # a code that is on show is drawn again at every tap
def qr_code(text: str) -> Markup | None:
    """`text` as an inline SVG, or None if no QR code can hold it."""
    import segno  # slow to import, and most visits never share

    try:
        # Trying all eight masks takes seconds in the browser, and every mask can be read.
        code = segno.make_qr(text, error="l", mask=2)
    except segno.DataOverflowError:
        return None
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def download_character(call: Call, character: Document) -> None:
    suggestions.adopt(call, character.value.id)
    offer_bundle(call, character.value.called, packing.pack_character(call.shelf, character))


def download_table(call: Call, table: Document, secrets: bool) -> None:
    offer_bundle(call, table.value.called, packing.pack_table(call.shelf, table, secrets))


def offer_bundle(call: Call, name: str, bundle: files.Bundle) -> None:
    text = files.write_file(bundle)
    if files.is_too_large(text):
        raise Refusal(
            f"Its file would be past the limit of {files.LIMIT}, and could not be imported. "
            "To keep a copy, use Back up everything on the Characters page."
        )
    call.download(files.file_name(name, "rollbook.json"), text)
