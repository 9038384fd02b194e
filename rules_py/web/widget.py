"""A widget, and the call that its functions are handed."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from rules_py.compendium import Compendium
from rules_py.dice.rollers import RandomRoller, Roller, typed_roller
from rules_py.journal import Line
from rules_py.saves.store import Store
from rules_py.shapes import encode

if TYPE_CHECKING:
    from rules_py.game import Edition
    from rules_py.saves.documents import Shelf

Context = Mapping[str, object]
Action = Callable[..., None]


class Call:
    """One request from a page, and what is to go back.

    `view` is what the widget remembers while its page is open, such as the panel on show.
    `route` is the address's fragment; setting it changes the address.
    """

    def __init__(self, compendium: Compendium, request: Mapping[str, Any]) -> None:
        self.compendium = compendium
        self.game_id: str = request["widget"].rpartition("/")[0]
        self.args: dict[str, object] = request.get("args", {})
        self.view: dict[str, Any] = dict(request.get("view", {}))
        self.route: str = request.get("route", "")
        self.base: str = request.get("base", "")
        self.now: str = request.get("now", "")
        self.store = Store(request.get("records"))
        # The page seeds each action from the system's entropy, so a retry rolls the same faces.
        self.chance = Random(request.get("seed"))
        self.announcement = ""
        self.effects: dict[str, object] = {}

    @property
    def edition(self) -> "Edition":
        return self.compendium.edition(self.game_id)

    @property
    def rules(self) -> Any:
        return self.edition.rules

    @cached_property
    def shelf(self) -> "Shelf":
        from rules_py.saves.documents import Shelf  # a plain roll does not wait for it

        return Shelf(self.compendium, self.store)

    @cached_property
    def roller(self) -> Roller:
        """The faces typed into the action's `faces` box, or chance."""
        return typed_roller(str(self.args.get("faces", "")), RandomRoller(self.chance))

    def new_id(self) -> str:
        return "".join(self.chance.choices("abcdefghjkmnpqrstuvwxyz23456789", k=10))

    def announce(self, text: str) -> None:
        self.announcement = f"{self.announcement} {text}".strip()

    def report(self, *lines: Line) -> None:
        """Announce a result, and keep it in the view as `result`."""
        self.view["result"] = encode(lines)
        self.announce(" ".join(line.spoken() for line in lines))

    def go(self, address: str) -> None:
        """Open another page of the site, once the writes are stored."""
        self.effects["go"] = self.base + address

    def focus(self, id: str) -> None:
        self.effects["focus"] = id

    def download(self, name: str, text: str, media_type: str = "application/json") -> None:
        self.effects["download"] = {"name": name, "text": text, "type": media_type}
        self.announce(f"Downloading {name}.")


class Widget:
    """A template, the function that fills it, and the actions that its controls name.

    `show(call, ...)` takes its further arguments from the view, and an action from the
    control's arguments and form. Both are decoded by their annotations. The template is
    `<name>.html`, in the game's folder if it has one. With a `page` title, the widget gets a
    page of its own, follows that page's fragment, and is hidden until the player's work is read.
    """

    def __init__(
        self,
        name: str,
        show: Callable[..., Context],
        actions: Sequence[Action] | Mapping[str, Action] = (),
        *,
        page: str = "",
    ) -> None:
        self.name = name
        self.show = show
        self.page = page
        named = actions if isinstance(actions, Mapping) else {a.__name__: a for a in actions}
        self.actions = {"set": remember, "refresh": refresh, **named}


def remember(call: Call) -> None:
    """The action `set`: put the arguments into the view."""
    call.view.update({name: value for name, value in call.args.items() if name != "faces"})


def refresh(call: Call) -> None:
    """Draw again: the page has opened, its fragment has changed, or a record has."""
