"""A journal's lines: what happened, in a form that can be shown, announced and stored."""

from dataclasses import dataclass, field
from typing import Literal

from rules_py.dice.expression import Dice
from rules_py.dice.roll import Roll
from rules_py.dice.rollers import FATE
from rules_py.shapes import Count

__all__ = ["Change", "Face", "Line", "Tone"]

# Past this many dice, a line gives only their total.
MAX_FACES = 40

Tone = Literal["plain", "good", "bad", "mixed", "dropped"]
"""The color of a verdict or a die."""
Kind = Literal["move", "heading", "subheading", "story", "reveal", "note", "correction"]
"""A `reveal` is something that the GM shows to everyone. A big screen makes a card of it."""


@dataclass(frozen=True)
class Face:
    """One die as it fell. `note` says in words what `tone` shows in color."""

    sides: int
    value: int
    tone: Tone = "plain"
    note: str = ""


@dataclass(frozen=True)
class Change:
    """A value that a move changed, shown under its line."""

    what: str
    before: str
    after: str


@dataclass(frozen=True)
class Line:
    """One entry of a journal, and the result of any roll. It never holds a secret."""

    text: str
    kind: Kind = "move"
    faces: tuple[Face, ...] = ()
    changes: tuple[Change, ...] = ()
    rule: str | None = None
    verdict: str = ""
    """A word or two, such as "Trouble"."""
    tone: Tone = "plain"
    undone: bool = False
    notable: bool = False
    """Whether the story view keeps this move, though it is a roll."""
    picture_id: str = ""
    day: str = ""
    """The date on which this line's sitting began. The journal fills in the date."""
    turns: dict[Count, bool] = field(default_factory=dict, compare=False)
    """On an Undo or Redo line: for each line that was affected, by number, whether it is undone."""

    @property
    def is_story(self) -> bool:
        """Whether the story view shows this line.

        A move counts as story if it is notable, or has a verdict and no dice.
        """
        if self.kind == "move":
            return not self.undone and (self.notable or bool(self.verdict and not self.faces))
        return not self.undone and self.kind != "correction"

    def spoken(self) -> str:
        """The whole line as plain text."""
        parts = [f"{self.verdict}." if self.verdict else "", self.text]
        if self.faces:
            faces = (
                f"{face.value} on a d{face.sides}" + (f" ({face.note})" if face.note else "")
                for face in self.faces
            )
            parts.append(f"Rolled {', '.join(faces)}.")
        parts += [f"{change.what}: {change.before} to {change.after}." for change in self.changes]
        return " ".join(filter(None, parts))


def faces_of(*rolls: Roll) -> tuple[Face, ...]:
    """Turn the dice of some rolls into faces for a line."""
    faces = tuple(
        Face(
            6 if source.faces == FATE else len(source.faces),
            die.value,
            "dropped" if die.dropped else "good" if die.counted else "plain",
            ", ".join(die.notes()) or ("Fate die" if source.faces == FATE else ""),
        )
        for each in rolls
        for source, dice, _ in each.pools
        if isinstance(source, Dice)
        for die in dice
    )
    return faces if len(faces) <= MAX_FACES else ()
