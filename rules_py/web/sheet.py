"""The frames of every game's character sheets: one to play from, and one to print."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from rules_py.errors import Refusal
from rules_py.moves import Actor, Move
from rules_py.playing import from_seat
from rules_py.saves.documents import Document
from rules_py.visibility import seen_by
from rules_py.web import sharing, suggestions
from rules_py.web.live import entry_points
from rules_py.web.notebook import notebook_of, write_notebook
from rules_py.web.open_table import shown
from rules_py.web.play_widget import PlayWidget
from rules_py.web.playable_table import PlayableTable
from rules_py.web.seats import chosen_seat, open_seat, seats_of
from rules_py.web.widget import Action, Call, Context, Widget, by_name

__all__ = ["paper_widget", "sheet_widget"]


def sheet_widget(
    show: Callable[..., Context],
    moves: Sequence[Move],
    *,
    actions: Sequence[Action] = (),
    at_table: Callable[..., Context] | None = None,
) -> Widget:
    """`show(play, ...)` fills the game's `sheet.html`. The character is the whole party.

    A character who has a seat plays there, so `play.table` is then that table, and
    `play.on_sheet` is false. A sheet that shows the others too gives `at_table(play, who, ...)`,
    which gets the whole party. Either may take `away`: whether the GM is out of a phone's reach.
    """

    def show_sheet(call: Call, sharing_open: bool = False) -> Context:
        document = call.shelf.find("character", call.route, call.edition)
        if document is None:
            characters = call.shelf.every("character", call.edition)
            stored = call.store.under("character/").values()
            of_game = sum(isinstance(it, dict) and it.get("game") == call.game_id for it in stored)
            unreadable = of_game - len(characters)
            return {
                "character": None,
                "characters": characters,
                "lost": call.route,
                "unreadable": unreadable,
            }
        who, seats = call.route, seats_of(call, document)
        suggestions.adopt(call, who)
        seat = chosen_seat(call, seats)
        table = open_seat(call, document, seats, seat)
        table.rule_the_page()
        play, draw = table.play(), show
        context = table.context(play)
        if at_table and seat.kind != "alone":
            draw = at_table
        else:
            play = from_seat(play, who)
        character, away = play.characters[who], bool(context.get("away"))
        return {
            **context,
            "play": play,
            "party": [character],
            "character": character,
            "problems": [each for each in call.edition.problems(character) if not each.advice],
            "playing_at": seat,
            "every_seat": seats,
            "away": away,
            "notebook": notebook_of(call, who),
            "known_tabletop": seen_by(play.table.tabletop, Actor(who)),
            "seated_at": call.shelf.tables_seating(document),
            "share": sharing.character_share(call, document.value) if sharing_open else None,
            **shown(call, draw, play, who=who, away=away),
        }

    return PlayWidget(
        "sheet",
        show_sheet,
        by_name(share, download, write_notebook, *actions),
        live=entry_points.sheet_actions,
        prepare=_take_seat,
        page="Character sheet",
        moves=moves,
    )


def paper_widget(show: Callable[[Any, Any], Context]) -> Widget:
    """`show(rules, character)` fills the game's `paper.html`. With no character it is `blank`.

    `tables` are those at which the character plays. The one that their sheet opens on is first.
    """

    def show_paper(call: Call) -> Context:
        found = call.shelf.find("character", call.route, call.edition)
        character = found.value if found else call.edition.game.character()
        suggestions.adopt(call, character.id)
        tables = list(_tables_of(call, found)) if found else []
        if tables:
            tables[0].rule_the_page()
        return {
            "character": character,
            "blank": not found,
            "lost": not found and call.route not in ("", "blank"),
            "tables": [each.document.value for each in tables],
            **show(call.rules, character),
        }

    return Widget("paper", show_paper, page="Sheet to print")


def share(call: Call) -> None:
    call.view["sharing_open"] = True
    call.focus("link")


def download(call: Call) -> None:
    sharing.download_character(call, call.shelf.get("character", call.route))


def _tables_of(call: Call, character: Document) -> Iterator[PlayableTable]:
    seats = seats_of(call, character)
    for seat in seats:
        with suppress(Refusal):  # a table that cannot be read must not stop the printing
            yield open_seat(call, character, seats, seat)


def _take_seat(call: Call) -> None:
    if character := call.shelf.find("character", call.route, call.edition):
        seats = seats_of(call, character)
        call.table = open_seat(call, character, seats, chosen_seat(call, seats))
        call.table.rule_the_page()
