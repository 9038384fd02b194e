"""A guest's device: it keeps the scene that it was sent, and repeats intents until answered."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from rules_py.dice.rollers import ScriptedRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.live.limits import MAX_SECONDS_LATE
from rules_py.live.messages import Ask, Intent, OtherRelease, Serial, Update, Wants, read, write
from rules_py.live.scene import Scene, scene_of
from rules_py.moves import Actor, AnyPlay
from rules_py.playing import make_move, resume_play

# What a message from the host turned out to be. After a `gap`, the whole scene must be asked for.
Heard = Literal["nothing", "in step", "roll call", "gap", "other release"]


@dataclass(frozen=True)
class Waiting:
    intent: Intent
    since: str
    then: dict[str, object] = field(default_factory=dict)
    """What goes into the view once the host accepts it."""


@dataclass(frozen=True, kw_only=True)
class Visit:
    """One device's side of one live table."""

    game: str
    secret: str
    """The key that signs its messages, and so is its place at the table."""
    token: str
    release: str = ""
    version: Serial = 0
    parts: dict[str, object] = field(default_factory=dict)
    counted: Serial = 0
    waiting: tuple[Waiting, ...] = ()
    agreed: object = None
    """The character as it was when this device and the table last had the same."""

    def intending(self, intent: Intent, now: str, then: dict[str, object]) -> "Visit":
        """Add to what is waiting. Typing takes the place of the same box's earlier typing."""
        waiting = list(self.waiting)
        if intent.typed_in:
            for each in reversed(self.waiting):
                if not each.intent.typed_in:
                    break
                if each.intent.typed_in == intent.typed_in and each.intent.name == intent.name:
                    waiting.remove(each)
        elif waiting and replace(waiting[-1].intent, number=0, seen=intent.seen) == intent:
            raise Refusal("That tap is still on its way to the GM’s device. It will count once.")
        waiting.append(Waiting(replace(intent, number=self.counted + 1), now, then))
        visit = replace(self, counted=self.counted + 1, waiting=tuple(waiting))
        read(Ask, visit.ask(now), self.release)  # what the host would drop is refused here
        return visit

    def ask(self, now: str, wants: Wants = "answer") -> str:
        intents = tuple(replace(each.intent, late=_is_late(each, now)) for each in self.waiting)
        return write(
            Ask(
                release=self.release,
                token=self.token,
                have=self.version,
                wants="answer" if intents and wants == "nothing" else wants,
                intents=intents,
            )
        )

    def hearing(self, edition: Edition, text: object) -> "tuple[Visit, Heard, Scene | None]":
        """Take in a message from the host, with the scene if it brings a new one."""
        try:
            update = read(Update, text, self.release)
        except Refusal as refusal:
            return self, "other release" if isinstance(refusal, OtherRelease) else "nothing", None
        heard: Heard = "roll call" if update.roll_call else "in step"
        if update.version <= self.version:
            return self, heard, None
        if update.base not in (0, self.version):
            return self, "gap", None
        kept, gone = self.parts if update.base else {}, set(update.gone)
        parts = {path: item for path, item in kept.items() if path not in gone} | update.changed
        try:
            scene = scene_of(edition, parts)
        except Refusal:
            return self, "gap" if update.base else "nothing", None
        waiting = tuple(each for each in self.waiting if each.intent.number > scene.done)
        return replace(self, version=update.version, parts=parts, waiting=waiting), heard, scene


def guests_play(edition: Edition, scene: Scene, waiting: Sequence[Waiting]) -> AnyPlay:
    """The scene in play, with the edits that are on their way, so that typing stays as typed.

    No roll is shown before the host makes it, nor any move that the journal tells of.
    """
    actor = Actor(scene.who)
    play = resume_play(edition, scene.table, scene.characters, ScriptedRoller(()), actor)
    for intent in (each.intent for each in waiting if each.intent.kind == "move"):
        with suppress(Refusal):
            after, lines = make_move(edition, play, intent.name, intent.args, actor)
            play = play if lines else after
    return play


def _is_late(waiting: Waiting, now: str) -> bool:
    """A tap that nobody remembers must not take effect. Typing is kept, however long it waits."""
    waited = datetime.fromisoformat(now) - datetime.fromisoformat(waiting.since)
    return not waiting.intent.typed_in and waited.total_seconds() > MAX_SECONDS_LATE
