"""Parts of a template that are drawn again only when what they show has changed."""

from collections.abc import Callable

from jinja2 import pass_context
from jinja2.runtime import Context, Macro

MOST_PARTS = 100
MOST_CONTROLS = 500

# The facts that each part was last drawn from, and its HTML, by widget and name.
_parts: dict[tuple[str, str], tuple[tuple[object, ...], str]] = {}
# A macro's HTML, by its name, its widget and the text of its arguments. The arguments are kept too,
# so that no other object can take the address by which one of them is known.
_controls: dict[str, tuple[str, object]] = {}


def remembered(
    widget: str, setting: object, name: str, *facts: object, caller: Callable[[], str]
) -> str:
    """Draw a part again only if its `facts` change. They must be all that it shows but the rules.

    A template gets this with its `widget` and `setting`, which holds the rules, already given:

    {% call remembered("card " ~ hero.id, hero) %}<section>…</section>{% endcall %}
    """
    key, facts = (widget, name), (setting, *facts)
    if key not in _parts or _parts[key][0] != facts:
        if len(_parts) >= MOST_PARTS:
            _parts.clear()
        _parts[key] = facts, caller()
    return _parts[key][1]


@pass_context
def memoized(context: Context, macro: Macro) -> Callable[..., str]:
    """For a macro that uses nothing but its arguments and `uid`."""
    prefix = f"{macro.name} {context.get('uid')}"

    def draw(*args: object, **kwargs: object) -> str:
        key = f"{prefix}{args}{kwargs}"
        if key not in _controls:
            if len(_controls) >= MOST_CONTROLS:
                _controls.clear()
            _controls[key] = macro(*args, **kwargs), (args, kwargs)
        return _controls[key][0]

    return draw


def forget() -> None:
    """So that the next drawing is made afresh."""
    _parts.clear()
    _controls.clear()
