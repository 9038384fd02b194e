"""Putting a number right by hand. Nothing is paid, and the journal says what changed."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.contest_lines import standing_line
from rules_py.games.wherewithal.creation import is_weakness, points_left
from rules_py.games.wherewithal.edits import with_ability
from rules_py.games.wherewithal.judging import with_botches
from rules_py.games.wherewithal.limits import Die, clipped
from rules_py.games.wherewithal.play import Outcome, WherewithalPlay, open_contest
from rules_py.games.wherewithal.pool import with_pool
from rules_py.games.wherewithal.positions import item, swapped
from rules_py.games.wherewithal.rolling import die_at, with_faces
from rules_py.journal import Change, Line
from rules_py.shapes import Count
from rules_py.words import counted

UNCHANGED = "That is what it says already."


def correct_pool(play: WherewithalPlay, who: str, points: Count) -> Outcome:
    play, changes = with_pool(play, who, points)
    if not changes:
        raise Refusal(UNCHANGED)
    return play, [_line(play.seated(who).called, changes)]


def correct_ability(play: WherewithalPlay, who: str, at: Count, die: Die) -> Outcome:
    rules, before = play.rules, play.seated(who)
    ability = item(before.abilities, at, "ability")
    if die == ability.die:
        raise Refusal(UNCHANGED)
    if die not in rules.dice:
        raise Refusal(f"This edition has no price for a d{die}.", Rule.EVERY_DIE)
    earned = is_weakness(rules, ability) or ability.bought_off
    # The descriptors stay as they are: a weakness keeps its own, and no new weakness is made.
    is_weakest = die == rules.creation.weakness_die
    learned = ability.learned or (is_weakest and not earned)
    after = with_ability(before, at, die=die, bought_off=earned and not is_weakest, learned=learned)
    changes = (
        Change(ability.called, f"d{ability.die}", f"d{die}"),
        Change("Saved points", str(points_left(rules, before)), str(points_left(rules, after))),
    )
    line = _line(before.called, changes)
    if (left := points_left(rules, after)) < 0:
        over = f"{line.text} That overspends by {counted(-left, 'point')}."
        line = replace(line, text=over, rule=Rule.POINTS)
    return play.with_character(after), [line]


def correct_face(play: WherewithalPlay, side: Count, at: Count, face: int) -> Outcome:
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
    return play.with_table(contest=after, passed=()), [replace(line, kind="correction")]


def correct_botch(play: WherewithalPlay, side: Count, botched: bool) -> Outcome:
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


MOVES = (correct_pool, correct_ability, correct_face, correct_botch)
