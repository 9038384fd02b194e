"""The words for a mistake."""

from collections.abc import Collection

from rules_py.flaws import did_you_mean

MOST_LISTED = 12


def unknown(key: str, kind: str, known: Collection[str]) -> str:
    """That there is no such id, and the nearest or all that there are."""
    listed = f". There is {', '.join(known)}" if 0 < len(known) <= MOST_LISTED else ""
    return f"no {kind} has the id “{key}”{did_you_mean(key, known) or listed}"


def as_cause(sentences: str) -> str:
    """As a flaw is written, to follow its place."""
    return sentences[0].lower() + sentences[1:].removesuffix(".")
