"""The end of a Session: judging the guesses, rewriting, and spending XP."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wizarding.aims import own_levels, the_session
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.creation import checksum
from rules_py.games.wizarding.levels import level, price, with_level
from rules_py.games.wizarding.moves.guessing import require_session_over
from rules_py.games.wizarding.moves.story import record_ending, told
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import seat, with_every_seat, with_seat
from rules_py.games.wizarding.state import MAX_LEVEL, Apprentice, Review, plus
from rules_py.journal import Change, Line
from rules_py.moves import Player, move


def end_session(play: WizardingPlay) -> Outcome:
    if play.table.session_over:
        raise Refusal("This Session has already ended.", Rule.GUESSING)
    for each in play.party:
        play = with_seat(play, each.id, as_played=checksum(each))
    play, narration = record_ending(play)
    text = f"Session {play.table.session} ends. Now guess what each player was trying to show."
    return play.with_table(session_over=True), [*narration, Line(text, rule=Rule.GUESSING)]


def start_session(play: WizardingPlay) -> Outcome:
    """Start the next Session.

    A rewrite that was made in the builder but never claimed earns its XP.
    """
    if not play.table.session_over:
        raise Refusal("End this Session first.", Rule.GUESSING)
    lines = []
    for each in play.party:
        if seat(play, each.id).review == "missed" and is_rewritten(play, each):
            play, awarded = rewrite(play, each.id)
            lines += awarded
    play = with_every_seat(
        play, things=(), guesses={}, reveal=None, review="guessing", as_played="", occasion=""
    )
    play = play.with_table(session=plus(play.table.session), session_over=False, gm_guesses={})
    text = f"Session {play.table.session} begins. Each player notes what to show this time."
    return play, [*lines, Line(text, rule=Rule.THREE_THINGS)]


def judge_guesses(play: WizardingPlay, who: str, matched: bool) -> Outcome:
    character = _under_review(play, who, "guessing")
    if matched:
        return _award(play, character, "matched", f"A guess about {character.called} matches.")
    line = Line(f"No guess about {character.called} matches.", rule=Rule.REWRITING)
    as_played = seat(play, who).as_played or checksum(character)
    return with_seat(play, who, review="missed", as_played=as_played, occasion=play.occasion), [
        line
    ]


@move(by=Player("who"), aimed_at=the_session)
def rewrite(play: WizardingPlay, who: str, portrait: str = "") -> Outcome:
    """Claim the XP for a rewrite, with a new `portrait` or after a change in the builder."""
    character = _under_review(play, who, "missed")
    new_portrait = portrait.strip() not in ("", character.portrait.strip())
    if not new_portrait and not is_rewritten(play, character):
        raise Refusal("Change the character to fit the guesses first.", Rule.REWRITING)
    if new_portrait:
        character = replace(character, portrait=portrait.strip())
    text = f"{character.called} is rewritten to fit the guesses."
    play, lines = _award(play, character, "rewritten", text)
    return play, [*lines, *told(portrait if new_portrait else "")]


@move(by=Player("who"), aimed_at=the_session)
def keep_character(play: WizardingPlay, who: str) -> Outcome:
    character = _under_review(play, who, "missed")
    line = Line(f"{character.called} is not rewritten, and earns no XP.", rule=Rule.REWRITING)
    return with_seat(play, who, review="kept"), [line]


@move(by=Player("who"), aimed_at=own_levels, can_wait=True)
def spend_xp(play: WizardingPlay, who: str, key: str) -> Outcome:
    rules, character = play.rules, play.seated(who)
    if refusal := why_not_raise(play, character, key):
        raise refusal
    label, present = rules.labels[key], level(rules, character, key)
    raised = with_level(rules, character, key, present + 1)
    raised = replace(raised, xp=character.xp - price(rules, present))
    changes = (Change(label, str(present), str(present + 1)), _xp_change(character, raised))
    line = Line(f"{character.called} raises {label}.", changes=changes, rule=Rule.SPENDING_XP)
    return play.with_character(raised), [line]


def why_not_raise(play: WizardingPlay, character: Apprentice, key: str) -> Refusal | None:
    rules = play.rules
    if not (play.table.session_over or play.between_sessions):
        return Refusal("XP is spent when a Session ends.", Rule.SPENDING_XP)
    if key not in rules.labels:
        return Refusal("XP raises an Ability or a Color.", Rule.SPENDING_XP)
    if (present := level(rules, character, key)) == MAX_LEVEL:
        return Refusal(f"Rollbook keeps levels up to {MAX_LEVEL}.")
    if (cost := price(rules, present)) > character.xp:
        has = f"{character.called} has {character.xp}"
        return Refusal(f"Raising {rules.labels[key]} costs {cost} XP, and {has}.", Rule.SPENDING_XP)
    return None


def is_rewritten(play: WizardingPlay, character: Apprentice) -> bool:
    """Whether the character has been changed since the Session ended."""
    return seat(play, character.id).as_played not in ("", checksum(character))


def _under_review(play: WizardingPlay, who: str, step: Review) -> Apprentice:
    character, review = play.seated(who), seat(play, who).review
    require_session_over(play)
    if review == step:
        return character
    if review == "guessing":
        raise Refusal("Hear the guesses first.", Rule.REWRITING)
    raise Refusal(f"This Session’s guesses about {character.called} are settled.", Rule.XP_LIMIT)


def _award(play: WizardingPlay, character: Apprentice, review: Review, text: str) -> Outcome:
    awarded = replace(character, xp=plus(character.xp, play.rules.xp.award))
    play = with_seat(play.with_character(awarded), character.id, review=review)
    rule = Rule.GUESSING if review == "matched" else Rule.REWRITING
    return play, [Line(text, changes=(_xp_change(character, awarded),), tone="good", rule=rule)]


def _xp_change(before: Apprentice, after: Apprentice) -> Change:
    return Change("XP", str(before.xp), str(after.xp))
