"""Named dice as a GM types them: “Spear d8, Keen eyes (d10), Hounds 2 d12”."""

import re
from collections.abc import Iterator
from itertools import groupby

from rules_py.errors import Refusal
from rules_py.games.wherewithal.limits import LARGEST_DIE, MOST_DICE, clipped
from rules_py.games.wherewithal.state import Ability, Opponent
from rules_py.words import NUMBER_WORDS

COUNT = "|".join((r"\d{1,6}", *NUMBER_WORDS))
DICE = re.compile(
    rf"""
    (?: [(\[] \s* | (?<!\w) )
    (?: ({COUNT}) \s* [x×*]? \s* )?      # how many
    d \s? (\d{{1,6}}) s?
    (?: \s* [x×*] \s* (\d{{1,6}}) )?   # how many, said afterward
    (?: \s* [)\]] | (?!\w) )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Characters that may stand around a name without being part of it.
PADDING = " :+.=&/-–—"
ENDS_IN_A_COUNT = re.compile(rf"\b(?:{COUNT})[\sx×*]*$", re.IGNORECASE)
BONUS = re.compile(r"\s*[-+−]\s*\d")


def read_dice(text: str) -> tuple[Ability, ...]:
    """Read one ability for each die.

    Commas separate them, and a name may precede or follow its dice.
    """
    abilities: list[Ability] = []
    for name, number, die in _entries(text):
        if not 2 <= die <= LARGEST_DIE:
            raise Refusal(f"A die here has 2 to {LARGEST_DIE} sides, not {die:,}.")
        if not 1 <= number <= MOST_DICE - len(abilities):
            raise Refusal(f"Give from 1 to {MOST_DICE} dice.")
        abilities += [Ability(name=name, die=die)] * number
    return tuple(abilities)


def written_dice(opponent: Opponent) -> str:
    """The text that `read_dice` reads back."""
    entries = []
    for ability, alike in groupby(opponent.abilities):
        name, number = " ".join(re.sub("[,;]", " ", ability.name).split()), len(list(alike))
        dice = f"{number if number > 1 else ''}d{ability.die}"
        # Without brackets, “Guard 2” and its d8 would be read as two dice.
        entries.append(f"{name} ({dice})" if ENDS_IN_A_COUNT.search(name) else f"{name} {dice}")
    return ", ".join(each.strip() for each in entries)


def _entries(text: str) -> Iterator[tuple[str, int, int]]:
    """Each name, with how many dice it has, and their sides."""
    waiting = ""  # a name whose die comes after a comma
    for part in re.split(r"[,;\n]", text):
        pieces = DICE.split(" ".join(part.split()))
        if any(BONUS.match(each) for each in pieces[4::4]):
            raise Refusal(
                "Nothing is added to a die in this game. For a better one, use fewer sides."
            )
        names = [_name(each) for each in pieces[::4]]
        if waiting and names[0]:
            raise _without_a_die(waiting)
        names[0], waiting = names[0] or waiting, ""
        if len(names) == 1:
            waiting = names[0]
            continue
        if spare := names.pop(-1 if names[0] else 0):
            raise _without_a_die(spare)
        for name, before, sides, after in zip(
            names, pieces[1::4], pieces[2::4], pieces[3::4], strict=True
        ):
            yield name, _count(before or "1") * int(after or 1), int(sides)
    if waiting:
        raise _without_a_die(waiting)


def _count(text: str) -> int:
    if text.isdecimal():
        return int(text)
    return next(at for at, word in enumerate(NUMBER_WORDS) if re.fullmatch(word, text, re.I))


def _name(text: str) -> str:
    name = f"{text.strip(PADDING)} ".removeprefix("and ").strip(PADDING)
    return name[1:-1].strip() if re.fullmatch(r"\([^()]*\)", name) else name


def _without_a_die(name: str) -> Refusal:
    return Refusal(f"“{clipped(name)}” needs a die after it, written like d8 or 2d10.")
