"""Widgets drawn during the build, so that a page is complete before Python starts in it."""

from markupsafe import Markup

from macros.addresses import ROOT
from rules_py.compendium import Compendium
from rules_py.errors import Refusal
from rules_py.web.handler import answer
from rules_py.web.protocol import Request
from rules_py.web.rendering import attributes


def drawn_widget(
    compendium: Compendium,
    name: str,
    uid: str,
    routed: bool = False,
    view: dict[str, object] | None = None,
) -> Markup:
    """A widget in its first state. A `routed` one follows the page's fragment."""
    reply = answer(
        compendium, Request(widget=name, uid=uid, base=ROOT, seed="build", view=view or {})
    )
    if reply.refusal:
        raise Refusal(f"the widget {name} cannot be drawn. {reply.announcement}")
    data = {
        "id": uid,
        "data_widget": name,
        "data_view": reply.view,
        "data_reads": " ".join(reply.reads or ()) or None,
        "data_routed": routed,
    }
    return Markup('<div class="rb-widget" tabindex="-1"{}>{}</div>').format(
        attributes(data), Markup(reply.html)
    )
