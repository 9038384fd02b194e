"""The one door: the only module that makes a Play or applies a move to one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_py.aims import Sight, check_aim, checksum
from rules_py.dice.rollers import Roller
from rules_py.editions import Edition
from rules_py.errors import Refusal
from rules_py.flaws import did_you_mean
from rules_py.moves import GM, Actor, AnyOutcome, AnyPlay, Move, Opening, Play, declared_of
from rules_py.shapes import arguments_for
from rules_py.tabletop.adventures import with_adventure
from rules_py.tabletop.pieces import Tabletop
from rules_py.visibility import seen_by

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
    adventure: str = "",
) -> AnyOutcome:
    """Seat the characters of `party` at a new table, and run the game's opening.

    `sample` tells the opening that this is the sample party. `opening` replaces the game's own.
    The `adventure` of that id is loaded before the opening runs.
    """
    characters = {each.id: each for each in party}
    table = edition.game.table(
        id=id,
        name=name,
        options=edition.rules.in_force(options),
        party=tuple(characters),
        tabletop=Tabletop(seating=tuple(characters), house_rules=edition.house_rules),
    )
    play = replace(resume_play(edition, table, characters, roller), occasion="start")
    play = with_adventure(play, adventure) if adventure else play
    opening = opening or edition.game.opening
    return opening(play, sample) if opening else (play, [])


def resume_play(
    edition: Edition,
    table: Any,
    characters: Mapping[str, Any],
    roller: Roller,
    actor: Actor = GM,
    *,
    seated_at: Sequence[Any] = (),
    gm_moves: int = 0,
    between_sessions: bool = False,
) -> AnyPlay:
    """Put a stored table in play again. A seat whose character is missing is left empty."""
    party = tuple(who for who in table.party if who in characters)
    return Play(
        edition.rules,
        replace(table, party=party),
        characters,
        roller,
        actor,
        tuple(seated_at),
        between_sessions=between_sessions,
        gm_moves=gm_moves,
    )


def as_seen_by(play: AnyPlay, viewer: Actor) -> AnyPlay:
    """Remove from a play everything that `viewer` may not see."""
    characters = {each.id: seen_by(each, viewer) for each in play.party}
    return replace(play, table=seen_by(play.table, viewer), characters=characters, actor=viewer)


def from_seat(play: AnyPlay, who: str) -> AnyPlay:
    """Narrow a play to one character as the whole party, as a sheet expects."""
    return play.with_table(party=(who,))


def make_move(
    edition: Edition,
    play: AnyPlay,
    name: str,
    args: Mapping[str, object],
    actor: Actor = GM,
    *,
    roller: Roller | None = None,
    sight: Sight | None = None,
    occasion: str = "",
    seat: str = "",
    between_sessions: bool = False,
) -> AnyOutcome:
    """Find the move called `name`, decode its `args`, check that `actor` may make it, and run it.

    `roller` gives the faces of this move alone, such as those of real dice. `sight` is what was on
    screen at the tap. With a `seat`, the moves of that character's sheet can be made too.
    """
    found = find_move(edition, play, name, seat)
    values = arguments_for(found, 1, args)
    acting = replace(
        play,
        actor=actor,
        roller=roller or play.roller,
        occasion=occasion or checksum(play.table),
        between_sessions=between_sessions,
    )
    _authorize(found, acting, values)
    if sight:
        check_aim(declared_of(found).aimed_at, acting, str(values.get("who")), sight)
    if play.on_sheet or name in edition.table_moves:
        after, lines = found(acting, **values)
    else:
        after, lines = _sheets_own_move(found, acting, seat, values)
    return replace(play, table=after.table, characters=after.characters), lines


def find_move(edition: Edition, play: AnyPlay, name: str, seat: str = "") -> Move:
    moves = edition.sheet_moves if play.on_sheet else edition.table_moves
    found = moves.get(name) or (edition.sheet_moves.get(name) if seat else None)
    if found is None:
        raise Refusal(
            f"There is no move called “{name[:40]}” here{did_you_mean(name, moves) or '.'}"
        )
    return found


def _sheets_own_move(
    found: Move, play: AnyPlay, who: str, values: Mapping[str, object]
) -> AnyOutcome:
    """Run a sheet's move at a real table. The move may change its character, but not the table."""
    alone = replace(from_seat(play, who).with_table(id=who), seated_at=(play.table,))
    after, lines = found(alone, **values)
    if not lines and after.party == alone.party and after.table != alone.table:
        raise Refusal("That is for a character who has no seat at a table.")
    return replace(after, table=play.table), lines


def _authorize(found: Move, play: AnyPlay, values: Mapping[str, object]) -> None:
    if play.actor.is_gm:
        return
    player = declared_of(found).by
    if player is None:
        raise Refusal("Only the GM can do that.")
    if not player.is_acting(play, values):
        raise Refusal("You can act only for your own character.")
