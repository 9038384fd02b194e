"""A table or a sheet that is open in the page: pure moves on one side, records on the other."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules_py.dice.rollers import RandomRoller, Roller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.moves import GM, Actor, AnyPlay, whole_of
from rules_py.playing import find_move, make_move, resume_play
from rules_py.saves.documents import Document, Shelf
from rules_py.saves.history import History, patch_between
from rules_py.shapes import call_with, readable_arguments
from rules_py.web.widget import Action, Call, Context, Widget

__all__ = ["find_table", "opened", "shown"]


class _Characters(Mapping[str, Any]):
    """The party. A move may also look up a character that its arguments name, as `seat` does."""

    def __init__(
        self, shelf: Shelf, edition: Edition, party: Sequence[str], named: Sequence[object]
    ) -> None:
        self._named = named
        self._read = partial(shelf.readable, "character", edition=edition)
        self._found = self._read(party)

    def __getitem__(self, who: str) -> Any:
        if who not in self._found and who in self._named:
            self._found |= self._read([who])
        return self._found[who]

    def __iter__(self) -> Iterator[str]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)


class OpenTable:
    def __init__(self, call: Call, document: Document) -> None:
        self.call = call
        self.document = document
        self.edition = document.edition
        self.history = History(call.store, document.value.id)

    def play(self, *named: object) -> AnyPlay:
        call, table = self.call, self.document.value
        call.store.need(f"ledger/{table.id}", *(f"character/{who}" for who in table.party))
        characters = _Characters(call.shelf, self.edition, table.party, named)
        play = resume_play(self.edition, table, characters, RandomRoller(call.chance))
        if self.document.kind != "sheet":
            return play
        tables = (each.value for each in call.shelf.every("table", self.edition))
        return replace(play, seated_at=tuple(each for each in tables if table.id in each.party))

    def make(
        self,
        name: str,
        args: Mapping[str, object],
        actor: Actor = GM,
        roller: Roller | None = None,
    ) -> list[Line]:
        """Make a move, and store all that it changed as one step."""
        call, before = self.call, self.play(*args.values())
        roller = roller or call.roller
        after, lines = make_move(self.edition, before, name, args, actor, roller=roller)
        self.keep(before, after, lines, name, call.request.typed_in)
        return lines

    def keep(
        self,
        before: AnyPlay,
        after: AnyPlay,
        lines: Sequence[Line],
        move: str = "",
        typed_in: str = "",
    ) -> None:
        changed = [(self.document, replace(self.document, value=after.table))]
        changed += [
            (Document("character", self.edition, old), Document("character", self.edition, new))
            for who, old in before.characters.items()
            if (new := after.characters.get(who, old)) != old
        ]
        for _, document in changed:
            self.call.shelf.put(document)
        self.document = changed[0][1]
        patches = (patch_between(*pair) for pair in changed)
        part_of = whole_of(find_move(self.edition, before, move)) if move else ""
        self.history.record(patches, lines, typed_in, part_of)
        self._announce(lines)

    def undo(self) -> None:
        self._announce([self.history.undo(self.call.shelf)])

    def redo(self) -> None:
        self._announce([self.history.redo(self.call.shelf)])

    def context(self, play: AnyPlay) -> Context:
        ledger = self.history.ledger
        self.history.expect_undo()
        return {
            "play": play,
            "table": play.table,
            "party": play.party,
            "latest": self.history.latest(),
            "throws": ledger.lines,
            "can_undo": ledger.done > ledger.oldest,
            "can_redo": ledger.done < ledger.newest,
            "live_seats": {},
            "wide": False,
        }

    def _announce(self, lines: Sequence[Line]) -> None:
        self.call.announce(" ".join(line.spoken() for line in lines))


def find_table(call: Call) -> OpenTable | None:
    """The table that the address names: on a guest's phone, the one that they have joined."""
    joined: OpenTable | None = call.joined_table
    if joined:
        return joined
    found = call.shelf.find("table", call.route, call.edition)
    return OpenTable(call, found) if found else None


def find_sheet(call: Call) -> OpenTable | None:
    """The sheet of the character that the address names: a table of one."""
    character = call.shelf.find("character", call.route, call.edition)
    if character is None:
        return None
    who, chosen = character.value.id, character.value.options
    found = call.shelf.find("sheet", who, call.edition)
    table = found.value if found else call.edition.game.table(id=who, options=chosen)
    # How a character was built is the builder's to say, however old its sheet is.
    declared = call.rules.options
    built = {key: chosen[key] for key in chosen if key in declared and declared[key].creation}
    table = replace(table, party=(who,), options={**table.options, **built})
    return OpenTable(call, Document("sheet", call.edition, table))


def opened(table: OpenTable | None) -> OpenTable:
    """What `find_table` found, or a Refusal. Its `play()` is the table in play."""
    if table is None:
        raise Refusal("That is no longer on this device. It may have been deleted in another tab.")
    return table


def shown(call: Call, show: Callable[..., Context], play: AnyPlay, **given: object) -> Context:
    """What a game's `show` gives. What it cannot read of a kept view is left at its default."""
    return call_with(show, play, args=readable_arguments(show, 1, {**call.view, **given}))


def undo_actions(find: Callable[[Call], OpenTable | None]) -> dict[str, Action]:
    return {
        "undo": lambda call: opened(find(call)).undo(),
        "redo": lambda call: opened(find(call)).redo(),
    }


class PlayWidget(Widget):
    """A table or a sheet. A control that names none of its actions names a move."""

    def action(self, call: Call) -> Action:
        return self.actions.get(call.request.action, self._make)

    def _make(self, call: Call) -> None:
        find = find_sheet if self.name == "sheet" else find_table
        opened(find(call)).make(call.request.action, call.args)
