"""Undo and Redo, as the table, the sheet and the builder all offer them."""

from collections.abc import Iterable
from contextlib import suppress

from rules_py.errors import Refusal
from rules_py.saves import dossiers
from rules_py.saves.history import Deed, History
from rules_py.saves.json_diff import edited
from rules_py.saves.ledger import Patch, Step
from rules_py.saves.trash import Trash
from rules_py.web.widget import Call, Context
from rules_py.words import shortened

# The key of a sight that says how many steps players had made.
PLAYER_STEPS = "the players' steps"
NAME_LENGTH = 60


def deed_of(call: Call, part_of: str = "") -> Deed:
    """Describe this call's tap or typing for the history. Undo names it after its control."""
    request, name = call.request, shortened(" ".join(call.request.label.split()), NAME_LENGTH)
    if call.view.shows_secrets:  # the name may give one away, once they are hidden again
        label = f"your last {'typing' if request.typed_in else 'change'}"
    elif request.typed_in:
        label = f"your typing in “{name}”" if name else "your typing"
    else:
        label = name and f"your tap on “{name}”"
    return Deed(typed_in=request.typed_in, part_of=part_of, label=label)


def undo(call: Call, history: History) -> None:
    _check_aim(call, history)
    if step := history.next_steps()[0]:
        _bring_back_the_deleted(call, (each.reversed() for each in step.patches))
    call.announce(history.undo(call.shelf).spoken())


def redo(call: Call, history: History) -> None:
    if step := history.next_steps()[1]:
        _bring_back_the_deleted(call, step.patches)
    call.announce(history.redo(call.shelf).spoken())


def context(call: Call, history: History) -> Context:
    call.reply.sight[PLAYER_STEPS] = str(history.ledger.player_steps)
    ledger, (done, undone) = history.ledger, history.next_steps()
    return {
        "can_undo": ledger.done > ledger.oldest,
        "can_redo": ledger.done < ledger.newest,
        "undo_takes": _named(call, done),
        "redo_makes": _named(call, undone),
    }


def _named(call: Call, step: Step | None) -> str:
    if step is None or not step.by or step.lines or step.private:
        return step.label if step else ""
    player = call.shelf.readable("character", [step.by], call.edition).get(step.by)
    return f"{step.label} ({player.called}’s part)" if player else step.label


def _check_aim(call: Call, history: History) -> None:
    now = str(history.ledger.player_steps)
    if call.request.sight.get(PLAYER_STEPS, now) != now:
        raise Refusal(
            "A player did something just as you tapped Undo, so nothing was undone. "
            "Check what Undo will take back now."
        )


def _bring_back_the_deleted(call: Call, patches: Iterable[Patch]) -> None:
    """Restore from the trash any character to whom these patches give a seat back."""
    for patch in (each for each in patches if each.key.startswith("table/")):
        table = call.store.get(patch.key) or {}
        seated = table.get("party", [])
        with suppress(LookupError):  # the step itself then says that it no longer fits
            edits = [each for each in patch.edits if each.path[0] == "party"]
            for who in edited(table, edits)["party"] if edits else ():
                if who not in seated and call.store.get(f"character/{who}") is None:
                    _restore(call, who)


def _restore(call: Call, who: str) -> None:
    trash = Trash(call.shelf)
    entries = (key for key, it in trash.entries().items() if it.id == who and not it.replaced)
    if (entry := next(entries, None)) is None:
        raise Refusal("That move is about a character who has been erased for good, so it stays.")
    dossier, _ = trash.take(entry)
    dossiers.place(call.store, dossier)
    call.announce(f"{dossier.called} is back from “Deleted and replaced”.")
