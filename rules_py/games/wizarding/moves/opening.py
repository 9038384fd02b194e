"""How a new table is set up, and a new seat."""

from rules_py.games.wizarding.moves.mystery import ready_mysteries, replace_mystery
from rules_py.games.wizarding.moves.story import headings
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import with_seat
from rules_py.tabletop.table import seat as seat_anyone


def opening(play: WizardingPlay, sample: bool) -> Outcome:
    samples = play.rules.samples
    for who in play.table.party:
        play = with_seat(play, who)
    if sample:
        for who, key in zip(play.table.party, samples.characters, strict=True):
            play = with_seat(play, who, things=samples.things.get(key, ())[: play.rules.xp.things])
    play, _ = replace_mystery(
        play, bool(ready_mysteries(play.rules)), play.table.tabletop.adventure
    )
    return play, headings(play, new_book=True)


def seat(play: WizardingPlay, who: str) -> Outcome:
    """Seat a character, and store their `Seat` at once.

    If a later move created the `Seat`, a player's typing in it would stop that move being undone.
    """
    play, lines = seat_anyone(play, who)
    return with_seat(play, who), lines
