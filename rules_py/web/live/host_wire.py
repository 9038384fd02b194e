"""What the script on the GM's device calls: messages in, messages out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.live.host import Host, Threads
from rules_py.live.limits import RECENT_LINES
from rules_py.live.room import Room
from rules_py.live.tray import shown_roll
from rules_py.moves import AnyPlay
from rules_py.saves.history import LATEST
from rules_py.saves.store import Needs
from rules_py.web.live import records
from rules_py.web.live.inviting import name_of
from rules_py.web.open_table import OpenTable, find_table, opened
from rules_py.web.widget import Call, Context


@dataclass(frozen=True)
class Arrived:
    sender: str
    text: object


class _StoredTable:
    """The host's table, in this device's records."""

    def __init__(self, call: Call, table: OpenTable) -> None:
        self.edition = table.edition
        self._call = call
        self._table = table
        self._play = table.play()
        self._recent: tuple[dict[int, Line], int] | None = None

    def play(self) -> AnyPlay:
        return self._play

    def journal_length(self) -> int:
        return self._table.history.ledger.lines

    def recent_lines(self) -> tuple[dict[int, Line], int]:
        if self._recent is None:
            history = self._table.history
            ledger, lines = history.ledger, history.lines(last=RECENT_LINES)
            numbered = dict(enumerate(lines, max(ledger.lines - len(lines), 0)))
            self._recent = numbered, min(ledger.fresh, LATEST)
        return self._recent

    def keep(self, after: AnyPlay, lines: Sequence[Line], move: str, typed_in: str) -> None:
        self._table.keep(self._play, after, lines, move, typed_in)
        self._play, self._recent = self._table.play(), None

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        store = self._call.store
        before = dict(store.writes), self._table.document, self._play
        try:
            yield
        except Needs:
            raise
        except Exception as error:  # or the guest would send it again for ever, and block the rest
            store.writes, self._table.document, self._play = before
            if isinstance(error, Refusal):
                raise
            raise Refusal("The GM’s device could not do that, and nothing was changed.") from error


def start_wire(call: Call) -> None:
    room = records.load(call, Room)
    is_open = room and room.open and find_table(call)
    call.reply.live = {"secret": room.secret} if room and is_open else {"over": True}


def exchange(
    call: Call,
    release: str,
    address: str,
    arrived: tuple[Arrived, ...] = (),
    present: tuple[str, ...] = (),
    beat: bool = False,
    roll_call: bool = False,
) -> None:
    room, found = records.load(call, Room), find_table(call)
    if room is None or found is None:
        call.reply.live = {"over": True}
        return
    table, threads = _StoredTable(call, found), records.load(call, Threads) or Threads()
    host = Host(table, replace(room, address=address), threads, f"{call.game_id} {release}")
    for each in arrived:
        host.hear(each.sender, each.text)
    told = host.tell(present, beat=beat, roll_call=roll_call or not room.open)
    records.save(call, host.room)
    records.save(call, host.threads)
    for key in host.room.knocking.keys() - room.knocking.keys():
        call.announce(f"At the door: {name_of(table.play(), host.room.guests[key])}.")
    call.reply.live = {"send": told, "guests": list(host.room.guests), "over": not room.open}


def show_roll(call: Call, expression: str) -> None:
    table = opened(find_table(call))
    play = table.play()
    table.keep(play, play, [shown_roll("The GM", expression, call.roller)])


def show_bar(call: Call) -> Context:
    room, table = records.load(call, Room), find_table(call)
    if room is None or table is None:
        return {"name": ""}
    # Whatever is read here comes with the next exchange, which then takes one trip to storage.
    call.store.expect(records.key_of(call, Threads))
    table.history.expect_undo()
    stored = _StoredTable(call, table)
    lines, fresh = stored.recent_lines()
    return {
        "name": table.document.value.called,
        "address": table.document.address,
        "role": "host",
        "may_roll": True,
        "latest": list(lines.values())[len(lines) - fresh :],
        "asking": sum(bool(each.character) or not each.admitted for each in room.guests.values()),
    }
