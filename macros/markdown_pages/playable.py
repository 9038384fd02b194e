"""A Markdown page's HTML, with dice and random tables that roll."""

from functools import lru_cache

from macros.markdown_pages.random_tables import readings
from macros.oracles.pages import drawn_oracle
from macros.text.live_text import with_dice


@lru_cache(maxsize=512)  # most pages are the same after an edit
def playable(html: str) -> str:
    parts, reached = [], 0
    for reading in readings(html):
        if reading.oracles:
            parts.append(with_dice(html[reached : reading.grid.start]))
            reached = reading.grid.end
        for oracle in reading.oracles:
            drawn = drawn_oracle({"table": oracle}, "table", f"random-table-{len(parts)}")
            parts.append(f'<div class="rb-oracle">{drawn}</div>')
    return "".join([*parts, with_dice(html[reached:])])
