"""The MkDocs plugin: each hook hands over to `Publication`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemBytecodeCache, Template
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import get_theme_dir

from macros.addresses import ROOT
from macros.game_code import BUNDLED_GAMES
from macros.markdown_pages.front_matter import CLOSING, OPENING
from macros.markdown_pages.pipe_tables import with_tables_set_apart
from macros.markdown_pages.playable import playable
from macros.pages import Page as GamePage
from macros.search.entries import Entry, page_entries
from macros.site import Site
from rules_py.errors import Refusal
from site_build import menu, policy
from site_build.bundle.tools import PACKAGE, log
from site_build.converted_pages import ConvertedPages
from site_build.docs import Docs
from site_build.offline import RETIRING_WORKER, service_worker, web_manifest
from site_build.project import BUNDLED_DOCS
from site_build.publication import SOURCE_FOLDERS, Publication
from site_build.relays import DEFAULT_RELAYS, checked_relays
from site_build.site_folder import SiteFolder

MATERIAL = Path(get_theme_dir("material"))
# Material's scripts, and its styles, which are bundled with ours.
UNUSED = ("assets/javascripts/", "assets/stylesheets/", "assets/images/favicon")
# `rollbook init` names a site after its folder, as in "our-rules".
FOLDER_NAME = re.compile(r"[a-z0-9_.-]+")


class RollbookConfig(base.Config):  # type: ignore[no-untyped-call]
    games_dir = config_options.Optional(config_options.Dir())
    """The folder of game folders. The bundled games, if left out."""
    order = config_options.ListOfItems(config_options.Type(str), default=[])
    """Game ids in the order to show them. Any others follow by name."""
    relays = config_options.ListOfItems(config_options.Type(str), default=DEFAULT_RELAYS)
    """The relays for live play. An empty list removes it."""
    manual = config_options.Type(bool, default=True)
    """Whether Rollbook's manual is published with the site."""


