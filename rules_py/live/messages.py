"""The two messages: a guest's Ask and the host's Update. Either may be lost, doubled or late."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal, TypeVar

from rules_py.errors import Refusal
from rules_py.live.deliveries import Delivery, Fetch
from rules_py.live.handover import HeirAsks, HeirIsTold
from rules_py.live.limits import MAX_ASK_BYTES, MAX_UPDATE_BYTES, MAX_WAITING
from rules_py.saves.exchange.json_text import read_json
from rules_py.shapes import Between, decode, encode

Serial = Annotated[int, Between(0, 2**40)]
# The host counts on from what a guest claims, so a claim must leave room to count.
Claimed = Annotated[int, Between(0, 2**39)]
# The answer that a guest wants, besides the outcome of its intents. "answer" asks for an update,
# "the rest" for all that changed since the guest's version, and "whole" for the whole scene.
Wants = Literal["nothing", "answer", "the rest", "whole"]


@dataclass(frozen=True, kw_only=True)
class Intent:
    """Something that a guest wants done. The host acts on each `number` once at most."""

    number: Serial = 0
    kind: Literal["move", "roll", "knock", "words", "offer", "whisper", "leave"]
    name: str = ""
    """The move, the dice, the seat knocked for, the field that has new words, or the whisper."""
    args: dict[str, object] = field(default_factory=dict)
    """The move's arguments. For words and an offer, the character's new values by field."""
    character: dict[str, object] | None = None
    """The character that a knocking guest brings to the table."""
    faces: str = ""
    typed_in: str = ""
    sight: dict[str, str] = field(default_factory=dict)
    over: tuple[str, ...] = ()
    """A checksum of each text that this intent replaces, as the guest saw that text."""
    queued: bool = False
    """Whether the intent was made while the GM's device was out of reach."""
    made_at: Serial = 0
    """When the intent was made, in seconds by the host's clock, as far as the guest can tell."""


@dataclass(frozen=True, kw_only=True)
class Ask:
    """A guest's message.

    It repeats the oldest unanswered intents, so only the latest must arrive.
    """

    release: str
    token: str
    have: Claimed = 0
    """The version of the scene that the guest holds."""
    wants: Wants = "nothing"
    intents: tuple[Intent, ...] = ()
    pause: str = ""
    """A random word that pauses the game once.

    A pause is no intent, so the host stores no sender.
    """

    def __post_init__(self) -> None:
        if len(self.intents) > MAX_WAITING:
            raise Refusal(f"A message holds up to {MAX_WAITING} intents.")


@dataclass(frozen=True, kw_only=True)
class Update:
    """The host's message: the parts of a scene that differ between versions `base` and `version`.

    With a `base` of 0, the update starts from an empty scene.
    """

    release: str
    version: Serial = 0
    base: Serial = 0
    changed: dict[str, object] = field(default_factory=dict)
    gone: tuple[str, ...] = ()
    more: bool = False
    """Whether this is only a page of what differs. The scene waits for the last page."""
    deleted: bool = False
    """Whether the table is gone from the host. Nothing else is then set."""
    now: Serial = 0
    """The host's clock, in seconds."""
    roll_call: bool = False
    """Whether the host wants to hear who is there."""


M = TypeVar("M", Ask, Update, Fetch, Delivery, HeirAsks, HeirIsTold)
FROM_A_HOST = (Update, Delivery, HeirIsTold)


class OtherRelease(Refusal):
    """The message came from another release of the site.

    Every release must keep the keys `release` and `token`, so that it can recognise the others.
    """

    def __init__(self, token: object) -> None:
        super().__init__("This message is from another release or edition.")
        self.token = token


def seconds(time: str) -> int:
    return int(datetime.fromisoformat(time).timestamp())


def write(message: M) -> str:
    """Write a message as ASCII JSON, so that its length is its size in bytes."""
    return json.dumps(message, default=encode, separators=(",", ":"))


def read(shape: type[M], text: object, release: str) -> M:
    """Read the message in `text`, or raise a Refusal."""
    most = MAX_UPDATE_BYTES if shape in FROM_A_HOST else MAX_ASK_BYTES
    if not isinstance(text, str) or len(text) > most:
        raise Refusal(f"That is past the limit of {most // 1000} KB for a message.")
    data = read_json(text, "message")
    if isinstance(data, dict) and data.get("release", release) != release:
        raise OtherRelease(data.get("token"))
    return decode(shape, data)
