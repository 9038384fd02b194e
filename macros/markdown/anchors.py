"""The ids of headings."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from macros.markdown.nodes import TEXT, Node, words_of


def github_id(words: str) -> str:
    """
    >>> github_id("Healing & Rest"), github_id("Бой (d6)")
    ('healing--rest', 'бой-d6')
    """
    kept = (
        it for it in words.strip().lower() if it in " -_" or unicodedata.category(it)[0] in "LMN"
    )
    return "".join(kept).replace(" ", "-")


def mkdocs_id(words: str) -> str:
    """
    >>> mkdocs_id("Healing & Rest"), mkdocs_id("Épée")
    ('healing-rest', 'epee')
    """
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())


def name_headings(headings: Sequence[Node], given: set[str]) -> None:
    """Give each heading GitHub's id, and also MkDocs' id, which older links may use.

    `given` has the ids that the author wrote.
    """
    unnamed = [each for each in headings if "id" not in each.attrs]
    taken, taken_in_mkdocs = set(given), set(given)
    for heading in unnamed:
        is_plain = all(each.tag == TEXT for each in heading.children)
        typed = heading.text if is_plain and "^" not in heading.text else ""
        heading.attrs["id"] = _unused(github_id(typed or words_of(heading)), "-", taken)
    for heading in unnamed:
        if (other := _unused(mkdocs_id(words_of(heading)), "_", taken_in_mkdocs)) not in taken:
            heading.anchors += (other,)


def _unused(name: str, joint: str, taken: set[str]) -> str:
    names = (f"{name}{joint}{number}" if number else name for number in count())
    unused = next(each for each in names if each and each not in taken)
    taken.add(unused)
    return unused
