"""The parser: GitHub's Markdown, with the forms of Obsidian, Jekyll and MkDocs."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block, list_block
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.admon.index import admonition
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from macros.markdown.raw_html import HOLDS_MARKDOWN, depth_change

_ATTRIBUTE = r"""(?:[.#][\w-]+|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s"'{}]+))"""
ATTRIBUTE_LIST = re.compile(
    rf"\{{(?:: *toc|:? *{_ATTRIBUTE}(?: *{_ATTRIBUTE}| +[a-z-]+(?![\w=-]))*+) *\}}"
)
_BLOCK_ID = re.compile(r"\^[a-zA-Z0-9-]+")
# `[[1]](notes.md)` is an ordinary link, whose words are in brackets.
_WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]+)\]\](?!\([^\s)]*[/.#:][^\s)]*\))")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])((?:(?!==).)+)(?<=[^\s=])==(?![\w=])")
# As in "**Hit:**2 harm", which is bold everywhere but on GitHub.
_BOLD_LABEL = re.compile(r"(?<![\w*])\*\*(\w[^*\n]*[-:.,!?)：。，、])\*\*(?=\w)")
_NUMBERED = re.compile(r"\d{1,3}[.)] ")
# A list's second item is looked for within this many lines of its first.
_NEAR = 12
_ADMONITION = re.compile(r'(?:!!!|\?\?\?\+?) ?[a-zA-Z][\w -]*(?: +".*")?')
_NOT_ENDED_BY_AN_EMPTY_LINE = re.compile(r"<(?:[!?]|(?:script|pre|style|textarea)\b)", re.I)
_ENDS_ANY_BLOCK = ["paragraph", "reference", "blockquote", "list"]

BlockRule = Callable[[StateBlock, int, int, bool], bool]


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def _whole_line(kind: str, pattern: re.Pattern[str]) -> BlockRule:
    def rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        if not pattern.fullmatch(text := _line(state, start)) or state.is_code_block(start):
            return False
        if not silent:
            token = state.push(kind, "", 0)
            token.content, token.map = text, [start, start + 1]
            state.line = start + 1
        return True

    return rule


def _admonition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only in MkDocs' own form, so that "!!! Danger !!!" stays a sentence."""
    is_one = _ADMONITION.fullmatch(_line(state, start))
    return bool(is_one) and admonition(state, start, end, silent)


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """On GitHub, a numbered line ends a paragraph if its number is 1. Here the words decide too.

    After a colon, a list may start at 2. A lone "1." that ends a wrapped sentence is no list.
    """
    is_in_paragraph = silent and state.parentType == "paragraph" and not state.is_code_block(start)
    if is_in_paragraph and state.sCount[start] >= state.blkIndent and _is_numbered(state, start):
        above, below = _line(state, start - 1), range(start + 1, min(start + _NEAR, end))
        has_more = any(_is_numbered(state, line) for line in below)
        if has_more and above.endswith(":"):
            return True
        if not has_more and above[-1:].islower():
            return False
    return list_block(state, start, end, silent)


def _is_numbered(state: StateBlock, line: int) -> bool:
    return bool(_NUMBERED.match(_line(state, line)))


def _html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """On GitHub, HTML runs on to the next empty line. Here it also ends where its tags are closed,
    or after `<div markdown>`, as it does in MkDocs and Jekyll."""
    first = _line(state, start)
    if silent or first[:1] != "<" or _NOT_ENDED_BY_AN_EMPTY_LINE.match(first):
        return html_block(state, start, end, silent)
    if (opening := HOLDS_MARKDOWN.match(first)) and first[opening.end() :].strip():
        token = state.push("inline", "", 0)
        token.content, token.map, token.children = first, [start, start + 1], []
        state.line = start + 1
        return True
    # `text` is the last line, or the last few if a tag runs over them.
    text, depth, last = first, 0, start + 1
    while last < end and (line := _line(state, last)) and not HOLDS_MARKDOWN.search(text):
        if text.rfind("<") <= text.rfind(">"):
            text, depth = "", depth + depth_change(text)
        if HOLDS_MARKDOWN.match(line) or (not text and depth <= 0 and line[0] != "<"):
            break
        text, last = f"{text}\n{line}", last + 1
    return html_block(state, start, last, silent)


def _wikilink(state: StateInline, silent: bool) -> bool:
    if not (found := _WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("wikilink", "", 0)
        token.markup, token.content = found[1], found[2].replace("\\|", "|")
    state.pos = found.end()
    return True


def _attribute_list(state: StateInline, silent: bool) -> bool:
    if not (found := ATTRIBUTE_LIST.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("attributes", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _enclosed(tag: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    def rule(state: StateInline, silent: bool) -> bool:
        if silent or not (found := pattern.match(state.src, state.pos, state.posMax)):
            return False
        end = state.posMax
        state.push(f"{tag}_open", tag, 1)
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.push(f"{tag}_close", tag, -1)
        state.pos, state.posMax = found.end(), end
        return True

    return rule


def _parser() -> MarkdownIt:
    # A single tilde is not struck text, as it is on GitHub: books write "~5 feet" for "about".
    md = MarkdownIt("commonmark", {"typographer": True, "tasklists": True, "maxNesting": 40})
    md.enable(["table", "strikethrough", "smartquotes"])
    signs = md.inline.terminator_re.pattern
    md.use(footnote_plugin).use(gfm_autolink_plugin).use(deflist_plugin).use(admon_plugin)
    md.inline.terminator_re = re.compile(rf"{signs}|www\.")  # or it would stop at every w
    md.use(container_plugin, "callout", validate=lambda words, _: words.strip()[:1].isalpha())
    blocks = md.block.ruler
    blocks.at("admonition", _admonition, {"alt": _ENDS_ANY_BLOCK})
    for kind, rule in (("html_block", _html_block), ("list", _list)):
        blocks.at(kind, rule, {"alt": ["paragraph", "reference", "blockquote"]})
    for kind, pattern in (("attributes", ATTRIBUTE_LIST), ("block_id", _BLOCK_ID)):
        blocks.before("table", kind, _whole_line(kind, pattern), {"alt": _ENDS_ANY_BLOCK})
    md.inline.ruler.before("link", "wikilink", _wikilink)
    md.inline.ruler.push("attributes", _attribute_list)
    md.inline.ruler.push("highlight", _enclosed("mark", _HIGHLIGHT))
    md.inline.ruler.before("emphasis", "bold_label", _enclosed("strong", _BOLD_LABEL))
    return md


PARSER = _parser()
