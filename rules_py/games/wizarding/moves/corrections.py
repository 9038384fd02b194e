"""Any number can be put right by hand, and the journal says so."""

from collections.abc import Mapping
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import chapter_at, die, numbered, with_die
from rules_py.games.wizarding.levels import level, with_level
from rules_py.games.wizarding.moves.story import headings, told
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import has_left, seat, with_every_seat, with_seat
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
    """What is not given stays as it is, but another Chapter starts from its beginning."""
    rules, old = play.rules, play.table
    series, book, chapter = series or old.series, book or old.book, chapter or old.chapter
    if chapter != old.chapter and chapter > len(rules.chapters):
        raise Refusal(f"A Book has {len(rules.chapters)} Chapters.", Rule.GOALS)
    new_book = (series, book) != (old.series, old.book)
    moved = new_book or chapter != old.chapter
    round = _counted_anew(round, old.round, moved)
    if round > 1 and chapter_at(rules, chapter).kind == "once":
        raise Refusal(f"Chapter {chapter} does not repeat.", Rule.REPEATS)
    moved = moved or round != old.round
    after = with_die(play, sides or die(play)).with_table(
        series=series,
        book=book,
        chapter=chapter,
        round=round,
        scene=_counted_anew(scene, old.scene, moved),
        session=session or old.session,
    )
    if new_book or chapter < min(old.chapter, rules.number_of("winnowing") or 0):
        after = with_every_seat(after, left=False)
    line = _correction("The GM corrects the clock.", _clock(play), _clock(after))
    if not moved:
        return after, [line]
    closing = old.closing
    titles = headings(after, new_book or bool(closing and closing.of != "Chapter"))
    narration = told(closing.narration) if closing else []
    return after.with_table(closing=None, wild=None), [*narration, line, *titles]


def _counted_anew(given: int | None, old: int, moved: bool) -> int:
    """A count within a Chapter. A form sends its old value back, which is no correction."""
    if given and given != old:
        return given
    return 1 if moved else old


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
    levels, tokens, recorded = levels or {}, tokens or {}, recorded or {}
    if levels.keys() - rules.labels or (tokens | recorded).keys() - rules.tokens:
        raise Refusal("This edition has no such Ability, Color or token.")
    for key, wanted in levels.items():
        character = with_level(rules, character, key, wanted)
    after = with_seat(
        play.with_character(replace(character, xp=character.xp if xp is None else xp)),
        who,
        tokens=added({}, old.tokens | tokens),
        recorded=added({}, old.recorded | recorded),
        left=old.left and not back,
    )
    text = f"{character.called} is corrected by hand."
    return after, [_correction(text, _numbers(play, who), _numbers(after, who))]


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
