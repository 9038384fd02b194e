"""The frame of every game's character builder."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, get_type_hints

from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules, default_path
from rules_py.saves.documents import Document, is_id
from rules_py.saves.history import History
from rules_py.saves.ledger import builder_history
from rules_py.saves.steps import patch_between
from rules_py.shapes import call_with, parameters
from rules_py.tabletop.table import with_choice
from rules_py.web import sharing, suggestions, undoing
from rules_py.web.picture_inputs import chosen_picture
from rules_py.web.view import View
from rules_py.web.widget import Action, Call, Context, Widget

__all__ = ["builder_widget"]

NEW = "new"


def builder_widget(
    show: Callable[[Any, Any], Context], edits: Sequence[Callable[..., Any]]
) -> Widget:
    """`show(rules, character)` fills the game's `builder.html`.

    Each edit is `edit(rules, character, ...)` and returns the changed character. One that
    rolls dice is `edit(rules, character, roller, ...)`.
    """

    def show_builder(call: Call, sharing_open: bool = False) -> Context:
        character = _draft(call)
        problems = call.edition.problems(character)
        return {
            "character": character,
            "lost": not character.id and call.route != NEW and is_id(call.route),
            "way_back": _way_back(call),
            "other_rules": character.id and call.edition.other_rules(character),
            "offered_options": _offered_options(call),
            "problems": problems,
            "legal": all(problem.advice for problem in problems),
            **undoing.context(call, _history(call, character)),
            "share": sharing.character_share(call, character) if sharing_open else None,
            **show(call.rules, character),
        }

    actions = {edit.__name__: _as_action(edit) for edit in (write, choose_option, *edits)}
    begin = (start_new, surprise, take_ready_made, rebuild, use_linked_options)
    for action in (*begin, set_picture, undo, redo, share, download):
        actions[action.__name__] = action
    fleeting = [suggestions.IN_VIEW]
    return Widget("builder", show_builder, actions, page="Character builder", fleeting=fleeting)


def write(rules: Any, character: Any, field: str, value: str) -> Any:
    if field == "id" or not _is_text(type(character), field):
        raise Refusal("A character has no such text field.")
    return replace(character, **{field: value})


def _is_text(shape: type, field: str) -> bool:
    return get_type_hints(shape).get(field) is str


def choose_option(rules: Any, character: Any, option: str, choice: str) -> Any:
    return replace(character, options=with_choice(rules, character.options, option, choice))


def start_new(call: Call) -> None:
    call.view = View(linked_options=_linked_options(call), for_table=call.view.get("for_table", ""))
    call.route = NEW
    call.announce("This is a new character. Your last one is on the Characters page.")


def surprise(call: Call) -> None:
    options = call.rules.in_force(_draft(call).options)
    _begin_with(call, call.edition.game.surprise(call.rules, options, call.chance))


def take_ready_made(call: Call, sample: str) -> None:
    character = call.rules.samples.characters.get(sample)
    if character is None:
        raise Refusal("This edition has no such ready-made character.")
    options = call.rules.in_force(character.options | _linked_options(call))
    _begin_with(call, replace(character, options=options))


def rebuild(call: Call) -> None:
    """Move a character that was built under other rules to the rules in force."""
    before = _draft(call)
    call.announce(call.edition.summary(_change(call, before, call.edition.rebuilt(before))))


def use_linked_options(call: Call) -> None:
    """Make the options of the GM's link a set of house rules, so that the book follows them."""
    changes = {default_path(key): choice for key, choice in _offered_options(call).items()}
    kept = call.in_force.on_device(call.game_id).rules or HouseRules(name="The GM’s options")
    sharing.take_up_house_rules(call, replace(kept, changes=kept.changes | changes))


def _offered_options(call: Call) -> dict[str, str]:
    """The options in the GM's link that differ from the book's defaults."""
    linked, usual = call.rules.in_force(_linked_options(call)), call.rules.in_force({})
    if call.in_force.on_device(call.game_id).table:
        return {}
    return {key: choice for key, choice in linked.items() if choice != usual[key]}


