"""An SVG with nothing left in it but the picture: no script, no link and no outside address.

People download their pictures, and a site's scripts can read all that its players have saved.
"""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

SVG, XHTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|view|title|desc|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|image|marker|pattern|mask|clipPath|linearGradient|radialGradient|stop"
    "|filter|fe[A-Z][A-Za-z]+|animate|animateMotion|animateTransform|mpath|set"
)
# These would reach out of a drawing that stood in a page, so only a file of its own keeps them.
OWN_FILE = re.compile("style|foreignObject|div|span|p|b|i|em|strong|br|font")
NO_PICTURE = re.compile(r"on|data-|aria-|role$|tabindex$|autofocus$|popover", re.I)
INSIDE = re.compile(r"#|data:image/(?!svg)")
OUTSIDE_IN_CSS = re.compile(r"""@import[^;]*;?|url\((?!\s*["']?(?:#|data:))[^)]*\)?""", re.I)
# Any other style of the outermost element could lay it over the page.
PAINT = re.compile(r"\s*(?:fill|stroke|color|font|text|opacity|background|width|height|max-)")


def needs_own_file(root: Element) -> bool:
    return any(OWN_FILE.fullmatch(_local(each.tag)) for each in root.iter())


def as_file(root: Element) -> bytes:
    return "".join(_written(root, "", "", in_page=False)).encode()


def for_page(root: Element, id_prefix: str, added: Mapping[str, str]) -> Markup:
    """A page may hold several drawings, or one twice, so `id_prefix` sets their ids apart."""
    styles = filter(PAINT.match, root.attrib.pop("style", "").split(";"))
    root.attrib.pop("overflow", None)
    root.attrib |= {"style": style} if (style := ";".join(styles)) else {}
    opening, *rest = _written(root, SVG, id_prefix, in_page=True)
    return Markup("".join([opening, *(_attribute(*each) for each in added.items()), *rest]))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _written(element: Element, outer: str, id_prefix: str, in_page: bool) -> Iterator[str]:
    """`outer` is the namespace around the element."""
    tag = "g" if _local(element.tag) == "a" else _local(element.tag)
    animated = _local(element.get("attributeName", "")).rpartition(":")[2]
    is_kept = DRAWING.fullmatch(tag) or (not in_page and OWN_FILE.fullmatch(tag))
    if not is_kept or animated == "href" or NO_PICTURE.match(animated):
        return
    space = XHTML if element.tag.startswith(f"{{{XHTML}}}") and not in_page else SVG
    yield f"<{tag}"
    yield _attribute("xmlns", space) if space != outer else ""
    yield from (_attribute(*each) for each in _attributes(element, id_prefix).items())
    text = element.text or ""
    yield ">" + str(escape(OUTSIDE_IN_CSS.sub("", text) if tag == "style" else text))
    for child in element if tag not in ("title", "desc") else ():  # HTML is read inside these two
        yield from _written(child, space, id_prefix, in_page)
        yield escape(child.tail or "")
    yield f"</{tag}>"


def _attributes(element: Element, id_prefix: str) -> dict[str, str]:
    kept = {}
    for written, value in element.attrib.items():
        name = _local(written)
        if name.lower() == "href":
            if INSIDE.match(value):
                kept["href"] = re.sub("^#", f"#{id_prefix}", value)
        elif name == written and not NO_PICTURE.match(name):
            value = re.sub(r"""(url\(["']?#)""", rf"\g<1>{id_prefix}", value)
            kept[name] = id_prefix + value if name == "id" else OUTSIDE_IN_CSS.sub("none", value)
    return kept


def _attribute(name: str, value: str) -> str:
    return f' {name}="{escape(value)}"'
