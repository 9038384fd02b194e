"""A table's clocks and shared tracks."""

from rules_py.games.kit.formulas import number
from rules_py.games.kit.rules import KitPlay, Track
from rules_py.games.kit.values import Gauge


def clocks(play: KitPlay) -> dict[str, Gauge]:
    tracks = {
        key: Track(name=it.name, about=it.about, size=str(it.size), at_the_end=it.at_the_end)
        for key, it in play.rules.clocks.items()
    }
    return _gauges(play, tracks)


def shared_tracks(play: KitPlay) -> dict[str, Gauge]:
    return _gauges(play, play.rules.shared_tracks)


def _gauges(play: KitPlay, tracks: dict[str, Track]) -> dict[str, Gauge]:
    return {
        key: Gauge(key, track, number(track.size, {}), 0).marking(play.table.marks.get(key, 0))
        for key, track in tracks.items()
    }
