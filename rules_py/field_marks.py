"""How a stored field says who may see it, and who may change it."""

from dataclasses import dataclass

SECRET = {"secret": True}
"""Field metadata for what stays behind the curtain: `field(default="", metadata=SECRET)`."""
OWN = {"own": True}
"""For what no other player sees. Its owner is the character that holds it, or under whose id it is
kept. `SECRET | OWN` also leaves it out of a file that is saved without secrets."""
UNTIL_SHOWN = {"until_shown": True}
"""For a field of a `Revealable` that stays secret until the GM reveals it."""
WORDS = {"words": True}
"""For a character's field that its player writes freely: a text, or a tuple or dict of texts. An
edit on the player's phone reaches a live table by itself. Any other edit needs the GM's word."""


@dataclass(frozen=True)
class Card:
    """How something is put before a player when it is revealed."""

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
        """Without one, it is revealed quietly."""
        return None
