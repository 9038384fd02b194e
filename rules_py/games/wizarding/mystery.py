"""A table's mystery. Players get only the clues that they have been shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from rules_py.state import SECRET, Card, Revealable
from rules_py.tabletop.pieces import ReadyPerson

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Clue(Revealable):
    text: str = ""
    """What the apprentices find. It goes on the board word for word."""
    note: str = field(default="", metadata=SECRET)

    def card(self) -> Card | None:
        return Card("Clue found", self.text) if self.text.strip() else None


@dataclass(frozen=True, kw_only=True)
class Lead:
    """A suspect, or a clue as `samples.yaml` writes it."""

    text: str = ""
    settled: bool = False
    """Whether the suspect is ruled out, or the clue found."""
    note: str = ""
    """For the GM alone."""


@dataclass(frozen=True, kw_only=True)
class Mystery:
    title: str = field(default="", metadata=SECRET)
    hook: str = field(default="", metadata=SECRET)
    """What the apprentices see."""
    truth: str = field(default="", metadata=SECRET)
    """What is really going on."""
    clues: dict[str, Clue] = field(default_factory=dict)
    suspects: dict[str, Lead] = field(default_factory=dict, metadata=SECRET)
    plans: dict[int, str] = field(default_factory=dict, metadata=SECRET)
    """Ideas for Scenes, by Chapter number."""
    occasion: str = field(default="", metadata=SECRET)

    @property
    def is_blank(self) -> bool:
        """Whether another mystery could take its place with nothing lost."""
        words = (self.title, self.hook, self.truth, *self.plans.values())
        return not any((*words, self.clues, self.suspects))

    def new_key(self, kind: str) -> str:
        """The key that the next clue or suspect gets."""
        keys = getattr(self, kind)
        return f"n{max((int(key[1:]) for key in keys if key[1:].isdecimal()), default=0) + 1}"


@dataclass(frozen=True, kw_only=True)
class WrittenMystery:
    """A mystery that is ready to be played."""

    title: str = ""
    hook: str = ""
    """What the apprentices see."""
    truth: str = ""
    """What is really going on."""
    clues: tuple[Lead, ...] = ()
    suspects: tuple[Lead, ...] = ()
    plans: dict[int, str] = field(default_factory=dict)
    """Ideas for Scenes, by Chapter number."""
    cast: tuple[ReadyPerson, ...] = ()
    adventure: str = ""
    """The id of the adventure that it comes from, if any."""

    def begun(self, occasion: str) -> Mystery:
        clues = (Clue(text=it.text, note=it.note, shown=it.settled) for it in self.clues)
        return Mystery(
            title=self.title,
            hook=self.hook,
            truth=self.truth,
            clues=keyed(clues),
            suspects=keyed(self.suspects),
            plans=self.plans,
            occasion=occasion,
        )


def keyed(rows: Iterable[T]) -> dict[str, T]:
    return {f"n{number}": each for number, each in enumerate(rows, 1)}
