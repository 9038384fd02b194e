"""Putting a number right by hand. Nothing is paid, and the journal says what changed."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.aims import the_dice
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.contest_lines import standing_line
from rules_py.games.wherewithal.limits import clipped
from rules_py.games.wherewithal.numbers import numbers
from rules_py.games.wherewithal.rolling import die_at, with_botches, with_faces
from rules_py.games.wherewithal.rules import Outcome, WherewithalPlay, open_contest
from rules_py.games.wherewithal.tuple_items import item, swapped
from rules_py.journal import Change, Line
from rules_py.moves import move
from rules_py.shapes import Count
from rules_py.tabletop.corrections import corrected

UNCHANGED = "That is what it says already."


def correct_pool(play: WherewithalPlay, who: str, points: Count) -> Outcome:
    """Correct the pool. Worked examples call this in place of the form's `correct_numbers`."""
    return corrected(numbers, play, who, {"pool": points})


@move(aimed_at=the_dice)
def correct_face(play: WherewithalPlay, side: Count, at: Count, face: int) -> Outcome:
    contest = open_contest(play)
    target = die_at(contest, side, at)
    if not 1 <= face <= target.die:
        raise Refusal(f"A d{target.die} shows 1 to {target.die}.")
    if face == target.face:
        raise Refusal(UNCHANGED)
    after = with_faces(contest, side, at, (*target.faces[:-1], face))
    # Before any re-roll, every botch comes from the faces in view, so the botches are worked out
    # afresh.
    if all(len(each.faces) == 1 for owner in contest.sides for each in owner.dice):
        after = replace(after, sides=tuple(replace(each, botched=False) for each in after.sides))
    after = with_botches(play.rules, after)
    change = Change(f"{contest.sides[side].name}, d{target.die}", str(target.face), str(face))
    line = standing_line(after, "A face is corrected by hand.", contest, changes=(change,))
    return play.with_table(contest=after, passed=()), [replace(line, kind="correction")]


@move(aimed_at=the_dice)
def correct_botch(play: WherewithalPlay, side: Count, botched: bool) -> Outcome:
    contest = open_contest(play)
    owner = item(contest.sides, side, "side")
    if botched == owner.botched:
        raise Refusal(UNCHANGED)
    if botched and not owner.can_botch:
        raise Refusal("An obstacle cannot botch.", Rule.BOTCH)
    sides = swapped(contest.sides, side, replace(owner, botched=botched))
    change = Change("Botched", *(("no", "yes") if botched else ("yes", "no")))
    line = Line(f"Corrected by hand: {clipped(owner.name)}.", kind="correction", changes=(change,))
    return play.with_table(contest=replace(contest, sides=sides)), [line]


MOVES = (correct_pool, correct_face, correct_botch)
