"""Filling a pool. The GM judges when a character has earned it, and a player may ask."""

from rules_py.aims import ANYTHING
from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.pool import ASKED_FOR, pool_after, with_pool
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay
from rules_py.games.wherewithal.state import Claim, Source
from rules_py.journal import Line
from rules_py.moves import Player, move

DEEDS: dict[Source, tuple[str, Rule]] = {
    "refreshment": ("takes a refreshment scene", Rule.REFRESHMENT_SCENE),
    "minor_motive": ("meets their minor motive", Rule.MINOR_MOTIVE),
    "major_motive": ("meets their major motive", Rule.MAJOR_MOTIVE),
}


def take_refreshment(play: WherewithalPlay, who: str) -> Outcome:
    return _regain(play, who, "refreshment")


def meet_minor_motive(play: WherewithalPlay, who: str) -> Outcome:
    return _regain(play, who, "minor_motive")


def meet_major_motive(play: WherewithalPlay, who: str) -> Outcome:
    return _regain(play, who, "major_motive")


@move(by=Player("who"), aimed_at=ANYTHING)
def ask_for_points(play: WherewithalPlay, who: str, source: Source) -> Outcome:
    name, claim = clipped(play.seated(who).called), Claim(who, source)
    if claim in play.table.claims:
        raise Refusal("The GM has that request already.")
    line = Line(f"{name} asks for {ASKED_FOR[source]}.")
    return play.with_table(claims=(*play.table.claims, claim)), [line]


def grant_points(play: WherewithalPlay, who: str, source: Source) -> Outcome:
    _check_asked(play, who, source)
    return _regain(play, who, source)


@move(by=Player("who"), aimed_at=ANYTHING)
def drop_request(play: WherewithalPlay, who: str, source: Source) -> Outcome:
    """Drop a request for points: the GM says no, or the player takes it back."""
    _check_asked(play, who, source)
    name, asked = clipped(play.seated(who).called), ASKED_FOR[source]
    text = (
        f"{name} asked for {asked}. The GM says not yet."
        if play.actor.is_gm
        else f"{name} stops asking for {asked}."
    )
    return _answered(play, who, source), [Line(text)]


def _regain(play: WherewithalPlay, who: str, source: Source) -> Outcome:
    (deed, rule), points = DEEDS[source], pool_after(play, who, source)
    text = f"{clipped(play.seated(who).called)} {deed}."
    play, changes = with_pool(_answered(play, who, source), who, points)
    if not changes:
        return play, [Line(f"{text} {play.rules.pool} stays at {points}.", rule=Rule.FULL_POOL)]
    return play, [Line(text, changes=changes, rule=rule, tone="good")]


def _check_asked(play: WherewithalPlay, who: str, source: Source) -> None:
    if Claim(who, source) not in play.table.claims:
        raise Refusal("That request has been answered or taken back.")


def _answered(play: WherewithalPlay, who: str, source: Source) -> WherewithalPlay:
    waiting = tuple(each for each in play.table.claims if each != Claim(who, source))
    return play.with_table(claims=waiting)


REGAINING = (take_refreshment, meet_minor_motive, meet_major_motive)
ASKING = (ask_for_points, grant_points, drop_request)
