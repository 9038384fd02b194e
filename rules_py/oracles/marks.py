"""The little Markdown that a result may have. A roll must not wait for the Markdown library."""

import re

LINK = re.compile(r"\[([^\[\]]+)\]\(([^()\s]+)\)")
# For each tag, the marks that stand around its words.
STYLES = {
    "code": re.compile(r"(`)([^`]+)`"),
    "s": re.compile(r"(~~)(?=\S)(.+?)(?<=\S)~~"),
    "strong": re.compile(r"(?<!\w)(\*\*|__)(?=\S)(.+?)(?<=\S)\1(?!\w)"),
    "em": re.compile(r"(?<!\w)([*_])(?=\S)(.+?)(?<=\S)\1(?!\w)"),
}


def without_marks(result: str) -> str:
    for marks in STYLES.values():
        result = marks.sub(r"\2", result)
    return LINK.sub(r"\1", result)
