"""Where faces come from: chance, a script, or real dice typed in."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable

from rules_py.errors import Refusal

FATE = range(-1, 2)


class MoreFaces(Refusal):
    """The roll needs a face that was not given."""


def die_name(faces: range) -> str:
    return "Fate die" if faces == FATE else f"d{len(faces)}"


class Roller(ABC):
    """A source of faces. Every rule that rolls is handed one."""

    @abstractmethod
    def face(self, faces: range) -> int:
        """One of `faces`."""

    def roll(self, sides: int) -> int:
        return self.face(range(1, sides + 1))

    def pool(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.roll(sides) for _ in range(count))

    def finish(self) -> None:  # noqa: B027 - only given faces can be left over
        """Refuse if faces were given that the roll did not use."""


class RandomRoller(Roller):
    """Fair dice, from the system's entropy unless handed another source."""

    def __init__(self, chance: random.Random | None = None) -> None:
        self._chance = chance or random.SystemRandom()

    def face(self, faces: range) -> int:
        return self._chance.choice(faces)


class ScriptedRoller(Roller):
    """Gives the listed faces, left to right. `None` leaves that die to chance.

    >>> ScriptedRoller([3, 12]).pool(2, 12)
    (3, 12)
    """

    def __init__(self, faces: Iterable[int | None], chance: Roller | None = None) -> None:
        self._given = list(faces)
        self._used = 0
        self._chance = chance or RandomRoller()

    def face(self, faces: range) -> int:
        if self._used == len(self._given):
            raise MoreFaces(
                f"This roll needs more faces than the {self._used} given. "
                f"Add the next one, for a {die_name(faces)}."
            )
        face = self._given[self._used]
        self._used += 1
        if face is None:
            return self._chance.face(faces)
        if face not in faces:
            raise Refusal(
                f"Face {self._used} is {face}, but a {die_name(faces)} "
                f"shows {faces[0]} to {faces[-1]}."
            )
        return face

    def finish(self) -> None:
        if self._used < len(self._given):
            raise Refusal(f"Too many faces: this roll takes {self._used}, not {len(self._given)}.")


def typed_roller(text: str, chance: Roller | None = None) -> Roller:
    """The roller for a "real dice" box: its faces, or chance if it is empty."""
    faces = [_typed_face(word) for word in re.split(r"[\s,;]+", text) if word]
    return ScriptedRoller(faces, chance) if faces else chance or RandomRoller()


def _typed_face(word: str) -> int | None:
    if word == "?":
        return None
    if not re.fullmatch(r"[+-]?\d{1,5}", word):
        raise Refusal(f"“{word[:20]}” is not a face. Type whole numbers, or ? for a die to roll.")
    return int(word)
