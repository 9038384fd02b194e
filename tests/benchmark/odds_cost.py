"""Calibrates `rules_py/dice/odds/cost.py`: times odds in Pyodide, and fits its weights to them.

Run it on an idle machine after a change to the odds, icepool or Pyodide. If the fitted weights
do clearly better, copy them into `Weights`.
"""

import json
import shutil
from importlib.util import find_spec
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from rules_py.dice.notation.parser import parse
from rules_py.dice.odds import cost
from site_build.bundle.tools import run_in_pyodide

# Some for each way of working odds out, each slow enough to time.
ROLLS = """
    10d100 20d100 100d6 200d6 400d2 50d20 2d1000 d10000 d500*d500 d1000/d300 300d10>=7 900d6=6
    10d6! 20d6! 5d20! 3d100! 4d10!>=7 30d10!=10>=7
    100d100kh1 20d1000kl1 500d20kh1 {d2000,d3000,d1000}kh1
    10d20kh5 20d10kh10 8d50kh3 4d100kh2 100d6kh3 300d6kh5 30d6ro1dl5 12d12dl1 3d200kl2
    4d6!kh3 6d10!kh2 4d6!dl1 10d8!kh3 {d20,d30,d40,d50}kh2 {2d10,3d8,4d6,d20,d12}dl1
""".split()  # noqa: SIM905 - a list would take a line for each


def timed(rolls):
    with TemporaryDirectory() as scratch:
        for package in ("rules_py", "icepool"):
            shutil.copytree(Path(find_spec(package).origin).parent, Path(scratch, package))
        inside = Path(__file__).with_name("odds_cost_inside.py")
        return json.loads(run_in_pyodide(inside, Path(scratch), env={"ROLLS": " ".join(rolls)}))


def ratios(weights, timings):
    """For each roll, the time that it took over the time that these weights foretell."""
    with patch.object(cost, "WEIGHTS", weights):
        return {roll: took / cost.seconds(parse(roll).expression) for roll, took in timings.items()}


def fitted(timings):
    """Nudge one weight at a time while that helps, with ever smaller nudges."""

    def misfit(weights):
        return sum(log(ratio) ** 2 for ratio in ratios(weights, timings).values())

    best = cost.WEIGHTS
    for factor in (2, 1.5, 1.5, 1.2, 1.2, 1.1):
        for name, weight in best._asdict().items():
            nudged = (best._replace(**{name: weight * each}) for each in (factor, 1 / factor))
            best = min(best, *nudged, key=misfit)
    return best


def calibrate(bench):
    timings = timed(ROLLS[::4] if bench.short else ROLLS)
    better = fitted(timings)
    for name, weights in (("as they are", cost.WEIGHTS), ("fitted", better)):
        found = ratios(weights, timings)
        ends = (min(found, key=found.get), max(found, key=found.get))
        spread = " to ".join(f"{found[roll]:.2f} ({roll})" for roll in ends)
        yield f"Time for {len(found)} odds over its estimate, weights {name}", spread
    for name, weight in better._asdict().items():
        yield f"Fitted weight: {name}", f"{weight:,.2f}"


SCENES = {"odds-cost": calibrate}
