"""Where faces come from: chance, a script, or real dice typed in."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from rules_py.dice.errors import printable
from rules_py.dice.notation.normalize import plain
from rules_py.errors import Refusal

__all__ = ["RandomRoller", "Roller", "ScriptedRoller"]

FATE = range(-1, 2)
_SIGNS = {"?": None, "+": 1, "-": -1}


class MoreFaces(Refusal):
    """The roll needs a face that was not given.

    `so_far` holds the faces used until then, with those that were left to chance filled in.
    """

    def __init__(self, message: str, so_far: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.so_far = tuple(so_far)


def die_name(faces: range) -> str:
    return "Fate die" if faces == FATE else f"d{len(faces)}"


class Roller(ABC):
    """A source of faces. Every rule that rolls is handed one."""

    @abstractmethod
    def face(self, faces: range) -> int:
        """Return one of `faces`."""

    def roll(self, sides: int) -> int:
        """Roll one die."""
        return self.face(range(1, sides + 1))

    def pool(self, count: int, sides: int) -> tuple[int, ...]:
        """Roll several dice, and return their faces in the order rolled."""
        return tuple(self.roll(sides) for _ in range(count))

    def topped_up(self) -> "Roller":
        """Return a roller that uses the faces given to this one, and then leaves the rest to
        chance.
        """
        return self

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
        self._shown: list[int] = []
        self._chance = chance or RandomRoller()

    def face(self, faces: range) -> int:
        used = len(self._shown)
        if used == len(self._given):
            raise MoreFaces(
                f"This roll needs more faces than the {used} given. "
                f"Add the next one, for a {die_name(faces)}.",
                self._shown,
            )
        face = self._given[used]
        if face is None:
            face = self._chance.face(faces)
        if face not in faces:
            raise Refusal(
                f"Face {used + 1} is {face}, but a {die_name(faces)} "
                f"shows {faces[0]} to {faces[-1]}."
            )
        self._shown.append(face)
        return face

    def topped_up(self) -> Roller:
        return _ToppedUpRoller(self, self._chance)

    def finish(self) -> None:
        if (used := len(self._shown)) < len(self._given):
            raise Refusal(f"Too many faces: this roll takes {used}, not {len(self._given)}.")


class _ToppedUpRoller(Roller):
    def __init__(self, given: Roller, chance: Roller) -> None:
        self._given = given
        self._chance = chance

    def face(self, faces: range) -> int:
        try:
            return self._given.face(faces)
        except MoreFaces:
            return self._chance.face(faces)


def typed_roller(text: str, chance: Roller | None = None) -> Roller:
    """The roller for a "real dice" box: its faces, or chance if it is empty.

    `?` leaves a die to chance. Fate dice can be typed as they look: `+ - 0 +`, or `+-0+`.
    """
    words = re.findall(r"[^ ,;、]+", plain(text))
    faces = [face for word in words for face in _typed_faces(word)]
    return ScriptedRoller(faces, chance) if faces else chance or RandomRoller()


def _typed_faces(word: str) -> list[int | None]:
    if re.fullmatch(r"[-+0?]+", word) and word.strip("0"):
        return [_SIGNS.get(sign, 0) for sign in word]
    if not re.fullmatch(r"[+-]?\d{1,5}", word):
        shown = printable(word[:20])
        raise Refusal(f"“{shown}” is not a face. Type whole numbers, or ? for a die to roll.")
    return [int(word)]