class RollbookPlugin(BasePlugin[RollbookConfig]):  # type: ignore[no-untyped-call]
    serving = False
    site: Site | None = None
    publication: Publication
    site_folder: SiteFolder
    page_entries: list[Entry]
    """What the search finds in the hand-written pages."""
    relays_given: list[str] | None = None
    """From the command line. They replace those of the configuration."""

    def __init__(self) -> None:
        self.converted = ConvertedPages()

    @property
    def games_dir(self) -> Path:
        return Path(self.config.games_dir or BUNDLED_GAMES)

    def read_site(self, config: MkDocsConfig) -> Site:
        docs = [Path(config.docs_dir), BUNDLED_DOCS]
        self.site = Site(self.games_dir, self.config.order, docs, earlier=self.site)
        return self.site

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_serve(self, server: Any, /, **_: Any) -> Any:
        if self.games_dir.is_dir():
            server.watch(str(self.games_dir))
        return server

    def on_config(self, config: MkDocsConfig) -> None:
        if not config.use_directory_urls:
            raise PluginError(
                "Rollbook's pages need addresses that end in a slash. "
                "Remove `use_directory_urls: false` from mkdocs.yml."
            )
        # An edition's mkdocs.yml may list MkDocs' search, whose index nothing would read.
        for name in ("search", "material/search"):
            if name in config.plugins:
                config.plugins[name].config["enabled"] = False
        self.page_entries = []
        site = self.read_site(config)
        for warning in site.report.warnings:
            log.warning("%s", warning)
        if site.report.errors:
            raise PluginError("\n".join(map(str, site.report.errors)))
        styles = next(MATERIAL.glob("assets/stylesheets/main.*.css")).read_bytes()
        docs = Docs(Path(config.docs_dir), site.pages.keys(), self.config.manual)
        with _stopping_the_build():
            if not self.serving:
                self.site_folder = SiteFolder(Path(config.site_dir))
                config.site_dir = str(self.site_folder.scratch)
            relays = checked_relays(self.relays_given or self.config.relays, config.site_url)
            self.publication = Publication(site, docs, styles, relays)
        # After the project's own overrides, and before Material.
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(PACKAGE / "theme"))
        game = site.own_game
        is_own = game and (game.author or site.folders[0].edition.game.based_on)
        if game and is_own and FOLDER_NAME.fullmatch(config.site_name):
            config.site_name, config.site_description = game.name, game.tagline

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        publication, docs = self.publication, self.publication.docs
        contents: dict[str, Path | bytes | str] = {
            **{name: BUNDLED_DOCS / name for name in docs.bundled if name not in files.src_uris},
            **publication.site.files,
            **{name: _outline(page) for name, page in publication.pages.items()},
            **publication.assets.files,
            **publication.data_files(),
            "manifest.webmanifest": web_manifest(config.site_name, config.site_description or ""),
        }
        for name, content in contents.items():
            if name in publication.site.files and (own := files.get_file_from_path(name)):
                files.remove(own)
            if isinstance(content, Path):
                files.append(File.generated(config, name, abs_src_path=str(content)))
            else:
                files.append(File.generated(config, name, content=content))
        for file in list(files):
            from_material = file.src_dir is not None and Path(file.src_dir) == MATERIAL
            unused = file.src_uri.startswith(UNUSED if from_material else SOURCE_FOLDERS)
            if unused or file.src_uri in docs.left_out:
                files.remove(file)
        self._make_menu(files, config)
        return files

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        env.bytecode_cache = FileSystemBytecodeCache()  # MkDocs compiles the theme each rebuild
        env.globals.update(rollbook=self.publication, serving=self.serving, policy_mark=policy.MARK)
        return env

    def on_page_read_source(self, /, *, page: Page, **_: Any) -> str:
        """With the front matter in the one form that MkDocs does not take for text."""
        text = page.file.content_string
        opening = OPENING.match(text)
        closing = opening and CLOSING.search(text, opening.end())
        if not opening or not closing:
            return text
        return f"---\n{text[opening.end() : closing.start()]}\n---\n{text[closing.end() :]}"

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any
    ) -> str:
        docs, name = self.publication.docs, page.file.src_uri
        markdown = with_tables_set_apart(docs.unlinked_markdown(name, markdown))
        if name not in docs.bundled:  # an author's page may take in other files
            return markdown
        settings = config.markdown_extensions, config.mdx_configs, dict(page.meta)
        return self.converted.to_convert(name, markdown, settings)

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        generated = self.publication.pages.get(page.file.src_uri)
        if generated is None:
            html = self.converted.html(page.file.src_uri, page, html)
            if not (page.meta.get("search") or {}).get("exclude"):
                self.page_entries += page_entries(page.url, str(page.title), html)
            html = playable(html) if page.meta.get("dice", True) else html
            return self.publication.site.with_placeholders_filled(html)
        page.meta.update(title=generated.title, game=generated.address.split("/")[0])
        return generated.html

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        root = "../" * page.url.count("/") or "./"
        if page.file.src_uri in self.publication.pages:
            # Styles that asked `:has()` for these would restyle the whole page at every tap.
            game, name, *_rest = page.url.split("/")
            output = output.replace("<html ", f'<html data-book="{game}" data-page="{name}" ', 1)
        return self._guarded(self.publication.finished(output, page.file.src_uri, root))

    def on_template_context(self, context: Any, /, *, template_name: str, **_: Any) -> Any:
        return {**context, "base_url": ROOT} if template_name == "404.html" else context

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name == "404.html" and not config.site_url:
            return self._finding_root(self._guarded(self.publication.finished(output, "", ROOT)))
        root = urlsplit(config.site_url or "/").path
        return self._guarded(self.publication.finished(output, "", root))

    @event_priority(-100)  # the service worker lists what other plugins write, too
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_dir, script = Path(config.site_dir), self.publication.assets.service_worker
        index = self.publication.search_index(self.page_entries)
        (site_dir / "search.json").write_text(index, "utf-8")
        worker = RETIRING_WORKER if self.serving else service_worker(site_dir, script)
        (site_dir / "sw.js").write_text(worker, "utf-8")
        if not self.serving:
            config.site_dir = str(self.site_folder.folder)
            with _stopping_the_build():
                self.site_folder.take_build()
            log.info("The site is in %s", config.site_dir)

    def _make_menu(self, files: Files, config: MkDocsConfig) -> None:
        docs = self.publication.docs
        nav = menu.without(config.nav or menu.bundled(), docs.left_out)
        pages = {file.src_uri: file for file in files.documentation_pages()}
        ranks = {
            name: rank
            for name, rank in docs.ranks(set(menu.listed(nav))).items()
            if name in pages and pages[name].inclusion.value > InclusionLevel.NOT_IN_NAV.value
        }
        config.nav = menu.completed(nav, self.publication.navigation(), ranks)
        for name in pages.keys() - set(menu.listed(config.nav)):
            pages[name].inclusion = InclusionLevel.NOT_IN_NAV  # or MkDocs would warn of it

    def _guarded(self, html: str) -> str:
        return policy.guarded(html, self.publication.relays, self.serving)

    def _finding_root(self, html: str) -> str:
        template = Template((PACKAGE / "theme" / "finding-root.html").read_text("utf-8"))
        page = template.render(html=html, root_mark=ROOT, policy_mark=policy.MARK)
        return policy.guarded(page, self.publication.relays, self.serving, becomes=html)


@contextmanager
def _stopping_the_build() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise PluginError(refusal.message) from refusal


def _outline(page: GamePage) -> str:
    """Markdown with a page's headings alone, from which MkDocs makes its table of contents."""
    sections = (f"## {title} {{#{anchor}}}" for anchor, title in page.outline.items())
    return "\n\n".join([f"# {page.title} {{#top}}", *sections])
