"""Decides which of a page's tables are random tables, and on what dice."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from macros.markdown.document import Document
from macros.markdown_pages import cues
from macros.markdown_pages.grids import Grid, grids
from macros.markdown_pages.numbered_lists import NumberedList, numbered_lists
from macros.markdown_pages.numbering import is_unbroken, spans, totals, usual_dice, with_slip_mended
from macros.oracles.compiling import compile_oracle
from macros.oracles.written import Written
from rules_py.dice.notation.habits import USUAL, DiceHabits
from rules_py.dice.notation.parser import parse
from rules_py.dice.notation.sentences import rolls_in
from rules_py.dice.possible_totals import bounds
from rules_py.flaws import Misfit
from rules_py.oracles.oracle import Oracle

# What may be added to a roll whose table is open at that end, as in "10+".
OPEN_MODIFIER = 5
LONGEST_TITLE = 40
IN_DOUBT = (
    "this looks like a random table, but its die is in doubt. Write the die over its numbers, as "
    "in “| d8 |”. If it is not random, write what they are, as in “| Level |”"
)
LIST_IN_DOUBT = "this list looks like a random table. To roll it, write “Roll a {}:” just above it"


@dataclass(frozen=True)
class Reading:
    """The random tables that were found in one grid."""

    grid: Grid
    oracles: tuple[Oracle, ...] = ()
    """One table for each list that stands in the grid. This is empty if the grid does not roll."""
    doubt: str = ""
    """A warning: why a grid that looks random does not roll, or how a slip in it was read."""
    aside: tuple[str, ...] = ()
    """The results of the rows that have no number."""


class _Doubt(Exception):
    """A table seems to be random, and cannot be rolled as it stands."""


@lru_cache(maxsize=4096)  # most pages are the same after an edit
def readings(document: Document, habits: DiceHabits = USUAL, title: str = "") -> list[Reading]:
    """One for each table and numbered list in a page, in order. `title` is the page's."""
    found = [_read(grid, habits) for grid in grids(document)]
    shared = Counter(each.grid.heading for each in found for _ in each.oracles)
    taken: Counter[str] = Counter()

    def titled(oracle: Oracle, grid: Grid) -> Oracle:
        is_apart = shared[grid.heading] > 1 or grid.is_list
        name = _title(grid, oracle.title if is_apart else None) or title or "this table"
        taken[name] += 1
        return replace(oracle, title=name if taken[name] == 1 else f"{name} {taken[name]}")

    return [
        replace(each, oracles=tuple(titled(oracle, each.grid) for oracle in each.oracles))
        for each in found
    ]


def _read(grid: Grid, habits: DiceHabits) -> Reading:
    lists = numbered_lists(grid.rows)
    read_one = _from_list if grid.is_list else _from_table
    slips = [slip for each in lists if (slip := _mend_slip(each, habits))]
    try:
        oracles = [read_one(each, grid, habits) for each in lists]
    except _Doubt as doubt:
        return Reading(grid, doubt=str(doubt))
    if not all(oracles):
        return Reading(grid)
    aside = tuple(text for each in lists for text in each.aside if text)
    return Reading(grid, tuple(filter(None, oracles)), ". ".join(slips), aside)


def _mend_slip(listed: NumberedList, habits: DiceHabits) -> str:
    """A d100 table with one wrong number is right 99 times in 100, so it still rolls."""
    is_d100 = any(re.fullmatch(r"1?d(100|%)", it, re.I) for it in _dice_in(listed.key, habits))
    if not is_d100 or not (mended := with_slip_mended(listed.labels, 100)):
        return ""
    labels, slip = mended
    results = [*(cells for _, cells in listed.rows), ["Roll again"] * len(listed.columns)]
    listed.rows = list(zip(labels, results, strict=False))
    return slip


def _from_list(listed: NumberedList, grid: Grid, habits: DiceHabits) -> Oracle | None:
    """Most numbered lists are steps, so one rolls only if it is told to."""
    words = grid.lead_in or grid.heading
    asks = cues.ASKS_FOR_A_ROLL.search(words)
    is_caption = len(words) <= LONGEST_TITLE and cues.DICE_IN_TITLE.search(words.rstrip(":"))
    named = _dice_in(words, habits)[-1:] if asks or is_caption or not grid.above else []
    for dice in _as_pooled(named, listed, grid):
        try:
            return _compiled(listed, grid, dice, habits)
        except Misfit as misfit:
            if is_caption:
                raise _Doubt(f"this list does not roll: {misfit.flaws[0].cause}") from misfit
    usual = usual_dice(listed.labels)
    if usual and not grid.unrollable and cues.USUALLY_RANDOM.search(" ".join(grid.headings[-2:])):
        raise _Doubt(LIST_IN_DOUBT.format(usual))
    return None


def _from_table(listed: NumberedList, grid: Grid, habits: DiceHabits) -> Oracle | None:
    faults = []
    likely = list(_likely_dice(listed, grid, habits))
    pooled = _as_pooled(likely, listed, grid)
    for dice in pooled:
        try:
            return _compiled(listed, grid, dice, habits)
        except Misfit as misfit:
            faults.append(misfit.flaws[0].cause)
    if pooled != likely:
        return None
    may_be_random = _may_be_random(listed, grid)
    is_named = _dice_in(listed.key, habits) or (may_be_random and _dice_in(grid.heading, habits))
    if faults and is_named:
        raise _Doubt(f"this table does not roll: {faults[0]}")
    if cues.ROLL_WORD.search(listed.key) or (may_be_random and is_unbroken(listed.labels)):
        raise _Doubt(IN_DOUBT)
    return None


