"""A table that makes moves through the door, and stores what they change."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules_py.aims import sight_of
from rules_py.dice.rollers import RandomRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules
from rules_py.journal import Line
from rules_py.moves import AnyPlay, declared_of
from rules_py.playing import find_move, make_move, resume_play
from rules_py.saves.documents import Document, DocumentShelf
from rules_py.saves.history import Deed, History
from rules_py.saves.steps import patch_between
from rules_py.shapes import encode
from rules_py.web import undoing
from rules_py.web.dates import local_now
from rules_py.web.journal import Journal
from rules_py.web.live.record_keys import refuse_if_moved
from rules_py.web.rules_in_force import AtTable
from rules_py.web.widget import Call, Context

# The key of a sight that says which table was on screen.
WHICH_TABLE = "the table"


class _Characters(Mapping[str, Any]):
    """The party. A move may also look up a character that its arguments name, as `seat` does."""

    def __init__(
        self, shelf: DocumentShelf, edition: Edition, party: Sequence[str], named: Sequence[object]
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


class PlayableTable:
    """A stored table that can make moves. With a `seat`, it is open on that character's sheet."""

    def __init__(self, call: Call, document: Document, seat: str = "") -> None:
        self.call = call
        self.document = document
        self.seat = seat
        self.history = History(call.store, document.value.id, local_now(call))

    @property
    def edition(self) -> Edition:
        """The edition under the table's own house rules."""
        return self.call.in_force.under(self.document.edition.id, self.at_table.rules)

    @property
    def at_table(self) -> AtTable:
        table = self.document.value
        return AtTable(table.id, table.called, table.tabletop.house_rules)

    def rule_the_page(self) -> None:
        """Put the page under this table's rules, so that `call.edition` is the table's edition."""
        self.call.in_force.follow(self.document.edition.id, self.at_table)

    def play(self, *named: object) -> AnyPlay:
        call, table = self.call, self.document.value
        call.store.need(f"ledger/{table.id}", *(f"character/{who}" for who in table.party))
        return resume_play(
            self.edition,
            table,
            _Characters(call.shelf, self.edition, table.party, named),
            RandomRoller(call.chance),
            seated_at=self.seated_at(),
            gm_moves=self.history.ledger.gm_moves,
        )

    def seated_at(self) -> Sequence[Any]:
        """For a table of one, the real tables at which its character sits."""
        return ()

    def make(self, name: str, args: Mapping[str, object]) -> list[Line]:
        """Make a move, and store all that it changed as one step."""
        call, before = self.call, self.play(*args.values())
        after, lines = make_move(
            self.edition,
            before,
            name,
            args,
            roller=call.roller,
            sight=self.sight_of_tap(),
            occasion=call.new_id(),
            seat=self.seat,
        )
        declared = declared_of(find_move(self.edition, before, name, self.seat))
        deed = undoing.deed_of(call, declared.part_of)
        self.keep(before, after, lines, replace(deed, outside_undo=declared.outside_undo))
        return lines

    def change_house_rules(self, rules: HouseRules | None) -> None:
        """Put the table under other house rules.

        An option whose default either set changes is reset.
        """
        new = self.call.in_force.under(self.document.edition.id, rules).rules
        sets = [each for each in (self.at_table.rules, rules) if each]
        options = self.document.value.options | {
            key: option.default_choice
            for key, option in new.options.items()
            if any(each.option_default(key) for each in sets)
        }
        self.make("change_house_rules", {"house_rules": encode(rules), "options": options})

    def sight_of_tap(self) -> dict[str, str]:
        sight, id = self.call.request.sight, self.document.value.id
        if sight.get(WHICH_TABLE, id) != id:
            raise Refusal("This page has just moved to another table, so nothing was done.")
        return sight

    def keep(self, before: AnyPlay, after: AnyPlay, lines: Sequence[Line], deed: Deed) -> None:
        self._refuse_if_moved()
        changed = [(self.document, replace(self.document, value=after.table))]
        changed += [
            (Document("character", self.edition, old), Document("character", self.edition, new))
            for who, old in before.characters.items()
            if (new := after.characters.get(who, old)) != old
        ]
        for _, document in changed:
            self.call.shelf.put(document)
        self.document = changed[0][1]
        if lines:  # a note or a roll may change nothing but the journal
            self.call.shelf.note_change(self.document)
        self.history.record((patch_between(*pair) for pair in changed), lines, deed)
        self.call.announce(" ".join(line.spoken() for line in lines))

    def undo(self) -> None:
        self._refuse_if_moved()
        undoing.undo(self.call, self.history)
        self.call.shelf.note_change(self.document)

    def redo(self) -> None:
        self._refuse_if_moved()
        undoing.redo(self.call, self.history)
        self.call.shelf.note_change(self.document)

    def _refuse_if_moved(self) -> None:
        if self.call.request.relays:
            refuse_if_moved(self.call.store, self.document.value.id)

    def journal(self) -> Journal:
        table, unfinished = self.document.value, self.edition.game.being_written(self.play())
        ledger = self.history.ledger
        dated = [replace(each, day=ledger.day) for each in unfinished]
        return Journal(table.called, f"journal/{table.id}/", ledger.lines, dated)

    def context(self, play: AnyPlay) -> Context:
        return {
            **self.shared_context(play),
            **undoing.context(self.call, self.history),
            "latest": self.history.latest(),
            "throws": self.history.ledger.lines,
            "live_seats": {},
        }

    def shared_context(self, play: AnyPlay) -> Context:
        """The context that is the same on the GM's device and on a guest's phone."""
        self.call.reply.sight |= {WHICH_TABLE: play.table.id, **sight_of(self.edition.aims, play)}
        return {"play": play, "table": play.table, "party": play.party, "wide": False}
