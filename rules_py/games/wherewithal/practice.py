"""The rulebook's practice table: the real moves on a ready-made character, with nothing stored."""

from dataclasses import replace

from rules_py.dice.rollers import RandomRoller
from rules_py.games.wherewithal import contests, pool
from rules_py.games.wherewithal.playing import show_play
from rules_py.games.wherewithal.rules import Play
from rules_py.games.wherewithal.state import Contest, Table
from rules_py.moves import Move
from rules_py.shapes import Count, call_with, encode
from rules_py.web.widget import Action, Call, Context, Widget

MOVES = (
    contests.roll_ability,
    contests.reroll,
    contests.settle,
    pool.take_refreshment,
    pool.meet_minor_motive,
    pool.meet_major_motive,
)


def _play(call: Call, contest: Contest | None = None, points: Count | None = None) -> Play:
    who, sample = next(iter(call.rules.samples.characters.items()))
    character = replace(sample, id=who, pool=points)
    table = Table(party=(who,), contest=contest)
    return Play(call.rules, table, {who: character}, RandomRoller(call.chance))


def _show(call: Call) -> Context:
    play = call_with(_play, call, args=call.view)
    return call_with(show_play, play, args=call.view)


def _as_action(move: Move) -> Action:
    def action(call: Call) -> None:
        before = replace(call_with(_play, call, args=call.view), roller=call.roller)
        play, lines = call_with(move, before, args=call.args)
        call.view.update(contest=encode(play.table.contest), points=play.party[0].pool)
        call.report(*lines)

    return action


PRACTICE = Widget("practice", _show, {move.__name__: _as_action(move) for move in MOVES})
