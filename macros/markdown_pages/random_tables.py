"""Decides which of a page's tables are random tables, and on what dice."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from macros.markdown_pages.grids import Grid, grids
from macros.markdown_pages.numbered_lists import NumberedList, numbered_lists
from macros.markdown_pages.numbering import is_unbroken, spans, totals, usual_dice
from macros.oracles.compiling import compile_oracle
from macros.oracles.written import Written
from rules_py.dice.notation.parser import parse
from rules_py.dice.notation.sentences import rolls_in
from rules_py.dice.possible_totals import bounds
from rules_py.flaws import Misfit
from rules_py.oracles.oracle import Oracle

ROLL_WORD = re.compile(r"\broll(s|ed)?\b", re.I)
# Over a column of numbers, these say nothing of what the numbers count.
VAGUE_WORD = re.compile(
    r"|[#№%–—-]|no\.?|nr\.?|number|d|die|dice|(die |dice )?(result|total)", re.I
)
NOT_BY_CHANCE = re.compile(r"\b(level|lvl|rank|tier|step|price|cost|xp|experience)s?\b", re.I)
AMOUNT = re.compile(r"\W*[\d.,]+ ?(\w{1,2}|gold|silver|coins?)?\W*", re.I)
EACH_COLUMN = re.compile(r"\b(each|every|per) column\b", re.I)
# As in "Omens (2d6)" and "What went wrong? Roll 1d6:".
DICE_IN_TITLE = re.compile(r"\s*\(\d*d[\d%]+\)|[\s,–—-]*\broll (an? )?\d*d[\d%]+\W*$", re.I)
# What may be added to a roll whose table is open at that end, as in "10+".
OPEN_MODIFIER = 5
LONGEST_TITLE = 40
IN_DOUBT = (
    "this looks like a random table, but its die is in doubt. Write the die over its numbers, as "
    "in “| d8 |”. If it is not random, write what they are, as in “| Level |”"
)


@dataclass(frozen=True)
class Reading:
    """What a table turned out to be."""

    grid: Grid
    oracles: tuple[Oracle, ...] = ()
    """Several, if separate lists stand side by side. None, if it does not roll."""
    doubt: str = ""
    """Why it does not roll, if it seems that it should."""


class _Doubt(Exception):
    """A table seems to be random, and cannot be rolled as it stands."""


def readings(html: str) -> list[Reading]:
    """One for each table in a page, in order."""
    found = [_read(grid) for grid in grids(html)]
    shared = Counter(each.grid.heading for each in found for _ in each.oracles)
    taken: Counter[str] = Counter()

    def titled(oracle: Oracle, grid: Grid) -> Oracle:
        title = _title(grid, oracle.title if shared[grid.heading] > 1 else None)
        taken[title] += 1
        return replace(oracle, title=title if taken[title] == 1 else f"{title} {taken[title]}")

    return [
        replace(each, oracles=tuple(titled(oracle, each.grid) for oracle in each.oracles))
        for each in found
    ]


def _read(grid: Grid) -> Reading:
    try:
        oracles = [_oracle(each, grid) for each in numbered_lists(grid.rows) if grid.may_roll]
    except _Doubt as doubt:
        return Reading(grid, doubt=str(doubt))
    return Reading(grid, tuple(filter(None, oracles)) if all(oracles) else ())


def _oracle(listed: NumberedList, grid: Grid) -> Oracle | None:
    faults = []
    for dice in _likely_dice(listed, grid):
        try:
            return _compiled(listed, grid, dice)
        except Misfit as misfit:
            faults.append(misfit.flaws[0].cause)
    may_be_random = _may_be_random(listed, grid)
    if faults and (_dice_in(listed.key) or (may_be_random and _dice_in(grid.heading))):
        raise _Doubt(f"this table does not roll: {faults[0]}")
    if ROLL_WORD.search(listed.key) or (may_be_random and is_unbroken(listed.labels)):
        raise _Doubt(IN_DOUBT)
    return None


def _likely_dice(listed: NumberedList, grid: Grid) -> Iterator[str]:
    """The dice that a list may be meant for, the likeliest first."""
    named = _dice_in(listed.key)
    if not named and not NOT_BY_CHANCE.search(listed.key):
        named = _dice_in(grid.heading)
        if _may_be_random(listed, grid):
            named += _dice_in(grid.lead_in)
            # A heading that names other dice is a mistake to report, not one to roll past.
            named += [] if _dice_in(grid.heading) else filter(None, [usual_dice(listed.labels)])
    for dice in named:
        yield dice
        if totals(listed.labels)[0] == 0:  # as in 00–04, where the zero is the lowest
            yield f"{dice}-1"


def _may_be_random(listed: NumberedList, grid: Grid) -> bool:
    """Whether nothing says that its numbers are anything but a die's."""
    if ROLL_WORD.search(listed.key):
        return True
    results = [cell for _, cells in listed.rows for cell in cells if cell]
    around = " ".join([grid.heading, *listed.columns])
    counts_things = NOT_BY_CHANCE.search(around) or all(map(AMOUNT.fullmatch, results))
    return bool(VAGUE_WORD.fullmatch(listed.key)) and not counts_things


def _dice_in(text: str) -> list[str]:
    return [text[start:end] for start, end, _ in rolls_in(text)]


def _compiled(listed: NumberedList, grid: Grid, dice: str) -> Oracle:
    if listed.unread:
        raise _Doubt(f"this table does not roll: “{listed.unread[0]}” is not a number or a range")
    if repeated := [label for label, times in Counter(listed.labels).items() if times > 1]:
        raise _Doubt(f"this table does not roll: two rows have the number {repeated[0]}")
    if any("<img" in cell for row in grid.rows for cell in row):
        raise _Doubt("this table does not roll, since a result cannot hold a picture")
    added = re.search(rf"{re.escape(dice)} ?[+±] ?([^\W\d][^()]*)", listed.key)
    if not any(listed.columns) and not EACH_COLUMN.search(grid.lead_in):
        listed = listed.in_one_column()
    several = len(listed.columns) > 1
    return compile_oracle(
        Written(
            title="" if several else listed.columns[0],
            dice=dice,
            modifier=_modifiers(listed, dice) if added else "0",
            modifier_name=added[1].strip() if added else "",
            each_column=several and bool(EACH_COLUMN.search(grid.lead_in)),
            columns={
                f"c{at}": heading or (f"Column {at}" if several else "Result")
                for at, heading in enumerate(listed.columns, 1)
            },
            rows={
                label: cells if any(cells) else ["—"] * len(cells) for label, cells in listed.rows
            },
        )
    )


def _modifiers(listed: NumberedList, dice: str) -> str:
    """Enough to reach every row."""
    low, high = bounds(parse(next(rolls_in(dice)).notation).expression, depth=0)
    named = totals(listed.labels)
    leasts, mosts = zip(*spans(listed.labels), strict=True)
    least = min(named[0] - low, -OPEN_MODIFIER) if None in leasts else named[0] - low
    most = max(named[-1] - high, OPEN_MODIFIER) if None in mosts else named[-1] - high
    return f"{min(least, most)} to {max(least, most)}"


def _title(grid: Grid, column: str | None) -> str:
    """The heading above. Tables that share one go by their `column`, or by a caption."""
    names = [grid.heading]
    if column is not None:
        caption = grid.lead_in if len(grid.lead_in) <= LONGEST_TITLE else ""
        names[:0] = ["" if VAGUE_WORD.fullmatch(column) else column, caption]
    bare = (DICE_IN_TITLE.sub("", name).strip(" .:") for name in names)
    return next(filter(None, bare), "this table")
