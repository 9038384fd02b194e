"""The GM's device, which is the only authority: it hears guests, and tells each its own scene."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from zlib import crc32

from rules_py.errors import Refusal
from rules_py.live import intents
from rules_py.live.intents import HostedTable
from rules_py.live.limits import MAX_VISITORS, MAX_WAITING
from rules_py.live.messages import Ask, Intent, OtherRelease, Serial, Update, read, write
from rules_py.live.room import Room
from rules_py.live.scene import Refused, Scene, parts_of
from rules_py.moves import Actor, AnyPlay
from rules_py.playing import as_seen_by

# How many of a guest's own texts the host recognises, so that their next letter may replace one.
MOST_TEXTS = 64


@dataclass(frozen=True, kw_only=True)
class Thread:
    """Where the exchange with one device stands."""

    token: str = ""
    done: Serial = 0
    refused: tuple[Refused, ...] = ()
    version: Serial = 0
    sent: dict[str, Serial] = field(default_factory=dict)
    """A checksum of each part of that version. With none, the next update is whole."""
    received: Serial = 0
    """The checksum of its own character, in the last version that the device said it holds."""
    texts: tuple[str, ...] = ()
    """Checksums of what it has typed lately."""


@dataclass(frozen=True, kw_only=True)
class Threads:
    by_device: dict[str, Thread] = field(default_factory=dict)


class Host:
    """One round: `hear` what has arrived, then `tell`.

    Store `room` and `threads` together with the table before sending. A reload then finds each
    intent either done and counted, or neither.
    """

    def __init__(self, table: HostedTable, room: Room, threads: Threads, release: str) -> None:
        self.room = room
        self._table = table
        self._release = release
        self._threads = dict(threads.by_device)
        self._owed: set[str] = set()
        self._mismatched: set[str] = set()

    @property
    def threads(self) -> Threads:
        visitors = [key for key in self._threads if key not in self.room.guests]
        forgotten = visitors[:-MAX_VISITORS]
        kept = {key: each for key, each in self._threads.items() if key not in forgotten}
        return Threads(by_device=kept)

    def hear(self, sender: str, text: object) -> None:
        """Act on a message that `sender` signed. A stranger's or an unreadable one is dropped."""
        try:
            ask = read(Ask, text, self._release)
        except OtherRelease as other:
            if self._knows(sender, other.token):
                self._mismatched.add(sender)
            return
        except Refusal:
            return
        if not self._knows(sender, ask.token):
            return
        thread = replace(self._threads.get(sender, Thread()), token=ask.token)
        if ask.have == thread.version and (guest := self.room.guests.get(sender)):
            thread = replace(thread, received=thread.sent.get(f"characters/{guest.who}", 0))
        if ask.wants == "whole" or ask.have > thread.version:
            thread = replace(thread, version=max(ask.have, thread.version), sent={})
        if ask.wants != "nothing" or ask.have != thread.version or not thread.sent:
            self._owed.add(sender)
        for intent in ask.intents if self.room.open else ():
            if intent.number > thread.done:
                thread = self._answered(thread, sender, intent)
        self._threads[sender] = thread

    def tell(
        self, present: Collection[str], *, beat: bool = False, roll_call: bool = False
    ) -> dict[str, str]:
        """The message for each device that is `present` and has news, or is owed an answer.

        On a `beat`, those with no news get one too. A `roll_call` also goes to absent guests.
        """
        self.room = self.room.with_present(present)
        told = dict.fromkeys(self._mismatched, write(Update(release=self._release)))
        play = self._table.play()
        for key in self._threads.keys() - told.keys():
            called = roll_call and (key in self.room.guests or key in present)
            if called or key in present or key in self._owed:
                update = self._update(key, play)
                if called or beat or key in self._owed or update.version != update.base:
                    told[key] = write(replace(update, roll_call=roll_call))
        return told

    def behind(self) -> list[str]:
        """The seated characters whose phones have yet to receive something."""
        play, found = self._table.play(), []
        for key, guest in self.room.admitted.items():
            if guest.who in play.table.party and key in self._threads:
                thread, sums = self._threads[key], _checksums(self._parts(key, play))
                unsent = (path for path, it in sums.items() if it != thread.sent.get(path))
                has_news = any(path.startswith(("table/", "lines/")) for path in unsent)
                if has_news or thread.received != sums[f"characters/{guest.who}"]:
                    found.append(guest.who)
        return found

    def _knows(self, sender: str, token: object) -> bool:
        return sender in self.room.guests or token in (self.room.token, *self.room.old_tokens)

    def _answered(self, thread: Thread, sender: str, intent: Intent) -> Thread:
        try:
            with self._table.all_or_nothing():
                thread = self._carried_out(thread, sender, intent)
        except Refusal as refusal:
            latest = Refused(intent.number, refusal.message[:1000], refusal.rule)
            thread = replace(thread, refused=(*thread.refused, latest)[-MAX_WAITING:])
        return replace(thread, done=intent.number)

    def _carried_out(self, thread: Thread, sender: str, intent: Intent) -> Thread:
        room, table, guest = self.room, self._table, self.room.admitted.get(sender)
        if intent.kind == "leave":
            self.room = room.without(sender)
        elif intent.kind == "knock":
            if thread.token != room.token:
                raise Refusal("This invitation has been replaced. Ask the GM for the new one.")
            self.room = room.knocked(sender, intents.knocker(table, intent))
        elif guest is None or guest.who not in table.play().table.party:
            raise Refusal("You have no seat at this table, so nothing was done.")
        elif intent.kind == "offer":
            self.room = room.with_guest(sender, intents.offering(table, guest, intent))
        elif intent.kind == "words":
            intents.write_words(table, intent, guest.who)
        elif intent.faces.strip() and not room.real_dice:
            raise Refusal("At this table the GM’s device rolls every die. Leave the faces empty.")
        else:
            texts = intents.make(table, intent, guest.who, thread.texts)
            return replace(thread, texts=tuple(dict.fromkeys((*texts, *thread.texts)))[:MOST_TEXTS])
        return thread

    def _update(self, key: str, play: AnyPlay) -> Update:
        thread, parts = self._threads[key], self._parts(key, play)
        sums = _checksums(parts)
        version = thread.version + (sums != thread.sent)
        self._threads[key] = replace(thread, version=version, sent=sums)
        return Update(
            release=self._release,
            version=version,
            base=thread.version if thread.sent else 0,
            changed={path: parts[path] for path in parts if sums[path] != thread.sent.get(path)},
            gone=tuple(path for path in thread.sent if path not in parts),
        )

    def _parts(self, key: str, play: AnyPlay) -> dict[str, object]:
        return parts_of(self._table.edition, self._scene(key, play))

    def _scene(self, key: str, play: AnyPlay) -> Scene:
        room, thread, guest = self.room, self._threads[key], self.room.guests.get(key)
        scene = Scene(closed=not room.open, done=thread.done, refused=thread.refused)
        if guest is None and thread.token != room.token:
            return replace(scene, standing="expired")
        scene = replace(scene, name=play.table.called, options=play.table.options)
        seats = room.live_seats(play.table.party)
        if guest is None or not guest.admitted:
            free = {it.id: it.called for it in play.party if room.open and it.id not in seats}
            return replace(scene, standing="knocking" if guest else "outside", free_seats=free)
        seen = as_seen_by(play, Actor(guest.who if guest.who in play.table.party else ""))
        lines, fresh = self._table.recent_lines()
        return replace(
            scene,
            standing="in",
            who=seen.actor.who,
            offering=bool(guest.changes),
            real_dice=room.real_dice,
            live_seats=seats,
            gm_moves=play.gm_moves,
            table=seen.table,
            characters=dict(seen.characters),
            lines=lines,
            fresh=fresh,
        )


def _checksums(parts: Mapping[str, object]) -> dict[str, int]:
    return {path: crc32(json.dumps(item).encode()) for path, item in parts.items()}
