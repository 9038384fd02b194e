"""The rulebook's practice table: the real moves on a ready-made character, with nothing stored."""

from dataclasses import replace

from rules_py.dice.rollers import RandomRoller
from rules_py.games.wherewithal.moves import contests, pool
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.state import Contest, WherewithalTable
from rules_py.games.wherewithal.widgets.play import show_play
from rules_py.playing import make_move, resume_play
from rules_py.shapes import Count, call_with, encode, readable_arguments
from rules_py.web.open_table import shown
from rules_py.web.widget import Call, Context, Widget

MOVES = (contests.roll_ability, contests.reroll, contests.settle, *pool.REGAINING)


def _resumed(
    call: Call, contest: Contest | None = None, points: Count | None = None
) -> WherewithalPlay:
    who, sample = next(iter(call.rules.samples.characters.items()))
    table = WherewithalTable(party=(who,), contest=contest)
    characters = {who: replace(sample, id=who, pool=points)}
    return resume_play(call.edition, table, characters, RandomRoller(call.chance))


def _play(call: Call) -> WherewithalPlay:
    return call_with(_resumed, call, args=readable_arguments(_resumed, 1, call.view))


def _show(call: Call) -> Context:
    return shown(call, show_play, _play(call))


def _make(call: Call) -> None:
    name = call.request.action
    play, lines = make_move(call.edition, _play(call), name, call.args, roller=call.roller)
    call.view.update(contest=encode(play.table.contest), points=play.party[0].pool)
    call.report(*lines)


PRACTICE = Widget("practice", _show, {move.__name__: _make for move in MOVES})
