"""A widget that shows a table or a sheet. A control that names none of its actions names a move."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Action, Call, Context, Widget


class PlayWidget(Widget):
    """`prepare(call)` finds its table, for `find_table`, before an action that needs one.

    `live(call)` gives its actions for live play, whose code is fetched only if one may be wanted.
    """

    def __init__(
        self,
        name: str,
        show: Callable[..., Context],
        actions: Mapping[str, Action],
        *,
        live: Callable[[Call], Mapping[str, Action]],
        prepare: Callable[[Call], None] = lambda call: None,
        **more: Any,
    ) -> None:
        super().__init__(name, show, {"undo": undo, "redo": redo, **actions}, **more)
        self._live = live
        self._prepare = prepare

    def action(self, call: Call) -> Action:
        name = call.request.action
        if name not in self.actions and (found := self._live(call).get(name)):
            return found
        if name not in ("refresh", "set"):
            self._prepare(call)
        return self.actions.get(name, make)


def make(call: Call) -> None:
    opened(find_table(call)).make(call.request.action, call.args)


def undo(call: Call) -> None:
    opened(find_table(call)).undo()


def redo(call: Call) -> None:
    opened(find_table(call)).redo()
