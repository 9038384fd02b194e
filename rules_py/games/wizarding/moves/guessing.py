"""The things that each player secretly sets out to convey, the guesses at them, and the reveal."""

from rules_py.errors import Refusal
from rules_py.games.wizarding.aims import the_session
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import seat, with_seat
from rules_py.games.wizarding.state import Guess, Reveal
from rules_py.journal import Line
from rules_py.moves import Player, move
from rules_py.words import counted


@move(by=Player("who"), aimed_at=the_session)
def note_things(play: WizardingPlay, who: str, things: tuple[str, ...] = ()) -> Outcome:
    play.seated(who)
    if play.table.session_over:
        raise Refusal("Your notes cannot change once the guessing has begun.", Rule.THREE_THINGS)
    if len(things) > (most := play.rules.xp.things):
        raise Refusal(f"A player notes {counted(most, 'thing')}, and no more.", Rule.THREE_THINGS)
    return with_seat(play, who, things=things), []


@move(by=Player("who"), aimed_at=the_session)
def write_guess(play: WizardingPlay, about: str, text: str, who: str = "") -> Outcome:
    """Store a guess by the player of `who`, or by the GM if `who` is empty."""
    name = play.seated(about).called
    require_session_over(play)
    if about == who:
        raise Refusal("You guess the others, and they guess you.", Rule.GUESSING)
    if not takes_guesses(play, about):
        raise Refusal(f"It is too late to guess about {name}.", Rule.GUESSING)
    if not who:
        return play.with_table(gm_guesses={**play.table.gm_guesses, about: text}), []
    guesser = seat(play, play.seated(who).id)
    return with_seat(play, who, guesses={**guesser.guesses, about: text}), []


def reveal_things(play: WizardingPlay, who: str) -> Outcome:
    """Show everyone a player's things, beside the guesses at them."""
    name = play.seated(who).called
    require_session_over(play)
    if seat(play, who).reveal:
        raise Refusal(f"{name}’s notes are already revealed.", Rule.GUESSING)
    reveal = Reveal(things=seat(play, who).noted, guesses=guesses_about(play, who))
    line = Line(f"{name}’s notes are revealed, and so are the guesses.", rule=Rule.GUESSING)
    told = [f"{each.by} guessed about {name}: {each.text}" for each in reveal.guesses]
    story = [Line("\n".join(told), kind="story")] if told else []
    return with_seat(play, who, reveal=reveal), [line, *story]


def takes_guesses(play: WizardingPlay, who: str) -> bool:
    return seat(play, who).reveal is None and seat(play, who).review == "guessing"


def guesses_about(play: WizardingPlay, who: str) -> tuple[Guess, ...]:
    typed = [(each.called, seat(play, each.id).guesses.get(who, "")) for each in play.party]
    typed.append(("The GM", play.table.gm_guesses.get(who, "")))
    return tuple(Guess(by=name, text=text.strip()) for name, text in typed if text.strip())


def require_session_over(play: WizardingPlay) -> None:
    if not play.table.session_over:
        raise Refusal("The guessing waits for the end of the Session.", Rule.GUESSING)
