"""Share codes: a character, options or house rules, small enough for a link's fragment.

A code is `rb1.<length>.<checksum>.<payload>.z`. The payload is JSON, deflated, in URL-safe base64.
The length tells a link that was cut short from one that was changed, and tells where it ends
among other words. The last letter keeps chat programs from trimming a final `-` or `_`.
"""

import binascii
import json
import re
import zlib
from dataclasses import dataclass, replace
from typing import Any

from rules_py.compendium import Compendium
from rules_py.errors import Refusal
from rules_py.limits import MAX_LINK_BYTES
from rules_py.saves.documents import Document, read_document
from rules_py.saves.exchange.json_text import read_json, utf8
from rules_py.saves.formats import stamped, unstamped
from rules_py.shapes import decode
from rules_py.visibility import without_secrets

VERSION = 1
HEAD = re.compile(r"rb(\d{1,4})\.(\d{1,9})\.([0-9a-f]{8})\.")
# Mail and chat put these inside a long link: line breaks, quote marks, escapes and invisible hints.
NOISE = re.compile(r"=\r?\n|%(?:0[AaDd]|20|3[Ee])|[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]")
URL_SAFE = bytes.maketrans(b"+/", b"-_")
STANDARD = bytes.maketrans(b"-_", b"+/")
INCOMPLETE = "This is an incomplete link: its end is missing. Copy the whole link and try again."


@dataclass(frozen=True)
class SharedOptions:
    game: str
    options: dict[str, str]


def character_code(character: Document, changed: str = "") -> str:
    """Make a character's share code, without secrets and without its picture, which is too long.

    `changed` is when the character last changed. The receiver uses it to find the newer version.
    """
    body = replace(character, value=replace(without_secrets(character.value), picture_id="")).body
    return _code({"character": body, **({"changed": changed} if changed else {})})


def house_rules_code(ruleset: Document) -> str:
    return _code({"house_rules": ruleset.body})


def options_code(game: str, options: dict[str, str]) -> str:
    return _code({"options": stamped(SharedOptions(game, options))})


def looks_like_code(text: str) -> bool:
    return re.search(r"rb\d+\.", NOISE.sub("", text)) is not None


def read_code(compendium: Compendium, text: str) -> Document | SharedOptions:
    """Read the share code in `text`, and ignore any words around the code."""
    match _held(text):
        case {"character": body}:
            return read_document(compendium, "character", body)
        case {"house_rules": body}:
            return read_document(compendium, "ruleset", body)
        case {"options": body}:
            return unstamped("link", SharedOptions, body)
    raise Refusal("This link holds neither a character, nor house rules, nor a table’s options.")


def changed_in(text: str) -> str:
    """When the character of a readable code last changed, if the code says."""
    return decode(str, _held(text).get("changed", ""))


def _held(text: str) -> Any:
    return read_json(_inflated(_payload(text)).decode(errors="replace"), "link")


def _code(held: object) -> str:
    plain = utf8(json.dumps(held, ensure_ascii=False, separators=(",", ":")))
    if len(plain) > MAX_LINK_BYTES:
        raise Refusal("This character is too long for a link. Download it as a file instead.")
    packed = zlib.compress(plain, level=9, wbits=-15)
    payload = binascii.b2a_base64(packed, newline=False).translate(URL_SAFE).rstrip(b"=")
    return f"rb{VERSION}.{len(payload)}.{zlib.crc32(payload):08x}.{payload.decode()}.z"


def _payload(text: str) -> bytes:
    text = NOISE.sub("", text)
    head = HEAD.search(text)
    if head is None:
        raise Refusal(
            INCOMPLETE if looks_like_code(text) else "There is no Rollbook link in this text."
        )
    if int(head[1]) != VERSION:
        raise Refusal(
            f"This link is in format {head[1]}, from a newer Rollbook. Nothing was changed."
        )
    payload = re.split(r"[^A-Za-z0-9_-]", text[head.end() :], maxsplit=1)[0][: int(head[2])]
    if len(payload) < int(head[2]):
        raise Refusal(INCOMPLETE)
    if zlib.crc32(payload.encode()) != int(head[3], 16):
        raise Refusal("This link is damaged: its checksum does not match. Ask for it again.")
    return payload.encode()


def _inflated(payload: bytes) -> bytes:
    try:
        packed = binascii.a2b_base64(payload.translate(STANDARD) + b"==")
        plain = zlib.decompressobj(wbits=-15).decompress(packed, MAX_LINK_BYTES + 1)
    except (binascii.Error, zlib.error) as error:
        raise Refusal("This link is damaged: it cannot be unpacked. Ask for it again.") from error
    if len(plain) > MAX_LINK_BYTES:
        raise Refusal(f"This link unpacks to more than the limit of {MAX_LINK_BYTES // 10**6} MB.")
    return plain
