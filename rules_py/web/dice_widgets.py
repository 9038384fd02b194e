"""The widgets for dice notation: the roller in the tray, and the odds on the dice page.

A first roll waits for this module, so what only the odds need is imported when they are asked for.
"""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from rules_py.dice.chances import percent
from rules_py.dice.errors import NotationError, printable
from rules_py.dice.expression import Dice, Number
from rules_py.dice.normalizing import plain
from rules_py.dice.parsing import parse
from rules_py.dice.rollers import FATE, MoreFaces, RandomRoller, ScriptedRoller, typed_roller
from rules_py.dice.rolling import Pool, Roll
from rules_py.dice.rolling import roll as throw
from rules_py.dice.wording import in_notation, in_words
from rules_py.errors import Refusal
from rules_py.web.widget import Call, Context, Widget

if TYPE_CHECKING:
    from rules_py.dice.inquiry import Answer
    from rules_py.web.charts import Chart

COMMON_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6")
RECENT_KEY = "setting/recent-rolls"
MOST_RECENT = 8
# Past these numbers of dice, a result is listed and not drawn, and not read out die by die.
MOST_DRAWN = 40
MOST_SPOKEN = 12

DEFAULT_ODDS = "4d6kh3"
MEASURES = {"exactly": "Exactly", "least": "At least", "most": "At most"}
EXAMPLES = (("4d6kh3", "3d6"), ("2d20kh1", "d20"), ("2d6", "d12"), ("5d10>=7", ""), ("d6!", ""))
MOST_PAIRED_BARS = 24


def roll(call: Call, expression: str, faces: str = "") -> None:
    """Roll, or say what is wrong while keeping all that was typed."""
    call.view.update(expression=expression, faces=faces, mistake=None, rolled="", script=[])
    try:
        notation = parse(expression)
        result = throw(notation.expression, typed_roller(faces, RandomRoller(call.chance)))
    except Refusal as refusal:
        if isinstance(refusal, MoreFaces):
            # Dice left to chance stay as they fell, or the next face might not be needed.
            call.view["faces"] = "".join(f"{face} " for face in refusal.so_far)
        call.view["mistake"] = _mistake(refusal)
        call.announce(refusal.message)
        return
    call.view.update(faces="", rolled=expression, script=list(result.script))
    _remember(call, printable(expression).strip(), result.total)
    words = in_words(notation.expression)
    call.announce(f"Total {result.total}. {words[0].upper()}{words[1:]}. {_spoken(result)}".strip())


def show_roll(call: Call, rolled: str = "", script: tuple[int, ...] = ()) -> Context:
    """The view keeps only the faces of the last roll, which are played again to draw it."""
    context = {"common": COMMON_DICE, "recent": _recent(call), "last": None}
    if not rolled:
        return context
    expression, label = parse(rolled)
    result = throw(expression, ScriptedRoller(script))
    last = {
        "total": result.total,
        "label": label,
        "words": in_words(expression),
        "pools": [_pool(pool) for pool in result.pools],
        "drawn": _candidates(result) <= MOST_DRAWN,
        "working": "" if isinstance(result.working, Number) else in_notation(result.working),
        "odds": _route(roll=in_notation(expression)),
    }
    return {**context, "last": last}


def _pool(pool: Pool) -> Context:
    faces = pool.source.faces if isinstance(pool.source, Dice) else ()
    return {
        "notation": in_notation(pool.source),
        "sides": 6 if faces == FATE else len(faces),
        "signs": {-1: "−", 1: "+"} if faces == FATE else {},
        "candidates": pool.candidates,
        "listed": pool.listed(),
        "total": pool.total,
    }


def _candidates(result: Roll) -> int:
    return sum(len(pool.candidates) for pool in result.pools)


def _spoken(result: Roll) -> str:
    if not 1 <= _candidates(result) <= MOST_SPOKEN:
        return ""
    pools = [
        f"{'Rolled' if isinstance(pool.source, Dice) else 'Group of'} {pool.listed()}."
        for pool in result.pools
        if pool.candidates
    ]
    return " ".join(pools)


