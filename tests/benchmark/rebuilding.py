"""From saving a YAML file to the changed page, under `rollbook serve`."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.editing import House


def rebuild(_playwright, _site):
    times = []
    with TemporaryDirectory() as scratch:
        house = House(Path(scratch) / "house")
        with house.served() as wait_for:
            for points in range(75, 80):
                time.sleep(1)
                start = time.monotonic()
                house.edit("wherewithal/rules.yaml", f"points: {points}", f"points: {points + 1}")
                wait_for("wherewithal/builder/", f"of {points + 1} points")
                times.append(time.monotonic() - start)
    yield "Rebuild after a YAML edit", f"{median(times):.2f} s"
