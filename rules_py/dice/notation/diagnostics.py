"""Names the cause when notation cannot be read, with what to write in its place."""

import re

from rules_py.dice.errors import NotationError
from rules_py.dice.expression import Dice, Expression, Group
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.notation.normalize import Normalized
from rules_py.dice.rollers import die_name

_BARE_REROLL = (
    "Tools disagree on what “r” means. Write ro to re-roll once, "
    "or rr to re-roll until the die does not match."
)
_COMPARISONS = {sign: sign for sign in ("<", "<=", "=", ">=", ">")} | {"=>": ">=", "=<": "<="}
# Patterns that may follow a complete value by mistake, each with its advice. The first match wins.
_AFTER_VALUE = (
    (r"(?<=[0-9])[.,][0-9]+", "Only whole numbers can be used, with no separators."),
    (r"(?<=[)}])d(?=[0-9%f(])", "The number of dice must be a plain number, as in 3d6."),
    (
        r"(?<= )(?:[0-9]|d[0-9%f])[0-9d%f]*",
        "A space never joins numbers or dice. Put a sign such as + before this, "
        "or take the space out.",
    ),
    (r"[0-9]+|[({]|d[%f]", "A sign such as + or * is missing before this."),
    (r"r(?![a-z])", _BARE_REROLL),
    (
        r"x(?![a-ce-z])",
        "Tools disagree on what “x” means. Write * to multiply, or ! to explode. "
        "To repeat a roll, start it as in 6x 4d6.",
    ),
    (r"(?<! )d(?![a-z])", "To drop dice, say how many: d1, dl1 or dh1."),
    (
        r"!|(?:r[or]|k[hl]?|d[hl]|min|max)(?![a-z])",
        "A modifier goes straight after dice, as in 4d6kh3+2.",
    ),
    (r"[)}\]]", "This closes nothing that is open."),
    (r",", "Commas belong in a group, as in {d8, d12}kh1."),
    (r";", "Make one roll at a time. To repeat a roll, start it as in 6x 4d6."),
)


def after_value(source: Normalized, at: int, value: Expression) -> NotationError:
    """Explain the text at `at`, where a sign or the end was expected."""
    if found := re.compile(r"(?P<sign>[<>=]+) *(?P<target>-?[0-9]+(?= *(?:$|[)},])))?").match(
        source.text, at
    ):
        cause = "A count follows only dice or a group."
        sign = _COMPARISONS.get(found["sign"])
        if not sign or not found["target"]:
            cause += " To compare a total with a number, put it in braces, as in {d20+5}>=15."
        else:
            cause += f" To compare a total, write {{{in_notation(value)}}}{sign}{found['target']}."
        return source.error(cause, *found.span())
    for pattern, cause in _AFTER_VALUE:
        if found := re.compile(pattern).match(source.text, at):
            return source.error(cause, *found.span())
    return _unknown(source, at)


def for_value(source: Normalized, at: int) -> NotationError:
    """Explain the text at `at`, where a number or dice were expected."""
    if not source.text[at:].strip():
        return source.error("A number or dice must follow.", len(source.text), 0)
    if decimal := re.compile(r"\.[0-9]+").match(source.text, at):
        return source.error("Only whole numbers can be used.", *decimal.span())
    if source.text[at] in "+*/)},<>=!":
        cause = f"A number or dice must come before “{source.as_typed(at, at + 1)}”."
        return source.error(cause, at, at + 1)
    return _unknown(source, at)


def lone_item(source: Normalized, group: Group, start: int, end: int) -> NotationError:
    """The error for a group of one that keeps or drops. Other tools look inside the item."""
    (item,) = group.items
    offer = ""
    if isinstance(item, Dice) and not (item.keep or item.tally):
        meant = item._replace(keep=group.keep, tally=group.tally)
        offer = source.replaced(start, end, in_notation(meant))
    cause = (
        "A group keeps or drops whole items, and this one has only one. "
        "Put commas between items, or put the modifier on the dice."
    )
    return source.error(cause, start, end, offer)


def unrollable(dice: Dice) -> tuple[str, str] | None:
    """The kind of modifier that makes these dice endless or pointless, and the cause."""
    faces, die = dice.final_faces(), die_name(dice.faces)
    if not faces:
        return "re-roll", f"Every face of a {die} is re-rolled, so this roll could never end."
    if dice.explode and all(map(dice.explode.accepts, faces)):
        return "explode", f"Every face that stands explodes, so this {die} roll could never end."
    if dice.floor is not None and dice.cap is not None and dice.floor > dice.cap:
        return "min", f"No die can be at least {dice.floor} and at most {dice.cap}."
    if dice.tally and not any(dice.tally.accepts(dice.held(face)) for face in dice.faces):
        group = in_notation(Group((dice._replace(tally=None),), tally=dice.tally))
        return "count", (
            f"This counts single dice, and no face of a {die} matches. "
            f"To compare the total, write {group}."
        )
    return None


def _advice_on_word(before: str) -> str:
    """Advise on a stray word.

    Its place shows whether it was meant as a number, modifier or label.
    """
    if not before.strip():
        return "A roll starts with dice or a number, as in 2d6+3."
    if before.rstrip()[-1] in "+-*/({,":
        return "Type the number that it stands for."
    if before[-1] != " ":
        return "The modifiers are ro, rr, !, min, max, kh, kl, dh and dl, in that order."
    return "A label goes in [brackets] or after #."


def _unknown(source: Normalized, at: int) -> NotationError:
    if word := re.compile("[a-z]+").match(source.text, at):
        cause = f"“{source.as_typed(*word.span())}” is not dice notation."
        return source.error(f"{cause} {_advice_on_word(source.text[:at])}", *word.span())
    character = source.as_typed(at, at + 1)
    shown = f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
    hint = " Write numbers with the digits 0 to 9." if character.isnumeric() else ""
    return source.error(f"{shown} is not dice notation.{hint}", at, at + 1)
