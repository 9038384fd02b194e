"""Choosing and editing the mystery. It is secret, so none of these moves writes in the journal."""

from collections.abc import Sized
from dataclasses import replace
from typing import Any, Literal

from rules_py.errors import Refusal
from rules_py.games.wizarding.mystery import Lead, Mystery, Person, board_of
from rules_py.games.wizarding.rules import Outcome, WizardingPlay, WizardingRules
from rules_py.games.wizarding.skeleton import roll_skeleton
from rules_py.games.wizarding.state import Ordinal
from rules_py.shapes import Count

Leads = Literal["clues", "suspects"]
Rows = Literal["clues", "suspects", "cast"]


def write_mystery(
    play: WizardingPlay, field: Literal["title", "hook", "truth"], text: str
) -> Outcome:
    return _changed(play, {field: text})


def write_plan(play: WizardingPlay, chapter: Ordinal, text: str) -> Outcome:
    return _changed(play, {"plans": {**play.table.mystery.plans, chapter: text}})


def write_lead(
    play: WizardingPlay, kind: Leads, at: Count, field: Literal["text", "note"], text: str
) -> Outcome:
    """Here and below, `at` counts from 0. Writing just past the last row adds one."""
    return _row_changed(play, kind, at, {field: text}, new=Lead(text=""))


def settle_lead(play: WizardingPlay, kind: Leads, at: Count, settled: bool) -> Outcome:
    return _row_changed(play, kind, at, {"settled": settled})


def write_person(
    play: WizardingPlay, at: Count, field: Literal["name", "about", "secret"], text: str
) -> Outcome:
    return _row_changed(play, "cast", at, {field: text}, new=Person(name=""))


def meet_person(play: WizardingPlay, at: Count, met: bool) -> Outcome:
    return _row_changed(play, "cast", at, {"met": met})


def remove_from_mystery(play: WizardingPlay, kind: Rows, at: Count) -> Outcome:
    rows = getattr(play.table.mystery, kind)
    _require_row(rows, at)
    return _changed(play, {kind: rows[:at] + rows[at + 1 :]})


def replace_mystery(play: WizardingPlay, ready_made: bool, adventure: str = "") -> Outcome:
    """Start a blank mystery, or a ready-made one: by default, the first."""
    if not ready_made:
        return _start(play, Mystery())
    mysteries = ready_mysteries(play.rules)
    key = adventure or next(iter(mysteries), "")
    if key not in mysteries:
        raise Refusal("This edition has no such ready-made mystery.")
    return _start(play, mysteries[key])


def roll_mystery(play: WizardingPlay) -> Outcome:
    return _start(play, roll_skeleton(play.rules, play.roller))


def ready_mysteries(rules: WizardingRules) -> dict[str, Mystery]:
    """By adventure id. That of `samples.yaml` has no id, and comes first."""
    sample = {"": rules.samples.mystery} if rules.samples.mystery else {}
    return sample | {key: each.as_mystery(key) for key, each in rules.adventures.items()}


def _start(play: WizardingPlay, mystery: Mystery) -> Outcome:
    """Whoever the apprentices have met stays in the cast, in any new part that they have."""
    met = {each.name: each for each in play.table.mystery.cast if each.met}
    cast = [replace(each, met=each.met or each.name in met) for each in mystery.cast]
    names = {each.name for each in cast}
    cast += [each for name, each in met.items() if name not in names]
    return _with(play, replace(mystery, cast=tuple(cast)))


def _row_changed(
    play: WizardingPlay, kind: Rows, at: int, changes: dict[str, Any], new: object = None
) -> Outcome:
    rows = list(getattr(play.table.mystery, kind))
    if new and at == len(rows):
        rows.append(new)
    _require_row(rows, at)
    rows[at] = replace(rows[at], **changes)
    return _changed(play, {kind: tuple(rows)})


def _require_row(rows: Sized, at: int) -> None:
    if at >= len(rows):
        raise Refusal("That is no longer in the mystery.")


def _changed(play: WizardingPlay, changes: dict[str, Any]) -> Outcome:
    return _with(play, replace(play.table.mystery, **changes))


def _with(play: WizardingPlay, mystery: Mystery) -> Outcome:
    return play.with_table(mystery=mystery, board=board_of(mystery)), []
