"""A table's journal and its undo steps.

Each line and each step is a record of its own, so a move costs no more as the journal grows.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from rules_py.errors import Refusal
from rules_py.journal import Change, Line
from rules_py.limits import MAX_TEXT, UNDO_DEPTH
from rules_py.saves.documents import DocumentShelf
from rules_py.saves.formats import stamped, unstamped
from rules_py.saves.ledger import Ledger, Patch, Step, step_key
from rules_py.saves.steps import apply, joined, patched
from rules_py.saves.store import Store
from rules_py.words import shortened

LABEL_LENGTH = 160
# The most lines that are shown of one move.
LATEST = 8
_SELDOM_SET = ("notable", "picture_id", "day", "turns")

_read_ledger = partial(unstamped, "ledger", Ledger)
_read_step = partial(unstamped, "undo step", Step)


@dataclass(frozen=True, kw_only=True)
class Deed:
    """Who made a move and how. The history uses this to decide whether the move is an undo step."""

    by: str = ""
    """The character whose player made the move. It is empty for a move made on this device."""
    typed_in: str = ""
    """The text box in which the player typed, if typing made the move."""
    part_of: str = ""
    label: str = ""
    """Undo's name for the move, if the move writes no line and is not `part_of` anything."""
    outside_undo: bool = False


def line_key(id: str, number: int) -> str:
    return f"journal/{id}/{number:07}"


