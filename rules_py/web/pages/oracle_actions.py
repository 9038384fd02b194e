"""Random tables at a game's table. A roll is the GM's alone until it is added to the journal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.oracles.rolling import Answer
from rules_py.shapes import decode, encode
from rules_py.web.drawing.results import drawn_result
from rules_py.web.open_table import find_table, opened
from rules_py.web.pages.oracle_roll import roll_on
from rules_py.web.widget import Action, Call, Context


@dataclass(frozen=True)
class PrivateRoll:
    spot: str
    """The id of the offer that made it, beside which it is shown."""
    throw: str
    table: str
    modifier: int
    columns: tuple[str, ...]
    answer: Answer


def roll_oracle(
    call: Call,
    table: str = "",
    spot: str = "",
    columns: Mapping[str, str] | None = None,
    modifiers: Mapping[str, int] | None = None,
) -> None:
    """`columns` and `modifiers` are by table, since one form may offer several tables."""
    if not table:  # Enter was pressed in a form that offers several
        raise Refusal("Now choose the table that these faces are for.")
    wanted, modifier = (columns or {}).get(table, "").split(), (modifiers or {}).get(table, 0)
    answer = roll_on(call, call.rules.oracles, table, wanted, modifier, {}, no_repeats=False)
    rolled = PrivateRoll(spot, call.new_id(), table, modifier, tuple(wanted), answer)
    call.view["oracle"] = encode(rolled)


def keep_oracle(call: Call) -> None:
    rolled = _private_roll(call)
    if rolled is None:
        raise Refusal("Roll on a random table first.")
    opened(find_table(call)).make("take_note", {"text": rolled.answer.line.text})
    drop_oracle(call)


def drop_oracle(call: Call) -> None:
    if rolled := _private_roll(call):
        call.focus(f"{rolled.spot}-{rolled.table}")
    call.view["oracle"] = None


def oracle_context(call: Call) -> Context:
    """What the macros of `oracles.html` need. Where it is not given, they draw nothing."""
    return {"private_roll": _private_roll(call), "drawn_result": drawn_result}


def _private_roll(call: Call) -> PrivateRoll | None:
    """One that was kept from another release may no longer fit."""
    if kept := call.view.get("oracle"):
        with suppress(Misfit):
            rolled = decode(PrivateRoll, kept)
            return rolled if rolled.table in call.rules.oracles else None
    return None


ORACLE_ACTIONS: tuple[Action, ...] = (roll_oracle, keep_oracle, drop_oracle)
