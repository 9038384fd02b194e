"""A recap of the last sitting, for the GM to read out, edit or show when a table resumes."""

from itertools import takewhile

from rules_py.journal import Line
from rules_py.limits import MAX_TEXT
from rules_py.shapes import Count
from rules_py.web.dates import local_now
from rules_py.web.open_table import find_table, opened
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Action, Call, Context
from rules_py.words import long_date

TITLE = "Previously"
MOST_READ = 400
# The recap stays while the players arrive, and goes once this many new lines are written.
LINES_INTO_PLAY = 12


def show_previously(call: Call, table: PlayableTable) -> Context:
    """Show the recap: open after a break in play, and folded if the page was only opened again."""
    ledger, view = table.history.ledger, call.view
    end = ledger.lines if ledger.is_between_sittings(local_now(call)) else ledger.day_began
    is_after_break = end > 0 and ledger.lines - end < LINES_INTO_PLAY
    if not is_after_break:
        end = ledger.lines if view.setdefault("opened_at", ledger.lines) == ledger.lines else 0
    if not end or call.store.get(_put_away_key(table)) == end:
        view.pop("previously", None)
        return {"previously": None}
    # The view keeps the recap, so that the journal is read once and not at every tap.
    if view.get("previously", {}).get("end") != end:
        view["previously"] = {"end": end, **_last_sitting(table, end)}
    recap = view["previously"]
    return {"previously": {**recap, "open": is_after_break} if recap["text"] else None}


def put_previously_away(call: Call, end: Count) -> None:
    call.store.put(_put_away_key(opened(find_table(call))), end)


def show_previously_to_all(call: Call, end: Count, text: str) -> None:
    opened(find_table(call)).make("hand_out", {"title": TITLE, "text": text})
    put_previously_away(call, end)


def _last_sitting(table: PlayableTable, end: int) -> dict[str, str]:
    since = table.history.ledger.lines - end
    lines = table.history.lines(last=MOST_READ + since)[::-1][since:]
    day = lines[0].day if lines else ""
    story = [each for each in takewhile(lambda it: it.day == day, lines) if each.is_story][::-1]
    if all(each.kind.endswith("heading") for each in story):
        return {"text": ""}
    text = "\n".join(_told(each) for each in story if each.text and each.verdict != TITLE)
    if len(text) > MAX_TEXT:
        text = text[-MAX_TEXT:].partition("\n")[2] or text[-MAX_TEXT:]
    return {"text": text, "day": long_date(day)}


def _told(line: Line) -> str:
    return ": ".join(filter(None, (line.verdict, " ".join(line.text.split()))))


def _put_away_key(table: PlayableTable) -> str:
    return f"setting/previously-{table.document.value.id}"


ACTIONS: tuple[Action, ...] = (put_previously_away, show_previously_to_all)
