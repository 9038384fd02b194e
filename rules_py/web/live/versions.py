"""A live character is on two devices. Neither version takes the other's place unseen."""

from dataclasses import replace
from typing import Any

from rules_py.errors import Refusal
from rules_py.live.guest import Visit
from rules_py.live.scene import Scene
from rules_py.saves.documents import Document
from rules_py.saves.exchange.differences import differences
from rules_py.saves.trash import Trash
from rules_py.shapes import encode
from rules_py.visibility import with_unseen_of
from rules_py.web.widget import Call


def stored(call: Call, who: str) -> Any:
    """This device's version of a character, or None."""
    return call.shelf.readable("character", [who], call.edition).get(who)


def between(call: Call, old: Any, new: Any) -> list[str]:
    if old == new:
        return []
    before, after = (Document("character", call.edition, each) for each in (old, new))
    return differences(before, after) or ["They differ in a detail."]


def store(call: Call, character: Any) -> None:
    """Any other version goes under “Deleted and replaced”."""
    here = stored(call, character.id)
    if here is None and _is_taken(call, character.id):
        raise Refusal(f"Something else on this device has {character.called}’s id.")
    if here is not None and here != character:
        Trash(call.shelf).keep_version(character.id, call.now)
    call.shelf.put(Document("character", call.edition, character))


def both(call: Call, scene: Scene) -> tuple[Any, Any]:
    """A guest's character as their phone has it, if it does, and as the table has it."""
    mine = stored(call, scene.who)
    return mine, with_unseen_of(mine, scene.characters[scene.who])


def follow(call: Call, visit: Visit, scene: Scene) -> Visit:
    """Bring the phone's character up to the table's, unless it was edited here in the meantime."""
    if not scene.who:
        return visit
    mine, tables = both(call, scene)
    if mine != tables:
        untouched = encode(mine) == visit.agreed if mine else not _is_taken(call, scene.who)
        if not untouched:
            return visit
        call.shelf.put(Document("character", call.edition, tables))
    return replace(visit, agreed=encode(tables))


def _is_taken(call: Call, id: str) -> bool:
    keys = f"character/{id}", f"table/{id}"
    call.store.need(*keys)
    return any(call.store.get(key) is not None for key in keys)
