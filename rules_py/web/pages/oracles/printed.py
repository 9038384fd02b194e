"""A random table that rolls where it is printed.

The view holds the table and every table that it rolls on, so the widget needs no game.
"""

from contextlib import suppress
from dataclasses import dataclass, field

from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.oracles.decks import cards_left, pile_of
from rules_py.oracles.oracle import Oracle
from rules_py.oracles.results import unrolled
from rules_py.oracles.rolling import Answer
from rules_py.shapes import decode, encode
from rules_py.web.drawing.results import drawn_result
from rules_py.web.pages.oracles.rolling import roll_on
from rules_py.web.widget import Call, Context, Widget

# Past either of these, a row's results stand one under another, to fit a phone.
MAX_COLUMNS_ABREAST = 3
MAX_CHARACTERS_ABREAST = 120


@dataclass(frozen=True)
class Printed:
    """A table in a page, with the tables that it rolls on and the rows drawn from them."""

    id: str
    tables: dict[str, Oracle]
    drawn: dict[str, tuple[str, ...]] = field(default_factory=dict)
    no_repeats: bool = False


def roll(call: Call, column: str = "", modifier: int = 0, no_repeats: bool = False) -> None:
    it = _printed(call)
    answer = roll_on(call, it.tables, it.id, [column], modifier, it.drawn, no_repeats)
    call.view.update(answer=encode(answer), throw=call.new_id(), column=column, modifier=modifier)
    if answer.drawn:
        call.view["deck"] = encode(Printed(it.id, it.tables, answer.drawn, no_repeats))


def reshuffle(call: Call) -> None:
    it = _printed(call)
    call.view.pop("deck", None)
    call.view.update(id=it.id, tables=encode(it.tables), no_repeats=it.no_repeats, answer=None)
    call.announce("Reshuffled. Every row can come up again.")
    call.focus("roll")


def _printed(call: Call) -> Printed:
    built = {key: call.view[key] for key in ("id", "tables", "no_repeats") if key in call.view}
    with suppress(Misfit):
        if (found := decode(Printed, call.view.get("deck") or built)).id in found.tables:
            return found
    raise Refusal("There is no random table here. Try reloading the page.")


def show_oracle(
    call: Call, answer: Answer | None = None, column: str = "", modifier: int | None = None
) -> Context:
    it = _printed(call)
    tables, oracle = it.tables, it.tables[it.id]
    modifier = oracle.usual_modifier if modifier is None else modifier
    piles = {key: it.drawn.get(pile_of(it.id, oracle, key), ()) for key in oracle.columns}
    piles = piles if it.no_repeats or oracle.deck else {}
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
        "no_repeats": it.no_repeats,
        "gone": {(label, key) for key, labels in piles.items() for label in labels},
        "left": cards_left(it.id, oracle, it.drawn, modifier),
    }


# A kept view replaces the printed one, and would hide an edit to the table. So the view is
# fleeting, except for a deck in use, which is kept whole.
WIDGET = Widget(
    "oracle",
    show_oracle,
    [roll, reshuffle],
    fleeting=["id", "tables", "answer", "throw", "column", "modifier", "no_repeats"],
)
