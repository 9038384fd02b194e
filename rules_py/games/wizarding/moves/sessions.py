"""The end of a Session: guessing, rewriting, and spending XP."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.levels import level, price, with_level
from rules_py.games.wizarding.moves.story import told
from rules_py.games.wizarding.play import Outcome, WizardingPlay, seat, with_every_seat, with_seat
from rules_py.games.wizarding.state import MOST_LEVEL, Apprentice, Review, plus
from rules_py.journal import Change, Line


def end_session(play: WizardingPlay) -> Outcome:
    if play.table.session_over:
        raise Refusal("This Session has already ended.", Rule.GUESSING)
    text = f"Session {play.table.session} ends. Time to guess."
    return play.with_table(session_over=True), [Line(text, rule=Rule.GUESSING)]


def start_session(play: WizardingPlay) -> Outcome:
    if not play.table.session_over:
        raise Refusal("End this Session first.", Rule.GUESSING)
    play = with_every_seat(play, things=(), review="guessing")
    play = play.with_table(session=plus(play.table.session), session_over=False)
    text = f"Session {play.table.session} begins. Each player notes what to convey."
    return play, [Line(text, rule=Rule.THREE_THINGS)]


def judge_guesses(play: WizardingPlay, who: str, matched: bool) -> Outcome:
    character = _under_review(play, who, "guessing")
    if matched:
        return _award(play, character, "matched", f"A guess about {character.called} matches.")
    line = Line(f"No guess about {character.called} matches.", rule=Rule.REWRITING)
    return with_seat(play, who, review="missed"), [line]


def rewrite(play: WizardingPlay, who: str, portrait: str) -> Outcome:
    character = _under_review(play, who, "missed")
    if portrait.strip() in ("", character.portrait.strip()):
        raise Refusal("Rewrite the portrait to fit the guesses first.", Rule.REWRITING)
    character = replace(character, portrait=portrait.strip())
    text = f"{character.called} is rewritten to fit the guesses."
    play, lines = _award(play, character, "rewritten", text)
    return play, lines + told(portrait)


def keep_character(play: WizardingPlay, who: str) -> Outcome:
    character = _under_review(play, who, "missed")
    line = Line(f"{character.called} stays as written, with no XP.", rule=Rule.REWRITING)
    return with_seat(play, who, review="kept"), [line]


def spend_xp(play: WizardingPlay, who: str, key: str) -> Outcome:
    rules, character = play.rules, play.seated(who)
    if not play.table.session_over:
        raise Refusal("XP is spent when a Session ends.", Rule.SPENDING_XP)
    if key not in rules.labels:
        raise Refusal("XP raises an Ability or a Color.", Rule.SPENDING_XP)
    label, present = rules.labels[key], level(rules, character, key)
    if present == MOST_LEVEL:
        raise Refusal(f"Rollbook keeps levels up to {MOST_LEVEL}.")
    if (cost := price(rules, present)) > character.xp:
        text = f"Raising {label} costs {cost} XP, and {character.called} has {character.xp}."
        raise Refusal(text, Rule.SPENDING_XP)
    raised = replace(with_level(rules, character, key, present + 1), xp=character.xp - cost)
    changes = (Change(label, str(present), str(present + 1)), _xp_change(character, raised))
    line = Line(f"{character.called} raises {label}.", changes=changes, rule=Rule.SPENDING_XP)
    return play.with_character(raised), [line]


def _under_review(play: WizardingPlay, who: str, step: Review) -> Apprentice:
    character, review = play.seated(who), seat(play, who).review
    if not play.table.session_over:
        raise Refusal("The guessing waits for the end of the Session.", Rule.GUESSING)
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


MOVES = (end_session, start_session, judge_guesses, rewrite, keep_character, spend_xp)
