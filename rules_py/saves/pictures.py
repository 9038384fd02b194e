"""Stored pictures. Each is one record named by its hash, and other records hold only that name."""

import binascii
import json
import re
from collections.abc import Iterable, Mapping
from hashlib import sha256

from rules_py.errors import Refusal
from rules_py.limits import MAX_PICTURE_BYTES
from rules_py.saves.formats import FORMAT
from rules_py.saves.store import Store

FOLDER = "picture/"
JPEG = b"\xff\xd8\xff"
NAME = re.compile(r"pic-[0-9a-f]{24}")
# The folders whose records may name a picture.
NAMED_IN = ("character/", "table/", "sheet/", "journal/", "step/", "trashed/", "aside/", "live/")


def name_of(base64: object, most_bytes: int = MAX_PICTURE_BYTES) -> str:
    """Check a picture and return its name. The page has already made a JPEG of the chosen file."""
    try:
        jpeg = binascii.a2b_base64(base64, strict_mode=True) if isinstance(base64, str) else b""
    except ValueError:
        jpeg = b""
    if not jpeg.startswith(JPEG):
        raise Refusal(
            "That is not a picture. Choose a photo or a drawing, such as a JPEG or a PNG."
        )
    if len(jpeg) > most_bytes:
        raise Refusal(f"That picture is past the limit of {most_bytes // 1000} KB.")
    return f"pic-{sha256(jpeg).hexdigest()[:24]}"


def keep(store: Store, base64: object, most_bytes: int = MAX_PICTURE_BYTES) -> str:
    """Store a picture, and give its name."""
    name = name_of(base64, most_bytes)
    store.put(FOLDER + name, {"format": FORMAT, "jpeg": base64})
    return name


def find(store: Store, names: Iterable[str]) -> dict[str, str]:
    """Return each named picture that this device has, in Base64."""
    names = sorted(filter(NAME.fullmatch, names))
    store.need(*(FOLDER + name for name in names))
    bodies = {name: store.get(FOLDER + name) for name in names}
    return {name: str(it.get("jpeg")) for name, it in bodies.items() if isinstance(it, dict)}


def named_in(*data: object) -> set[str]:
    """Find pictures' names by searching plain data as text, so unreadable saves count too."""
    return set(NAME.findall(json.dumps(data)))


def checked(pictures: Mapping[str, object]) -> dict[str, str]:
    """Return a file's pictures, or raise a Refusal if one does not match the hash in its name."""
    for name, base64 in pictures.items():
        try:
            is_sound = name_of(base64) == name
        except Refusal:
            is_sound = False
        if not is_sound:
            raise Refusal(f"The picture “{name[:40]}” in this file is damaged.")
    return {name: str(base64) for name, base64 in pictures.items()}


def erase_unused(store: Store) -> None:
    if stored := store.under(FOLDER):
        store.need(*NAMED_IN)
        used = named_in(*map(store.under, NAMED_IN))
        for key in (key for key in stored if key.removeprefix(FOLDER) not in used):
            store.delete(key)
