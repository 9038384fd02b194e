"""Material's stylesheet, without the parts that a site does not use.

They are half of it, and some of their selectors make a browser restyle a whole widget at each tap.
"""

import re
from collections.abc import Iterable
from pathlib import Path

# How the classes begin of parts that Rollbook's theme never draws. An author's HTML still may.
PARTS = (
    *("tabbed-", "highlight", "keys", "md-annotation", "md-author", "md-feedback", "md-footer"),
    *("md-nav", "md-post", "md-search", "md-select", "md-sidebar", "md-source", "md-tabs"),
    *("md-tooltip", "md-version"),
)
# It restyles the siblings of any element that comes or goes. text.css leaves that room instead.
AFTER_A_TABLE = ".md-typeset table:not([class])+*{margin-top:1.5em}"
CLASS = re.compile(r"(?i:class)\s*=[^>]*")
RULE = re.compile(r"(?<=[{}])([^{}@]+)\{[^{}]*\}")


def material_styles(theme: Path, pages: Iterable[str], is_extended: bool) -> bytes:
    """`pages` are HTML. A site with its own templates, hooks or plugins may draw any part."""
    styles = next(theme.glob("assets/stylesheets/main.*.css")).read_text("utf-8")
    classes = " ".join({it for html in pages for it in CLASS.findall(html)})
    unused = [] if is_extended else [f".{it}" for it in PARTS if it not in classes]

    def kept(rule: re.Match[str]) -> str:
        selectors = re.sub(r":not\([^)]*\)", "", rule[1]).split(",")
        is_unused = all(any(part in each for part in unused) for each in selectors)
        return "" if is_unused else rule[0]

    return RULE.sub(kept, styles).replace(AFTER_A_TABLE, "").encode()