def _likely_dice(listed: NumberedList, grid: Grid, habits: DiceHabits) -> Iterator[str]:
    """The dice that a list may be meant for, the likeliest first."""
    named = [listed.dice] if listed.dice else _dice_in(listed.key, habits)
    if not named and not cues.NOT_BY_CHANCE.search(listed.key):
        named = _dice_in(grid.heading, habits)
        if _may_be_random(listed, grid):
            # A heading that names other dice is a mistake to report, not one to roll past.
            usual = [] if named else filter(None, [usual_dice(listed.labels)])
            named += [*_dice_in(grid.lead_in, habits), *usual]
    for dice in named:
        yield dice
        if totals(listed.labels)[0] == 0:  # as in 00–04, where the zero is the lowest
            yield f"{dice}-1"


def _as_pooled(likely: list[str], listed: NumberedList, grid: Grid) -> list[str]:
    """If the text says to take one die of several, return that pool if its size is fixed."""
    words = " ".join([grid.heading, *grid.above, listed.key])
    if not (pool := cues.POOL.search(words)):
        return likely
    sentence = re.split(r"[.!?] ", words[: pool.start()])[-1]
    sized = re.findall(r"\b(?:[2-9]|\d\d)d\d+\b(?! *\+| or | per | for each)", sentence, re.I)
    if len(sized) != 1 or not pool["end"] or pool["several"]:
        return []
    return [sized[0] + ("kl1" if pool["end"].lower() in ("lowest", "lower", "worst") else "kh1")]


def _may_be_random(listed: NumberedList, grid: Grid) -> bool:
    """Whether nothing says that its numbers are anything but a die's."""
    if cues.ROLL_WORD.search(listed.key):
        return True
    results = [cell for _, cells in listed.rows for cell in cells if cell]
    around = " ".join([grid.heading, *listed.columns])
    counts_things = cues.NOT_BY_CHANCE.search(around) or all(map(cues.AMOUNT.fullmatch, results))
    words = f"{grid.heading} {grid.lead_in}"
    is_looked_up = (
        cues.LOOKED_UP.search(words)
        and not cues.ROLL_WORD.search(words)
        and not any(rolls_in(words))
    )
    return bool(cues.VAGUE_WORD.fullmatch(listed.key)) and not counts_things and not is_looked_up


def _dice_in(text: str, habits: DiceHabits) -> list[str]:
    return [text[start:end] for start, end, _ in rolls_in(text, habits)]


def _compiled(listed: NumberedList, grid: Grid, dice: str, habits: DiceHabits) -> Oracle:
    if listed.unread:
        raise _Doubt(f"this table does not roll: “{listed.unread[0]}” is not a number or a range")
    if repeated := [label for label, times in Counter(listed.labels).items() if times > 1]:
        raise _Doubt(f"this table does not roll: two rows have the number {repeated[0]}")
    if grid.unrollable:
        raise _Doubt(f"this table does not roll, since a result cannot hold {grid.unrollable}")
    words = next((it for it in (listed.key, grid.heading, grid.lead_in) if dice in it), "")
    added = re.search(rf"{re.escape(dice)} ?[+±] ?(?:your )?([^\W\d][^().,:;]{{0,24}})", words)
    if not any(listed.columns) and not cues.EACH_COLUMN.search(grid.lead_in):
        listed = listed.in_one_column()
    several = len(listed.columns) > 1
    oracle = compile_oracle(
        Written(
            title="" if several else listed.columns[0],
            dice=dice,
            modifier=_modifiers(listed, dice, habits) if added else "0",
            modifier_name=re.split(r" (?:and|to|on|for|when|if) ", added[1])[0].strip()
            if added
            else "",
            each_column=several and bool(cues.EACH_COLUMN.search(grid.lead_in)),
            deck=grid.node.has_class("deck") or bool(cues.NO_REPEATS.search(grid.lead_in)),
            columns={
                f"c{at}": heading or (f"Column {at}" if several else "Result")
                for at, heading in enumerate(listed.columns, 1)
            },
            rows={
                label: cells if any(cells) else ["—"] * len(cells) for label, cells in listed.rows
            },
        ),
        habits,
    )
    return replace(oracle, dice=listed.key) if listed.dice else oracle


def _modifiers(listed: NumberedList, dice: str, habits: DiceHabits) -> str:
    """The range of modifiers that is needed to reach every row."""
    low, high = bounds(parse(next(rolls_in(dice, habits)).notation).expression, depth=0)
    named = totals(listed.labels)
    leasts, mosts = zip(*spans(listed.labels), strict=True)
    least = min(named[0] - low, -OPEN_MODIFIER) if None in leasts else named[0] - low
    most = max(named[-1] - high, OPEN_MODIFIER) if None in mosts else named[-1] - high
    return f"{min(least, most)} to {max(least, most)}"


def _title(grid: Grid, column: str | None) -> str:
    """Title a table by its heading. Tables that share a heading use their `column` or a caption."""
    names = [grid.heading]
    if column is not None:
        is_order = cues.ROLL_WORD.search(cues.DICE_IN_TITLE.sub("", grid.lead_in))
        caption = grid.lead_in if len(grid.lead_in) <= LONGEST_TITLE and not is_order else ""
        names[:0] = ["" if cues.VAGUE_WORD.fullmatch(column) else column, caption]
    bare = (cues.DICE_IN_TITLE.sub("", name).strip(" .:") for name in names)
    name = next(filter(None, bare), "")
    return name[:1].upper() + name[1:]
