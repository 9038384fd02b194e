"""A phone's own copy of the journal and of its whispers, which it can read with the GM away.

A scene brings the last few entries of each log. Any earlier entries are fetched once.
"""

from collections.abc import Mapping
from dataclasses import replace

from rules_py.aims import checksum
from rules_py.journal import Line
from rules_py.live.deliveries import JOURNAL, whisper_log
from rules_py.live.guest import Held, Visit
from rules_py.live.scene import Scene
from rules_py.saves.formats import stamped
from rules_py.saves.history import line_body
from rules_py.saves.store import Store
from rules_py.saves.whispers import Whisper

Entries = Mapping[int, Line | Whisper]


def recent_of(scene: Scene) -> dict[str, Entries]:
    """The last entries of each log, by the log's name. A device that is not admitted has none."""
    own: dict[str, Entries] = {whisper_log(scene.who): scene.whispers} if scene.who else {}
    return {**own, JOURNAL: scene.lines} if scene.standing == "in" else {}


def lacking(visit: Visit, scene: Scene) -> list[str]:
    """The logs that have a gap before their last entries."""
    held = {log: visit.held.get(log, Held()).count for log in recent_of(scene)}
    return [log for log, recent in recent_of(scene).items() if min(recent, default=0) > held[log]]


class KeptLogs:
    def __init__(self, store: Store, address: str) -> None:
        self._store = store
        self._folder = f"live/story/{address}/"

    def folder(self, log: str) -> str:
        return f"{self._folder}{log}/"

    def following(self, visit: Visit, scene: Scene) -> Visit:
        for log, recent in recent_of(scene).items():
            if max(recent, default=-1) + 1 < visit.held.get(log, Held()).count:
                visit = self._forgetting(visit, log)
            visit = self.taking(visit, log, recent)
        return visit

    def taking(self, visit: Visit, log: str, entries: Entries) -> Visit:
        """Store the entries that follow on from the last stored entry."""
        held = visit.held.get(log, Held())
        if (last := entries.get(held.count - 1)) and checksum(last.text) != held.last:
            return self.taking(self._forgetting(visit, log), log, entries)
        turns: dict[int, bool] = {}
        while entry := entries.get(held.count):
            body = line_body(entry) if isinstance(entry, Line) else stamped(entry)
            self._store.put(self._key(log, held.count), body)
            turns |= entry.turns if isinstance(entry, Line) else {}
            held = Held(held.count + 1, checksum(entry.text))
        self._turn(log, turns)
        return replace(visit, held={**visit.held, log: held})

    def erase(self) -> None:
        for key in self._store.under(self._folder):
            self._store.delete(key)

    def _turn(self, log: str, turns: Mapping[int, bool]) -> None:
        keys = {self._key(log, number): undone for number, undone in turns.items()}
        self._store.need(*keys)
        for key, undone in keys.items():
            if isinstance(body := self._store.get(key), dict):
                self._store.put(key, {**body, "undone": undone})

    def _forgetting(self, visit: Visit, log: str) -> Visit:
        """Erase the copy of a log, because the GM has replaced the table with another version."""
        for key in self._store.under(self.folder(log)):
            self._store.delete(key)
        return replace(visit, held={**visit.held, log: Held()})

    def _key(self, log: str, number: int) -> str:
        return f"{self.folder(log)}{number:07}"
