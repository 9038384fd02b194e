"""Choosing and editing the mystery. The mystery is secret, so only a found clue writes a line."""

from dataclasses import replace
from typing import Any, Literal

from rules_py.errors import Refusal
from rules_py.games.wizarding.aims import the_mystery
from rules_py.games.wizarding.mystery import Clue, Lead, WrittenMystery
from rules_py.games.wizarding.rules import Outcome, WizardingPlay, WizardingRules
from rules_py.games.wizarding.skeleton import roll_skeleton
from rules_py.games.wizarding.state import Ordinal
from rules_py.moves import move
from rules_py.tabletop.adventures import by_name, with_adventure
from rules_py.tabletop.revealing import revealed

Leads = Literal["clues", "suspects"]

editing = move(aimed_at=the_mystery)


@editing
def write_mystery(
    play: WizardingPlay, field: Literal["title", "hook", "truth"], text: str
) -> Outcome:
    return _changed(play, {field: text})


@editing
def write_plan(play: WizardingPlay, chapter: Ordinal, text: str) -> Outcome:
    return _changed(play, {"plans": {**play.table.mystery.plans, chapter: text}})


@editing
def write_lead(
    play: WizardingPlay, kind: Leads, key: str, field: Literal["text", "note"], text: str
) -> Outcome:
    """Edit a clue or a suspect. Writing under the mystery's `new_key` adds one."""
    mystery = play.table.mystery
    if key == mystery.new_key(kind):
        blank = Clue() if kind == "clues" else Lead()
        play, _ = _changed(play, {kind: {**getattr(mystery, kind), key: blank}})
    return _row_changed(play, kind, key, {field: text})


@editing
def settle_lead(play: WizardingPlay, kind: Leads, key: str, settled: bool) -> Outcome:
    if kind == "clues":
        return reveal_clue(play, key, settled)
    return _row_changed(play, kind, key, {"settled": settled})


@editing
def reveal_clue(play: WizardingPlay, key: str, shown: bool = True, to: str = "") -> Outcome:
    clues = _rows_with(play, "clues", key)
    clue, lines = revealed(play, clues[key], shown, to)
    return _changed(play, {"clues": {**clues, key: clue}})[0], lines


@editing
def remove_from_mystery(play: WizardingPlay, kind: Leads, key: str) -> Outcome:
    rows = _rows_with(play, kind, key)
    return _changed(play, {kind: {each: it for each, it in rows.items() if each != key}})


def replace_mystery(play: WizardingPlay, ready_made: bool, adventure: str = "") -> Outcome:
    """Start a blank mystery, or a ready-made one: by default, the first."""
    if not ready_made:
        return _start(play, WrittenMystery())
    mysteries = ready_mysteries(play.rules)
    key = adventure or next(iter(mysteries), "")
    if key not in mysteries:
        raise Refusal("This edition has no such ready-made mystery.")
    return _start(play, mysteries[key])


def load_adventure(play: WizardingPlay, adventure: str) -> Outcome:
    return replace_mystery(play, bool(adventure), adventure)


def roll_mystery(play: WizardingPlay) -> Outcome:
    return _start(play, roll_skeleton(play.rules, play.roller))


def ready_mysteries(rules: WizardingRules) -> dict[str, WrittenMystery]:
    """List the mysteries by adventure id.

    The mystery of `samples.yaml` has no id, and comes first.
    """
    sample = {"": rules.samples.mystery} if rules.samples.mystery else {}
    return sample | {key: each.as_mystery(key) for key, each in rules.adventures.items()}


def _start(play: WizardingPlay, mystery: WrittenMystery) -> Outcome:
    sample = play.rules.samples.mystery
    written = [each.as_person() for each in sample.cast] if sample else []
    people = by_name(play, (each.as_person() for each in mystery.cast))
    adventure = mystery.adventure if mystery.adventure in play.rules.adventures else ""
    play = with_adventure(play, adventure, people, written)
    return play.with_table(mystery=mystery.begun(play.occasion)), []


def _row_changed(play: WizardingPlay, kind: Leads, key: str, changes: dict[str, Any]) -> Outcome:
    rows = _rows_with(play, kind, key)
    return _changed(play, {kind: {**rows, key: replace(rows[key], **changes)}})


def _rows_with(play: WizardingPlay, kind: Leads, key: str) -> dict[str, Any]:
    rows: dict[str, Any] = getattr(play.table.mystery, kind)
    if key not in rows:
        raise Refusal("That is no longer in the mystery.")
    return rows


def _changed(play: WizardingPlay, changes: dict[str, Any]) -> Outcome:
    return play.with_table(mystery=replace(play.table.mystery, **changes)), []
