"""Runs MkDocs for the command, and turns its errors into refusals."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from macros.site import Site
from rules_py.errors import Refusal
from site_build.plugin import RollbookPlugin


def read_site(config_file: Path) -> Site:
    with _refusing():
        config = load_config(str(config_file))
        return _plugin(config).read_site(config)


def games_dir_of(config_file: Path) -> Path | None:
    """The one that it names, if it does."""
    with _refusing():
        named = _plugin(load_config(str(config_file))).config.games_dir
    return Path(named) if named else None


def build_site(
    config_file: Path,
    site_dir: str | None,
    site_url: str | None,
    strict: bool,
    relays: list[str] | None,
) -> None:
    with _refusing():
        site_dir = site_dir and str(Path(site_dir).resolve())
        config = load_config(str(config_file), site_dir=site_dir, site_url=site_url, strict=strict)
        _plugin(config).relays_given = relays
        # Its notes would name the scratch folder that it builds into.
        logging.getLogger(build.__module__).setLevel(logging.WARNING)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()


def serve_site(config_file: Path, address: str | None, relays: list[str] | None) -> None:
    with _refusing():
        # MkDocs keeps this one instance of the plugin through every rebuild.
        _plugin(load_config(str(config_file))).relays_given = relays
        serve(str(config_file), dev_addr=address)


def _plugin(config: MkDocsConfig) -> RollbookPlugin:
    plugin = config.plugins.get("rollbook")
    if not isinstance(plugin, RollbookPlugin):
        raise Refusal(f"{config.config_file_path} does not list the plugin “rollbook”.")
    return plugin


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except MkDocsException as error:
        raise Refusal(error.format_message().strip()) from error
