"""What happened, in a form that can be shown, announced and kept."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "good", "bad", "mixed", "dropped"]


@dataclass(frozen=True)
class Face:
    """One die as it fell. `note` says in words what `tone` shows in color."""

    sides: int
    value: int
    tone: Tone = "plain"
    note: str = ""


@dataclass(frozen=True)
class Change:
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class Line:
    """One entry of a journal, and the result of any roll. It never holds a secret."""

    text: str
    kind: Literal["move", "heading", "subheading", "story", "note", "correction"] = "move"
    faces: tuple[Face, ...] = ()
    changes: tuple[Change, ...] = ()
    rule: str | None = None
    # A verdict of a word or two, such as "Trouble". Worked examples are checked against it.
    verdict: str = ""
    tone: Tone = "plain"
    undone: bool = False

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
