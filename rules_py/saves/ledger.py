"""The records of a history: its ledger, and its undo steps."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from rules_py.saves.json_diff import Edit
from rules_py.shapes import Count

# A journal that has been silent for this long begins a new sitting.
BREAK = timedelta(hours=6)


@dataclass(frozen=True)
class Ledger:
    """Where a history stands. Steps `oldest` to `done` can be undone, and on to `newest` redone."""

    lines: Count = 0
    fresh: Count = 0  # how many of the last lines the latest move wrote
    oldest: Count = 0
    done: Count = 0
    newest: Count = 0
    gm_moves: Count = 0  # those that the journal tells of, undos too
    player_steps: Count = 0
    written: str = ""  # when the last line was, by the device's own clock
    day: str = ""  # on which the latest sitting began
    day_began: Count = 0  # the number of its first line

    def is_between_sittings(self, now: str) -> bool:
        try:
            return datetime.fromisoformat(now) - datetime.fromisoformat(self.written) >= BREAK
        except (ValueError, TypeError):
            return True

    def writing_at(self, now: str) -> "Ledger":
        """Note that a line is written now.

        A sitting that runs past midnight keeps its first date.
        """
        if now[:10] != self.day and self.is_between_sittings(now):
            return replace(self, written=now, day=now[:10], day_began=self.lines)
        return replace(self, written=now)


@dataclass(frozen=True)
class Patch:
    """The edits that a move made in one document."""

    key: str
    edits: tuple[Edit, ...]

    def reversed(self) -> "Patch":
        return Patch(self.key, tuple(edit.reversed() for edit in self.edits))


@dataclass(frozen=True)
class Step:
    label: str
    patches: tuple[Patch, ...]
    first_line: Count
    lines: Count
    run: str = ""
    """The name of a run of silent moves, such as typing in one box, that may join this step."""
    by: str = ""
    """The character whose player made the move. It is empty for a move made on this device."""
    private: bool = False
    """Whether undoing the step writes no line in the journal, because the move wrote none."""


def builder_history(who: str) -> str:
    """The id of a character's history in the builder.

    The sheet's history has the character's id.
    """
    return f"{who}.builder"


def step_key(id: str, number: int) -> str:
    return f"step/{id}/{number:07}"
