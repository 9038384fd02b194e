"""The numbers of a character that the GM can correct by hand."""

from functools import partial

from rules_py.errors import Refusal
from rules_py.games.kit import changing
from rules_py.games.kit.acting.holders import holder_at, kept
from rules_py.games.kit.rules import KitPlay
from rules_py.tabletop.corrections import Number


def numbers(play: KitPlay, who: str) -> dict[str, Number]:
    """A change to a stat or a size counts as gained in play, so the creation stays legal."""
    sheet, found = holder_at(play, who), {}
    for field, value, size, _ in sheet.cells:
        if field.type == "track" and (field.is_stat or field.is_rolled(sheet.start(field.id))):
            store = partial(_store, who, field.id, True)
            found[f"{field.id}-most"] = Number(f"Maximum {field}", size, store)
        if field.is_numeric and field.group != "derived":
            found[field.id] = Number(field.name, value, partial(_store, who, field.id, False))
    return found


def _store(who: str, id: str, most: bool, play: KitPlay, value: int) -> KitPlay:
    sheet = holder_at(play, who)
    field, _, size, _ = sheet.cell(id)
    if field.type == "track" and not most and not 0 <= value <= size:
        raise Refusal(f"{field} goes from 0 to {size}.")
    return kept(play, who, changing.set_to(sheet, id, changing.checked(field, value), most))[0]
