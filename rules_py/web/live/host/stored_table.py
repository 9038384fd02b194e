"""The host's table, in this device's records."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.live.limits import RECENT_LINES, RECENT_WHISPERS
from rules_py.moves import AnyPlay
from rules_py.saves.history import LATEST, Deed
from rules_py.saves.store import Needs
from rules_py.saves.whispers import Whisper, Whispers, whisper_folder
from rules_py.web.dates import local_now
from rules_py.web.playable_table import PlayableTable
from rules_py.web.widget import Call


class StoredTable:
    def __init__(self, call: Call, table: PlayableTable) -> None:
        self.edition = table.edition
        self._call = call
        self._table = table
        self._play = table.play()
        self._recent: tuple[dict[int, Line], int] | None = None

    def play(self) -> AnyPlay:
        return self._play

    def new_occasion(self) -> str:
        return self._call.new_id()

    def recent_lines(self) -> tuple[dict[int, Line], int]:
        if self._recent is None:
            history = self._table.history
            ledger, lines = history.ledger, history.lines(last=RECENT_LINES)
            numbered = dict(enumerate(lines, max(ledger.lines - len(lines), 0)))
            self._recent = numbered, min(ledger.fresh, LATEST)
        return self._recent

    def whispers(self, who: str) -> Whispers:
        return Whispers(self._call.store, self._play.table.id, who, local_now(self._call)[:10])

    def recent_whispers(self, seats: Collection[str]) -> dict[str, dict[int, Whisper]]:
        """Read the last whispers of several seats, in one trip to storage."""
        folders = (whisper_folder(self._play.table.id, who) for who in seats)
        self._call.store.need(*(f"{folder}*{RECENT_WHISPERS}" for folder in folders))
        return {who: self.whispers(who).last(RECENT_WHISPERS) for who in seats}

    def keep(self, after: AnyPlay, lines: Sequence[Line], deed: Deed) -> None:
        self._table.keep(self._play, after, lines, deed)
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
            written, self._table.document, self._play = before
            store.go_back_to(written)
            if isinstance(error, Refusal):
                raise
            raise Refusal("The GM’s device could not do that, and nothing was changed.") from error
