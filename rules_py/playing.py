"""The one door: how a Play begins, and how it changes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_py.dice.rollers import Roller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.flaws import did_you_mean
from rules_py.moves import GM, Actor, AnyOutcome, AnyPlay, Move, Opening, Play, player_of
from rules_py.shapes import arguments_for

__all__ = ["make_move", "new_play", "resume_play"]


def new_play(
    edition: Edition,
    party: Sequence[Any],
    options: Mapping[str, str],
    roller: Roller,
    *,
    id: str = "",
    name: str = "",
    sample: bool = False,
    opening: Opening | None = None,
) -> AnyOutcome:
    """Seat the characters of `party` at a new table, and run the game's opening.

    `sample` tells the opening that this is the sample party. `opening` replaces the game's own.
    """
    characters = {each.id: each for each in party}
    options = edition.rules.in_force(options)
    table = edition.game.table(id=id, name=name, options=options, party=tuple(characters))
    play = resume_play(edition, table, characters, roller)
    opening = opening or edition.game.opening
    return opening(play, sample) if opening else (play, [])


def resume_play(
    edition: Edition, table: Any, characters: Mapping[str, Any], roller: Roller, actor: Actor = GM
) -> AnyPlay:
    """A stored table in play again. A seat whose character is missing is left empty."""
    party = tuple(who for who in table.party if who in characters)
    return Play(edition.rules, replace(table, party=party), characters, roller, actor)


def make_move(
    edition: Edition,
    play: AnyPlay,
    name: str,
    args: Mapping[str, object],
    actor: Actor = GM,
    *,
    roller: Roller | None = None,
) -> AnyOutcome:
    """Find the move called `name`, decode its `args`, check that `actor` may make it, and run it.

    `roller` gives the faces of this move alone, such as those of real dice.
    """
    found = find_move(edition, play, name)
    values = arguments_for(found, 1, args)
    acting = replace(play, actor=actor, roller=roller or play.roller)
    _authorize(found, acting, values)
    after, lines = found(acting, **values)
    return replace(after, actor=play.actor, roller=play.roller), lines


def find_move(edition: Edition, play: AnyPlay, name: str) -> Move:
    moves = edition.sheet_moves if play.on_sheet else edition.table_moves
    if name not in moves:
        raise Refusal(
            f"There is no move called “{name[:40]}” here{did_you_mean(name, moves) or '.'}"
        )
    return moves[name]


def _authorize(found: Move, play: AnyPlay, values: Mapping[str, object]) -> None:
    if play.actor.is_gm:
        return
    player = player_of(found)
    if player is None:
        raise Refusal("Only the GM can do that.")
    if not player.is_acting(play, values):
        raise Refusal("You can act only for your own character.")
