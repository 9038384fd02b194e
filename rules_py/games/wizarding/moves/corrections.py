"""Any number can be put right by hand, and the journal says so."""

from collections.abc import Mapping
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.levels import level, with_level
from rules_py.games.wizarding.moves.story import headings
from rules_py.games.wizarding.play import (
    Outcome,
    WizardingPlay,
    chapter_at,
    die,
    has_left,
    numbered,
    seat,
    with_every_seat,
    with_seat,
)
from rules_py.games.wizarding.state import Ordinal, Small, Tokens
from rules_py.games.wizarding.tokens import added
from rules_py.journal import Change, Line
from rules_py.shapes import Count


def correct_clock(
    play: WizardingPlay,
    series: Ordinal | None = None,
    book: Ordinal | None = None,
    chapter: Ordinal | None = None,
    round: Ordinal | None = None,
    scene: Ordinal | None = None,
    session: Ordinal | None = None,
    sides: int | None = None,
) -> Outcome:
    """What is not given stays as it is."""
    rules, old = play.rules, play.table
    if chapter and chapter > len(rules.chapters):
        raise Refusal(f"A Book has {len(rules.chapters)} Chapters.", Rule.GOALS)
    chapter, round = chapter or old.chapter, round or old.round
    if chapter_at(rules, chapter).kind == "once":
        if round not in (1, old.round):
            raise Refusal(f"Chapter {chapter} does not repeat.", Rule.REPEATS)
        round = 1
    after = with_die(play, sides or die(play)).with_table(
        series=series or old.series,
        book=book or old.book,
        chapter=chapter,
        round=round,
        scene=scene or old.scene,
        session=session or old.session,
    )
    new = after.table
    new_book = (new.series, new.book) != (old.series, old.book)
    lines = []
    if new_book or (new.chapter, new.round) != (old.chapter, old.round):
        after = after.with_table(closing=None)
        lines = headings(after, new_book or bool(old.closing and old.closing.of != "Chapter"))
    if new_book or chapter < min(old.chapter, rules.number_of("winnowing") or 0):
        after = with_every_seat(after, left=False)
    return after, [_correction("The GM corrects the clock.", _clock(play), _clock(after)), *lines]


def correct_character(
    play: WizardingPlay,
    who: str,
    xp: Count | None = None,
    levels: dict[str, Small] | None = None,
    tokens: Tokens | None = None,
    recorded: Tokens | None = None,
    back: bool = False,
) -> Outcome:
    """What is not given stays as it is. `back` returns a character who has left."""
    rules, character, old = play.rules, play.seated(who), seat(play, who)
    if {*(levels or ())} - {*rules.labels} or {*(tokens or ()), *(recorded or ())} - {
        *rules.tokens
    }:
        raise Refusal("This edition has no such Ability, Color or token.")
    for key, wanted in (levels or {}).items():
        character = with_level(rules, character, key, wanted)
    after = with_seat(
        play.with_character(replace(character, xp=character.xp if xp is None else xp)),
        who,
        tokens=added({}, old.tokens | (tokens or {})),
        recorded=added({}, old.recorded | (recorded or {})),
        left=old.left and not back,
    )
    text = f"{character.called} is corrected by hand."
    return after, [_correction(text, _numbers(play, who), _numbers(after, who))]


def with_die(play: WizardingPlay, sides: int) -> WizardingPlay:
    if sides not in play.rules.dice:
        sizes = ", ".join(play.rules.die_sizes().values())
        raise Refusal(f"The die is one of {sizes}.", Rule.SHRINKING_DIE)
    return play.with_table(troubles=play.rules.dice.index(sides))


def _clock(play: WizardingPlay) -> dict[str, object]:
    table = play.table
    return {
        "Series": table.series,
        "Book": table.book,
        "Chapter": numbered(table.chapter, table.round),
        "Scene": table.scene,
        "Session": table.session,
        "Die": f"d{die(play)}",
        "Characters who have left": sum(has_left(play, who) for who in table.party),
    }


def _numbers(play: WizardingPlay, who: str) -> dict[str, object]:
    rules, character, held = play.rules, play.seated(who), seat(play, who)
    numbers: dict[str, object] = {
        label: level(rules, character, key) for key, label in rules.labels.items()
    }
    for key, token in rules.tokens.items():
        numbers[f"{token.token}s"] = held.tokens.get(key, 0)
        numbers[f"{token.token}s from earlier Books"] = held.recorded.get(key, 0)
    return {**numbers, "XP": character.xp, "In the story": "no" if held.left else "yes"}


def _correction(text: str, before: Mapping[str, object], after: Mapping[str, object]) -> Line:
    changes = tuple(
        Change(what, str(before[what]), str(now))
        for what, now in after.items()
        if now != before[what]
    )
    if not changes:
        raise Refusal("Nothing differs. Change a number first.")
    return Line(text, kind="correction", changes=changes, rule=Rule.CORRECTING)
