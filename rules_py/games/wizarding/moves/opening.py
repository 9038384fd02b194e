"""How a new table is set up."""

from rules_py.games.wizarding.moves.mystery import ready_mysteries, replace_mystery
from rules_py.games.wizarding.moves.story import headings
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import with_seat


def opening(play: WizardingPlay, sample: bool) -> Outcome:
    samples = play.rules.samples
    if sample:
        for who, key in zip(play.table.party, samples.characters, strict=True):
            play = with_seat(play, who, things=samples.things.get(key, ())[: play.rules.xp.things])
    play, _ = replace_mystery(play, ready_made=bool(ready_mysteries(play.rules)))
    return play, headings(play, new_book=True)
