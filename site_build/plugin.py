"""The MkDocs plugin. It reads the configuration, and gives MkDocs a `Publication` to write."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemBytecodeCache, Template
from markupsafe import escape
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import get_theme_dir
from pathspec import GitIgnoreSpec

from macros.addresses import ROOT
from macros.game_code import BUNDLED_GAMES
from macros.markdown_pages.settings import Settings
from macros.markdown_pages.written_page import K_LANGUAGES
from macros.site import Site
from rules_py.dice.notation.habits import DiceHabits
from rules_py.errors import Refusal
from rules_py.words import counted
from site_build import macros_name, policy
from site_build.bundle.assets import bundled
from site_build.bundle.bytecode import keep_compiled_templates
from site_build.bundle.tools import PACKAGE, log
from site_build.configuration import ConfigFile
from site_build.contents import ALL_PAGES, Contents
from site_build.material_styles import material_styles
from site_build.menu import site_menu
from site_build.mkdocs_pages import SuppliedPage, as_nav
from site_build.offline import RETIRING_WORKER, service_worker, web_manifest
from site_build.project import BUNDLED_DOCS
from site_build.publication import SOURCE_FOLDERS, Publication, bundle_sources
from site_build.relays import DEFAULT_RELAYS, checked_relays
from site_build.site_folder import SiteFolder

MATERIAL = Path(get_theme_dir("material"))
# Material's scripts, and its styles, which are bundled with ours.
UNUSED = ("assets/javascripts/", "assets/stylesheets/", "assets/images/favicon")
# `rollbook init` names a site after its folder, as in "our-rules".
FOLDER_NAME = re.compile(r"[a-z0-9_.-]+")
MOST_WARNINGS_IN_A_BUILD = 12
SEARCH_PLUGINS = ("search", "material/search")


class RollbookConfig(base.Config):  # type: ignore[no-untyped-call]
    games_dir = config_options.Optional(config_options.Dir())
    """The folder of game folders. The bundled games, if left out."""
    order = config_options.ListOfItems(config_options.Type(str), default=[])
    """Game ids in the order to show them. Any others follow by name."""
    relays = config_options.ListOfItems(config_options.Type(str), default=DEFAULT_RELAYS)
    """The relays for live play. An empty list removes it."""
    manual = config_options.Type(bool, default=True)
    """Whether Rollbook's manual is published with the site."""
    dice_meanings = config_options.DictOfItems(config_options.Type(str), default={})
    """The meaning of a roll in this site's text, such as `dX+dY: "{dX, dY}kh1"`."""


