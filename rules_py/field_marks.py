"""How a stored field says who may see it, and who may change it."""

from dataclasses import dataclass

SECRET = {"secret": True}
"""Field metadata for a value that only the GM sees: `field(default="", metadata=SECRET)`."""
OWN = {"own": True}
"""Field metadata for a value that only the GM and its owner see.

The owner is the character that holds the field, or under whose id the value is kept. `SECRET | OWN`
also leaves the value out of a file that is saved without secrets.
"""
UNTIL_SHOWN = {"until_shown": True}
"""Field metadata for the part of a `Revealable` that stays secret until the GM reveals it."""
WORDS = {"words": True}
"""Field metadata for text that a player writes freely: a text, or a tuple or dict of texts.

An edit to such a field reaches a live table by itself. Any other edit needs the GM's consent.
"""


@dataclass(frozen=True)
class Card:
    """The card that a player is shown when the GM reveals something."""

    title: str
    text: str = ""
    picture_id: str = ""


@dataclass(frozen=True, kw_only=True)
class Revealable:
    """Something that the GM reveals to everyone, or to some of the players.

    In a dict, a player gets only the entries that were revealed to them. Anywhere else they get
    it without its `UNTIL_SHOWN` fields.
    """

    shown: bool = False
    """Whether everyone has been shown it."""
    shown_to: tuple[str, ...] = ()
    """The ids of the characters whose players alone have been shown it."""

    def is_shown_to(self, who: str) -> bool:
        return self.shown or who in self.shown_to

    def card(self) -> Card | None:
        """Return the card that announces this to a player, or None to reveal it quietly."""
        return None
