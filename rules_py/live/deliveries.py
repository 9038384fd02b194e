"""Slow traffic that travels beside the moves: pictures, and the older parts of a guest's logs.

A guest asks for one piece at a time, and the host keeps no count. The scripts tell these two
messages from the others by their first key.
"""

import binascii
import zlib
from dataclasses import dataclass

from rules_py.errors import Refusal
from rules_py.saves.exchange.json_text import utf8
from rules_py.shapes import Count

JOURNAL = "journal"


def whisper_log(who: str) -> str:
    return f"whispers-{who}"


@dataclass(frozen=True, kw_only=True)
class Fetch:
    what: str
    """The name of a log, or of a picture. Only a device that was shown a picture knows its name."""
    release: str
    token: str
    start: Count = 0
    """The index of the first entry that is wanted or, for a picture, of the first character."""
    brought: object = None
    """The picture itself, when a player brings their character's portrait to the table."""


@dataclass(frozen=True, kw_only=True)
class Delivery:
    what: str
    release: str
    start: Count = 0
    piece: object = ""
    """Packed log entries, or part of a picture. The piece is empty if the host lacks them."""
    length: Count = 0
    """The length of the whole picture, if the host has the picture."""


def packed(text: str) -> str:
    return binascii.b2a_base64(zlib.compress(utf8(text)), newline=False).decode()


def unpacked(piece: object, most_bytes: int) -> str:
    try:
        plain = zlib.decompressobj().decompress(binascii.a2b_base64(str(piece)), most_bytes)
    except (zlib.error, ValueError) as error:
        raise Refusal("That was damaged on its way. It is whole on the other device.") from error
    return plain.decode(errors="replace")
