"""The view is a widget's state that is no part of the game, such as the open tab."""

from typing import Any

from rules_py.journal import Line
from rules_py.shapes import decode, encode

# No widget keeps these past its page: a secret must not be on show when the page opens again.
FLEETING = ("curtain", "open_drawer", "sharing_open", "chronicle", "journal_search")


class View(dict[str, Any]):
    """Plain data by name. A widget's `show` gets the entries that it declares, decoded.

    The entries that every widget shares are properties.
    """

    @property
    def curtain(self) -> str:
        """The key of the one curtain that is open, or nothing."""
        return decode(str, self.get("curtain") or "")

    @curtain.setter
    def curtain(self, key: str) -> None:
        self["curtain"] = key

    @property
    def open_drawer(self) -> str:
        """The key of the one drawer that is open, or nothing."""
        return decode(str, self.get("open_drawer") or "")

    @property
    def only_me(self) -> bool:
        """Whether the GM has said that nobody else can see this screen."""
        return self.get("only_me") is True

    @property
    def shows_secrets(self) -> bool:
        return bool(self.curtain or self.open_drawer or self.only_me)

    @property
    def result(self) -> tuple[Line, ...]:
        """The lines that the widget last reported."""
        return decode(tuple[Line, ...], self.get("result", ()))

    @result.setter
    def result(self, lines: tuple[Line, ...]) -> None:
        self["result"] = encode(lines)
