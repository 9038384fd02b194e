"""How large things may grow. These keep exact odds instant; they are not rules of the game."""

from typing import Annotated

from rules_py.shapes import Between
from rules_py.words import shortened

LARGEST_DIE = 100
MOST_CONTEST_SIDES = 8
MOST_DICE = 40
MOST_ABILITIES = 30
MOST_DESCRIPTORS = 100
LABEL_LENGTH = 60

Die = Annotated[int, Between(2, LARGEST_DIE)]
DiceCount = Annotated[int, Between(1, MOST_DICE)]


def clipped(text: str) -> str:
    """A player's words, short enough that a whole contest's worth fits in one journal line."""
    return shortened(" ".join(text.split()), LABEL_LENGTH)
