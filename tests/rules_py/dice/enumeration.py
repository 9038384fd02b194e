"""Odds the slow way: by handing the roller every sequence of faces."""

from collections import Counter
from fractions import Fraction
from itertools import groupby

from rules_py.dice.roll import roll
from rules_py.dice.rollers import Roller


class Unscripted(Exception):
    """The roll wants one more face, from the range that this holds."""


class Replay(Roller):
    def __init__(self, faces):
        self.faces = iter(faces)

    def face(self, faces):
        for face in self.faces:
            return face
        raise Unscripted(faces)


def every_way(attempt, most_faces=99):
    """What `attempt(roller)` gives for each sequence of faces, with the chance of that sequence."""
    waiting = [((), 1)]
    while waiting:
        script, one_in = waiting.pop()
        try:
            yield attempt(Replay(script)), Fraction(1, one_in)
        except Unscripted as more:
            if len(script) < most_faces:
                (faces,) = more.args
                waiting += [((*script, face), one_in * len(faces)) for face in faces]


def enumerated(expression, most_faces, depth):
    """The chance of each total, over rolls in which no die explodes more than `depth` times."""
    chances = Counter()
    for result, chance in every_way(lambda roller: roll(expression, roller), most_faces):
        if longest_explosion(result) <= depth:
            chances[result.total] += chance
    return chances


def longest_explosion(result):
    dice = (die.exploded for pool in result.pools for die in pool.candidates)
    return max((len(list(run)) for exploded, run in groupby(dice) if exploded), default=0)


def assert_agree(odds, chances):
    """With nothing cut off this is equality; otherwise they differ by the cut-off chance alone."""
    assert odds.at_most(odds.totals[-1]) == 1
    assert sum(chances.values()) == 1 - odds.cut_off
    assert all(odds.exactly(total) >= chance for total, chance in chances.items())
