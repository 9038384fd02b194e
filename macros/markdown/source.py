"""Changes that are made to a text before it is parsed. None of them moves a line."""

import re
from collections.abc import Callable

_CODE = (
    r"^[ \t>]*(?P<fence>`{3,}(?!.*`)|~{3,})(?s:.*?)(?:\n[ \t>]*(?P=fence)|\Z)"
    r"|(?<![`\\])(?P<ticks>`+)(?!`)(?:.|\n(?![ \t]*\n))+?(?<!`)(?P=ticks)(?!`)"
)


def outside_code(pattern: str, change: Callable[[re.Match[str]], str], text: str) -> str:
    """Change each match that does not start in code. Any group in `pattern` must be named."""
    either = re.compile(f"(?P<wanted>{pattern})|{_CODE}", re.M)
    return either.sub(lambda found: change(found) if found["wanted"] else found[0], text)


def without_words(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def without_comments(text: str) -> str:
    """Remove Obsidian's comments, which stand between %% and %%."""
    comment = r"(?<![\w%])%%(?s:.*?)%%|(?<=[^\W\dd])%%.*?%%"
    return outside_code(comment, without_words, text) if "%%" in text else text


def prepared(text: str) -> str:
    text = without_comments(text)
    if "[[" in text:  # in a table, the bar of [[Page|words]] would end the cell
        text = outside_code(r"\[\[[^\[\]\n]+\]\]", lambda it: re.sub(r"\\?\|", r"\|", it[0]), text)
    if "](" in text:  # MkDocs and Jekyll allow a space in a file's name
        spaced = r"""\]\((?P<file>[^()<>"'\s]+(?: [^()<>"'\s]+)+\.\w{2,4}(?:#[\w-]*)?)\)"""
        text = outside_code(spaced, lambda found: f"](<{found['file']}>)", text)
    if "|" in text:  # Jekyll does not mind if the line under a header has too few dashes
        under = (
            r"^(?P<header>[ \t>]*\|.*)\n(?<![-:]\|\n)(?P<indent>[ \t>]*)(?P<rule>\|[ :|]*-[ :|-]*)$"
        )
        text = outside_code(under, _with_whole_rule, text)
    return text


def _with_whole_rule(found: re.Match[str]) -> str:
    columns = len(
        re.split(r"(?<!\\)\|", found["header"].strip(" \t>").removeprefix("|").removesuffix("|"))
    )
    cells = [each for each in found["rule"].split("|") if "-" in each] + ["---"] * columns
    return f"{found['header']}\n{found['indent']}|{'|'.join(cells[:columns])}|"
