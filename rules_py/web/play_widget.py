"""A widget that shows a table or a sheet. A control that names none of its actions names a move."""

from collections.abc import Callable, Mapping
from typing import Any

from rules_py.web.open_table import find_table, opened
from rules_py.web.widget import Action, Call, Context, Widget


class PlayWidget(Widget):
    """A widget that plays a table or a sheet.

    `prepare(call)` opens the table for `find_table`, before an action that needs one. `live(call)`
    returns the actions for live play, whose code is fetched only if one of them may be wanted.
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
        common: dict[str, Action] = {"undo": undo, "redo": redo, "set_and_focus": set_and_focus}
        super().__init__(name, show, {**common, **actions}, **more)
        self._live = live
        self._prepare = prepare

    def action(self, call: Call) -> Action:
        name = call.request.action
        if name not in self.actions and (found := self._live(call).get(name)):
            return found
        if name not in ("refresh", "set", "set_and_focus"):
            self._prepare(call)
        return self.actions.get(name, make)


def make(call: Call) -> None:
    opened(find_table(call)).make(call.request.action, call.args)


def set_and_focus(call: Call, focus: str) -> None:
    """Put the other arguments into the view, and the focus on a part that they bring into it."""
    call.view.update({name: value for name, value in call.args.items() if name != "focus"})
    call.focus(focus)


def undo(call: Call) -> None:
    opened(find_table(call)).undo()


def redo(call: Call) -> None:
    opened(find_table(call)).redo()
