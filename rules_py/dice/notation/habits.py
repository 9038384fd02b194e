"""The meaning of dice in one book, where that differs from the usual notation."""

import re
from dataclasses import dataclass

from rules_py.dice.notation.normalize import plain

# In a meaning, each of these stands for any number.
LETTERS = re.compile("[NXYZ]")


@dataclass(frozen=True)
class DiceHabits:
    meanings: tuple[tuple[str, str], ...] = ()
    """Pairs of a roll as the book writes it, and the notation that it means."""
    k_is_d: bool = False
    """Whether `2k6` is `2d6`, as in Polish and Czech. Elsewhere it may mean “keep”."""

    def meant(self, written: str) -> str:
        """Return the notation for a roll that has a special meaning in this book, or else "".

        >>> DiceHabits((("dX+dY", "{dX, dY}kh1"),)).meant("1d8 + D6")
        '{d8, d6}kh1'
        """
        for form, meaning in self.meanings:
            pattern = re.escape(_bare(LETTERS.sub("#", form))).replace(r"\#", "([0-9]+)")
            if found := re.fullmatch(pattern, _bare(written)):
                pairs = set(zip(LETTERS.findall(form), found.groups(), strict=True))
                if len(pairs) == len(numbers := dict(pairs)):  # a letter is one number throughout
                    return meaning.translate(str.maketrans(numbers))
        return ""


USUAL = DiceHabits()


def _bare(roll: str) -> str:
    return re.sub(r"(?<![0-9])1(?=d)", "", plain(roll).replace(" ", ""))
