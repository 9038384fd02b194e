"""The odds page: the exact odds of one typed roll, or of two side by side."""

import re
from collections.abc import Sequence

from rules_py.dice.notation.normalize import plain
from rules_py.dice.odds.answers import Answer, answers_for
from rules_py.dice.odds.bands import columns
from rules_py.errors import Refusal
from rules_py.web.drawing.charts import Chart, Series
from rules_py.web.pages.dice.mistake import mistake_of
from rules_py.web.pages.dice.question import MEASURES, Question, question_in
from rules_py.web.widget import Call, Context, Widget
from rules_py.words import percent

EXAMPLES = (("4d6kh3", "3d6"), ("2d20kh1", "d20"), ("2d6", "d12"), ("5d10>=7", ""), ("d6!", ""))
MAX_PAIRED_BARS = 24


def look_up(call: Call, roll: str, against: str = "", total: str = "", chart: str = "") -> None:
    """Put the question in the address, which is all that the odds remember."""
    call.route = Question(roll, against, total, chart).route
    asked = question_in(call.route)
    answers, refusals, target = _answers(asked)
    for refusal in refusals.values():
        call.announce(refusal.message)
    for answer in answers.values():
        call.announce(f"{answer.notation}: {answer.words}. Mean {answer.mean}.")
        if target is not None:
            call.announce(f"At least {target}: {percent(answer.odds.at_least(target))}.")


def show_odds(call: Call) -> Context:
    asked = question_in(call.route)
    answers, refusals, target = _answers(asked)
    shown = list(answers.values())
    return {
        "asked": asked,
        "measures": MEASURES,
        "examples": EXAMPLES,
        "answers": answers,
        "mistakes": {field: mistake_of(refusal) for field, refusal in refusals.items()},
        "target": target,
        "figure": _chart(shown, asked.chart) if shown else None,
    }


def _answers(asked: Question) -> tuple[dict[str, Answer], dict[str, Refusal], int | None]:
    typed = {"roll": asked.roll, "against": asked.against}
    answers, refusals = answers_for({box: text for box, text in typed.items() if text})
    total = plain(asked.total).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,200}", total):
        return answers, refusals, int(total)
    if total:
        refusals["total"] = Refusal("The total to reach must be a whole number, such as 15.")
    return answers, refusals, None


def _chart(answers: Sequence[Answer], measure: str) -> Chart:
    bands = columns([answer.odds for answer in answers])
    # A column is labeled with the total that its chance is about.
    totals = [band.high if measure == "most" else band.low for band in bands]
    series = []
    for answer in answers:
        if measure == "exactly":
            values = [answer.odds.between(*band) for band in bands]
        else:
            chance = answer.odds.at_least if measure == "least" else answer.odds.at_most
            values = [chance(total) for total in totals]
        series.append(Series(answer.notation, values))
    axis = "Total"
    if measure == "exactly" and bands[0].low != bands[0].high:
        axis += f", in bands of {bands[1].low - bands[0].low:,}"
    if any(answer.odds.between(bands[0].low, bands[-1].high) < 1 for answer in answers):
        axis += " (the rarest are left out)"
    return Chart(
        f"Chance of rolling {MEASURES[measure].lower()} each total",
        axis,
        [str(total) for total in totals],
        series,
        kind="lines" if len(series) > 1 and len(bands) > MAX_PAIRED_BARS else "bars",
    )


WIDGET = Widget("odds", show_odds, [look_up])
