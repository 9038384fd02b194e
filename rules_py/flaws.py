"""Flaws in data: each has a cause, and the path that leads to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from rules_py.errors import Refusal

Path = tuple[str | int, ...]
"""The keys that lead to a place in data."""


@dataclass(frozen=True)
class Flaw:
    """Something wrong in data, and the keys that lead to it."""

    path: Path
    cause: str
    plainly: str = field(default="", compare=False)
    """The cause in a player's words, to follow a box's label, such as "needs a whole number"."""
    warning: bool = False
    """Whether the game can be built all the same."""

    def __str__(self) -> str:
        place = ".".join(str(key)[:40] for key in self.path)
        return f"{place}: {self.cause}" if place else self.cause


class Misfit(Refusal):
    """Data that does not have the declared shape.

    If unknown keys are the only flaw, `value` holds the data as read without them, so that checking
    can go on.
    """

    def __init__(self, flaws: list[Flaw], value: Any = None) -> None:
        message = str(flaws[0])
        super().__init__(message if message.endswith("?") else f"{message}.")
        self.flaws = flaws
        self.value = value


def did_you_mean(word: object, known: Iterable[object]) -> str:
    """Suggest the closest known word, as the end of a message. Return "" if none is close."""
    from difflib import get_close_matches  # slow to import, and needed only after a mistake

    close = get_close_matches(str(word)[:80].lower(), [str(each) for each in known], n=1)
    return f". Did you mean “{close[0]}”?" if close else ""
