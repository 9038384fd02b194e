"""What travels slowly, beside the moves: pictures, and the earlier parts of a guest's logs.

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
    """The first entry that is wanted, or the first character."""
    brought: object = None
    """The picture itself, when a player brings their character's to the table."""


@dataclass(frozen=True, kw_only=True)
class Delivery:
    what: str
    release: str
    start: Count = 0
    piece: object = ""
    """Packed entries, or part of a picture. There is none if the host lacks it."""
    length: Count = 0
    """Of the whole picture, if the host has it."""


def packed(text: str) -> str:
    return binascii.b2a_base64(zlib.compress(utf8(text)), newline=False).decode()


def unpacked(piece: object, most_bytes: int) -> str:
    try:
        plain = zlib.decompressobj().decompress(binascii.a2b_base64(str(piece)), most_bytes)
    except (zlib.error, ValueError) as error:
        raise Refusal("That was damaged on its way. It is whole on the other device.") from error
    return plain.decode(errors="replace")
