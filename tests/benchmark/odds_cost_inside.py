"""Runs in Pyodide: prints how many seconds the odds of each roll take, as JSON."""

import json
import os
import sys
from time import perf_counter

sys.path.insert(0, ".")

from rules_py.dice.odds.answers import answers_for

answers_for({"warm-up": "4d6kh3"})
timings = {}
for roll in os.environ["ROLLS"].split():
    start = perf_counter()
    _, refusals = answers_for({"roll": roll})
    if not refusals:
        timings[roll] = perf_counter() - start
print(json.dumps(timings))
