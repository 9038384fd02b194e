"""Runs MkDocs for the command, and turns its errors into refusals."""

import gc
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
from site_build.cli.publishing import Project
from site_build.plugin import RollbookPlugin

# A large book is millions of small objects, none of them garbage, and Python would keep looking.
gc.set_threshold(100_000)


def read_site(config_file: Path) -> Site:
    with _refusing():
        config = load_config(str(config_file))
        site = _plugin(config).read_site(config)
        if not site.report.errors:
            _plugin(config).check_styles(site)
        return site


def games_dir_of(config_file: Path) -> Path | None:
    """The `games_dir` that a configuration names, if it names one."""
    with _refusing():
        named = _plugin(load_config(str(config_file))).config.games_dir
    return Path(named) if named else None


def project_to_publish(config_file: Path, site_url: str | None) -> Project:
    with _refusing():
        config = load_config(str(config_file), site_url=site_url)
    homes = Path(config.docs_dir), Path.cwd(), Path(config.site_dir)
    return Project(Path.cwd(), config.remote_name, config.remote_branch, config.site_url, homes)


def build_site(
    config_file: Path,
    site_dir: str | None,
    site_url: str | None,
    strict: bool,
    relays: list[str] | None,
) -> Path:
    """Build the site, and return the folder that it is in."""
    with _refusing():
        site_dir = site_dir and str(Path(site_dir).resolve())
        config = load_config(str(config_file), site_dir=site_dir, site_url=site_url, strict=strict)
        _plugin(config).relays_given = relays
        # MkDocs' notes would name the scratch folder that it builds into.
        logging.getLogger(build.__module__).setLevel(logging.WARNING)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
        return Path(config.site_dir)


def serve_site(config_file: Path, address: str | None, relays: list[str] | None) -> None:
    with _refusing():
        # MkDocs keeps this one instance of the plugin through every rebuild.
        config = load_config(str(config_file), dev_addr=address)
        _plugin(config).relays_given = relays
        if config.dev_addr.port not in range(2**16):
            raise Refusal(f"There is no port {config.dev_addr.port}. Choose one up to 65535.")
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