def _recent(call: Call) -> dict[str, str]:
    """Each recent roll and its last total, newest first. A damaged record counts as empty."""
    match call.store.get(RECENT_KEY):
        case {"rolls": list(rolls)}:
            return {
                str(entry["expression"]): str(entry["total"])
                for entry in rolls[:MOST_RECENT]
                if isinstance(entry, dict) and entry.keys() >= {"expression", "total"}
            }
    return {}


def _remember(call: Call, expression: str, total: int) -> None:
    recent = _recent(call)
    # A roll made again keeps its place, so that its button stays under the finger.
    if expression not in recent:
        recent = {expression: "", **recent}
    recent[expression] = str(total)
    rolls = [{"expression": typed, "total": last} for typed, last in recent.items()]
    call.store.put(RECENT_KEY, {"rolls": rolls[:MOST_RECENT]})


def _mistake(refusal: Refusal) -> dict[str, object]:
    if isinstance(refusal, NotationError) and refusal.typed:
        return {"message": refusal.cause, "excerpt": list(refusal.excerpt()), "asking": False}
    return {"message": refusal.message, "excerpt": [], "asking": isinstance(refusal, MoreFaces)}


def look_up(call: Call, roll: str, against: str = "", total: str = "", chart: str = "") -> None:
    """Put the question in the address, which is all that the odds remember."""
    call.route = _route(roll=roll or DEFAULT_ODDS, against=against, total=total, chart=chart)
    asked = _asked(call.route)
    answers, refusals, target = _inquire(asked)
    for refusal in refusals.values():
        call.announce(refusal.message)
    for answer in answers.values():
        call.announce(f"{answer.notation}: {answer.words}. Mean {answer.mean}.")
        if target is not None:
            call.announce(f"At least {target}: {percent(answer.odds.at_least(target))}.")


def show_odds(call: Call) -> Context:
    asked = _asked(call.route)
    answers, refusals, target = _inquire(asked)
    shown = list(answers.values())
    return {
        "asked": asked,
        "measures": MEASURES,
        "examples": EXAMPLES,
        "answers": shown,
        "mistakes": {field: _mistake(refusal) for field, refusal in refusals.items()},
        "target": target,
        "figure": _chart(shown, asked["chart"]) if shown else None,
    }


def _route(**fields: str) -> str:
    return "&".join(
        f"{name}={quote(printable(text), safe='')}" for name, text in fields.items() if text.strip()
    )


def _asked(route: str) -> dict[str, str]:
    """The fields in a fragment. A `+` stays a plus, as in an address that someone typed."""
    pairs = (part.partition("=") for part in route.split("&"))
    given = {name: unquote(text) for name, _, text in pairs}
    return {
        "roll": given.get("roll") or DEFAULT_ODDS,
        "against": given.get("against", ""),
        "total": given.get("total", ""),
        "chart": given["chart"] if given.get("chart") in MEASURES else "exactly",
    }


def _inquire(asked: dict[str, str]) -> tuple[dict[str, "Answer"], dict[str, Refusal], int | None]:
    from rules_py.dice.inquiry import inquire

    answers, refusals = inquire({key: asked[key] for key in ("roll", "against") if asked[key]})
    total = plain(asked["total"]).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,200}", total):
        return answers, refusals, int(total)
    if total:
        refusals["total"] = Refusal("The total to reach must be a whole number, such as 15.")
    return answers, refusals, None


def _chart(answers: Sequence["Answer"], measure: str) -> "Chart":
    from rules_py.dice.banding import columns
    from rules_py.web.charts import Chart, Series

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
        kind="lines" if len(series) > 1 and len(bands) > MOST_PAIRED_BARS else "bars",
    )


ROLL = Widget("roll", show_roll, [roll])
ODDS = Widget("odds", show_odds, [look_up])
