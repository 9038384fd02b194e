"""A roll on a random table from a page, in a book and at a table alike."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules_py.dice.digit_dice import digit_count
from rules_py.dice.notation.parser import parse
from rules_py.dice.rollers import RandomRoller, typed_roller
from rules_py.errors import Refusal
from rules_py.limits import MAX_TEXT
from rules_py.oracles.decks import Drawn, cards_left
from rules_py.oracles.oracle import Oracle
from rules_py.oracles.rolling import Answer, consult
from rules_py.web.widget import Call
from rules_py.words import series


def roll_on(
    call: Call,
    oracles: Mapping[str, Oracle],
    table: str,
    columns: Sequence[str],
    modifier: int,
    drawn: Drawn,
    no_repeats: bool,
) -> Answer:
    """Roll and announce. Real dice give the table's own roll, and may give those inside it.

    With `no_repeats`, any table is drawn from as a deck is.
    """
    if table in oracles and (no_repeats or oracles[table].deck):
        oracles = {**oracles, table: replace(oracles[table], deck=True)}
        if not cards_left(table, oracles[table], drawn, modifier):
            raise Refusal(f"Every row of {oracles[table].title} has been drawn. Tap Reshuffle.")
    faces, chance = call.request.faces, RandomRoller(call.chance)
    if table in oracles and digit_count(parse(oracles[table].notation).expression):
        faces = re.sub(r"(?<=\d)(?=\d)", " ", faces)  # a d66 is read out as "35"
    call.roller = roller = typed_roller(faces, chance)
    inner = roller.topped_up()
    answer = consult(
        oracles, table, roller, columns=columns, modifier=modifier, inner_roller=inner, drawn=drawn
    )
    roller.finish()
    if len(answer.line.text) > MAX_TEXT:
        raise Refusal(f"That result is past the limit of {MAX_TEXT:,} characters. Roll again.")
    rolls = answer.results if oracles[table].each_column else answer.results[:1]
    totals = f", rolled {series(each.total for each in rolls)}" if oracles[table].needs_dice else ""
    call.announce(f"{answer.title}{totals}: {answer.text}")
    return answer
