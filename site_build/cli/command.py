"""The `rollbook` command."""

import argparse
import logging
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path

from rules_py.errors import Refusal
from rules_py.words import counted
from site_build.cli import terminal
from site_build.project import BUNDLED_CONFIG

# The folders of `starter/`. The first is the default.
STYLES = {
    "courier": "2d6 and a stat, with playbooks",
    "dungeon": "roll under, with slots, wounds and monsters",
    "heist": "pools, with criticals, pushing, stress and clocks",
}


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal that lacks a character shows ?
        sys.stdout.reconfigure(errors="replace")
    options = _parse(list(sys.argv[1:] if arguments is None else arguments))
    try:
        options.run(options)
    except Refusal as refusal:
        print(refusal.message, file=sys.stderr)
        return 1
    except BrokenPipeError:  # such as `rollbook odds d100 | head`
        sys.stdout = None
    except OSError as error:
        print(f"{error.filename or 'rollbook'}: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="rollbook", description="Rulebooks that you can play.")
    parser.add_argument("--version", action="version", version=version("rollbook"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        added = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        return added

    serving, building, publishing = command(serve), command(build), command(publish)
    for each in (serving, building, publishing):
        each.add_argument(
            "--relay",
            metavar="URL",
            action="append",
            help="a relay for live play, in place of those configured (repeatable)",
        )
    serving.add_argument(
        "-a", "--dev-addr", metavar="HOST:PORT", help="where to listen (default: 127.0.0.1:8000)"
    )
    building.add_argument("--site-dir", metavar="DIR", help="where to write it (default: site)")
    for each in (building, publishing):
        each.add_argument("--site-url", metavar="URL", help="the address it will be served at")
        each.add_argument("--strict", action="store_true", help="stop on a warning too")
    publishing.add_argument(
        "--replace", action="store_true", help="even if the branch holds something else"
    )
    command(check)
    starting = command(init)
    starting.add_argument("dir", metavar="DIR", type=Path)
    starting.add_argument("--source", metavar="URL", help="Rollbook's git URL, as git+URL@COMMIT")
    starting.add_argument("--no-games", action="store_true", help="for a rulebook in Markdown")
    writing = command(new)
    writing.add_argument("id", metavar="ID", help="its folder's name, such as night_post")
    styles = "; ".join(f"{name}: {about}" for name, about in STYLES.items())
    writing.add_argument("--style", choices=STYLES, default=next(iter(STYLES)), help=styles)
    rolling, asking = command(roll), command(odds)
    rolling.add_argument("--faces", default="", help='what real dice showed, such as "3 11"')
    asking.add_argument("--json", action="store_true", help="exact fractions, as JSON")
    for each in (rolling, asking):
        each.add_argument("expression", metavar="EXPR", nargs="+", help="such as 4d6kh3+2")
    if arguments[:1] in (["roll"], ["odds"]):
        # A leading space keeps argparse from taking `-d6` for an option.
        arguments = [
            f" {word}"
            if word.startswith("-") and word != "-h" and not word.startswith("--")
            else word
            for word in arguments
        ]
    return parser.parse_args(arguments)


def roll(options: argparse.Namespace) -> None:
    """Roll dice."""
    print(terminal.roll_report(" ".join(options.expression).strip(), options.faces))


def odds(options: argparse.Namespace) -> None:
    """Print a roll's exact odds."""
    report = terminal.odds_json if options.json else terminal.odds_report
    print(report(" ".join(options.expression).strip()))


def init(options: argparse.Namespace) -> None:
    """Start a house edition."""
    from site_build.cli.house import start_edition

    print(start_edition(options.dir, options.source, games=not options.no_games))


def new(options: argparse.Namespace) -> None:
    """Start a game of your own, in YAML alone."""
    from site_build.cli.new_game import start_game

    print(start_game(Path.cwd(), options.id, options.style))


def check(options: argparse.Namespace) -> None:
    """Report every mistake in the games' YAML and in Markdown pages."""
    from site_build.cli.mkdocs_runner import read_site

    site = read_site(_config_file())
    for line in (*site.report.warning_lines(), *site.report.errors):
        print(line, file=sys.stderr)
    errors, warnings = len(site.report.errors), len(site.report.warnings)
    summary = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}."
    if errors:
        raise Refusal(summary)
    print(f"{', '.join(site.compendium.names.values()) or 'Pages, and no game'}: {summary}")


def build(options: argparse.Namespace) -> None:
    """Build the site."""
    from site_build.cli.mkdocs_runner import build_site

    _log_to_terminal()
    site_dir = options.site_dir or (None if Path("mkdocs.yml").exists() else "site")
    built = build_site(_config_file(), site_dir, options.site_url, options.strict, options.relay)
    print(f"The site is in {built}.")


def publish(options: argparse.Namespace) -> None:
    """Build the site, and push it to the repository's branch for GitHub Pages."""
    from site_build.cli.mkdocs_runner import build_site, project_to_publish
    from site_build.cli.publishing import publish_site

    _log_to_terminal()
    build = partial(build_site, _config_file(), strict=options.strict, relays=options.relay)
    project = project_to_publish(_config_file(), options.site_url)
    print(publish_site(project, build, options.replace))


def serve(options: argparse.Namespace) -> None:
    """Serve the site, and rebuild it on each edit."""
    from site_build.cli.mkdocs_runner import serve_site

    _log_to_terminal()
    serve_site(_config_file(), options.dev_addr, options.relay)


def _config_file() -> Path:
    return Path("mkdocs.yml").resolve() if Path("mkdocs.yml").exists() else BUNDLED_CONFIG


def _log_to_terminal() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(logging.INFO)