class RollbookPlugin(BasePlugin[RollbookConfig]):  # type: ignore[no-untyped-call]
    serving = False
    site: Site | None = None
    contents: Contents
    relays: list[str]
    publication: Publication
    site_folder: SiteFolder
    relays_given: list[str] | None = None
    """Relays from the command line, which replace those of the configuration."""

    def __init__(self) -> None:
        macros_name.give_back()  # MkDocs loads the author's hooks next
        keep_compiled_templates()

    @property
    def games_dir(self) -> Path:
        return Path(self.config.games_dir or BUNDLED_GAMES)

    def read_site(self, config: MkDocsConfig) -> Site:
        """Read and check the site, without writing anything. The site's report has any mistakes."""
        file = ConfigFile(Path(config.config_file_path))
        file.check_extensions(config.markdown_extensions)
        for name in macros_name.namesakes_in(file.file.parent):
            file.error("hooks", f"Rollbook has a module called {name} too. Rename your own")
        if not config.use_directory_urls:
            cause = "Rollbook's pages need addresses that end in a slash. Remove this line"
            file.error("use_directory_urls", f"use_directory_urls: {cause}")
        try:
            self.relays = checked_relays(self.relays_given or self.config.relays, config.site_url)
        except Refusal as refusal:
            file.error("relays", refusal.message)
        docs, settings = [Path(config.docs_dir), BUNDLED_DOCS], self._settings(config, file)
        self.site = site = Site(self.games_dir, self.config.order, docs, self.site, settings)
        self.contents = Contents(site_menu(config.nav, site, file.warn))
        site.report.findings |= file.report.findings
        for page in site.library.pages.values():
            name = page.text("template")
            if name.endswith(".html") and not any(
                Path(it, name).is_file() for it in config.theme.dirs
            ):
                site.report.add(page.file, page.line_of("template"), f"there is no template {name}")
        return site

    def check_styles(self, site: Site) -> None:
        """Check the author's own scripts and styles, if there are any. Bundling them needs Node."""
        if any(Path(site.library.docs[0], each).is_dir() for each in SOURCE_FOLDERS):
            bundled(bundle_sources(site, theme_styles=b""))

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_serve(self, server: Any, /, **_: Any) -> Any:
        if self.games_dir.is_dir():
            server.watch(str(self.games_dir))
        return server

    def on_config(self, config: MkDocsConfig) -> None:
        # An edition's mkdocs.yml may list MkDocs' search, whose index nothing would read.
        for name in SEARCH_PLUGINS:
            if name in config.plugins:
                config.plugins[name].config["enabled"] = False
        if not self.serving:
            with _stopping_the_build():
                self.site_folder = SiteFolder(Path(config.site_dir))
            config.site_dir = str(self.site_folder.scratch)
        site = self.read_site(config)
        warnings = site.report.warning_lines()
        for warning in warnings[:MOST_WARNINGS_IN_A_BUILD]:
            log.warning("%s", warning)
        if others := warnings[MOST_WARNINGS_IN_A_BUILD:]:
            log.warning("`rollbook check` lists %s.", counted(len(others), "more warning"))
        if site.report.errors:
            raise PluginError("\n".join(map(str, site.report.errors)))
        plugins = config.plugins.keys() - {"rollbook", *SEARCH_PLUGINS}  # hooks are among them
        is_extended = bool(plugins or config.theme.custom_dir)
        pages = (page.whole_html for page in site.by_address.values())
        styles = material_styles(MATERIAL, pages, is_extended)
        with _stopping_the_build():
            self.publication = Publication(site, self.contents, styles, self.relays)
        # Rollbook's theme goes after the project's own overrides, and before Material.
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(PACKAGE / "theme"))
        # Rollbook chooses the site's files itself, so MkDocs must not warn about a README.
        config.exclude_docs = GitIgnoreSpec.from_lines(["README.md"]) + (
            config.exclude_docs or GitIgnoreSpec([])
        )
        if FOLDER_NAME.fullmatch(config.site_name) and (own := site.own_name):
            config.site_name, config.site_description = own[0], own[1] or config.site_description

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        publication = self.publication
        manifest = web_manifest(config.site_name, config.site_description or "")
        contents = {**publication.files(), "manifest.webmanifest": manifest}
        config.site_description = str(escape(config.site_description or ""))  # Material does not
        pages = {
            address: SuppliedPage(page, config, publication.redrawn)
            for address, page in publication.pages.items()
        }
        for file in list(files):
            is_unused = file.src_dir == str(MATERIAL) and file.src_uri.startswith(UNUSED)
            if is_unused or file.src_dir == config.docs_dir or file.src_uri in contents:
                files.remove(file)
        for name, content in contents.items():
            given: Any = (
                {"abs_src_path": str(content)}
                if isinstance(content, Path)
                else {"content": content}
            )
            files.append(File.generated(config, name, inclusion=InclusionLevel.INCLUDED, **given))
        for page in pages.values():
            files.append(page.file)
        config.nav = as_nav(self.contents.root.children, pages)
        return files

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        env.bytecode_cache = FileSystemBytecodeCache()  # MkDocs compiles the theme each rebuild
        env.globals.update(rollbook=self.publication, serving=self.serving, policy_mark=policy.MARK)
        env.globals.update(site_root=ROOT, all_pages=ALL_PAGES)
        return env

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        root = "../" * page.file.dest_uri.count("/") or "./"
        if isinstance(page, SuppliedPage) and (game := page.ours.game):
            # Styles match these attributes, because `:has()` would restyle the whole page at every
            # tap.
            name = "" if page.ours.written else page.ours.address.split("/")[1]
            output = output.replace("<html ", f'<html data-book="{game}" data-page="{name}" ', 1)
        return self._guarded(self.publication.finished(output, root))

    def on_template_context(self, context: Any, /, *, template_name: str, **_: Any) -> Any:
        return {**context, "base_url": ROOT} if template_name == "404.html" else context

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name == "404.html" and not config.site_url:
            return self._finding_root(self._guarded(self.publication.finished(output, ROOT)))
        root = urlsplit(config.site_url or "/").path
        return self._guarded(self.publication.finished(output, root))

    @event_priority(-100)  # the service worker lists what other plugins write, too
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_dir, publication = Path(config.site_dir), self.publication
        (site_dir / "search.json").write_text(publication.search_index(), "utf-8")
        if self.serving:
            (site_dir / "sw.js").write_text(RETIRING_WORKER, "utf-8")
            return
        worker = service_worker(
            site_dir, publication.assets.service_worker, publication.optional_files()
        )
        (site_dir / "sw.js").write_text(worker, "utf-8")
        config.site_dir = str(self.site_folder.folder)
        with _stopping_the_build():
            self.site_folder.take_build()

    def _settings(self, config: MkDocsConfig, file: ConfigFile) -> Settings:
        drafts = None if self.serving else config.draft_docs
        specs = [each for each in (config.exclude_docs, drafts) if each]
        named = (*config.extra_css, *config.extra_javascript, config.theme.get("favicon"))
        is_k_language = str(config.theme.get("language"))[:2] in K_LANGUAGES
        return Settings(
            manual=self.config.manual,
            excluded=GitIgnoreSpec([it for spec in specs for it in spec.patterns]),
            unlisted=config.not_in_nav,
            in_use=tuple(map(str, named)),
            base=urlsplit(config.site_url or "").path,
            breaks=any(str(each).endswith("nl2br") for each in config.markdown_extensions),
            habits=DiceHabits(file.dice_meanings(self.config.dice_meanings), is_k_language),
        )

    def _guarded(self, html: str) -> str:
        return policy.guarded(html, self.relays, self.serving)

    def _finding_root(self, html: str) -> str:
        template = Template((PACKAGE / "theme" / "finding-root.html").read_text("utf-8"))
        page = template.render(html=html, root_mark=ROOT, policy_mark=policy.MARK)
        return policy.guarded(page, self.relays, self.serving, becomes=html)


@contextmanager
def _stopping_the_build() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise PluginError(refusal.message) from refusal