def set_picture(call: Call, remove: bool = False) -> None:
    name, before = "" if remove else chosen_picture(call, is_face=True), _draft(call)
    _change(call, before, replace(before, picture_id=name))
    call.announce("The picture is removed." if remove else "The picture is added.")


def undo(call: Call) -> None:
    undoing.undo(call, _history(call, _draft(call)))


def redo(call: Call) -> None:
    undoing.redo(call, _history(call, _draft(call)))


def share(call: Call) -> None:
    _keep(call, _draft(call))
    call.view["sharing_open"] = True
    call.focus("link")


def download(call: Call) -> None:
    sharing.download_character(call, Document("character", call.edition, _keep(call, _draft(call))))


def _as_action(edit: Callable[..., Any]) -> Action:
    def action(call: Call) -> None:
        before = _draft(call)
        dice = [call.roller] if next(iter(parameters(edit, 2)), "") == "roller" else []
        after = _change(call, before, call_with(edit, call.rules, before, *dice, args=call.args))
        if not call.request.typed_in:  # typing is echoed by the screen reader itself
            call.announce(call.edition.summary(after))

    return action


def _change(call: Call, before: Any, after: Any) -> Any:
    """Store an edit as one undo step."""
    after = _keep(call, after)
    before = before if before.id else replace(before, built_under=after.built_under)
    old, new = (
        Document("character", call.edition, replace(it, id=after.id)) for it in (before, after)
    )
    _history(call, after).record([patch_between(old, new)], [], undoing.deed_of(call))
    return after


def _history(call: Call, character: Any) -> History:
    return History(call.store, builder_history(character.id))


def _begin_with(call: Call, character: Any) -> None:
    """Put a whole character in the builder, always under a new id."""
    suggestions.erase_if_unused(call, Document("character", call.edition, _draft(call)))
    character = _keep(call, replace(character, id=""))
    suggestions.suggest(call, Document("character", call.edition, character))
    call.announce(f"{character.called}. {call.edition.summary(character)}")


def _draft(call: Call) -> Any:
    """Return the character that the address names, or else the last draft, or else a blank one."""
    edition = call.edition
    if sharing.options_in_route(call) is not None:
        return edition.game.character(options=_linked_options(call))
    if not call.route:
        # A last draft that is gone or unreadable must not stand in the way of a new one.
        last = str(call.store.get(_last_draft_key(call)) or "")
        call.route = last if call.shelf.readable("character", [last], edition) else ""
    if call.route != NEW and (found := call.shelf.find("character", call.route, edition)):
        return found.value
    return edition.game.character(options=edition.rules.in_force(_linked_options(call)))


def _linked_options(call: Call) -> dict[str, str]:
    """The options in the GM's link. They apply to each character that is begun after opening it."""
    if options := sharing.options_in_route(call):
        call.view["linked_options"] = options
    if table := sharing.table_in_route(call):
        call.view["for_table"] = table
    return dict(call.view.get("linked_options", {}))


def _keep(call: Call, character: Any) -> Any:
    character = call.edition.game.completed(call.rules, character)
    if not character.id:
        character = replace(character, id=call.new_id(), built_under=call.edition.built_under)
    call.shelf.put(Document("character", call.edition, character))
    call.store.put(_last_draft_key(call), character.id)
    if table := call.view.get("for_table"):
        call.store.put(sharing.built_for_key(table), character.id)
    call.route = character.id
    return character


def _way_back(call: Call) -> str:
    """The address of the table that the character is being built for, if there is one."""
    table = str(call.view.get("for_table", ""))
    return table and f"{call.edition.id}/{'table' if is_id(table) else 'join'}/#{table}"


def _last_draft_key(call: Call) -> str:
    return f"setting/draft-{call.edition.id}"
