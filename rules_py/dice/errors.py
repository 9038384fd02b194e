"""The ways in which dice notation is refused."""

from rules_py.errors import Refusal


class NotationError(Refusal):
    """A mistake at `typed[start:end]`, in the text as it was typed.

    The message names the place in words, for a reader who is not shown it.
    `offer` is a roll that was probably meant.
    """

    def __init__(self, cause: str, typed: str, start: int, end: int, offer: str = "") -> None:
        if not typed.strip():
            place = ""
        elif start >= len(typed.rstrip()):
            place = "At the end: "
        else:
            place = f"At character {start + 1}: "
        super().__init__(place + cause)
        self.cause = cause
        self.typed = typed
        self.start = start
        self.end = end
        self.offer = offer

    def excerpt(self, reach: int = 30) -> tuple[str, str, str]:
        """Return the text before the mistake, in it and after it, each cut to a readable length."""
        before, after = self.typed[: self.start], self.typed[self.end :]
        place = self.typed[self.start : self.end]
        if len(place) > 2 * reach:
            place, after = place[: 2 * reach] + "…", ""
        before = "…" + before[-reach:] if len(before) > reach else before
        after = after[:reach] + "…" if len(after) > reach else after
        return printable(before), printable(place), printable(after)


class TooManyDice(Refusal):
    """Explosions took a roll past the limit on dice."""


class OddsDeclined(Refusal):
    """The odds would take too long to work out. The roll itself is fine."""


def printable(text: str) -> str:
    """`text` with a space for each control character or half of a surrogate pair."""
    return "".join(
        " " if c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" else c for c in text
    )
