"""Marks a track or ticks a clock, for a move and for an outcome alike."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.table import clocks, shared_tracks
from rules_py.games.kit.values import Gauge, gauges
from rules_py.journal import Line


def gauge_of(play: KitPlay, key: str, who: str = "") -> Gauge:
    own = {each.key: each for each in gauges(play.rules, play.seated(who))} if who else {}
    found = own.get(key) or shared_tracks(play).get(key) or clocks(play).get(key)
    if found is None:
        raise Refusal("There is no such track or clock any more.")
    return found


def marked(play: KitPlay, key: str, boxes: int, who: str = "") -> Outcome:
    """Mark boxes of a track, or ticks of a clock. A negative number clears them.

    `who` is needed for a character's own track. The line is left out if nothing changes.
    """
    before = gauge_of(play, key, who)
    after = before.marking(boxes)
    if after == before:
        return play, []
    if key in play.rules.tracks:
        character = play.seated(who)
        play = play.with_character(replace(character, marks={**character.marks, key: after.marked}))
        subject = f"{character.called}’s {before.track}"
    else:
        play = play.with_table(marks={**play.table.marks, key: after.marked})
        subject = before.track.name
    text = f"{subject} goes from {before.value} to {after.value} of {after.size}. {after.ending}"
    return play, [Line(text.strip())]


def stepped(play: KitPlay, key: str, by: int, who: str = "") -> Outcome:
    """Change the number that a track or a clock shows."""
    gauge = gauge_of(play, key, who)
    play, lines = marked(play, key, gauge.stepping(by).marked - gauge.marked, who)
    if not lines:
        raise Refusal(
            f"{gauge.track} is at {gauge.value} already, and goes from 0 to {gauge.size}."
        )
    return play, lines
