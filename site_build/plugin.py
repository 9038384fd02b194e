"""The MkDocs plugin: each hook hands over to `Publication`."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_theme_dir
from pathspec import GitIgnoreSpec

from macros.loading import BUNDLED_GAMES
from macros.pages import Page as GamePage
from macros.site import Site
from rules_py.errors import Refusal
from site_build.bundle.tools import PACKAGE, log
from site_build.offline import RETIRING_WORKER, service_worker, web_manifest
from site_build.project import BUNDLED_DOCS
from site_build.publication import SOURCE_FOLDERS, Publication
from site_build.relays import DEFAULT_RELAYS

MATERIAL = Path(get_theme_dir("material"))
# Material's source maps, its styles (bundled with ours), and search in other languages.
UNUSED = re.compile(
    r"assets/(javascripts/lunr/|.*\.map$|stylesheets/(main|palette)\.|images/favicon)"
)


class RollbookConfig(base.Config):  # type: ignore[no-untyped-call]
    games_dir = config_options.Optional(config_options.Dir())
    """The folder of game folders. The bundled games, if left out."""
    order = config_options.ListOfItems(config_options.Type(str), default=[])
    """Game ids in the order to show them. Any others follow by name."""
    relays = config_options.ListOfItems(config_options.Type(str), default=DEFAULT_RELAYS)
    """The relays for live play. An empty list removes it."""


class RollbookPlugin(BasePlugin[RollbookConfig]):  # type: ignore[no-untyped-call]
    serving = False
    publication: Publication
    relays_given: list[str] | None = None
    """From the command line. They replace those of the configuration."""

    @property
    def games_dir(self) -> Path:
        return Path(self.config.games_dir or BUNDLED_GAMES)

    def read_site(self) -> Site:
        return Site(self.games_dir, self.config.order)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_serve(self, server: Any, /, **_: Any) -> Any:
        server.watch(str(self.games_dir))
        return server

    def on_config(self, config: MkDocsConfig) -> None:
        site = self.read_site()
        for warning in site.report.warnings:
            log.warning("%s", warning)
        if site.report.errors:
            raise PluginError("\n".join(map(str, site.report.errors)))
        styles = _from_material("assets/stylesheets/main.*.css").read_bytes()
        relays = self.relays_given or self.config.relays
        try:
            self.publication = Publication(site, Path(config.docs_dir), styles, relays)
        except Refusal as refusal:
            raise PluginError(refusal.message) from refusal
        # After the project's own overrides, and before Material.
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(PACKAGE / "theme"))
        if config.nav:
            config.nav[1:1] = self.publication.navigation()
        unlisted = (f"/{name}" for name, page in self.publication.pages.items() if not page.listed)
        config.not_in_nav = config.not_in_nav or GitIgnoreSpec.from_lines(unlisted)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        publication = self.publication
        contents: dict[str, Path | bytes | str] = {
            **{
                name: BUNDLED_DOCS / name for name in publication.docs if name not in files.src_uris
            },
            **{name: _outline(page) for name, page in publication.pages.items()},
            **publication.assets.files,
            **publication.data_files(),
            "manifest.webmanifest": web_manifest(config.site_name, config.site_description or ""),
        }
        for name, content in contents.items():
            if isinstance(content, Path):
                files.append(File.generated(config, name, abs_src_path=str(content)))
            else:
                files.append(File.generated(config, name, content=content))
        for file in list(files):
            if file.src_uri.startswith(SOURCE_FOLDERS) or UNUSED.match(file.src_uri):
                files.remove(file)
        return files

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        script = _from_material("assets/javascripts/bundle.*.js").relative_to(MATERIAL).as_posix()
        env.bytecode_cache = FileSystemBytecodeCache()  # MkDocs compiles the theme each rebuild
        env.globals.update(rollbook=self.publication, serving=self.serving, material_script=script)
        return env

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        generated = self.publication.pages.get(page.file.src_uri)
        if generated is None:
            return html
        page.meta.update(title=generated.title, game=generated.address.split("/")[0])
        if generated.address.endswith("/book/"):  # every word of it is found in its chapter
            page.meta["search"] = {"exclude": True}
        return generated.html

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        root = "../" * page.url.count("/") or "./"
        return self.publication.finished(output, page.file.src_uri, root)

    def on_post_template(self, output: str, /, *, config: MkDocsConfig, **_: Any) -> str:
        return self.publication.finished(output, "", config.site_url or "/")

    @event_priority(-100)  # the search index must be written first
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_dir, script = Path(config.site_dir), self.publication.assets.service_worker
        worker = RETIRING_WORKER if self.serving else service_worker(site_dir, script)
        (site_dir / "sw.js").write_text(worker, "utf-8")


def _from_material(pattern: str) -> Path:
    return next(MATERIAL.glob(pattern))


def _outline(page: GamePage) -> str:
    """Markdown with a page's headings alone, from which MkDocs makes its table of contents."""
    sections = (f"## {title} {{#{anchor}}}" for anchor, title in page.outline.items())
    return "\n\n".join([f"# {page.title} {{#top}}", *sections])
