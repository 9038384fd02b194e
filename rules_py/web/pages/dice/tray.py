"""The dice tray: a roll typed in notation, and how it fell."""

from contextlib import suppress

from rules_py.dice.errors import printable
from rules_py.dice.expression import Dice, Number
from rules_py.dice.notation.describe import in_notation, in_words
from rules_py.dice.notation.parser import parse
from rules_py.dice.roll import Pool, Roll, roll_repeatedly
from rules_py.dice.rollers import FATE, MoreFaces, RandomRoller, ScriptedRoller, typed_roller
from rules_py.dice.transcript import digits_advice, for_chat, spoken
from rules_py.errors import Refusal
from rules_py.journal import MAX_FACES
from rules_py.saves import kept_rolls
from rules_py.shapes import encode
from rules_py.web.pages.dice import saved_rolls
from rules_py.web.pages.dice.mistake import Mistake, mistake_of
from rules_py.web.pages.dice.question import Question
from rules_py.web.widget import Call, Context, Widget

COMMON_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6")


def roll(call: Call, expression: str, faces: str = "") -> None:
    """Roll, or say what is wrong and keep the text in the boxes."""
    call.view.update(expression=expression, faces=faces, mistake=None, rolled="", script=[])
    try:
        notation = parse(expression)
        roller = typed_roller(faces, RandomRoller(call.chance))
        rolls = roll_repeatedly(notation.expression, notation.times, roller)
    except Refusal as refusal:
        if isinstance(refusal, MoreFaces):
            # Dice left to chance stay as they fell, or the next face might not be needed.
            call.view["faces"] = "".join(f"{face} " for face in refusal.so_far)
        call.view["mistake"] = encode(mistake_of(refusal))
        call.announce(refusal.message)
        return
    script = [face for each in rolls for face in each.script]
    call.view.update(faces="", rolled=expression, script=script, throw=call.new_id())
    totals = ", ".join(str(each.total) for each in rolls)
    saved_rolls.remember_roll(call.store, printable(expression).strip(), totals)
    call.announce(spoken(notation, rolls))
    if advice := digits_advice(notation):
        call.announce(advice[0])


def show_roll(
    call: Call, rolled: str = "", script: tuple[int, ...] = (), mistake: Mistake | None = None
) -> Context:
    last = None
    if rolled:
        with suppress(Refusal):  # a roll that was kept from another release may read otherwise
            last = _last_roll(rolled, script)
    call.store.need(saved_rolls.RECENT_KEY, kept_rolls.KEY)
    kept = kept_rolls.kept_rolls(call.store)
    recent = saved_rolls.recent_rolls(call.store).items()
    return {
        "common": COMMON_DICE,
        "kept": kept,
        "recent": {typed: total for typed, total in recent if typed not in kept.values()},
        "last": last,
        "mistake": mistake,
    }


def _last_roll(typed: str, script: tuple[int, ...]) -> Context:
    """Draw the last roll. The view keeps only its faces, so the roll is replayed from those."""
    notation = parse(typed)
    expression, label, times = notation
    rolls = roll_repeatedly(expression, times, ScriptedRoller(script))
    return {
        "label": label,
        "words": in_words(expression, times),
        "rolls": [_roll(each) for each in rolls],
        "drawn": sum(each.size for each in rolls) <= MAX_FACES,
        "digits": digits_advice(notation),
        "text": for_chat(notation, rolls),
        "odds": Question(in_notation(expression)).route,
    }


def _roll(result: Roll) -> Context:
    return {
        "total": result.total,
        "pools": [_pool(pool) for pool in result.pools],
        "working": "" if isinstance(result.working, Number) else in_notation(result.working),
    }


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


WIDGET = Widget("roll", show_roll, [roll, *saved_rolls.ACTIONS], fleeting=["keeping"])
