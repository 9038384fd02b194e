"""A journal as a Markdown file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby

from rules_py.journal import Line
from rules_py.words import long_date

HEADINGS = {"heading": "##", "subheading": "###"}


def journal_markdown(title: str, lines: Iterable[Line], pictures: Mapping[str, str]) -> str:
    """`pictures` are JPEGs in Base64, by name. They go at the end, so the text stays readable."""
    blocks = [f"# {_one_line(title)}"]
    for day, written in groupby(lines, lambda line: line.day):
        blocks += [f"---\n\n**{_one_line(long_date(day))}**"] if day else []
        for line in written:
            blocks.append(_block(line))
            if line.undone or not line.picture_id:
                continue
            if line.picture_id in pictures:
                blocks.append(f"![{_one_line(line.verdict or 'A picture')}][{line.picture_id}]")
            else:
                blocks.append("*Its picture has not reached this device.*")
    blocks += [f"[{name}]: data:image/jpeg;base64,{jpeg}" for name, jpeg in pictures.items()]
    return "\n\n".join(blocks) + "\n"


def _block(line: Line) -> str:
    if line.undone:
        return f"~~{_one_line(line.spoken())}~~"
    if line.kind in HEADINGS:
        return f"{HEADINGS[line.kind]} {_one_line(line.spoken())}"
    if line.kind in ("story", "reveal", "note"):
        rows = line.spoken().splitlines()
        quoted = "  \n".join(f"> {_as_text(row.strip())}" for row in rows)
        is_unsigned = line.kind == "note" and not line.verdict
        return quoted.replace("> ", "> **Note:** ", 1) if is_unsigned else quoted
    verdict = f"**{_one_line(line.verdict)}.** " if line.verdict else ""
    text = _one_line(replace(line, verdict="").spoken())
    return verdict + (f"*{text}*" if line.kind == "correction" else text)


def _one_line(text: str) -> str:
    return _as_text(" ".join(text.split()))


def _as_text(text: str) -> str:
    """Escape a player's words, so that no Markdown reader takes them for markup."""
    text = re.sub(r"[\\`*_\[\]#]", r"\\\g<0>", text)
    text = re.sub(r"[&<>~|$]|^=", lambda found: f"&#{ord(found[0])};", text)
    return re.sub(r"^(\d*)([-+]|(?<=\d)[.)])", r"\1\\\2", text)