class History:
    def __init__(self, store: Store, id: str, now: str = "") -> None:
        """`now`, by the device's own clock, dates the lines that are written."""
        self._store = store
        self._id = id
        self._now = now

    @property
    def ledger(self) -> Ledger:
        with suppress(Refusal):
            return self._store.value(f"ledger/{self._id}", _read_ledger)
        # Without a ledger the undo steps are out of reach, but the journal must not be overwritten.
        last = self._store.under(f"journal/{self._id}/", last=1)
        return Ledger(lines=sum(int(key.rpartition("/")[2]) + 1 for key in last))

    def lines(self, last: int | None = None) -> list[Line]:
        bodies = self._store.under(f"journal/{self._id}/", last).values()
        return [read_line(body) for body in bodies]

    def latest(self) -> list[Line]:
        """The lines that the latest move wrote."""
        ledger = self.ledger
        numbers = range(ledger.lines - min(ledger.fresh, LATEST), ledger.lines)
        keys = [line_key(self._id, number) for number in numbers]
        self._store.need(*keys)
        return [read_line(body) for body in map(self._store.get, keys) if body is not None]

    def next_steps(self) -> tuple[Step | None, Step | None]:
        """The step that Undo would take back, and the one that Redo would make again."""
        ledger = self.ledger
        # With their neighbors at hand, an undo takes one trip to storage.
        near = range(max(ledger.done - 2, ledger.oldest), min(ledger.done + 2, ledger.newest))
        self._store.need(*(self._step_key(it) for it in near if it - ledger.done in (-1, 0)))
        for number in near:
            self._store.expect(self._step_key(number))
        undo, redo = (
            self._step(at) if at in near else None for at in (ledger.done - 1, ledger.done)
        )
        return undo, redo

    def ends_with_move(self, lines: int) -> bool:
        """Whether Undo would take back the move that left the journal `lines` long."""
        step, _ = self.next_steps()
        is_last = step is not None and step.first_line < step.first_line + step.lines == lines
        return is_last and self.ledger.lines == lines

    def record(self, patches: Iterable[Patch], lines: Sequence[Line], deed: Deed) -> None:
        """Record a move as one undo step, after its documents are stored, and drop any undone
        steps.

        A run of typing in one box becomes a single step, and so does a run of moves that are part
        of the same thing. Typing that comes from a guest's phone leaves no step.
        """
        ledger = self.ledger
        changes = tuple(each for each in patches if each.edits)
        if not lines and (not changes or deed.outside_undo or (deed.by and deed.typed_in)):
            return None
        ledger = replace(ledger, player_steps=ledger.player_steps + bool(deed.by))
        run = "" if lines else deed.part_of or deed.typed_in
        if self._joins_last_step(changes, run, deed.by):
            return self.write((), ledger)
        label = lines[0].text if lines else deed.part_of or deed.label or "the last change"
        private = not (lines or deed.part_of)
        label = shortened(label, LABEL_LENGTH)
        step = Step(label, changes, ledger.lines, len(lines), run, deed.by, private)
        done = ledger.done + 1
        oldest = max(ledger.oldest, done - UNDO_DEPTH)
        for number in (*range(ledger.oldest, oldest), *range(done, ledger.newest)):
            self._store.delete(self._step_key(number))
        self._store.put(self._step_key(ledger.done), stamped(step))
        gm_moves = ledger.gm_moves + bool(lines and not deed.by)
        return self.write(
            lines, replace(ledger, oldest=oldest, done=done, newest=done, gm_moves=gm_moves)
        )

    def write(self, lines: Sequence[Line], ledger: Ledger | None = None) -> None:
        """Add lines to the journal."""
        ledger = ledger or self.ledger
        ledger = ledger.writing_at(self._now) if lines and self._now else ledger
        for number, line in enumerate(lines, ledger.lines):
            dated = replace(_fitted(line), day=ledger.day)
            self._store.put(line_key(self._id, number), line_body(dated))
        ledger = replace(ledger, lines=ledger.lines + len(lines), fresh=len(lines) or ledger.fresh)
        self._store.put(f"ledger/{self._id}", stamped(ledger))

    def undo(self, shelf: DocumentShelf) -> Line:
        return self._turn(shelf, undoing=True)

    def redo(self, shelf: DocumentShelf) -> Line:
        return self._turn(shelf, undoing=False)

    def start_with(self, lines: Sequence[object], ledger: object, steps: Sequence[object]) -> None:
        """Begin an empty history with the bodies of another. Steps that do not fit are left out."""
        standing = Ledger(lines=len(lines), fresh=min(len(lines), 1))
        with suppress(Refusal):
            given = _read_ledger(ledger)
            counted = (given.lines, given.newest - given.oldest) == (len(lines), len(steps))
            if counted and given.oldest <= given.done <= given.newest:
                standing = given
        journal = {line_key(self._id, number): body for number, body in enumerate(lines)}
        self._store.put_under(f"journal/{self._id}/", journal)
        for number, body in zip(range(standing.oldest, standing.newest), steps, strict=False):
            self._store.put(self._step_key(number), body)
        self._store.put(f"ledger/{self._id}", stamped(standing))

    def _joins_last_step(self, patches: Sequence[Patch], run: str, by: str) -> bool:
        ledger = self.ledger
        if not run or not ledger.oldest < ledger.done == ledger.newest:
            return False
        last = self._step(ledger.done - 1)
        if last is None or (last.run, last.by) != (run, by):
            return False
        if both := joined(self._store, last.patches, patches):
            step = replace(last, patches=tuple(both))
            self._store.put(self._step_key(ledger.done - 1), stamped(step))
        return bool(both)

    def _turn(self, shelf: DocumentShelf, undoing: bool) -> Line:
        step = self._turning(undoing)
        self._store.need(*(patch.key for patch in step.patches))
        for document in filter(None, (patched(shelf, patch) for patch in step.patches)):
            shelf.upgrade(document)
        step, ledger = self._turning(undoing), self.ledger
        line_keys = [line_key(self._id, step.first_line + offset) for offset in range(step.lines)]
        self._store.need(*line_keys)
        verb = "Undone" if undoing else "Redone"
        for patch in step.patches:
            apply(shelf, patch.reversed() if undoing else patch, verb.lower())
        for key in line_keys:
            if isinstance(body := self._store.get(key), dict):
                self._store.put(key, {**body, "undone": undoing})
        turns = dict.fromkeys(range(step.first_line, step.first_line + step.lines), undoing)
        line = Line(f"{verb}: {step.label}", kind="correction", turns=turns)
        done, gm_moves = ledger.done + (-1 if undoing else 1), ledger.gm_moves + (not step.private)
        self.write([] if step.private else [line], replace(ledger, done=done, gm_moves=gm_moves))
        return line

    def _turning(self, undoing: bool) -> Step:
        ledger = self.ledger
        if ledger.done == (ledger.oldest if undoing else ledger.newest):
            raise Refusal(f"There is nothing to {'undo' if undoing else 'redo'}.")
        return self._store.value(self._step_key(ledger.done - undoing), _read_step)

    def _step(self, number: int) -> Step | None:
        with suppress(Refusal):  # a step that cannot be read must not stop play
            return self._store.value(self._step_key(number), _read_step)
        return None

    def _step_key(self, number: int) -> str:
        return step_key(self._id, number)


def _clipped(text: str) -> str:
    return shortened(text, MAX_TEXT)


def _fitted(line: Line) -> Line:
    """Clip a line's texts, so that a line which quotes a very long name can still be read back."""
    changes = (Change(*map(_clipped, (it.what, it.before, it.after))) for it in line.changes)
    return replace(line, text=_clipped(line.text), changes=tuple(changes))


def line_body(line: Line) -> dict[str, object]:
    """Encode a line without its empty rare fields, because a campaign has thousands of lines."""
    return {key: it for key, it in stamped(line).items() if key not in _SELDOM_SET or it}


def read_line(body: object) -> Line:
    try:
        return unstamped("journal line", Line, body)
    except Refusal as refusal:
        return Line(f"A line here cannot be read. {refusal.message}", kind="correction")
