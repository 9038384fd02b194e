"""Worked examples, played by the engine with scripted dice."""

from dataclasses import replace
from random import Random
from typing import Any

from macros.book import Example
from macros.reading.sources import Place
from macros.reading.templating import with_texts
from macros.text.prose import Prose
from rules_py.dice.rollers import RandomRoller, ScriptedRoller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.flaws import did_you_mean
from rules_py.journal import Line
from rules_py.playing import make_move, new_play
from rules_py.rules import known
from rules_py.shapes import parameters


def play_example(
    edition: Edition, prose: Prose, example: Example, place: Place
) -> list[list[Line]]:
    """Return each step's lines.

    An example that no longer fits the rules gives a warning instead.
    """
    samples = edition.rules.samples.characters
    for who in example.party:
        for flaw in known(who, samples, ()):
            return _outdated(place / "party", flaw.cause)
    for option, choice in example.options.items():
        declared = edition.rules.options.get(option)
        for flaw in known(choice, declared.choices if declared else (), ()):
            return _outdated(place / "options" / option, flaw.cause)

    moves = edition.table_moves
    party = [replace(samples[who], id=who) for who in example.party]
    play, _ = new_play(edition, party, example.options, RandomRoller(Random(0)))
    played = []
    for number, step in enumerate(example.steps):
        here = place / "steps" / number
        if step.move not in moves:
            (here / "move").error(f"the table has no such move{did_you_mean(step.move, moves)}")
            return []
        declared = parameters(moves[step.move], 1)
        for name in step.args.keys() - declared.keys():
            (here / "args" / name).error(f"unknown key{did_you_mean(name, declared)}")
        roller = ScriptedRoller(step.faces, play.roller)
        args = _filled(step.args, prose, here / "args")
        try:
            play, lines = make_move(edition, play, step.move, args, roller=roller)
            roller.finish()
        except Refusal as refusal:
            return _outdated(here, refusal.message)
        spoken = " ".join(line.spoken() for line in lines)
        expected = prose.plain(step.expect, here / "expect")
        if expected.casefold() not in spoken.casefold():
            return _outdated(here / "expect", f"It expects “{expected}”, but gets: {spoken}")
        played.append(lines)
    return played


def _outdated(place: Place, why: str) -> list[list[Line]]:
    place.warn(f"this example no longer plays out, and is left out of the book. {why}")
    return []


def _filled(data: Any, prose: Prose, place: Place) -> Any:
    return with_texts(data, lambda text, keys: prose.plain(text, place.inside(keys)))
