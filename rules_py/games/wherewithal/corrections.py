"""Putting a number right by hand. Nothing is paid, and the journal says what changed."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.builder import with_ability
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.contests import die_at, open_contest, with_faces
from rules_py.games.wherewithal.creation import is_weakness, points_left
from rules_py.games.wherewithal.judging import with_botches
from rules_py.games.wherewithal.limits import Die, clipped
from rules_py.games.wherewithal.pool import with_pool
from rules_py.games.wherewithal.rows import item, swapped
from rules_py.games.wherewithal.rules import Outcome, Play
from rules_py.games.wherewithal.telling import standing_line
from rules_py.journal import Change, Line
from rules_py.shapes import Count

UNCHANGED = "That is what it says already."


def correct_pool(play: Play, who: str, points: Count) -> Outcome:
    play, changes = with_pool(play, who, points)
    if not changes:
        raise Refusal(UNCHANGED)
    return play, [_line(play.seated(who).called, changes)]


def correct_ability(play: Play, who: str, at: Count, die: Die) -> Outcome:
    rules, before = play.rules, play.seated(who)
    ability = item(before.abilities, at, "ability")
    if die == ability.die:
        raise Refusal(UNCHANGED)
    if die not in rules.dice:
        raise Refusal(f"This edition has no price for a d{die}.", Rule.EVERY_DIE)
    earned = is_weakness(rules, ability) or ability.bought_off
    after = with_ability(
        before, at, die=die, bought_off=earned and die != rules.creation.weakness_die
    )
    changes = (
        Change(ability.called, f"d{ability.die}", f"d{die}"),
        Change("Saved points", str(points_left(rules, before)), str(points_left(rules, after))),
    )
    return play.with_character(after), [_line(before.called, changes)]


def correct_face(play: Play, side: Count, at: Count, face: int) -> Outcome:
    contest = open_contest(play)
    target = die_at(contest, side, at)
    if not 1 <= face <= target.die:
        raise Refusal(f"A d{target.die} shows 1 to {target.die}.")
    if face == target.face:
        raise Refusal(UNCHANGED)
    after = with_faces(contest, side, at, (*target.faces[:-1], face))
    # Before any re-roll, every botch rests on the faces in view, so a misread one takes it along.
    if all(len(each.faces) == 1 for owner in contest.sides for each in owner.dice):
        after = replace(after, sides=tuple(replace(each, botched=False) for each in after.sides))
    after = with_botches(play.rules, after)
    change = Change(f"{contest.sides[side].name}, d{target.die}", str(target.face), str(face))
    line = standing_line(after, "A face is corrected by hand.", contest, changes=(change,))
    return play.with_table(contest=after), [replace(line, kind="correction")]


def correct_botch(play: Play, side: Count, botched: bool) -> Outcome:
    contest = open_contest(play)
    owner = item(contest.sides, side, "side")
    if botched == owner.botched:
        raise Refusal(UNCHANGED)
    if botched and not owner.can_botch:
        raise Refusal("An obstacle cannot botch.", Rule.BOTCH)
    sides = swapped(contest.sides, side, replace(owner, botched=botched))
    change = Change("Botched", *(("no", "yes") if botched else ("yes", "no")))
    return play.with_table(contest=replace(contest, sides=sides)), [_line(owner.name, (change,))]


def _line(name: str, changes: tuple[Change, ...]) -> Line:
    return Line(f"Corrected by hand: {clipped(name)}.", kind="correction", changes=changes)
