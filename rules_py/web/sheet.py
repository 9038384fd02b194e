"""The frames of every game's character sheets: one to play from, and one to print."""

from collections.abc import Callable, Sequence
from typing import Any

from rules_py.moves import Move
from rules_py.saves.documents import Document
from rules_py.web import sharing, suggestions
from rules_py.web.open_table import PlayWidget, find_sheet, opened, shown, undo_actions
from rules_py.web.widget import Action, Call, Context, Widget

__all__ = ["paper_widget", "sheet_widget"]


def sheet_widget(
    show: Callable[..., Context], moves: Sequence[Move], *, actions: Sequence[Action] = ()
) -> Widget:
    """`show(play, ...)` fills the game's `sheet.html`. The character is the whole party."""

    def show_sheet(call: Call, sharing_open: bool = False) -> Context:
        found = find_sheet(call)
        if found is None:
            characters = call.shelf.every("character", call.edition)
            return {"character": None, "characters": characters, "lost": call.route}
        suggestions.adopt(call, call.route)
        play = found.play()
        character = play.characters[call.route]
        return {
            **found.context(play),
            "character": character,
            "problems": [each for each in call.edition.problems(character) if not each.advice],
            "seated_at": call.shelf.tables_seating(Document("character", call.edition, character)),
            "share": sharing.character_share(call, character) if sharing_open else None,
            **shown(call, show, play),
        }

    named = {action.__name__: action for action in (share, download, *actions)}
    all_actions = undo_actions(find_sheet) | named
    return PlayWidget("sheet", show_sheet, all_actions, page="Character sheet", moves=moves)


def paper_widget(show: Callable[[Any, Any], Context]) -> Widget:
    """`show(rules, character)` fills the game's `paper.html`. With no character it is `blank`.

    `tables` are those on this device at which the character plays, their own sheet first.
    """

    def show_paper(call: Call) -> Context:
        found = call.shelf.find("character", call.route, call.edition)
        character = found.value if found else call.edition.game.character()
        suggestions.adopt(call, character.id)
        sheet = found and call.shelf.readable("sheet", [character.id], call.edition).values()
        seating = [each.value for each in call.shelf.tables_seating(found)] if found else []
        return {
            "character": character,
            "blank": not found,
            "lost": not found and call.route not in ("", "blank"),
            "tables": [*(sheet or ()), *seating],
            **show(call.rules, character),
        }

    return Widget("paper", show_paper, page="Sheet to print")


def share(call: Call) -> None:
    call.view["sharing_open"] = True
    call.focus("link")


def download(call: Call) -> None:
    character = opened(find_sheet(call)).play().characters[call.route]
    sharing.download_character(call, Document("character", call.edition, character))
