"""From the parser's tokens to a tree of nodes."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from markdown_it.token import Token

from macros.markdown import callouts
from macros.markdown.nodes import (
    ATTRIBUTES,
    BLOCK_ID,
    EMBED,
    GROUP,
    HEADINGS,
    ROLL,
    TEXT,
    WIKI,
    Node,
    words_of,
)
from macros.markdown.raw_html import raw_nodes
from rules_py.dice.notation.sentences import is_roll

PICTURE = re.compile(r"\.(?:avif|bmp|gif|jpe?g|png|svg|webp)$", re.I)
# As Obsidian's Dice Roller has them: `dice: 1d6`, and `dice: [[Page#^table]]`.
_DICE_CODE = re.compile(r"dice[+-]?: *(?:\[\[(?P<page>[^\]]+)\]\]|(?P<dice>[^|]+))(?:\|.*)?")
_DASHES = {"---": "—", "--": "–", "...": "…"}
_ANY_DASH = re.compile(r"(?<!-)---?(?!-)|\.\.\.")


class Tree:
    """`note_prefix` keeps the footnotes of one text apart from those of the next."""

    def __init__(self, text: str, breaks: bool, note_prefix: str) -> None:
        self._text = text
        self._breaks = breaks
        self._note_prefix = note_prefix
        self._line = 0

    def nodes(self, tokens: Iterable[Token]) -> list[Node]:
        stack = [Node(GROUP)]
        for token in tokens:
            self._line = token.map[0] if token.map else self._line
            if token.nesting > 0:
                stack.append(self._opened(token))
                stack[-2].children.append(stack[-1])
            elif token.nesting < 0:
                _closed(stack.pop(), token)
            else:
                if stack[-1].tag in HEADINGS:  # its id comes from its words as they were typed
                    inner = token.children or ()
                    stack[-1].text = "".join(it.content for it in inner if it.type == "text")
                for node in self._leaves(token):
                    _append(stack[-1].children, node)
        return stack[0].children

    def _opened(self, token: Token) -> Node:
        attrs = {name: str(value) for name, value in token.attrs.items()}
        node = Node(GROUP if token.hidden else token.tag, self._line, attrs)
        match token.type:
            case "list_item_open" if "checked" in token.meta:
                label = "Done" if token.meta["checked"] else "Not done"
                box = {"type": "checkbox", "disabled": "", "aria-label": label}
                box |= {"checked": ""} if token.meta["checked"] else {}
                node.children.append(Node("input", self._line, box))
            case "footnote_block_open":
                node.tag, node.attrs = "ol", {"class": "rb-notes"}
            case "footnote_open":
                node.tag, node.attrs = "li", {"id": self._note_id("fn", token)}
            case "admonition_open" | "container_callout_open":
                node.text = token.markup + token.info
        return node

    def _leaves(self, token: Token) -> list[Node]:
        line = self._line
        match token.type:
            case "inline":
                return self.nodes(token.children or ())
            case "text":
                text = _ANY_DASH.sub(lambda dash: _DASHES[dash[0]], token.content)
                return [Node(TEXT, line, text=token.content if "://" in text else text)]
            case "softbreak" | "hardbreak":
                self._line += 1
                is_break = self._breaks or token.type == "hardbreak"
                return [Node("br", line) if is_break else Node(TEXT, line, text="\n")]
            case "html_block" | "html_inline":
                self._line += token.content.count("\n")
                return list(raw_nodes(token.content, line, self._text))
            case "code_inline":
                return [_code(token.content, line)]
            case "fence" | "code_block":
                language = (
                    {"class": f"language-{token.info.split()[0]}"} if token.info.strip() else {}
                )
                code = Node("code", line, language, [Node(TEXT, line, text=token.content)])
                return [Node("pre", line, children=[code])]
            case "image":
                alt = words_of(*self.nodes(token.children or ()))
                given = {name: str(value) for name, value in token.attrs.items() if value}
                return [Node("img", line, {"alt": alt, **given})]
            case "wikilink":
                return [_wikilink(token.content, line, embeds=bool(token.markup))]
            case "footnote_ref" | "footnote_anchor":
                return self._note_link(token)
            case "attributes" | "block_id":
                tag = ATTRIBUTES if token.type == "attributes" else BLOCK_ID
                return [Node(tag, line, {"block": ""} if token.block else {}, text=token.content)]
        return [Node(token.tag, line)]

    def _note_link(self, token: Token) -> list[Node]:
        """A footnote's number in the text, or the way back from the note."""
        note, back = self._note_id("fn", token), self._note_id("fnref", token)
        if token.type == "footnote_anchor":
            attrs = {"href": f"#{back}", "aria-label": "Back to the text"}
            link = Node("a", self._line, attrs, [Node(TEXT, text="↑")])
            return [] if token.meta["subId"] else [Node(TEXT, text=" "), link]
        number = Node(TEXT, text=str(token.meta["id"] + 1))
        attrs = {"class": "rb-note"} | ({} if token.meta.get("subId") else {"id": back})
        link = Node("a", self._line, {"href": f"#{note}"}, [number])
        return [Node("sup", self._line, attrs, [link])]

    def _note_id(self, kind: str, token: Token) -> str:
        return f"{kind}:{self._note_prefix}{token.meta['id'] + 1}"


def _append(nodes: list[Node], node: Node) -> None:
    """Texts that touch are joined, so that a roll can run over the end of a line."""
    if node.tag == TEXT and nodes and nodes[-1].tag == TEXT:
        nodes[-1].text += node.text
    elif node.tag != TEXT or node.text:
        nodes.append(node)


def _closed(node: Node, token: Token) -> None:
    if token.type == "blockquote_close":
        callouts.from_quotation(node)
    elif token.type in ("admonition_close", "container_callout_close"):
        callouts.from_fence(node)


def _code(code: str, line: int) -> Node:
    found = _DICE_CODE.fullmatch(code)
    if found and found["page"]:
        return _wikilink(found["page"].replace("\\|", "|"), line, embeds=False)
    if found and is_roll(found["dice"]):
        return Node(ROLL, line, text=found["dice"].strip())
    return Node("code", line, children=[Node(TEXT, line, text=code)])


def _wikilink(inside: str, line: int, embeds: bool) -> Node:
    target, _, words = (part.strip() for part in inside.partition("|"))
    if not embeds and not words and is_roll(target):
        return Node(ROLL, line, text=target)
    page, _, part = re.sub(r"#?\^", "#^", target, count=1).partition("#")
    address = WIKI + quote(page.strip()) + (part and f"#{quote(part)}")
    if embeds and PICTURE.search(page):
        words, _, size = re.sub(r"^(?=\d+(?:x\d+)?$)", "|", words).partition("|")
        width = {"width": size.partition("x")[0]} if size else {}
        return Node("img", line, {"alt": words or PICTURE.sub("", page), "src": address, **width})
    names = [page] if page and part.startswith("^") else [page, *part.split("#")]
    label = Node(TEXT, line, text=words or " › ".join(filter(None, names)))
    return Node(EMBED if embeds else "a", line, {"href": address}, [label], text=target)
