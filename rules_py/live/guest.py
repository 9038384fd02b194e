"""A guest's device: it keeps the scene that it was sent, and repeats intents until answered."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from rules_py.dice.rollers import ScriptedRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.live.limits import MAX_ASK_BYTES, MAX_QUEUED, MAX_WAITING
from rules_py.live.messages import (
    Ask,
    Intent,
    OtherRelease,
    Serial,
    Update,
    Wants,
    read,
    seconds,
    write,
)
from rules_py.live.scene import Refused, Scene, scene_of
from rules_py.moves import Actor, AnyPlay
from rules_py.playing import make_move, resume_play
from rules_py.shapes import Between, Count

# The kind of message that the host sent. After a `gap` the guest asks for the rest, after a `page`
# for the next page, and after a `muddle` for the whole scene.
Heard = Literal["nothing", "in step", "roll call", "page", "gap", "muddle", "other release"]
# Clocks are compared to within this many seconds, so that not every message is a write.
CLOCK_SLACK = 2


@dataclass(frozen=True)
class Waiting:
    intent: Intent
    since: str = ""
    then: dict[str, object] = field(default_factory=dict)
    """The values to put into the view once the host accepts the intent."""
    label: str = ""
    """The label of the control that the player used."""
    words: tuple[str, ...] = ()
    """The texts that the player typed for this intent."""
    can_wait: bool = False
    refusal: str = ""
    """The host's reason for refusing the intent, if it has refused."""

    @property
    def lasts(self) -> bool:
        """Whether the intent stays valid however long it waits. An ordinary tap goes stale."""
        return self.can_wait or bool(self.intent.typed_in) or self.intent.kind == "words"


@dataclass(frozen=True)
class Held:
    count: Count = 0
    last: str = ""
    """A checksum of the last entry, which shows whether the host's log has been replaced."""


