"""Random tables at a game's table. A roll is the GM's alone until it is added to the journal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from rules_py.errors import Refusal
from rules_py.flaws import Misfit
from rules_py.oracles.decks import Drawn, cards_left
from rules_py.oracles.rolling import Answer
from rules_py.shapes import decode, encode
from rules_py.web.drawing.results import drawn_result
from rules_py.web.open_table import find_table, opened
from rules_py.web.pages.oracles.rolling import roll_on
from rules_py.web.widget import Action, Call, Context


@dataclass(frozen=True)
class PrivateRoll:
    spot: str
    """The id of the control that made the roll. The roll is shown beside that control."""
    throw: str
    table: str
    modifier: int
    columns: tuple[str, ...]
    answer: Answer
    """The answer's `drawn` has only the decks that this roll drew from."""
    no_repeats: bool = False


def roll_oracle(
    call: Call,
    table: str = "",
    spot: str = "",
    columns: Mapping[str, str] | None = None,
    modifiers: Mapping[str, int] | None = None,
    no_repeats: bool = False,
) -> None:
    """Roll for the GM alone.

    `columns` and `modifiers` are by table, as a form may offer several.
    """
    if not table:  # Enter was pressed in a form that offers several
        raise Refusal("Now choose the table that these faces are for.")
    wanted, modifier = (columns or {}).get(table, "").split(), (modifiers or {}).get(table, 0)
    found = opened(find_table(call))
    before = found.document.value.tabletop.drawn
    answer = roll_on(call, call.rules.oracles, table, wanted, modifier, before, no_repeats)
    changed = {pile: gone for pile, gone in answer.drawn.items() if before.get(pile) != gone}
    if changed:
        found.make("mark_rows_drawn", {"drawn": encode(answer.drawn)})
    answer = replace(answer, drawn=changed)
    rolled = PrivateRoll(spot, call.new_id(), table, modifier, tuple(wanted), answer, no_repeats)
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


def reshuffle_oracle(call: Call, table: str, spot: str) -> None:
    opened(find_table(call)).make("reshuffle_rows", {"table": table})
    call.announce("Reshuffled. Every row can come up again.")
    call.focus(f"{spot}-{table}")


def oracle_context(call: Call, drawn: Drawn) -> Context:
    """The context for the macros of `oracles.html`. Without this context, they draw nothing."""
    rolled, oracles = _private_roll(call), call.rules.oracles
    # A card that was put back, by Undo or by a reshuffle, is no longer on show.
    is_put_back = rolled and any(
        not set(gone) <= set(drawn.get(pile, ())) for pile, gone in rolled.answer.drawn.items()
    )
    in_use = {pile.partition(".")[0] for pile in drawn} & oracles.keys()
    return {
        "private_roll": None if is_put_back else rolled,
        "no_repeats": bool(rolled and rolled.no_repeats),
        "cards_left": {
            key: cards_left(key, oracles[key], drawn, oracles[key].usual_modifier) for key in in_use
        },
        "drawn_result": drawn_result,
    }


def _private_roll(call: Call) -> PrivateRoll | None:
    """Read the GM's last roll from the view. A roll kept from another release may no longer fit."""
    if kept := call.view.get("oracle"):
        with suppress(Misfit):
            rolled = decode(PrivateRoll, kept)
            return rolled if rolled.table in call.rules.oracles else None
    return None


ORACLE_ACTIONS: tuple[Action, ...] = (roll_oracle, keep_oracle, drop_oracle, reshuffle_oracle)
