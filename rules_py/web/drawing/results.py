"""A random table's results as HTML."""

import re

from markupsafe import Markup, escape

from rules_py.oracles.marks import LINK, STYLES

# An address on the web or inside the site. Any other scheme could run a script.
SAFE_ADDRESS = re.compile(r"https?://|[^:]*$")


def drawn_result(text: str, base: str = "/") -> Markup:
    """Draw a result's emphasis and links as HTML, and escape everything else.

    An address that starts with a slash leads from `base`, the site's root.
    """
    html = str(escape(text))
    # Addresses are set aside, since an underscore in one is no emphasis.
    addresses = iter(
        [re.sub("^/(?!/)", lambda _: escape(base), found[2]) for found in LINK.finditer(html)]
    )
    html = LINK.sub(r"<a>\1</a>", html)
    for tag, marks in STYLES.items():
        html = marks.sub(rf"<{tag}>\2</{tag}>", html)
    return Markup(re.sub("<a>", lambda _: _opening_tag(next(addresses)), html))


def _opening_tag(address: str) -> str:
    return f'<a href="{address}">' if SAFE_ADDRESS.match(address) else "<a>"
