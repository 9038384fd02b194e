"""What the build publishes for a game's Workshop: its page, and its copy of the game's files.

The copy holds only what the site's pages are made of. Of the author's comments, it has those of
`rules.yaml` alone, and only if that file says so.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import yaml
from markupsafe import Markup

from macros.house_rulings import HOUSE_RULINGS
from macros.loading import GameFolder, compendium_of
from macros.markdown.source import without_comments
from macros.markdown_pages.written_page import WrittenPage
from macros.pages import Page
from macros.reading.report import Report
from macros.reading.sources import ALREADY_READ, Source, yaml_files
from macros.reading.templating import has_blanks, with_texts
from macros.reading.text_files import TextFile
from macros.rules_files import RULES
from macros.widgets import drawn_widget
from macros.workshop.finding_values import rules_text, values_of
from macros.workshop.shipped import DOCS, SiteFacts, WorkshopSource, game_path
from rules_py.shapes import Path as Keys
from rules_py.shapes import encode
from rules_py.web.rendering import environment

DATA_FILES = ("samples.yaml", "glossary.yaml", "oracles.yaml", HOUSE_RULINGS)
# The keys of front matter that bear on how a page reads. Any other may be a private note.
READING_KEYS = (
    "aliases", "dice", "lang", "nav_order", "redirect_from", "redirect_to", "search",
    "search_exclude",
)  # fmt: skip


def workshop_source(folder: GameFolder, pages: Sequence[Page]) -> dict[str, object]:
    """Call it once the `pages` are drawn, since that shows which files they use."""
    library, book = folder.links.library, folder.book
    settings, tools = library.settings, library.tools
    source = WorkshopSource(
        code=folder.code,
        site=SiteFacts(
            games=tuple(library.games),
            base=settings.base,
            breaks=settings.breaks or tools.breaks,
            is_vault=tools.is_vault,
            habits=settings.habits,
        ),
        files=dict(_files(folder)),
        values=tuple(values_of(folder)),
        entries={
            key: kind.removesuffix("s")
            for chapter in book.chapters
            for _, section, _ in chapter.sections()
            for kind in ("rules", "rulings", "options")
            for key in getattr(section, kind)
        },
        titles={page.address: page.title for page in pages},
        warnings=tuple(each.cause for each in folder.report.warnings if each.flaw),
    )
    data: dict[str, object] = encode(source)
    return data


def workshop_page(folder: GameFolder, source: dict[str, object]) -> Page:
    game = folder.edition.id
    compendium = compendium_of([folder], {game: source})
    drawn = drawn_widget(compendium, f"{game}/rules-workshop", "workshop", routed=True)
    mark = "<!--insert 0-->"
    html = environment.get_template("macros:tool.html").render(title="Workshop", drawn=Markup(mark))
    return Page(folder.edition.workshop, "Workshop", "tool", html, {mark: drawn}, game=game)


def _files(folder: GameFolder) -> Iterator[tuple[str, str]]:
    path, links, library = folder.path, folder.links, folder.links.library

    def name_of(file: Path) -> str:
        if file.is_relative_to(path):
            return f"{game_path(path.name)}/{file.relative_to(path).as_posix()}"
        in_docs = folder.files.name_in_docs(file)
        return f"{DOCS}/{in_docs}" if in_docs else f"{game_path(path.name)}/{file.name}"

    others = (
        library.files.get(name) or library.clutter.get(name) for name in sorted(links.reached)
    )
    for file in (*folder.files.published.values(), *filter(None, others)):
        yield name_of(file), ""
    for file in sorted(folder.pictures.in_pages):
        yield name_of(file), TextFile(file, Report()).text or ""
    for file in sorted(links.included):
        yield name_of(file), _page_text(library.read(file, file.name, Report()), is_chapter=False)
    for name in sorted(links.reached & library.pages.keys()):
        yield f"{DOCS}/{name}", _page_text(library.pages[name], is_chapter=False)
    for chapter in (*folder.book.chapters, *folder.book.appendices.values()):
        if page := chapter.text:  # its title has been filled in, and the copy needs the template
            written = library.read(page.file, page.name, Report())
            yield name_of(page.file), _page_text(replace(page, keys=written.keys), is_chapter=True)
    books = (*yaml_files(path / "book"), *yaml_files(path / "adventures"))
    for file in filter(Path.is_file, (*(path / each for each in DATA_FILES), *books)):
        data = Source(file, Report(), optional=True).data
        data = with_texts(data, _published) if file in books else data
        yield name_of(file), ALREADY_READ + json.dumps(data, ensure_ascii=False)
    yield name_of(path / RULES), rules_text(folder)


def _page_text(page: WrittenPage, is_chapter: bool) -> str:
    """With Jekyll's blanks filled in, and with the address and the title that the site gives it."""
    keys = {key: page.keys[key] for key in READING_KEYS if key in page.keys}
    keys |= {"permalink": f"/{page.address}", "lang": keys.get("lang") or page.site.get("lang", "")}
    if "title" in page.keys or page.named_by_file:
        keys["title"] = page.title
    text = page.liquid(is_chapter).text
    text = _published(text) if is_chapter else without_comments(text)
    return f"---\n{yaml.safe_dump(keys, allow_unicode=True)}---\n{text}"


def _published(template: str, _: Keys = ()) -> str:
    """A text without Jinja's comments and Obsidian's."""
    if has_blanks(template):
        template = re.sub(r"\{#(-?)\s.*?(-?)#\}", r"{#\1 \2#}", template, flags=re.S)
    return without_comments(template)
