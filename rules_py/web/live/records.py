"""The records that each side stores for a live table, and the invitation link."""

import os
import re
from contextlib import suppress
from typing import TypeVar

from rules_py.errors import Refusal
from rules_py.live.guest import Visit
from rules_py.live.handover import Heir
from rules_py.live.room import Room
from rules_py.live.thread import Threads
from rules_py.saves.formats import stamped, unstamped
from rules_py.web.live.record_keys import HOSTED, JOINED
from rules_py.web.widget import Call

T = TypeVar("T", Room, Threads, Visit, Heir)

_KEYS = {
    Room: HOSTED + "{}",
    Threads: HOSTED + "{}/threads",
    Visit: JOINED + "{}",
    Heir: "live/heir/{}",
}


def load(call: Call, shape: type[T], id: str = "") -> T | None:
    """Load the record for table `id`, or for the page's table. An unreadable record gives None."""
    with suppress(Refusal):
        return unstamped(shape.__name__.lower(), shape, call.store.get(key_of(call, shape, id)))
    return None


def save(call: Call, value: Room | Threads | Visit | Heir, id: str = "") -> None:
    key, body = key_of(call, type(value), id), stamped(value)
    if call.store.get(key) != body:
        call.store.put(key, body)


def key_of(call: Call, shape: type, id: str = "") -> str:
    return _KEYS[shape].format(id or call.route.partition(".")[0])


def new_room() -> Room:
    return Room(secret=new_secret(), token=new_token())


def new_secret() -> str:
    return os.urandom(32).hex()


def new_token() -> str:
    return os.urandom(16).hex()


def invitation_link(call: Call, address: str, token: str) -> str:
    return f"{call.base}{call.game_id}/join/#{address}.{token}"


def read_invitation(route: str) -> tuple[str, str]:
    """Read the host's address from a link, and the token if there is one. A link names no relay."""
    found = re.fullmatch(r"([0-9a-f]{64})(?:\.([0-9a-f]{32})[^\w]*)?", route)
    if found is None:
        raise Refusal("This is an incomplete link. Scan the code again, or ask for the whole link.")
    return found[1], found[2] or ""
