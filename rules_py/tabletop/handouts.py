"""Words and pictures that the GM shows, which then stay on the board."""

from dataclasses import replace

from rules_py.aims import ANYTHING
from rules_py.errors import Refusal
from rules_py.moves import AnyOutcome, AnyPlay, Move, move
from rules_py.tabletop.pieces import Handout
from rules_py.tabletop.revealing import revealed


@move(aimed_at=ANYTHING)
def hand_out(
    play: AnyPlay,
    text: str = "",
    title: str = "",
    picture_id: str = "",
    to: tuple[str, ...] = (),
    later: bool = False,
) -> AnyOutcome:
    """Show a handout to everyone, or only `to` some players. A handout for `later` stays hidden."""
    if not (text.strip() or picture_id):
        raise Refusal("Write a few words, or choose a picture, first.")
    number = max((each.number for each in play.table.tabletop.handouts.values()), default=0) + 1
    handout = Handout(title=title.strip(), text=text.strip(), picture_id=picture_id, number=number)
    if to and not later:
        handout = replace(handout, shown_to=tuple(play.seated(who).id for who in to))
    play = _with(play, play.occasion, handout)
    return (play, []) if to or later else reveal_handout(play, play.occasion)


def reveal_handout(play: AnyPlay, key: str, shown: bool = True, to: str = "") -> AnyOutcome:
    handout, lines = revealed(play, _at(play, key), shown, to)
    return _with(play, key, handout), lines


def remove_handout(play: AnyPlay, key: str) -> AnyOutcome:
    _at(play, key)
    kept = {each: it for each, it in play.table.tabletop.handouts.items() if each != key}
    return play.with_tabletop(handouts=kept), []


def _at(play: AnyPlay, key: str) -> Handout:
    if key not in play.table.tabletop.handouts:
        raise Refusal("That handout is no longer on the table.")
    handout: Handout = play.table.tabletop.handouts[key]
    return handout


def _with(play: AnyPlay, key: str, handout: Handout) -> AnyPlay:
    return play.with_tabletop(handouts={**play.table.tabletop.handouts, key: handout})


MOVES: tuple[Move, ...] = (hand_out, reveal_handout, remove_handout)
