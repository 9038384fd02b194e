"""Parts of a template that are drawn again only when what they show has changed."""

from collections.abc import Callable

from jinja2 import pass_context
from jinja2.runtime import Context

MOST_PARTS = 100

# The facts that each part was last drawn from, and its HTML, by widget and name.
_parts: dict[tuple[str, str], tuple[tuple[object, ...], str]] = {}


@pass_context
def remembered(context: Context, name: str, *facts: object, caller: Callable[[], str]) -> str:
    """For a part that most taps leave alone. `facts` must be all that it shows, besides the rules.

    {% call remembered("card " ~ hero.id, hero) %}…{% endcall %}
    """
    key, facts = (context["uid"], name), (context.get("edition"), context["base"], *facts)
    if key not in _parts or _parts[key][0] != facts:
        if len(_parts) >= MOST_PARTS:
            _parts.clear()
        _parts[key] = facts, caller()
    return _parts[key][1]
