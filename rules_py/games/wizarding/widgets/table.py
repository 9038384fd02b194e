"""The table, and its second window for a TV."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from rules_py.errors import Refusal
from rules_py.games.wizarding.moves import (
    corrections,
    rolls,
    secrets,
    sessions,
    story,
    trouble,
    winnowing,
)
from rules_py.games.wizarding.moves.winnowing import Gifts, handed_over
from rules_py.games.wizarding.pacing import forecast
from rules_py.games.wizarding.play import (
    Outcome,
    WizardingPlay,
    called,
    chapter,
    chapter_label,
    closing_label,
    numbered,
    present,
    seat,
    with_seat,
)
from rules_py.games.wizarding.tokens import added, endings, leaning, tally
from rules_py.games.wizarding.widgets.spotlight import (
    ask_for_token,
    behind_curtain,
    players,
    show_spotlight,
)
from rules_py.moves import Move
from rules_py.shapes import Between, decode
from rules_py.visibility import without_secrets
from rules_py.web.open_table import find_table, opened
from rules_py.web.table import table_widget
from rules_py.web.widget import Action, Call, Context, Widget

SECRET_MOVES: tuple[Move, ...] = (
    secrets.note_things,
    secrets.write_mystery,
    secrets.replace_mystery,
)
# Each of these takes an ending's card away.
PLAYING_ON: tuple[Move, ...] = (
    rolls.roll_action,
    rolls.cast_spell,
    trouble.declare_trouble,
    story.next_scene,
    winnowing.leave,
    corrections.correct_clock,
)
MOVES: tuple[Move, ...] = (
    *PLAYING_ON,
    trouble.take_token,
    trouble.turn_into_trouble,
    story.narrate,
    story.pick_ending,
    story.begin_chapter,
    story.repeat_clues,
    story.end_series,
    *sessions.MOVES,
    corrections.correct_character,
    *SECRET_MOVES,
)


def opening(play: WizardingPlay, sample: bool) -> Outcome:
    samples = play.rules.samples
    if sample:
        for who, key in zip(play.table.party, samples.characters, strict=True):
            play = with_seat(play, who, things=samples.things.get(key, ())[: play.rules.xp.things])
    return play.with_table(mystery=samples.mystery), story.headings(play, new_book=True)


def show_table(
    play: WizardingPlay,
    panel: str = "",
    spotlight: str = "",
    declaring: bool = False,
    leaving: str = "",
    gifts: Gifts | None = None,
) -> Context:
    may_leave = chapter(play).kind == "winnowing" and len(present(play)) > 1
    return {
        **show_spotlight(play, spotlight, declaring),
        **_story(play),
        "may_leave": may_leave,
        "farewell": _farewell(play, leaving, gifts or {}) if may_leave else None,
        "forecast": forecast(play) if panel == "gm" and play.party else None,
    }


def _story(play: WizardingPlay) -> Context:
    closing = play.table.closing
    ending = closing and {
        "title": f"{closing_label(closing)} ends on {called(play, closing.who)}",
        "choices": endings(play.rules, closing.leaders),
        "repeat": story.may_repeat(play) and numbered(closing.number, closing.round + 1),
    }
    return {"chapter": chapter(play), "chapter_label": chapter_label(play), "ending": ending}


def _farewell(play: WizardingPlay, who: str, gifts: Gifts) -> Context | None:
    """The table as it would be after the planned gifts."""
    if all(each.id != who for each in present(play)):
        return None
    after, planned = play, {}
    with suppress(Refusal):  # an Undo may have taken back tokens that the plan gave away
        after, planned = handed_over(play, who, gifts), gifts
    others = players(after)
    giver = others.pop(who)
    receivers = [each for each in others.values() if not each.left]
    return {"giver": giver, "receivers": receivers, "gifts": planned}


def plan_gift(
    call: Call, who: str, to: str, token: str, by: Annotated[int, Between(-1, 1)]
) -> None:
    play = opened(find_table(call)).play()
    gifts = decode(Gifts, call.view.get("gifts", {}))
    try:
        handed_over(play, who, gifts)
    except Refusal:
        gifts = {}
    gifts[to] = added(gifts.get(to, {}), {token: by})
    if gifts[to].get(token, 0) < 0:
        raise Refusal("There is no such gift to take back.")
    held = seat(handed_over(play, who, gifts), to).tokens
    call.view["gifts"] = gifts
    ending = leaning(play.rules, play.table.options, held)
    call.announce(f"{called(play, to)} would hold {tally(play.rules, held)}: {ending}.")


def after_narration(move: Move) -> Action:
    """The action for a move that plays on. It first records any words on the ending's card."""

    def action(call: Call) -> None:
        sitting, words = opened(find_table(call)), str(call.view.pop("text", ""))
        if words.strip() and sitting.document.value.closing:
            sitting.make("narrate", {"text": words})
        sitting.make(move.__name__, call.args)

    action.__name__ = move.__name__
    return action


def show_tv(call: Call) -> Context:
    sitting = find_table(call)
    if sitting is None:
        return {"table": None, "tables": call.shelf.every("table", call.edition)}
    play = sitting.play()
    play = replace(play, table=without_secrets(play.table))
    return {"table": play.table, **show_spotlight(play), **_story(play)}


TABLE = table_widget(
    show_table,
    MOVES,
    opening=opening,
    panels={"play": "Play", "session": "Session", "gm": "GM"},
    actions=[
        ask_for_token,
        plan_gift,
        *map(after_narration, PLAYING_ON),
        *(behind_curtain(move, find_table) for move in SECRET_MOVES),
    ],
)
TV = Widget("tv", show_tv, page="TV view")
