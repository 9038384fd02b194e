"""A table or a sheet that is open in the page: pure moves on one side, records on the other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rules_py.dice.rollers import RandomRoller
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.moves import AnyPlay, Move, Play, with_common_moves
from rules_py.saves.documents import Document, is_id
from rules_py.saves.history import History, patch_between
from rules_py.shapes import call_with
from rules_py.web.widget import Action, Call, Context


class Sitting:
    def __init__(self, call: Call, document: Document) -> None:
        self.call = call
        self.document = document
        self.edition = document.edition
        self.history = History(call.store, document.value.id)

    def play(self, *joining: str) -> AnyPlay:
        call, table = self.call, self.document.value
        ids = (*table.party, *joining)
        call.store.need(f"ledger/{table.id}", *(f"character/{who}" for who in ids))
        characters = call.shelf.readable("character", ids, self.edition)
        # A seat whose character is gone or unreadable must not hold up the rest of the party.
        table = replace(table, party=tuple(who for who in table.party if who in characters))
        return Play(self.edition.rules, table, characters, RandomRoller(call.chance))

    def make(self, move: Move, args: Mapping[str, object]) -> None:
        """Make a move, and store all that it changed as one step."""
        call = self.call
        # The character that a move names may be about to take a seat.
        who = args.get("who")
        joining = [who] if isinstance(who, str) and is_id(who) else []
        before = replace(self.play(*joining), roller=call.roller)
        after, lines = call_with(move, before, args=args)
        changed = [(self.document, replace(self.document, value=after.table))]
        changed += [
            (Document("character", self.edition, old), Document("character", self.edition, new))
            for who, old in before.characters.items()
            if (new := after.characters[who]) != old
        ]
        for _, document in changed:
            call.shelf.put(document)
        self.history.record((patch_between(*pair) for pair in changed), lines)
        self._announce(lines)

    def undo(self) -> None:
        self._announce([self.history.undo()])

    def redo(self) -> None:
        self._announce([self.history.redo()])

    def context(self, play: AnyPlay) -> Context:
        ledger = self.history.ledger
        self.history.expect_undo()
        return {
            "play": play,
            "table": play.table,
            "party": play.party,
            "latest": self.history.latest(),
            "can_undo": ledger.done > ledger.oldest,
            "can_redo": ledger.done < ledger.newest,
        }

    def _announce(self, lines: Sequence[Line]) -> None:
        self.call.announce(" ".join(line.spoken() for line in lines))


def find_table(call: Call) -> Sitting | None:
    """The table that the address names."""
    found = call.shelf.find("table", call.route, call.edition)
    return Sitting(call, found) if found else None


def find_sheet(call: Call) -> Sitting | None:
    """The sheet of the character that the address names: a table of one."""
    character = call.shelf.find("character", call.route, call.edition)
    if character is None:
        return None
    who = character.value.id
    found = call.shelf.find("sheet", who, call.edition)
    if found is None:
        table = call.edition.game.table(id=who, party=(who,), options=character.value.options)
        found = Document("sheet", call.edition, table)
    return Sitting(call, found)


def opened(sitting: Sitting | None) -> Sitting:
    if sitting is None:
        raise Refusal("That is no longer on this device. It may have been deleted in another tab.")
    return sitting


def move_actions(
    moves: Sequence[Move], find: Callable[[Call], Sitting | None]
) -> dict[str, Action]:
    """An action for each move, with undo and redo. `then` in its arguments updates the view."""

    def as_action(move: Move) -> Action:
        def action(call: Call, then: dict[str, object] | None = None) -> None:
            opened(find(call)).make(move, call.args)
            call.view.update(then or {})

        return action

    return {
        **{name: as_action(move) for name, move in with_common_moves(moves).items()},
        "undo": lambda call: opened(find(call)).undo(),
        "redo": lambda call: opened(find(call)).redo(),
    }
