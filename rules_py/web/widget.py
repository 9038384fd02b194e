"""A widget, and the call that its functions are handed."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from rules_py.compendium import Compendium
from rules_py.dice.rollers import RandomRoller, Roller, typed_roller
from rules_py.errors import Refusal
from rules_py.journal import Line
from rules_py.saves.store import Store
from rules_py.web.protocol import Download, Reply, Request
from rules_py.web.view import View

if TYPE_CHECKING:  # the first roll does not wait for these
    from rules_py.editions import Edition
    from rules_py.moves import Move
    from rules_py.saves.documents import DocumentShelf
    from rules_py.web.rules_in_force import RulesInForce

__all__ = ["Action", "Call", "Context", "Widget", "remember"]

Context = Mapping[str, object]
"""The names that a template is given."""
Action = Callable[..., None]
"""`action(call, ...)`, which a control names."""


class Call:
    """The first argument of every widget's function: it reads the request and builds the reply.

    `view` holds the widget's own state, such as the panel on show. `route` is the address's
    fragment, and setting it changes the address.
    """

    def __init__(self, compendium: Compendium, request: Request) -> None:
        self.compendium = compendium
        self.request = request
        self.reply = Reply()
        self.game_id = request.widget.rpartition("/")[0]
        self.args = request.args
        self.view = View(request.view)
        self.route = str(request.route)
        self.base = request.base
        self.now = request.now
        self.store = Store(request.records)
        self.chance = Random(request.seed)
        # The table that a sheet or a guest's page has open. Read it through `find_table`.
        self.table: Any = None
        self.joined: dict[str, Any] = {}  # each live table that was read, by its address

    @cached_property
    def shelf(self) -> "DocumentShelf":
        from rules_py.saves.documents import DocumentShelf

        return DocumentShelf(self.compendium, self.store, self.now, self.in_force.edition)

    @cached_property
    def in_force(self) -> "RulesInForce":
        from rules_py.web.rules_in_force import RulesInForce

        return RulesInForce(self.compendium, self.request, self.store)

    @property
    def edition(self) -> "Edition":
        """The edition under the house rules of the page's table, or else of this device."""
        return self.in_force.edition(self.game_id)

    @property
    def rules(self) -> Any:
        return self.edition.rules

    @property
    def announcement(self) -> str:
        return self.reply.announcement

    @cached_property
    def roller(self) -> Roller:
        """A roller that uses the faces typed in from real dice, or chance if none were typed."""
        return typed_roller(self.request.faces, RandomRoller(self.chance))

    def new_id(self) -> str:
        return "".join(self.chance.choices("abcdefghjkmnpqrstuvwxyz23456789", k=10))

    def announce(self, text: str) -> None:
        """Say something to screen readers."""
        self.reply.announcement = f"{self.announcement} {text}".strip()

    def report(self, *lines: Line) -> None:
        """Announce a result, and keep it in the view as `result`."""
        self.view.result = lines
        self.view["throws"] = self.view.get("throws", 0) + 1
        self.announce(" ".join(line.spoken() for line in lines))

    def go(self, address: str) -> None:
        """Open another page of the site, once the writes are stored."""
        self.reply.go = self.base + address

    def focus(self, id: str) -> None:
        """Put the focus on a control, by the `id` that its macro was given."""
        self.reply.focus = id

    def download(self, name: str, text: str, media_type: str = "application/json") -> None:
        self.reply.download = Download(name, text, media_type)
        self.announce(f"Downloading {name}.")


class Widget:
    """A template, the function that fills it, and the actions that its controls name.

    `show(call, ...)` takes its further arguments from the view, and an action from the
    control's arguments and form. Both are decoded by their annotations. The template is
    `<name>.html`, in the game's folder if it has one. With a `page` title, the widget gets a
    page of its own, follows that page's fragment, and is hidden until the player's work is read.

    The view outlasts a link and a reload, but for the entries named in `fleeting`. `moves` are
    those that a table or a sheet adds to the game's. `template` names another widget's template
    to draw with, or with a leading `/` a shared one. A game that has this widget has its
    `companions` too.
    """

    def __init__(
        self,
        name: str,
        show: Callable[..., Context],
        actions: Sequence[Action] | Mapping[str, Action] = (),
        *,
        page: str = "",
        fleeting: Sequence[str] = (),
        moves: Sequence["Move"] = (),
        template: str = "",
        companions: Sequence["Widget"] = (),
    ) -> None:
        self.name = name
        self.show = show
        self.page = page
        self.fleeting = fleeting
        self.moves = moves
        self.template = template or name
        self.companions = companions
        named = actions if isinstance(actions, Mapping) else by_name(*actions)
        self.actions = {"set": remember, "refresh": refresh, **named}

    def action(self, call: Call) -> Action:
        name = call.request.action
        if name not in self.actions:
            raise Refusal(f"This page has no action called “{name[:40]}”. Try reloading it.")
        return self.actions[name]


def by_name(*actions: Action) -> dict[str, Action]:
    """Index actions by their functions' names, which are the names that controls use."""
    return {action.__name__: action for action in actions}


def remember(call: Call) -> None:
    """The action `set`: put the arguments into the view."""
    call.view.update({name: value for name, value in call.args.items() if name != "faces"})


def refresh(call: Call) -> None:
    """Draw again: the page has opened, its fragment has changed, or a record has."""
