"""A random table that rolls where it is printed.

Its view holds the table and those that it rolls on, so it needs no game.
"""

from collections.abc import Mapping

from rules_py.errors import Refusal
from rules_py.oracles.decks import Drawn, cards_left, pile_of
from rules_py.oracles.oracle import Oracle
from rules_py.oracles.results import unrolled
from rules_py.oracles.rolling import Answer
from rules_py.shapes import decode, encode
from rules_py.web.drawing.results import drawn_result
from rules_py.web.pages.oracle_roll import roll_on
from rules_py.web.widget import Call, Context, Widget

# Past either of these, a row's results stand one under another, to fit a phone.
MAX_COLUMNS_ABREAST = 3
MAX_CHARACTERS_ABREAST = 120


def roll(call: Call, column: str = "", modifier: int = 0, no_repeats: bool = False) -> None:
    tables = decode(dict[str, Oracle], call.view.get("tables", {}))
    drawn = decode(dict[str, tuple[str, ...]], call.view.get("drawn", {}))
    answer = roll_on(call, tables, str(call.view.get("id")), [column], modifier, drawn, no_repeats)
    call.view.update(answer=encode(answer), throw=call.new_id(), column=column, modifier=modifier)
    call.view.update(drawn=encode(answer.drawn), no_repeats=no_repeats)


def reshuffle(call: Call) -> None:
    call.view.update(drawn={}, answer=None)
    call.announce("Reshuffled. Every row can come up again.")
    call.focus("roll")


def show_oracle(
    call: Call,
    id: str = "",
    tables: Mapping[str, Oracle] | None = None,
    answer: Answer | None = None,
    column: str = "",
    modifier: int | None = None,
    drawn: Drawn | None = None,
    no_repeats: bool = False,
) -> Context:
    if not tables or id not in tables:
        raise Refusal("There is no random table here. Try reloading the page.")
    oracle = tables[id]
    modifier = oracle.usual_modifier if modifier is None else modifier
    piles = {key: (drawn or {}).get(pile_of(id, oracle, key), ()) for key in oracle.columns}
    piles = piles if no_repeats or oracle.deck else {}
    cells = [[unrolled(cell, tables) for cell in row.cells] for row in oracle.rows]
    longest = max(len("".join(row)) for row in cells)
    wide = len(oracle.columns) > MAX_COLUMNS_ABREAST or longest > MAX_CHARACTERS_ABREAST
    return {
        "oracle": oracle,
        "cells": cells,
        "stacked": wide and len(oracle.columns) > 2,
        "answer": answer,
        "chosen": {(each.row, each.column) for each in answer.results} if answer else set(),
        "column": column,
        "drawn_result": drawn_result,
        "modifier": modifier,
        "no_repeats": no_repeats,
        "gone": {(label, key) for key, labels in piles.items() for label in labels},
        "left": cards_left(id, oracle, drawn or {}, modifier),
    }


# Only what was drawn is kept, or a table from an older release would replace the printed one.
WIDGET = Widget(
    "oracle",
    show_oracle,
    [roll, reshuffle],
    fleeting=["id", "tables", "answer", "throw", "column", "modifier"],
)
