"""Private messages between the GM and one player. Each whisper is a record of its own."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_py.errors import Refusal
from rules_py.saves.formats import stamped, unstamped
from rules_py.saves.store import Store

FOLDER = "whisper/"


@dataclass(frozen=True)
class Whisper:
    text: str
    from_gm: bool = False
    day: str = ""


def whisper_folder(table: str, who: str) -> str:
    return f"{FOLDER}{table}/{who}/"


def read_whispers(bodies: Mapping[str, object]) -> dict[int, Whisper]:
    """Decode some records of one whisper folder, by number."""
    return {int(key.rpartition("/")[2]): read_whisper(body) for key, body in bodies.items()}


class Whispers:
    def __init__(self, store: Store, table: str, who: str, today: str = "") -> None:
        self._store = store
        self._today = today
        self._folder = whisper_folder(table, who)

    def last(self, count: int) -> dict[int, Whisper]:
        return read_whispers(self._store.under(self._folder, count))

    def add(self, text: str, from_gm: bool) -> None:
        if not text.strip():
            raise Refusal("Write the whisper first.")
        number = max(self.last(1), default=-1) + 1
        # Reading the key first means that the request is retried if another tab writes that key.
        while self._store.get(key := f"{self._folder}{number:07}") is not None:
            number += 1
        self._store.put(key, stamped(Whisper(text.strip(), from_gm, self._today)))


def read_whisper(body: object) -> Whisper:
    try:
        return unstamped("whisper", Whisper, body)
    except Refusal as refusal:
        return Whisper(f"A whisper here cannot be read. {refusal.message}")