@dataclass(frozen=True, kw_only=True)
class Visit:
    """One device's side of one live table."""

    game: str
    secret: str
    """The private key that signs this device's messages. The host knows a guest by this key."""
    token: str
    host: str = ""
    term: Count = 0
    """If the table has moved, `host` is the new device's key and `term` counts the moves."""
    release: str = ""
    version: Serial = 0
    parts: dict[str, object] = field(default_factory=dict)
    arriving: dict[str, object] | None = None
    """The parts of `version`, while more pages are to come. `parts` is the last whole scene."""
    host_ahead: Annotated[int, Between(-(2**40), 2**40)] = 0
    """By how many seconds the host's clock is ahead of this device's."""
    clocks_compared: bool = False
    """Whether the clocks were compared since the page was loaded.

    A clock can be reset at any time.
    """
    counted: Serial = 0
    waiting: tuple[Waiting, ...] = ()
    undelivered: tuple[Waiting, ...] = ()
    """Refused words and queued moves. They stay until the player has dealt with them."""
    asked_for: str = ""
    """The character that this device knocked for. The device accepts no other from the host."""
    agreed: object = None
    """That character, with each field as it was when this device and the table last agreed."""
    played_at: str = ""
    """When the table's journal last grew, by this device's clock."""
    kept_at: str = ""
    """When the table last made this device put a copy of the character in its trash."""
    wrote_since: bool = False
    """Whether the player has written words that the copy in the trash lacks."""
    held: dict[str, Held] = field(default_factory=dict)
    """How much of each log is stored on this device."""
    picture_sent: str = ""
    """The character's picture, once the host is known to have it."""
    cards: tuple[str, ...] = ()
    """The keys of the revealed cards that the player has not yet dismissed."""
    pause: str = ""
    """The random word that identifies this device's pause, until the host has counted the pause."""

    def is_sending(self, intent: Intent) -> bool:
        """Whether the same tap is already on its way."""
        last = self.waiting[-1].intent if self.waiting else None
        return last is not None and replace(last, number=0) == intent

    def intending(self, wish: Waiting, now: str) -> "Visit":
        """Queue an intent. New typing replaces the queued typing from the same box."""
        intent, waiting = wish.intent, list(self.waiting)
        if intent.typed_in:
            for each in self._typing_it_replaces(intent):
                waiting.remove(each)
                intent = replace(intent, over=each.intent.over)
        waiting.append(replace(wish, intent=replace(intent, number=self.counted + 1), since=now))
        if len(waiting) > MAX_QUEUED or sum(not each.lasts for each in waiting) > MAX_WAITING:
            raise Refusal("Too much is waiting for the GM’s device. Try again once it answers.")
        # Refuse now any intent that the host would drop as unreadable.
        read(Ask, replace(self, waiting=(waiting[-1],)).ask(), self.release)
        undelivered = tuple(each for each in self.undelivered if not _says_again(wish, each))
        return replace(
            self, counted=self.counted + 1, waiting=tuple(waiting), undelivered=undelivered
        )

    def ask(self, wants: Wants = "answer") -> str:
        intents = [
            replace(it.intent, made_at=max(seconds(it.since) + self.host_ahead, 0))
            for it in self.waiting[:MAX_WAITING]
        ]
        wants = "answer" if (intents or self.pause) and wants == "nothing" else wants
        ask = Ask(
            release=self.release, token=self.token, have=self.version, wants=wants, pause=self.pause
        )
        while len(text := write(replace(ask, intents=tuple(intents)))) > MAX_ASK_BYTES:
            if len(intents) <= 1:
                break
            intents.pop()
        return text

    def hearing(
        self, edition: Edition, text: object, now: str
    ) -> "tuple[Visit, Heard, Scene | None]":
        """Take in a message from the host. The result includes the scene, if the scene is new."""
        try:
            update = read(Update, text, self.release)
        except Refusal as refusal:
            return self, "other release" if isinstance(refusal, OtherRelease) else "nothing", None
        if update.deleted:
            return self._without_table(edition)
        heard: Heard = "roll call" if update.roll_call else "in step"
        visit = self._with_clock(update.now - seconds(now)) if update.now else self
        if update.version <= self.version:
            return visit, heard, None
        if update.base not in (0, self.version):
            return visit, "gap", None
        kept = (self.parts if self.arriving is None else self.arriving) if update.base else {}
        gone = set(update.gone)
        parts = {path: item for path, item in kept.items() if path not in gone} | update.changed
        if update.more:
            return replace(visit, version=update.version, arriving=parts), "page", None
        try:
            scene = scene_of(edition, parts)
        except Refusal:
            return visit, "muddle" if update.base else "nothing", None
        visit = replace(visit, version=update.version, parts=parts, arriving=None)
        return visit._answered(scene), heard, scene

    def _without_table(self, edition: Edition) -> "tuple[Visit, Heard, Scene]":
        """The GM deleted the table. Refuse every queued intent, so its words stay on the phone."""
        parts = {"name": self.parts.get("name", ""), "standing": "deleted"}
        refused = tuple(
            Refused(it.intent.number, "The GM has deleted the table.") for it in self.waiting
        )
        scene = replace(scene_of(edition, parts), done=self.counted, refused=refused)
        return replace(self._answered(scene), parts=parts, arriving=None), "in step", scene

    def _with_clock(self, ahead: int) -> "Visit":
        """Note the host's clock. A delayed message makes it seem slow, so keep the largest lead."""
        if self.clocks_compared and ahead <= self.host_ahead + CLOCK_SLACK:
            return self
        return replace(self, host_ahead=ahead, clocks_compared=True)

    def _answered(self, scene: Scene) -> "Visit":
        reasons = {each.number: each.message for each in scene.refused}
        undelivered = list(self.undelivered)
        for each in self.waiting:
            if each.intent.number in reasons and (each.words or each.can_wait):
                undelivered = [it for it in undelivered if not _says_again(each, it)]
                undelivered.append(replace(each, refusal=reasons[each.intent.number]))
        waiting = tuple(each for each in self.waiting if each.intent.number > scene.done)
        is_over = self.pause in scene.pauses or scene.closed or scene.standing != "in"
        pause = "" if is_over else self.pause
        return replace(self, waiting=waiting, undelivered=tuple(undelivered), pause=pause)

    def _typing_it_replaces(self, intent: Intent) -> Iterator[Waiting]:
        """Find the queued typing from the same box. Typing for an earlier occasion is kept."""
        for each in reversed(self.waiting):
            if not each.intent.typed_in:
                return
            box = (each.intent.typed_in, each.intent.name, each.intent.sight)
            if box == (intent.typed_in, intent.name, intent.sight):
                yield each


def guests_play(edition: Edition, scene: Scene, waiting: Sequence[Waiting]) -> AnyPlay:
    """Apply the queued moves to the scene, so that typing and spending show at once.

    A roll, or any other move that writes in the journal, waits for the host, unless the move
    `can_wait`.
    """
    actor = Actor(scene.who)
    play = resume_play(
        edition,
        scene.table,
        scene.characters,
        ScriptedRoller(()),
        actor,
        gm_moves=scene.gm_moves,
        between_sessions=scene.closed,
    )
    for each in (each for each in waiting if each.intent.kind == "move"):
        with suppress(Refusal):
            after, lines = make_move(
                edition,
                play,
                each.intent.name,
                each.intent.args,
                actor,
                sight=each.intent.sight,
                seat=scene.who,
                between_sessions=each.can_wait,
            )
            play = play if lines and not each.can_wait else after
    return play


def _says_again(new: Waiting, old: Waiting) -> bool:
    """Whether the player has typed all the refused words again, in the same control."""
    same = (new.intent.name, new.label) == (old.intent.name, old.label)
    return same and all(any(text in it for it in new.words) for text in old.words)
