"""The slips that people make in YAML, each told with its cure."""

import re

import yaml

QUOTE = "Put quotes around the whole text"
# A value whose first character means something to YAML. A lone | or > starts a block of text.
MARKED_START = re.compile(r"(?:^\s*-|:)\s+(\{\{|[*&!@`%]|[|>](?![-+\d]*\s*$)|\[[^]]*\]\s*[^\s,}#])")
QUOTED_START = re.compile(r"""(?:^\s*-|:)\s+("[^"]*"|'[^']*')\s*[^\s,:}\]#]""")
# People put a space after the # of a comment, and none in "locker #12".
NO_COMMENT = re.compile(r"\s+(#(?:[^\s#]| \d).*)")
UNFINISHED = re.compile(r"\b(the|an?|of|in|to|and|or)$")


def syntax_error(error: yaml.MarkedYAMLError, rows: list[str]) -> tuple[int, str]:
    """The line of a syntax error, and its cause with the usual cure."""
    mark, opened = error.problem_mark, error.context_mark
    line = mark.line + 1 if mark else 1
    cause = f"YAML syntax: {error.problem}"
    if opened and opened.line + 1 != line:
        cause += f" ({error.context} from line {opened.line + 1})"
    row, above = ("".join(rows[at - 1 : at]) for at in (line, line - 1))
    cure = _cure(row, above)
    return line, f"{cause}. {cure}" if cure else cause


def _cure(row: str, above: str) -> str:
    indent = row[: len(row) - len(row.lstrip())]
    if indent.strip(" "):
        return "Indent with plain spaces, not tabs or no-break spaces"
    if row.startswith("```"):
        return "Remove the ``` lines, which belong to Markdown"
    if ":\u00a0" in above + row:
        return "A colon here or just above is followed by a no-break space, not a plain one"
    if found := MARKED_START.search(row):
        return f"{QUOTE}, since it starts with {'{{' if found[1] == '{{' else found[1][0]}"
    if QUOTED_START.search(row):
        return "For a text with quotes in it, write >- here and indent the text on the next line"
    if NO_COMMENT.search(above):
        return f"A # on the line above starts a comment. {QUOTE}"
    if "{{" in row or row.count(": ") > 1:
        return "Put quotes around a text that starts with {{ or holds a colon"
    return ""


def lost_words(node: yaml.ScalarNode, rows: list[str]) -> str:
    """Say how YAML has dropped part of an unquoted text, or return "" if it has not."""
    if node.style or node.end_mark.line >= len(rows):
        return ""
    first = rows[node.start_mark.line][node.start_mark.column :].partition(" ")[0]
    if re.match(r"![^!]|&", first) and not any(f"*{first[1:]}" in row for row in rows):
        return f"YAML takes “{first}” for a label, and leaves it out of the text. {QUOTE}"
    after = rows[node.end_mark.line][node.end_mark.column :]
    is_number = re.fullmatch(r"[-+]?\d+|true|false", node.value)
    in_mid_sentence = after.startswith(" #") and " " in node.value and UNFINISHED.search(node.value)
    if in_mid_sentence or (NO_COMMENT.match(after) and not is_number):
        return f"the text is cut at “{after.strip()[:30]}”, because # starts a comment. {QUOTE}"
    return ""


def is_after_comma(key: yaml.ScalarNode, rows: list[str]) -> bool:
    """Whether a key inside { } is really the rest of a text, as "red" is in {about: big, red}."""
    return rows[key.end_mark.line][key.end_mark.column :].lstrip()[:1] in (",", "}")


def with_cure(cause: str) -> str:
    """Add to a wrong shape's message the cure for the slip that usually causes it."""
    slips = {"a list": "starts with [ or -", "keys and values": "starts with { or holds a colon"}
    slip = slips.get(cause.removeprefix("expected text, found "))
    return f"{cause}. Put quotes around a text that {slip}" if slip else cause
