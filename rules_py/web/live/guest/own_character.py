"""Sending the table the changes that a player made to their character on their own phone."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from rules_py.aims import checksum
from rules_py.errors import Refusal
from rules_py.live.guest import Visit, Waiting
from rules_py.live.messages import Intent
from rules_py.live.scene import Scene
from rules_py.live.two_versions import Merged, fields_of, with_fields
from rules_py.saves.documents import Document
from rules_py.web.live import versions
from rules_py.web.live.guest.joined_table import JoinedTable, joined
from rules_py.web.widget import Call, by_name


def send_words(call: Call, table: JoinedTable) -> bool:
    """Queue each field of words that only the phone has changed, and say whether there was one.

    A field is not sent again until the host answers, so each intent names the words that the host
    really has.
    """
    tables, visit = table.character(), table.visit
    found = versions.compared(call, visit, tables)
    if found is None or table.seated.closed:
        return False
    on_its_way = {each.intent.name for each in visit.waiting if each.intent.kind == "words"}
    for path in sorted(found.words.keys() - on_its_way):
        over = (checksum(fields_of(tables).get(path)),)
        intent = Intent(kind="words", name=path, args={path: found.words[path]}, over=over)
        with suppress(Refusal):  # too much is waiting, so it goes with a later message
            table.visit = replace(
                table.visit.intending(Waiting(intent), call.now), wrote_since=True
            )
    return table.visit != visit


def with_words_taken(call: Call, before: Visit, visit: Visit, scene: Scene) -> Visit:
    """Mark the words that the host accepted as agreed, whatever either side has written since."""
    refused = {each.number for each in scene.refused}
    for intent in (each.intent for each in before.waiting if each.intent.kind == "words"):
        if intent.number <= scene.done and intent.number not in refused:
            agreed = versions.agreed_of(call, visit, visit.asked_for)
            with suppress(Refusal):  # the game has renamed that field since
                visit = versions.with_agreed(call, visit, with_fields(agreed, intent.args))
    return visit


def keep_words(
    call: Call, visit: str, path: str, choice: Literal["phone", "table", "both"], seen: str
) -> None:
    """Settle one clash. The words that give way are kept under “Deleted and replaced”."""
    table, mine, found = _compared(call, visit)
    if path not in found.clashes or checksum(found.clashes[path]) != seen:
        raise Refusal("The table’s words have just changed again. Read them, and then choose.")
    theirs, own = found.clashes[path], fields_of(mine).get(path)
    if choice == "phone":
        call.shelf.put(Document("character", call.edition, with_fields(mine, {path: theirs})))
        versions.store(call, mine)
    elif choice == "table":
        versions.store(call, with_fields(mine, {path: theirs}))
    else:
        call.shelf.put(
            Document("character", call.edition, with_fields(mine, {path: _both(theirs, own)}))
        )
    agreed = with_fields(versions.agreed_of(call, table.visit, mine.id), {path: theirs})
    table.visit = versions.with_agreed(call, table.visit, agreed)
    if send_words(call, table):
        call.reply.live = {"send": table.visit.ask(), "number": table.visit.counted}
    table.keep_visit(table.visit)
    call.announce("Done.")


def take_tables_version(call: Call, visit: str = "") -> None:
    table, mine, found = _compared(call, visit)
    theirs = fields_of(table.character())
    versions.store(call, with_fields(mine, {path: theirs.get(path) for path in found.built}))
    table.keep_visit(versions.follow(call, table.visit, table.character()))
    call.announce("Done. This phone’s version is under “Deleted and replaced”.")


def offer_my_version(call: Call, visit: str = "") -> None:
    table, _, found = _compared(call, visit)
    if not found.built:
        raise Refusal("The table has all of those changes already.")
    table.send(Intent(kind="offer", args=dict(found.built)))
    call.announce("The GM has been asked.")


def _compared(call: Call, visit: str) -> tuple[JoinedTable, Any, Merged]:
    table = joined(call, visit)
    found = versions.compared(call, table.visit, table.character())
    if found is None:
        raise Refusal("That character is no longer on this device.")
    return table, versions.stored(call, table.seated.who), found


def _both(first: object, second: object) -> object:
    if isinstance(first, list) and isinstance(second, list):
        return [*first, *(each for each in second if each not in first)]
    return "\n".join(str(each) for each in (first, second) if each)


ACTIONS = by_name(keep_words, take_tables_version, offer_my_version)
