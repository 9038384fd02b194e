"""The manual's reference, read from the source: each `__all__`, and the shared templates."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from inspect import getsource
from itertools import pairwise
from pathlib import Path
from textwrap import dedent, indent
from typing import NamedTuple

import rules_py
from rules_py.web.rendering import template_folder

SOURCES = Path(rules_py.__file__).parent.parent
MACRO_FILES = (
    "ui.html",
    "charts.html",
    "oracles.html",
    "cast.html",
    "counters.html",
    "handouts.html",
    "story.html",
    "corrections.html",
)
FRAMES = ("builder.html", "sheet.html", "paper.html", "table.html")
COMMENT = r"\{#-\s*((?:(?!-#\}).)*?)\s*-#\}\n"


class Name(NamedTuple):
    name: str
    signature: str
    doc: str
    """Markdown."""
    members: Sequence["Name"] = ()


class Part(NamedTuple):
    """A module or a template."""

    title: str
    doc: str
    names: list[Name]


def public_modules() -> list[Part]:
    files = sorted((SOURCES / "rules_py").rglob("*.py"), key=lambda it: (len(it.parts), it))
    return [_module(file) for file in files if "\n__all__ = " in file.read_text("utf-8")]


def public_templates() -> list[Part]:
    return [_template(name) for name in (*MACRO_FILES, *FRAMES)]


@cache
def field_docs(shape: type) -> dict[str, str]:
    """What a dataclass and its bases say of each field, if their source can be found."""
    docs: dict[str, str] = {}
    for owner in reversed(shape.__mro__):
        with suppress(OSError, TypeError):
            (declared,) = _defined(ast.parse(dedent(getsource(owner))).body)
            docs |= {each.name: each.doc for each in declared.members if each.doc}
    return docs


def _module(file: Path) -> Part:
    tree = ast.parse(file.read_text("utf-8"))
    defined = {each.name: each for each in _defined(tree.body)}
    wanted = ast.literal_eval(defined["__all__"].signature.partition(" = ")[2])
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and any(it.name in wanted for it in node.names):
            source = SOURCES.joinpath(*str(node.module).split(".")).with_suffix(".py")
            defined |= {it.name: it for it in _defined(ast.parse(source.read_text("utf-8")).body)}
    title = ".".join(file.relative_to(SOURCES).with_suffix("").parts).removesuffix(".__init__")
    return Part(title, _doc(tree), [defined[name] for name in wanted])


def _defined(body: list[ast.stmt]) -> Iterator[Name]:
    for node, after in pairwise([*body, None]):
        match node:
            case ast.FunctionDef(name=name):
                yield Name(name, _signature(node), _doc(node))
            case ast.ClassDef(name=name):
                members = [it for it in _defined(node.body) if not it.name.startswith("_")]
                made = [it.signature for it in _defined(node.body) if it.name == "__init__"]
                signature = "".join(made).replace("__init__", name).removesuffix(" -> None")
                yield Name(name, signature or f"class {name}", _doc(node), members)
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
                yield Name(name, ast.unparse(node), _doc_after(after))


def _signature(function: ast.FunctionDef) -> str:
    arguments = re.sub(r"^self(, )?", "", ast.unparse(function.args))
    returns = ast.unparse(function.returns or ast.Constant(None))
    if any("property" in ast.unparse(each) for each in function.decorator_list):
        return f"{function.name}: {returns}"
    return f"{function.name}({arguments}) -> {returns}"


def _doc(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> str:
    paragraphs = (ast.get_docstring(node) or "").split("\n\n")
    return "\n\n".join(indent(it, "    ") if it.startswith(">>>") else it for it in paragraphs)


def _doc_after(node: ast.stmt | None) -> str:
    match node:
        case ast.Expr(value=ast.Constant(value=str(text))):
            return " ".join(text.split())
    return ""


def _template(name: str) -> Part:
    text = Path(template_folder(""), name).read_text("utf-8")
    macros = re.findall(rf"(?:{COMMENT})?\{{% macro ([a-z]\w*)(\(.*?\)) -%\}}", text, re.S)
    names = [Name(macro, macro + arguments, _comment(doc)) for doc, macro, arguments in macros]
    opening = re.match(COMMENT, text, re.S)
    return Part(name, _comment(opening[1] if opening else ""), names)


def _comment(text: str) -> str:
    """A template's comment. Its lines that are set in columns stay so."""
    paragraphs = dedent(f"    {text}").split("\n\n")
    return "\n\n".join(indent(it, "    ") if "  " in it else it for it in paragraphs)
