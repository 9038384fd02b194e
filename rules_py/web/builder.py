"""The frame of every game's character builder."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from typing import Any

from rules_py.common_moves import with_choice
from rules_py.errors import Refusal
from rules_py.saves.documents import Document, is_id
from rules_py.shapes import call_with
from rules_py.web import sharing
from rules_py.web.widget import Action, Call, Context, Widget

NEW = "new"


def builder_widget(
    show: Callable[[Any, Any], Context], edits: Sequence[Callable[..., Any]]
) -> Widget:
    """`show(rules, character)` fills the game's `builder.html`.

    Each edit is `edit(rules, character, ...)` and returns the changed character.
    """

    def show_builder(call: Call, sharing_open: bool = False) -> Context:
        character = _draft(call)
        problems = call.edition.problems(character)
        return {
            "character": character,
            "lost": not character.id and call.route != NEW and is_id(call.route),
            "problems": problems,
            "legal": all(problem.advice for problem in problems),
            "share": sharing.character_share(call, character) if sharing_open else None,
            **show(call.rules, character),
        }

    actions = {edit.__name__: _as_action(edit) for edit in (write, choose_option, *edits)}
    for action in (start_new, surprise, take_ready_made, share, download):
        actions[action.__name__] = action
    return Widget("builder", show_builder, actions, page="Character builder")


def write(rules: Any, character: Any, field: str, value: str) -> Any:
    if field == "id" or field not in {each.name for each in fields(character) if each.type is str}:
        raise Refusal("A character has no such text field.")
    return replace(character, **{field: value})


def choose_option(rules: Any, character: Any, option: str, choice: str) -> Any:
    return replace(character, options=with_choice(rules, character.options, option, choice))


def start_new(call: Call) -> None:
    call.route = NEW
    call.view.clear()
    call.announce("A new character. The last one is in your characters.")


def surprise(call: Call) -> None:
    options = call.rules.in_force(_draft(call).options)
    _begin_with(call, call.edition.game.surprise(call.rules, options, call.chance))


def take_ready_made(call: Call, sample: str) -> None:
    character = call.rules.samples.characters[sample]
    _begin_with(call, replace(character, options=call.rules.in_force(character.options)))


def share(call: Call) -> None:
    _keep(call, _draft(call))
    call.view["sharing_open"] = True
    call.focus("link")


def download(call: Call) -> None:
    sharing.download_character(call, Document("character", call.edition, _keep(call, _draft(call))))


def _as_action(edit: Callable[..., Any]) -> Action:
    def action(call: Call) -> None:
        before = _draft(call)
        after = _keep(call, call_with(edit, call.rules, before, args=call.args))
        # Typing is echoed by the screen reader itself.
        if not any(isinstance(call.args.get(name), str) for name in ("value", "text")):
            call.announce(call.edition.summary(after))

    return action


def _begin_with(call: Call, character: Any) -> None:
    """Put a whole character in the builder. Work in it stays; an untouched surprise does not."""
    current = _draft(call)
    untouched = call.view.get("offered") == Document("character", call.edition, current).body
    if untouched and not call.shelf.is_in_play(Document("character", call.edition, current)):
        character = replace(character, id=current.id)
    character = _keep(call, character)
    call.view["offered"] = Document("character", call.edition, character).body
    call.announce(f"{character.called}. {call.edition.summary(character)}")


def _draft(call: Call) -> Any:
    """The character that the address names, else the last draft, else a blank one."""
    edition = call.edition
    if options := sharing.options_in_route(call):
        return edition.game.character(options=options)
    if not call.route:
        # A last draft that is gone or unreadable must not stand in the way of a new one.
        last = str(call.store.get(_last_draft_key(call)) or "")
        call.route = last if call.shelf.readable("character", [last], edition) else ""
    if call.route != NEW and (found := call.shelf.find("character", call.route, edition)):
        return found.value
    return edition.game.character(options=edition.rules.in_force({}))


def _keep(call: Call, character: Any) -> Any:
    character = replace(character, id=character.id or call.new_id())
    call.shelf.put(Document("character", call.edition, character))
    call.store.put(_last_draft_key(call), character.id)
    call.route = character.id
    return character


def _last_draft_key(call: Call) -> str:
    return f"setting/draft-{call.edition.id}"
