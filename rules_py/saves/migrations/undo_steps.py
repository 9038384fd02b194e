"""Upgrading the undo steps that change a document, when that document is upgraded.

A step holds parts of documents, which no migration can read. So the document is wound back
through its steps, each whole version is upgraded, and each step is worked out again.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from rules_py.errors import Refusal
from rules_py.game import AnyGame
from rules_py.saves.formats import FORMAT, game_upgrades, stamped, unstamped, upgraded_fields
from rules_py.saves.json_diff import edited, edits_between
from rules_py.saves.ledger import Ledger, Patch, Step, builder_history, step_key
from rules_py.saves.store import Body, Store


def is_outdated(game: AnyGame, kind: str, body: object) -> bool:
    """Whether reading a stored body changes its fields, so that its steps no longer fit."""
    if not isinstance(body, dict) or body.get("format") not in range(1, FORMAT + 1):
        return False
    version = body.get("game_version", 1)
    by_game = type(version) is int and game_upgrades(game, kind, version)
    return bool(by_game) or (kind == "table" and body["format"] < FORMAT)


def upgrade_steps(store: Store, game: AnyGame, key: str, body: Body) -> None:
    """Upgrade a document's undo steps.

    Call this before overwriting the outdated `body` at `key`.
    """
    kind, _, id = key.partition("/")
    histories = [id]
    if kind == "character":
        tables = store.under("table/").items()
        histories += [builder_history(id), *(it[6:] for it, table in tables if id in str(table))]
    store.need(*(query for each in histories for query in (f"ledger/{each}", f"step/{each}/")))
    for each in histories:
        with suppress(Refusal):  # a history that cannot be read says so when Undo is tapped
            _upgrade_history(store, each, key, body, partial(upgraded_fields, game, kind))


def _upgrade_history(
    store: Store, id: str, key: str, body: Body, upgrade: Callable[[object], Body]
) -> None:
    ledger = unstamped("ledger", Ledger, store.get(f"ledger/{id}"))
    numbers = range(ledger.oldest, ledger.newest)
    steps = [unstamped("undo step", Step, store.get(step_key(id, at))) for at in numbers]
    done, undone = steps[: ledger.done - ledger.oldest], steps[ledger.done - ledger.oldest :]
    done = _rewritten(done[::-1], key, body, upgrade, backward=True)[::-1]
    undone = _rewritten(undone, key, body, upgrade, backward=False)
    for number, step in zip(numbers, [*done, *undone], strict=True):
        store.put(step_key(id, number), stamped(step))


def _rewritten(
    steps: list[Step], key: str, body: Any, upgrade: Callable[[object], Body], backward: bool
) -> list[Step]:
    """Rewrite each step for the upgraded document. `steps` lead away from `body`, in order."""
    found = []
    for step in steps:
        patches = list(step.patches)
        for at, patch in enumerate(patches):
            if patch.key != key:
                continue
            away = patch.reversed() if backward else patch
            with suppress(LookupError, Refusal):  # it fitted no better before
                body = edited(body, away.edits)
                # Start from the step's own values, so that a later edit to the same place still
                # blocks Undo.
                start = edited(body, away.reversed().edits)
                away = Patch(key, tuple(edits_between(upgrade(start), upgrade(body))))
                patches[at] = away.reversed() if backward else away
        found.append(replace(step, patches=tuple(patches)))
    return found
