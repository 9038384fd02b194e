"""The frame of every game's table: the lobby, the party, the journal and the settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_py.journal import Line
from rules_py.moves import AnyOutcome, AnyPlay, Move, Play
from rules_py.saves.documents import Document
from rules_py.saves.files import pack_table
from rules_py.saves.history import History
from rules_py.shapes import Count, call_with
from rules_py.web import sharing
from rules_py.web.sitting import find_table, move_actions, opened
from rules_py.web.widget import Action, Call, Context, Widget

JOURNAL_PAGE = 30
SHARED_PANELS = {"party": "Party", "journal": "Journal", "settings": "Table"}


def table_widget(
    show: Callable[..., Context],
    moves: Sequence[Move],
    *,
    opening: Callable[[AnyPlay, bool], AnyOutcome] | None = None,
    panels: Mapping[str, str] | None = None,
    actions: Sequence[Action] = (),
) -> Widget:
    """`show(play, ...)` fills the game's `table.html`, with further arguments from the view.

    `opening(play, sample)` sets a new table up. `panels` names the game's own tabs by id; the
    first is open at the start. `actions` are for what only changes the view.
    """
    tabs = {**(panels or {"play": "Play"}), **SHARED_PANELS}

    def show_table(call: Call, panel: str = "", journal_pages: Count = 1) -> Context:
        sitting = find_table(call)
        if sitting is None:
            return {
                "table": None,
                "tables": call.shelf.every("table", call.edition),
                "lost": call.route,
            }
        play = sitting.play()
        panel = panel if panel in tabs else next(iter(tabs))
        context = {**sitting.context(play), "panels": tabs, "panel": panel}
        if panel == "party":
            characters = (each.value for each in call.shelf.every("character", call.edition))
            context["others"] = [each for each in characters if each.id not in play.table.party]
        if panel == "journal":
            lines = sitting.history.lines(last=JOURNAL_PAGE * max(journal_pages, 1))
            context["journal"] = lines[::-1]
            context["earlier"] = sitting.history.ledger.lines - len(lines)
        if panel == "settings":
            context["options_link"] = sharing.options_link(call, play.table.options)
        return {**context, **call_with(show, play, args=call.view)}

    def start(call: Call, name: str = "", sample: bool = False) -> None:
        characters = _sample_party(call) if sample else {}
        table = call.edition.game.table(
            id=call.new_id(),
            name=name.strip() or _free_name(call, "Sample party" if sample else "Our table"),
            options=call.rules.in_force({}),
            party=tuple(characters),
        )
        play: AnyPlay = Play(call.rules, table, characters, call.roller)
        play, lines = opening(play, sample) if opening else (play, [])
        for character in play.party:
            call.shelf.put(Document("character", call.edition, character))
        call.shelf.put(Document("table", call.edition, play.table))
        lines = [Line(f"{play.table.called} sits down to play."), *lines]
        History(call.store, table.id).write(lines)
        call.route = table.id
        call.view = {} if sample else {"panel": "party"}
        call.announce(" ".join(line.spoken() for line in lines))

    shared: tuple[Action, ...] = (start, download_journal, download_table)
    named = {action.__name__: action for action in (*shared, *actions)}
    return Widget("table", show_table, {**move_actions(moves, find_table), **named}, page="Table")


def download_journal(call: Call) -> None:
    sharing.download_journal(call, opened(find_table(call)).document)


def download_table(call: Call, secrets: bool) -> None:
    table = opened(find_table(call)).document
    sharing.offer_bundle(
        call, table.value.called, pack_table(call.shelf, call.store, table, secrets)
    )
    call.view["exporting"] = False


def _sample_party(call: Call) -> dict[str, Any]:
    party = [
        replace(each, id=call.new_id(), options=call.rules.in_force(each.options))
        for each in call.rules.samples.characters.values()
    ]
    return {each.id: each for each in party}


def _free_name(call: Call, name: str) -> str:
    taken = {each.value.name for each in call.shelf.every("table", call.edition)}
    candidates = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in candidates if each not in taken)
