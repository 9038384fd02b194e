"""From saving a YAML file to the changed page, under `rollbook serve`."""

import time
from contextlib import ExitStack
from shutil import make_archive
from statistics import median

from tests.benchmark.bench import against
from tests.editing import SOURCE, House
from tests.hosting import rollbook


def rebuild(bench):
    with bench.released_command():
        rollbook("init", bench.scratch / "started", "--source", SOURCE)
    started = make_archive(bench.scratch / "started", "zip", bench.scratch / "started")
    today = House(bench.scratch / "today")
    old_books = House(bench.scratch / "old-books", started)
    released = House(bench.scratch / "released-books", started)
    with ExitStack() as servers:
        waits = {house: servers.enter_context(house.served()) for house in (today, old_books)}
        with bench.released_command():
            waits[released] = servers.enter_context(released.served())
        times = {house: [] for house in waits}
        for points in range(75, 77 if bench.short else 90):
            for house, wait_for in waits.items():
                time.sleep(1)
                start = time.monotonic()
                house.edit("wherewithal/rules.yaml", f"points: {points}", f"points: {points + 1}")
                wait_for("wherewithal/builder/", f"of {points + 1} points")
                times[house].append(time.monotonic() - start)
    for measure, house in (
        ("Rebuild after a YAML edit, against the release", today),
        ("  with the release's own YAML", old_books),
    ):
        yield measure, against(median(times[house]), median(times[released]), "s", 2)


SCENES = {"rebuild": rebuild}
