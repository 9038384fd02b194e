"""The rolls that the tray stores: the recent ones, and those that a player has named."""

from rules_py.dice.errors import printable
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.parser import parse
from rules_py.errors import Refusal
from rules_py.limits import MAX_KEPT_ROLLS
from rules_py.saves.kept_rolls import kept_rolls, store_kept_rolls
from rules_py.saves.store import Store
from rules_py.web.widget import Call

RECENT_KEY = "setting/recent-rolls"
MAX_RECENT = 8
MAX_NAME = 30


def recent_rolls(store: Store) -> dict[str, str]:
    """Each recent roll and its last total, newest first. A damaged record counts as empty."""
    match store.get(RECENT_KEY):
        case {"rolls": list(rolls)}:
            return {
                str(entry["expression"]): str(entry["total"])
                for entry in rolls[:MAX_RECENT]
                if isinstance(entry, dict) and entry.keys() >= {"expression", "total"}
            }
    return {}


def remember_roll(store: Store, expression: str, total: str) -> None:
    recent = recent_rolls(store)
    # A roll made again keeps its place, so that its button stays under the finger.
    if expression not in recent:
        recent = {expression: "", **recent}
    recent[expression] = total
    rolls = [{"expression": typed, "total": last} for typed, last in recent.items()]
    store.put(RECENT_KEY, {"rolls": rolls[:MAX_RECENT]})


def edit_kept(call: Call) -> None:
    call.view["keeping"] = True
    call.focus("roll-name" if call.view.get("rolled") else "keeping")


def keep_roll(call: Call, name: str, expression: str) -> None:
    """The name becomes the roll's label, so that its result says what it was for."""
    name, kept = " ".join(printable(name).split()), kept_rolls(call.store)
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"Give the roll a name of up to {MAX_NAME} letters.")
    if name in kept:
        raise Refusal(f"You have a roll called “{name}”. Forget that one, or choose another name.")
    if len(kept) >= MAX_KEPT_ROLLS:
        raise Refusal(f"The tray keeps up to {MAX_KEPT_ROLLS} rolls. Forget one first.")
    dice, _, times = parse(expression)
    labeled = f"{in_notation(dice, times)} # {name}"
    try:
        is_label = parse(labeled).label == name
    except Refusal:
        is_label = False
    if not is_label:
        raise Refusal("That name would be read as dice. Start it with a word, such as “Sword”.")
    store_kept_rolls(call.store, {**kept, name: labeled})
    call.view["keeping"] = False
    call.announce(f"“{name}” is kept in the tray.")
    call.focus(f"kept-{len(kept) + 1}")


def forget_roll(call: Call, name: str) -> None:
    store_kept_rolls(
        call.store, {each: it for each, it in kept_rolls(call.store).items() if each != name}
    )
    call.announce(f"“{name}” is no longer kept.")
    call.focus("keeping")


ACTIONS = (edit_kept, keep_roll, forget_roll)
