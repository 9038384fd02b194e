"""The dice tray: a roll typed in notation, and the rolls before it."""

from typing import TYPE_CHECKING
from urllib.parse import quote

from rules_py.dice.errors import NotationError, printable
from rules_py.dice.expression import Dice, Number
from rules_py.dice.notation.describe import in_notation, in_words
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import Pool, Roll
from rules_py.dice.roll import roll as throw
from rules_py.dice.rollers import FATE, MoreFaces, RandomRoller, ScriptedRoller, typed_roller
from rules_py.errors import Refusal
from rules_py.web.widget import Call, Context, Widget

if TYPE_CHECKING:
    pass

COMMON_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6")
RECENT_KEY = "setting/recent-rolls"
MOST_RECENT = 8
# Past these numbers of dice, a result is listed and not drawn, and not read out die by die.
MOST_DRAWN = 40
MOST_SPOKEN = 12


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
        call.view["mistake"] = marked_mistake(refusal)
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
        "odds": odds_route(roll=in_notation(expression)),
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


def marked_mistake(refusal: Refusal) -> dict[str, object]:
    if isinstance(refusal, NotationError) and refusal.typed:
        return {"message": refusal.cause, "excerpt": list(refusal.excerpt()), "asking": False}
    return {"message": refusal.message, "excerpt": [], "asking": isinstance(refusal, MoreFaces)}


def odds_route(**fields: str) -> str:
    return "&".join(
        f"{name}={quote(printable(text), safe='')}" for name, text in fields.items() if text.strip()
    )


WIDGET = Widget("roll", show_roll, [roll])
