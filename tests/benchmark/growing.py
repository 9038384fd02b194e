"""How a book in Markdown grows: in bytes, in the time to build it, and in what a visitor keeps."""

import os
import subprocess
from random import Random
from statistics import median

from tests.benchmark.bench import against
from tests.hosting import ROLLBOOK, Host, build
from tests.markdown_sites import picture, start_site

WORDS = ("the", "a", "warden", "rolls", "torch", "goblin", "door", "save", "armor", "of", "when")
PLAIN = "site_name: Plain\ntheme: {name: material, font: false}\n"


def book(pages, folders):
    """Pages of about 3 KB, as a published rulebook's are, with dice, links and random tables."""
    chance, files = Random(pages), {"index.md": "# Book"}

    def sentence():
        dice = f"{chance.randint(1, 4)}d{chance.choice([4, 6, 8, 10, 12])}"
        return f"{' '.join(chance.choices(WORDS, k=28)).capitalize()} **{dice}**."

    def name(number):
        return f"part-{number % folders}/page-{number}.md" if folders else f"page-{number}.md"

    for number in range(pages):
        link = f"[Another page]({'../' * bool(folders)}{name(chance.randrange(pages))})"
        parts = (
            f"## Part {at}\n\n{sentence()} {link}\n\n- {sentence()}\n- {sentence()}"
            for at in range(5)
        )
        rows = (f"| {face} | {' '.join(chance.choices(WORDS, k=5))} |\n" for face in range(1, 13))
        table = f"| d12 | Event |\n|---|---|\n{''.join(rows)}" if number % 2 else ""
        files[name(number)] = "\n\n".join([f"# Page {number}", *parts, table])
    return files


def timed(run):
    """In seconds of the processor, which other work on the machine changes least."""
    before = os.times()
    run()
    after = os.times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def built(bench, name, files):
    """The project's folder, the seconds that its build takes, and the site's bytes."""
    folder = start_site(bench.scratch / name, files)
    runs = [timed(lambda: build(folder / "site", folder)) for _ in range(1 if bench.short else 3)]
    size = sum(file.stat().st_size for file in (folder / "site").rglob("*") if file.is_file())
    return folder, median(runs), size


def growth(bench):
    few = 10 if bench.short else 100
    built(bench, "warming", book(1, 0))
    _, base_time, base_size = built(bench, "no-pages", book(0, 0))
    for folders, how in ((10, "in ten folders"), (0, "in one folder")):
        sites = [
            built(bench, f"{count}-{folders}", book(count, folders)) for count in (few * 10, few)
        ]
        sizes = ((size - base_size) / 1e6 for *_, size in sites)
        yield f"Bytes that {few * 10:,} pages add, against {few}, {how}", against(*sizes, "MB", 1)
        yield "  the time to build them", against(*(it[1] for it in sites), "s", 1)
        yield "  of which the pages add", against(*(it[1] - base_time for it in sites), "s", 1)
    pages = 43 if bench.short else 430
    folder, ours, _ = built(bench, "peer", book(pages, 10))
    (folder / "plain.yml").write_text(PLAIN, "utf-8")
    command = [ROLLBOOK.with_name("mkdocs"), "build", "-q", "-f", "plain.yml", "-d", "plain"]
    theirs = timed(lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True))
    yield (
        f"Building {pages} pages, against plain MkDocs with Material",
        against(ours, theirs, "s", 1),
    )


def offline(bench):
    count = 20 if bench.short else 200
    files = {f"map-{number}.png": picture(1_000_000, number) for number in range(count)}
    files |= {f"page-{number}.md": f"![Map](map-{number}.png)" for number in range(count)}
    clutter = dict.fromkeys(["Gemfile", "scripts/build.sh", "_includes/head.html"], "x")
    folder = start_site(bench.scratch / "pictures", {"index.md": "# Maps", **files, **clutter})
    site = build(folder / "site", folder)
    with Host(site) as host, bench.visitor(site) as visitor:
        visitor.open(host.url).page.wait_for_selector("html[data-offline=ready]", timeout=300_000)
        yield (
            f"Sent to a visitor, unasked, of a site with {count} MB of pictures",
            f"{host.sent / 1e6:.1f} MB",
        )
        yield "  the offer of the rest", visitor.page.locator("#large-files button").inner_text()
    yield "  files of the repository's clutter", sum((site / name).exists() for name in clutter)


SCENES = {"growth": growth, "offline": offline}
