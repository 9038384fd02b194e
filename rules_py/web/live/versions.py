"""A live character is stored on two devices. Neither version replaces the other unnoticed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from rules_py.aims import checksum
from rules_py.errors import Refusal
from rules_py.live.guest import Visit
from rules_py.live.two_versions import Merged, fields_of, is_words, merged, now_agreed, with_fields
from rules_py.saves.documents import Document, body_of, value_of
from rules_py.saves.exchange.differences import differences
from rules_py.saves.trash import Trash
from rules_py.visibility import with_unseen_of
from rules_py.web.widget import Call

# A phone keeps one copy of its character from before each sitting, and not one for each XP.
SITTING_SECONDS = 6 * 3600


class Clash(NamedTuple):
    """Words that were changed both on the phone and at the table."""

    path: str
    label: str
    phones: str
    tables: str
    seen: str


def stored(call: Call, who: str) -> Any:
    """This device's version of a character, or None."""
    return call.shelf.readable("character", [who], call.edition).get(who)


def between(call: Call, old: Any, new: Any) -> list[str]:
    if old == new:
        return []
    before, after = (Document("character", call.edition, each) for each in (old, new))
    return differences(before, after) or ["They differ in a detail."]


def store(call: Call, character: Any) -> None:
    """Store a character. Any other version here goes under “Deleted and replaced”."""
    here = stored(call, character.id)
    if here is None and _is_taken(call, character.id):
        raise Refusal(f"Something else on this device has {character.called}’s id.")
    if here is not None and here != character:
        Trash(call.shelf).keep_version(character.id, call.now)
    call.shelf.put(Document("character", call.edition, character))


def agreed_of(call: Call, visit: Visit, who: str) -> Any:
    """The last agreed version of a character, or a blank character if there has been none."""
    with suppress(Refusal):
        if (agreed := value_of(call.edition, "character", visit.agreed)).id == who:
            return agreed
    return call.edition.game.character(id=who)


def with_agreed(call: Call, visit: Visit, character: Any) -> Visit:
    return replace(visit, agreed=body_of(call.edition, character))


def compared(call: Call, visit: Visit, tables: Any) -> Merged | None:
    """Compare the two versions. Return None unless this phone holds and plays the character."""
    mine = stored(call, tables.id) if tables and tables.id == visit.asked_for else None
    return mine and merged(agreed_of(call, visit, tables.id), mine, with_unseen_of(mine, tables))


def clashes(call: Call, tables: Any, found: Merged) -> list[Clash]:
    mine = fields_of(stored(call, tables.id))
    return [
        Clash(
            path, _label(call, path), _as_text(mine.get(path)), _as_text(theirs), checksum(theirs)
        )
        for path, theirs in found.clashes.items()
    ]


def _label(call: Call, path: str) -> str:
    """Label a field. A dict's entry takes its name from the rules, such as `rules.texts.look`."""
    name, _, key = path.partition("/")
    declared = getattr(call.rules, name, None)
    named = declared.get(key) if isinstance(declared, Mapping) else None
    return str(named or key or name).replace("_", " ").lower()


def _as_text(words: object) -> str:
    return ", ".join(filter(None, words)) if isinstance(words, list) else str(words or "")


def follow(call: Call, visit: Visit, tables: Any, by_player: bool = False) -> Visit:
    """Give the phone's character each change that only the table has made.

    `by_player` says that the change is this player's own, and needs no copy in the trash.
    """
    if tables is None or tables.id != visit.asked_for:
        return visit
    mine, found = stored(call, tables.id), compared(call, visit, tables)
    if found is None:
        if _is_taken(call, tables.id):
            return visit
        call.shelf.put(Document("character", call.edition, tables))
        return with_agreed(call, visit, tables)
    if found.from_table:
        words = any(is_words(type(mine), path) for path in found.from_table)
        if by_player:
            visit = replace(visit, wrote_since=visit.wrote_since or words)
        elif (words and visit.wrote_since) or _is_new_sitting(visit, call.now):
            Trash(call.shelf).keep_version(mine.id, call.now)
            visit = replace(visit, kept_at=call.now, wrote_since=False)
        mine = with_fields(mine, found.from_table)
        call.shelf.put(Document("character", call.edition, mine))
    agreed = now_agreed(agreed_of(call, visit, mine.id), mine, with_unseen_of(mine, tables))
    return with_agreed(call, visit, agreed)


def _is_new_sitting(visit: Visit, now: str) -> bool:
    if not visit.kept_at:
        return True
    since = datetime.fromisoformat(now) - datetime.fromisoformat(visit.kept_at)
    return since.total_seconds() > SITTING_SECONDS


def _is_taken(call: Call, id: str) -> bool:
    keys = f"character/{id}", f"table/{id}"
    call.store.need(*keys)
    return any(call.store.get(key) is not None for key in keys)
