"""How older saves of Wizarding become today's."""

from typing import Any

from rules_py.game import Migration
from rules_py.games.wizarding.mystery import keyed

Fields = dict[str, Any]


def _onto_the_tabletop(table: Fields) -> Fields:
    """The mystery's cast joins the one that every game has, and the board is no longer stored."""
    mystery, board = table.get("mystery", {}), table.pop("board", {})
    clues, cast = mystery.get("clues", []), mystery.pop("cast", [])
    # A table that was saved without its secrets has only the board.
    clues = clues or [{"text": each, "settled": True} for each in board.get("clues", [])]
    mystery["clues"] = keyed(_renamed(each, "settled") for each in clues)
    mystery["suspects"] = keyed(mystery.get("suspects", []))
    tabletop = {
        **table.get("tabletop", {}),
        "cast": keyed(_renamed(each, "met") for each in cast or board.get("people", [])),
        "adventure": mystery.pop("adventure", ""),
    }
    seats = {who: {} for who in table.get("party", [])} | table.get("seats", {})
    table.pop("wild_spells", None)
    return {**table, "mystery": mystery, "tabletop": tabletop, "seats": seats}


def _renamed(row: Fields, flag: str) -> Fields:
    return {"shown": row.pop(flag, False), **row}


MIGRATIONS = (Migration(table=_onto_the_tabletop),)
