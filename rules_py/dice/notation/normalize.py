"""From notation as people type and paste it to plain lower-case ASCII.

NFKC would do much of this, but it also turns `2d6²` into `2d62`.
"""

import re
from typing import NamedTuple

from rules_py.dice.errors import NotationError, printable
from rules_py.dice.limits import MAX_CHARACTERS

HALF_WIDTH = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}
_CAPITALS = {code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
_LOOKALIKES = {
    "-": "−‐‑‒–—―﹣➖",
    "+": "﹢➕",
    "*": "×✕✖⨯∗⋅",
    "/": "÷∕➗",
    "d": "кдКД",
    ">=": "≥≧⩾",
    "<=": "≤≦⩽",
    # Invisible marks that come along with a paste. As spaces, they cannot join two numbers.
    " ": "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2066\u2069\ufe0f\ufeff",
}
_PLAIN = (
    {code: half.lower() for code, half in HALF_WIDTH.items()}
    | _CAPITALS
    | {ord(sign): meant for meant, signs in _LOOKALIKES.items() for sign in signs}
)
_COMMAND = re.compile(r"^ *[/!]r(?:oll)?(?![a-z])")
# Roll20 and Foundry put a roll inside a sentence this way.
_INLINE = re.compile(r"^( *)\[\[(.*)\]\] *$")
# In `6#4d6`, dice follow the "#", so it starts no label.
_REPEAT_SIGN = re.compile(r"^( *[0-9]+)( *)#(?=[-+*/({0-9 ]*[dw][0-9%f])")
_LABEL = re.compile(r"\[(?P<inside>[^\]]*)\]|#(?P<after>.*)")


class Normalized(NamedTuple):
    """`text[i]` came from `typed[places[i]]`."""

    typed: str
    text: str
    places: list[int]
    label: str = ""

    def error(self, cause: str, start: int, end: int, offer: str = "") -> NotationError:
        """A mistake at `text[start:end]`."""
        if start >= len(self.text):
            return NotationError(cause, self.typed, len(self.typed), len(self.typed), offer)
        last = min(max(start, end - 1), len(self.text) - 1)
        return NotationError(cause, self.typed, self.places[start], self.places[last] + 1, offer)

    def replaced(self, start: int, end: int, text: str) -> str:
        return self.text[:start] + text + self.text[end:]

    def as_typed(self, start: int, end: int) -> str:
        return self.typed[self.places[start] : self.places[end - 1] + 1] if start < end else ""


def plain(text: str) -> str:
    """`text` with each sign, space, capital and full-width character in its plain form."""
    return re.sub(r"\s", " ", text.translate(_PLAIN))


def normalize(typed: str, most: int = MAX_CHARACTERS) -> Normalized:
    """Plain text, with spaces where a `/roll` command and any labels stood, and `6x` for `6#`.

    >>> normalize("/r ２D8−3 # Fire").text.strip()
    '2d8-3'
    """
    typed = typed.strip()
    if len(typed) > most:
        cause = f"A roll can have at most {most} characters; this has {len(typed):,}."
        raise NotationError(cause, typed, most, len(typed))
    places = [place for place, character in enumerate(typed) for _ in plain(character)]
    text = _INLINE.sub(r"\1  \2  ", _COMMAND.sub(_blanked, plain(typed)))
    whole = Normalized(typed, _REPEAT_SIGN.sub(r"\1x\2", text), places)
    labels = [
        printable(whole.as_typed(*found.span(found.lastgroup))).strip()
        for found in _LABEL.finditer(whole.text)
        if found.lastgroup
    ]
    text = _LABEL.sub(_blanked, whole.text)
    if (bracket := text.find("[")) >= 0:
        raise whole.error("This label has no closing “]”.", bracket, bracket + 1)
    return Normalized(typed, text, places, ", ".join(filter(None, labels)))


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[0])
