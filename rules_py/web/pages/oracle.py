"""A random table that rolls where it is printed.

Its view holds the table and those that it rolls on, so it needs no game.
"""

from collections.abc import Mapping

from rules_py.errors import Refusal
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


def roll(call: Call, column: str = "", modifier: int = 0) -> None:
    tables = decode(dict[str, Oracle], call.view.get("tables", {}))
    answer = roll_on(call, tables, str(call.view.get("id")), [column], modifier)
    call.view.update(answer=encode(answer), throw=call.new_id(), column=column, modifier=modifier)


def show_oracle(
    call: Call,
    id: str = "",
    tables: Mapping[str, Oracle] | None = None,
    answer: Answer | None = None,
    column: str = "",
    modifier: int | None = None,
) -> Context:
    if not tables or id not in tables:
        raise Refusal("There is no random table here. Try reloading the page.")
    oracle = tables[id]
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
        "modifier": oracle.usual_modifier if modifier is None else modifier,
    }


# Nothing is kept, or a table from before a new release would take the place of the printed one.
WIDGET = Widget(
    "oracle",
    show_oracle,
    [roll],
    fleeting=["id", "tables", "answer", "throw", "column", "modifier"],
)
