"""A refused roll, as the tray and the odds page show it under its box."""

from dataclasses import dataclass

from rules_py.dice.errors import NotationError
from rules_py.dice.rollers import MoreFaces
from rules_py.errors import Refusal


@dataclass(frozen=True)
class Mistake:
    message: str
    excerpt: tuple[str, ...] = ()
    """The text before the mistake, the mistake itself, and the text after it."""
    offer: str = ""
    """A roll that was probably meant."""
    asking: bool = False
    """Whether nothing is wrong, and the roll only needs another face."""


def mistake_of(refusal: Refusal) -> Mistake:
    if isinstance(refusal, NotationError) and refusal.typed:
        return Mistake(refusal.cause, refusal.excerpt(), refusal.offer)
    return Mistake(refusal.message, asking=isinstance(refusal, MoreFaces))
