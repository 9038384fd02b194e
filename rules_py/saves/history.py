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
from rules_py.saves.formats import stamped, unstamped
from rules_py.saves.store import Store
from rules_py.shapes import Count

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


@dataclass(frozen=True)
class Patch:
    """The fields of one document that a move changed."""

    key: str
    before: dict[str, object]
    after: dict[str, object]


@dataclass(frozen=True)
class Step:
    label: str
    patches: tuple[Patch, ...]
    first_line: Count
    lines: Count
    typed_in: str = ""  # the box whose typing made it, so that more typing can join it


def patch_between(before: Document, after: Document) -> Patch:
    old, new = before.body, after.body
    changed = [name for name in new if old[name] != new[name]]
    return Patch(
        after.key, {name: old[name] for name in changed}, {name: new[name] for name in changed}
    )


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
        keys = [self._line_key(number) for number in numbers]
        self._store.need(*keys)
        return [_read_line(body) for body in map(self._store.get, keys) if body is not None]

    def record(
        self, patches: Iterable[Patch], lines: Sequence[Line], typed_in: str = "", part_of: str = ""
    ) -> None:
        """Note a move that was made, as one step. It takes the place of anything undone.

        A run of typing in the box `typed_in` is one step in all. So is a run of moves that
        are `part_of` the same thing, which names the step.
        """
        ledger = self.ledger
        changes = tuple(each for each in patches if each.after)
        run = part_of or typed_in
        if not lines and (not changes or self._joins_last_step(changes, run)):
            return
        unsaid = "what was typed" if typed_in else "an edit that the journal does not show"
        label = _clipped(lines[0].text if lines else part_of or unsaid, LABEL_LENGTH)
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
            self._store.put(self._line_key(number), stamped(_fitted(line)))
        ledger = replace(ledger, lines=ledger.lines + len(lines), fresh=len(lines) or ledger.fresh)
        self._store.put(f"ledger/{self._id}", stamped(ledger))

    def undo(self, shelf: Shelf | None = None) -> Line:
        ledger = self.ledger
        if ledger.done == ledger.oldest:
            raise Refusal("There is nothing to undo.")
        return self._turn(ledger.done - 1, replace(ledger, done=ledger.done - 1), undoing=True)

    def expect_undo(self) -> None:
        if done := self.ledger.done:
            self._store.expect(self._step_key(done - 1))

    def redo(self, shelf: Shelf | None = None) -> Line:
        ledger = self.ledger
        if ledger.done == ledger.newest:
            raise Refusal("There is nothing to redo.")
        return self._turn(ledger.done, replace(ledger, done=ledger.done + 1), undoing=False)

    def erase(self) -> None:
        prefixes = f"journal/{self._id}/", f"step/{self._id}/"
        self._store.need(*prefixes)
        for prefix in prefixes:
            for key in self._store.under(prefix):
                self._store.delete(key)
        self._store.delete(f"ledger/{self._id}")

    def start_with(self, lines: Sequence[Line]) -> None:
        """Begin an empty history with a journal from elsewhere."""
        self.write(lines, Ledger())
        ledger = Ledger(lines=len(lines), fresh=min(len(lines), 1))
        self._store.put(f"ledger/{self._id}", stamped(ledger))

    def _joins_last_step(self, patches: Sequence[Patch], typed_in: str) -> bool:
        ledger = self.ledger
        if not typed_in or not ledger.oldest < ledger.done == ledger.newest:
            return False
        key = self._step_key(ledger.done - 1)
        last = unstamped("undo step", Step, self._store.get(key))
        if last.typed_in != typed_in:
            return False
        joined = {each.key: each for each in last.patches}
        for patch in patches:
            old = joined.get(patch.key, patch)
            joined[patch.key] = Patch(patch.key, patch.before | old.before, old.after | patch.after)
        self._store.put(key, stamped(replace(last, patches=tuple(joined.values()))))
        return True

    def _turn(self, number: int, ledger: Ledger, undoing: bool) -> Line:
        step = unstamped("undo step", Step, self._store.get(self._step_key(number)))
        line_keys = [self._line_key(step.first_line + offset) for offset in range(step.lines)]
        self._store.need(*line_keys, *(patch.key for patch in step.patches))
        for patch in step.patches:
            self._apply(patch, undoing)
        for key in line_keys:
            if isinstance(body := self._store.get(key), dict):
                self._store.put(key, {**body, "undone": undoing})
        line = Line(f"{'Undone' if undoing else 'Redone'}: {step.label}", kind="correction")
        self.write([line], ledger)
        return line

    def _apply(self, patch: Patch, undoing: bool) -> None:
        expected, wanted = (patch.after, patch.before) if undoing else (patch.before, patch.after)
        verb = "undone" if undoing else "redone"
        body = self._store.get(patch.key)
        if not isinstance(body, dict):
            raise Refusal(f"That move cannot be {verb}: a character in it has been deleted.")
        if edited := [name for name in expected if body.get(name) != expected[name]]:
            raise Refusal(
                f"That move cannot be {verb}: it would erase a later edit to "
                f"{body.get('name') or 'a character'} ({', '.join(edited).replace('_', ' ')}). "
                "Correct the number by hand instead."
            )
        self._store.put(patch.key, {**body, **wanted})

    def _line_key(self, number: int) -> str:
        return f"journal/{self._id}/{number:07}"

    def _step_key(self, number: int) -> str:
        return f"step/{self._id}/{number:07}"


def _clipped(text: str, length: int = MAX_TEXT) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _fitted(line: Line) -> Line:
    """A line that quotes a very long name must still be short enough to read back."""
    changes = (Change(*map(_clipped, (it.what, it.before, it.after))) for it in line.changes)
    return replace(line, text=_clipped(line.text), changes=tuple(changes))


def _read_line(body: object) -> Line:
    try:
        return unstamped("journal line", Line, body)
    except Refusal as refusal:
        return Line(f"A line here cannot be read. {refusal.message}", kind="correction")
