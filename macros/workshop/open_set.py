"""The set that the Workshop has open, which its address names."""

from dataclasses import replace
from typing import Any, NamedTuple

from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules
from rules_py.saves.documents import Document, is_id
from rules_py.saves.exchange import links
from rules_py.saves.history import History
from rules_py.saves.renaming import told_apart
from rules_py.saves.steps import patch_between
from rules_py.web import sharing, undoing
from rules_py.web.widget import Call

NEW = "new"
IN_FORCE = "in-force"
# An address such as `workshop/#rule.points` comes from that rule in the book.
FROM_RULE = "rule."
FIRST_NAME = "Our house rules"


class OpenSet(NamedTuple):
    rules: HouseRules
    is_preview: bool = False
    """Whether it is from a link or a table, and not one of this device's own."""
    is_lost: bool = False
    """Whether the address names a set that this device lacks."""


def open_set(call: Call) -> OpenSet:
    """The set that the address names, or else the one in force, the last one open, or a new one."""
    call.in_force.show_the_edition(call.game_id)
    if links.looks_like_code(call.route):
        return OpenSet(_from_link(call), is_preview=True)
    if call.route.startswith(FROM_RULE):
        call.view["about"], call.route = call.route.removeprefix(FROM_RULE), ""
    stored: dict[str, HouseRules] = {it.value.id: it.value for it in stored_sets(call)}
    in_force = call.in_force.on_device(call.game_id).rules
    if call.route == IN_FORCE and in_force and stored.get(in_force.id) != in_force:
        return OpenSet(in_force, is_preview=True)
    if call.route in ("", IN_FORCE):
        likeliest = (in_force.id if in_force else "", str(call.store.get(_last_key(call))))
        call.route = next((id for id in likeliest if id in stored), "")
    if call.route in stored:
        return OpenSet(stored[call.route])
    taken = {each.called for each in stored.values()}
    name = told_apart(FIRST_NAME, taken) if FIRST_NAME in taken else FIRST_NAME
    return OpenSet(HouseRules(name=name), is_lost=call.route != NEW and is_id(call.route))


def stored_sets(call: Call) -> list[Document]:
    call.store.need("ruleset/", "table/", _last_key(call))
    return call.shelf.every("ruleset", call.edition)


def being_edited(call: Call) -> HouseRules:
    opened = open_set(call)
    if opened.is_preview:
        raise Refusal("This is only a preview. Tap “Use these rules” to get a copy of your own.")
    return opened.rules


def keep(call: Call, rules: HouseRules) -> HouseRules:
    """Make this the open set. A new one is stored only now, when something is done with it."""
    if not rules.id:
        rules = sharing.keep_new_house_rules(call, rules)
    call.store.put(_last_key(call), rules.id)
    call.route = rules.id
    return rules


def edit(call: Call, **changes: Any) -> None:
    """Store an edit as one undo step."""
    before = keep(call, being_edited(call))
    old, new = (
        Document("ruleset", call.edition, it) for it in (before, replace(before, **changes))
    )
    call.shelf.put(new)
    History(call.store, before.id).record([patch_between(old, new)], [], undoing.deed_of(call))
    after_an_edit(call)


def after_an_edit(call: Call) -> None:
    call.in_force.keep_in_step(call.game_id, call.route, being_edited(call))
    call.view.update(sharing_open=False, done="", just_deleted=None, just_used=False)
    call.view["has_edited"] = True


def _from_link(call: Call) -> HouseRules:
    shared = links.read_code(call.compendium, call.route)
    if not isinstance(shared, Document) or (shared.kind, shared.edition.id) != (
        "ruleset",
        call.game_id,
    ):
        raise Refusal(
            "This link does not hold house rules for this game. Paste it on the Characters page."
        )
    rules: HouseRules = shared.value
    return rules


def _last_key(call: Call) -> str:
    return f"setting/last-ruleset-{call.game_id}"
