"""Leaving the story, and the gifts that go with it."""

from rules_py.errors import Refusal
from rules_py.games.wizarding.aims import the_tokens
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import chapter
from rules_py.games.wizarding.moves.story import play_on, told
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.seats import present, seat, with_seat
from rules_py.games.wizarding.state import Tokens
from rules_py.games.wizarding.tokens import added, tally
from rules_py.journal import Change, Line
from rules_py.moves import Player, move

# The tokens given, by the id of the character who gets them.
Gifts = dict[str, Tokens]


@move(by=Player("who"), aimed_at=the_tokens)
def leave(play: WizardingPlay, who: str, gifts: Gifts | None = None, text: str = "") -> Outcome:
    play, lines = play_on(play, who)
    if not may_leave(play):
        text = "Characters leave only in the winnowing Chapter, and the last one must stay."
        raise Refusal(text, Rule.GIFTS)
    after = with_seat(handed_over(play, who, gifts or {}), who, left=True)
    changes = tuple(
        Change(each.called, tally(play.rules, old), tally(play.rules, new))
        for each in play.party
        if (old := seat(play, each.id).tokens) != (new := seat(after, each.id).tokens)
    )
    remaining = present(after)
    alone = f" {remaining[0].called} goes on alone." if len(remaining) == 1 else ""
    what = f"{play.seated(who).called} leaves the story.{alone}"
    return after, [*lines, Line(what, changes=changes, rule=Rule.GIFTS), *told(text)]


def may_leave(play: WizardingPlay) -> bool:
    return chapter(play).kind == "winnowing" and len(present(play)) > 1


def handed_over(play: WizardingPlay, who: str, gifts: Gifts) -> WizardingPlay:
    giver = play.seated(who)
    others = {each.id for each in present(play)} - {who}
    for receiver, gift in gifts.items():
        if receiver not in others:
            raise Refusal("Gifts go only to others who are still in the story.", Rule.GIFTS)
        kept = added(seat(play, who).tokens, {key: -count for key, count in gift.items()})
        if any(count < 0 for count in kept.values()):
            raise Refusal(f"{giver.called} does not have that many tokens to give.", Rule.GIFTS)
        play = with_seat(play, who, tokens=kept)
        play = with_seat(play, receiver, tokens=added(seat(play, receiver).tokens, gift))
    return play
