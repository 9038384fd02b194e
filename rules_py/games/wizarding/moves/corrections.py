"""Any number can be put right by hand, and the journal says so."""

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import chapter_at, die, numbered, with_die
from rules_py.games.wizarding.moves.story import ending_as_told, headings
from rules_py.games.wizarding.numbers import numbers
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import has_left, seat, with_every_seat
from rules_py.games.wizarding.state import Ordinal, Small, Tokens
from rules_py.journal import Change
from rules_py.shapes import Count
from rules_py.tabletop.corrections import corrected, correction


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
    """Correct the given counts. A change of Chapter also restarts the counts within the Chapter."""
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
    was = _clock(play)
    changes = (Change(what, str(was[what]), str(now)) for what, now in _clock(after).items())
    line = correction("The GM corrects the clock.", changes, Rule.CORRECTING)
    if not moved:
        return after, [line]
    closing = old.closing
    titles = headings(after, new_book or bool(closing and closing.of != "Chapter"))
    return after.with_table(closing=None, wild=None), [*ending_as_told(play), line, *titles]


def _counted_anew(given: int | None, old: int, moved: bool) -> int:
    """Correct a count within a Chapter.

    The form sends the old value back, which is no correction.
    """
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
    """Correct a character. Worked examples call this in place of the form's `correct_numbers`.

    `back` returns a character who has left the story.
    """
    groups = {"level": levels, "held": tokens, "recorded": recorded}
    wanted = {
        f"{name}-{key}": it for name, each in groups.items() for key, it in (each or {}).items()
    }
    wanted |= {} if xp is None else {"xp": xp}
    wanted |= {"left": 0} if back and seat(play, who).left else {}
    return corrected(numbers, play, who, wanted, Rule.CORRECTING)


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
