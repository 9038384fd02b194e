"""The GM's device, which is the only authority: it hears guests, and tells each its own scene."""

from collections.abc import Collection
from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live import intents
from rules_py.live.intents import HostedTable
from rules_py.live.limits import MAX_VISITORS, MAX_WAITING
from rules_py.live.messages import Ask, Intent, OtherRelease, Update, read, write
from rules_py.live.room import Room
from rules_py.live.scene import Refused
from rules_py.live.scenes import Scenes
from rules_py.live.thread import Thread, Threads

# The host remembers this many texts that a guest typed, which the guest's next keystroke may
# replace.
MOST_TEXTS = 64


class Host:
    """One round: `hear` what has arrived, then `tell`.

    Store `room` and `threads` together with the table before sending. A reload then finds each
    intent either done and counted, or neither.
    """

    def __init__(
        self, table: HostedTable, room: Room, threads: Threads, release: str, now: int
    ) -> None:
        self.room = room
        self._now = now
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
        if ask.pause and self.room.open and sender in self.room.admitted:
            self.room = self.room.pausing(ask.pause[:64])
        thread = replace(self._threads.get(sender, Thread()), token=ask.token)
        thread = thread.hearing(ask.have, ask.wants)
        if ask.wants != "nothing" or ask.have != thread.version or not thread.sent:
            self._owed.add(sender)
        for intent in ask.intents if self.room.open and not self.room.is_still else ():
            if intent.number > thread.done:
                thread = self._answered(thread, sender, intent)
        self._threads[sender] = thread

    def tell(
        self, present: Collection[str], *, beat: bool = False, roll_call: bool = False
    ) -> dict[str, str]:
        """Write a message for each device that is `present` and has news, or is owed an answer.

        On a `beat`, a device with no news gets a message too. A `roll_call` also goes to absent
        guests.
        """
        self.room = self.room.with_present(present)
        told = dict.fromkeys(self._mismatched, write(Update(release=self._release)))
        scenes = Scenes(self._table, self.room)
        for key in self._threads.keys() - told.keys():
            called = roll_call and (key in self.room.guests or key in present)
            if called or key in present or key in self._owed:
                before = self._threads[key]
                self._threads[key], update = before.telling(
                    scenes.parts(key, before), self._release
                )
                if called or beat or key in self._owed or update.version != before.version:
                    told[key] = write(replace(update, roll_call=roll_call, now=self._now))
        return told

    def behind(self) -> list[str]:
        """The seated characters whose phones have yet to receive something."""
        scenes, found = Scenes(self._table, self.room), []
        for key, guest in self.room.admitted.items():
            if guest.who in self._table.play().table.party and (thread := self._threads.get(key)):
                own, unsent = f"characters/{guest.who}", thread.news(scenes.parts(key, thread))
                # A phone confirms each change to its own character, and not every roll.
                if any(
                    path.startswith(("table/", "lines/", "whispers", own)) for path in unsent
                ) or any(path.startswith(own) for path in thread.unconfirmed):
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
            self.room = room.knocked(
                sender, intents.knocker(table, intent), table.play().table.party
            )
        elif guest is None or guest.who not in table.play().table.party:
            raise Refusal("You have no seat at this table, so nothing was done.")
        elif intent.kind == "offer":
            self.room = room.with_guest(sender, intents.offering(table, guest, intent))
        elif intent.kind == "words":
            intents.write_words(table, intent, guest.who)
        elif intent.kind == "whisper":
            table.whispers(guest.who).add(intent.name, from_gm=False)
        elif intent.faces.strip() and not room.real_dice:
            raise Refusal("At this table the GM’s device rolls every die. Leave the faces empty.")
        else:
            texts = intents.make(table, intent, guest.who, thread.texts, self._now, room.paused)
            return replace(thread, texts=tuple(dict.fromkeys((*texts, *thread.texts)))[:MOST_TEXTS])
        return thread
