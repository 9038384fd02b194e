"""The outline of each die, as inline SVG."""

from markupsafe import Markup

# Each shape is an outline and its facet lines, in a box of 48 by 48.
SHAPES = {
    4: ("M24 2 47 43H1Z", "M1 43l7-4M47 43l-7-4M24 2v8"),
    6: ("M10 4h28a6 6 0 0 1 6 6v28a6 6 0 0 1-6 6H10a6 6 0 0 1-6-6V10a6 6 0 0 1 6-6Z", ""),
    8: ("M24 1 46 24 24 47 2 24Z", "M2 24h8M38 24h8M24 1v8M24 39v8"),
    10: ("M24 1 46 20v10L24 47 2 30V20Z", "M24 1 9 31l15 9 15-9ZM2 30l7 1M46 30l-7 1M24 40v7"),
    12: (
        "M24 1l13.5 4.4 8.4 11.5v14.2l-8.4 11.5L24 47l-13.5-4.4-8.4-11.5V16.9l8.4-11.5Z",
        "M24 7l16 12-6 19H14L8 19ZM24 7V1M40 19l6-2M34 38l3.5 4.6M14 38l-3.5 4.6M8 19l-6-2",
    ),
    20: (
        "M24 1 44 12.5v23L24 47 4 35.5v-23Z",
        "M24 6 41 36H7ZM4 12.5 24 6l20 6.5M4 12.5 7 36l17 11 17-11 3-23.5",
    ),
}
# This shape is for sizes that no ordinary die has.
ROUND = ("M24 2a22 22 0 1 0 0 44 22 22 0 0 0 0-44Z", "M24 6a18 18 0 1 0 0 36 18 18 0 0 0 0-36Z")


def drawn_die(sides: int, text: object) -> Markup:
    """Draw a die with `text` on it.

    Screen readers skip the drawing, so the caller must label it.
    """
    outline, facets = SHAPES.get(sides, ROUND)
    size = {1: 19, 2: 17, 3: 13}.get(len(str(text)), 10)
    middle = 30 if sides == 4 else 25
    return Markup(
        '<svg viewBox="0 0 48 48" aria-hidden="true"><path class="rb-die__body" d="{}"/>'
        '<path class="rb-die__facets" d="{}"/><text x="24" y="{}" font-size="{}">{}</text></svg>'
    ).format(outline, facets, middle + size // 3, size, text)
