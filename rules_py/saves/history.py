"""A table's journal and its undo steps.

Each line and each step is a record of its own, so a move costs the same in a long campaign
as in a new one.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rules_py.errors import Refusal
from rules_py.journal import Change, Line
from rules_py.limits import MAX_TEXT, UNDO_DEPTH
from rules_py.saves.documents import Document, Shelf
from rules_py.saves.edits import edits_between
from rules_py.saves.formats import stamped, unstamped
from rules_py.saves.steps import Patch, Step, apply, joined
from rules_py.saves.store import Store
from rules_py.shapes import Count
from rules_py.words import shortened

LABEL_LENGTH = 160
# The most lines that are shown of one move.
LATEST = 8


@dataclass(frozen=True)
class Ledger:
    """Where a history stands. Steps `oldest` to `done` can be undone, and on to `newest` redone."""

    lines: Count = 0
    fresh: Count = 0  # how many of the last lines the latest move wrote
    oldest: Count = 0
    done: Count = 0
    newest: Count = 0


def line_key(id: str, number: int) -> str:
    return f"journal/{id}/{number:07}"


def patch_between(before: Document, after: Document) -> Patch:
    return Patch(after.key, tuple(edits_between(before.body, after.body)))


class History:
    def __init__(self, store: Store, id: str) -> None:
        self._store = store
        self._id = id

    @property
    def ledger(self) -> Ledger:
        if (body := self._store.get(f"ledger/{self._id}")) is not None:
            with suppress(Refusal):
                return unstamped("ledger", Ledger, body)
        # Without a ledger the undo steps are out of reach, but the journal must not be overwritten.
        last = self._store.under(f"journal/{self._id}/", last=1)
        return Ledger(lines=sum(int(key.rpartition("/")[2]) + 1 for key in last))

    def lines(self, last: int | None = None) -> list[Line]:
        bodies = self._store.under(f"journal/{self._id}/", last).values()
        return [_read_line(body) for body in bodies]

    def latest(self) -> list[Line]:
        """What the latest move wrote."""
        ledger = self.ledger
        numbers = range(ledger.lines - min(ledger.fresh, LATEST), ledger.lines)
        keys = [line_key(self._id, number) for number in numbers]
        self._store.need(*keys)
        return [_read_line(body) for body in map(self._store.get, keys) if body is not None]

    def ends_with_move(self, lines: int) -> bool:
        """Whether Undo would take back the move that left the journal `lines` long."""
        ledger = self.ledger
        if ledger.lines != lines or ledger.done == ledger.oldest:
            return False
        step = unstamped("undo step", Step, self._store.get(self._step_key(ledger.done - 1)))
        return step.first_line < step.first_line + step.lines == lines

    def record(
        self, patches: Iterable[Patch], lines: Sequence[Line], typed_in: str = "", part_of: str = ""
    ) -> None:
        """Note a move, once its documents are stored, as one step in place of anything undone.

        A run of typing in the box `typed_in` is one step in all. So is a run of moves that
        are `part_of` the same thing, which names the step.
        """
        ledger = self.ledger
        changes = tuple(each for each in patches if each.edits)
        run = part_of or typed_in
        if not lines and (not changes or self._joins_last_step(changes, run)):
            return
        unsaid = "what was typed" if typed_in else "an edit that the journal does not show"
        label = shortened(lines[0].text if lines else part_of or unsaid, LABEL_LENGTH)
        step = Step(label, changes, ledger.lines, len(lines), "" if lines else run)
        done = ledger.done + 1
        oldest = max(ledger.oldest, done - UNDO_DEPTH)
        for number in (*range(ledger.oldest, oldest), *range(done, ledger.newest)):
            self._store.delete(self._step_key(number))
        self._store.put(self._step_key(ledger.done), stamped(step))
        self.write(lines, replace(ledger, oldest=oldest, done=done, newest=done))

    def write(self, lines: Sequence[Line], ledger: Ledger | None = None) -> None:
        """Add lines to the journal."""
        ledger = ledger or self.ledger
        for number, line in enumerate(lines, ledger.lines):
            self._store.put(line_key(self._id, number), stamped(_fitted(line)))
        ledger = replace(ledger, lines=ledger.lines + len(lines), fresh=len(lines) or ledger.fresh)
        self._store.put(f"ledger/{self._id}", stamped(ledger))

    def undo(self, shelf: Shelf) -> Line:
        ledger = self.ledger
        if ledger.done == ledger.oldest:
            raise Refusal("There is nothing to undo.")
        return self._turn(
            shelf, ledger.done - 1, replace(ledger, done=ledger.done - 1), undoing=True
        )

    def expect_undo(self) -> None:
        if done := self.ledger.done:
            self._store.expect(self._step_key(done - 1))

    def redo(self, shelf: Shelf) -> Line:
        ledger = self.ledger
        if ledger.done == ledger.newest:
            raise Refusal("There is nothing to redo.")
        return self._turn(shelf, ledger.done, replace(ledger, done=ledger.done + 1), undoing=False)

    def start_with(self, lines: Sequence[object], ledger: object, steps: Sequence[object]) -> None:
        """Begin an empty history with the bodies of another. Steps that do not fit are left out."""
        standing = Ledger(lines=len(lines), fresh=min(len(lines), 1))
        with suppress(Refusal):
            given = unstamped("ledger", Ledger, ledger)
            counted = (given.lines, given.newest - given.oldest) == (len(lines), len(steps))
            if counted and given.oldest <= given.done <= given.newest:
                standing = given
        journal = {line_key(self._id, number): body for number, body in enumerate(lines)}
        self._store.put_under(f"journal/{self._id}/", journal)
        for number, body in zip(range(standing.oldest, standing.newest), steps, strict=False):
            self._store.put(self._step_key(number), body)
        self._store.put(f"ledger/{self._id}", stamped(standing))

    def _joins_last_step(self, patches: Sequence[Patch], run: str) -> bool:
        ledger = self.ledger
        if not run or not ledger.oldest < ledger.done == ledger.newest:
            return False
        key = self._step_key(ledger.done - 1)
        with suppress(Refusal):  # a step that cannot be read must not stop play
            last = unstamped("undo step", Step, self._store.get(key))
            if last.run == run and (both := joined(self._store, last.patches, patches)):
                self._store.put(key, stamped(replace(last, patches=tuple(both))))
                return True
        return False

    def _turn(self, shelf: Shelf, number: int, ledger: Ledger, undoing: bool) -> Line:
        step = unstamped("undo step", Step, self._store.get(self._step_key(number)))
        line_keys = [line_key(self._id, step.first_line + offset) for offset in range(step.lines)]
        self._store.need(*line_keys, *(patch.key for patch in step.patches))
        verb = "Undone" if undoing else "Redone"
        for patch in step.patches:
            apply(shelf, patch.reversed() if undoing else patch, verb.lower())
        for key in line_keys:
            if isinstance(body := self._store.get(key), dict):
                self._store.put(key, {**body, "undone": undoing})
        line = Line(f"{verb}: {step.label}", kind="correction")
        self.write([line], ledger)
        return line

    def _step_key(self, number: int) -> str:
        return f"step/{self._id}/{number:07}"


def _clipped(text: str) -> str:
    return shortened(text, MAX_TEXT)


def _fitted(line: Line) -> Line:
    """A line that quotes a very long name must still be short enough to read back."""
    changes = (Change(*map(_clipped, (it.what, it.before, it.after))) for it in line.changes)
    return replace(line, text=_clipped(line.text), changes=tuple(changes))


def _read_line(body: object) -> Line:
    try:
        return unstamped("journal line", Line, body)
    except Refusal as refusal:
        return Line(f"A line here cannot be read. {refusal.message}", kind="correction")
