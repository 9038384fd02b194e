"""What changes on a character in play."""

from dataclasses import replace

from rules_py.aims import ANYTHING, aim
from rules_py.errors import Refusal
from rules_py.games.kit import advances, cites
from rules_py.games.kit.creation import number_range
from rules_py.games.kit.edits import declared, pack
from rules_py.games.kit.moves.marking import marked, stepped
from rules_py.games.kit.rules import KitPlay, Outcome
from rules_py.games.kit.state import Amount
from rules_py.games.kit.values import values
from rules_py.journal import Change, Line
from rules_py.moves import Player, move
from rules_py.words import with_minus

own = move(by=Player("who"), aimed_at=ANYTHING)


@aim("The prices have just changed, so nothing was bought. Look again.")
def own_advances(play: KitPlay, who: str) -> object:
    """What the character has bought so far, on which the next price rests."""
    character = play.seated(who)
    return character.raised, character.learned


@own
def step_track(play: KitPlay, who: str, key: str, by: Amount) -> Outcome:
    declared(play.rules.tracks, key)
    return stepped(play, key, by, who)


@own
def change_number(play: KitPlay, who: str, key: str, by: Amount) -> Outcome:
    """Add `by` to one of a character's numbers."""
    character, number = play.seated(who), declared(play.rules.numbers, key)
    before = values(play.rules, character)[key]
    after = before + by
    if (by < 0 and after < number.least) or (by > 0 and after > number.most):
        raise Refusal(f"{number_range(play.rules, key)} It is at {with_minus(before)}.")
    line = Line(
        f"{character.called}’s {number} goes from {with_minus(before)} to {with_minus(after)}."
    )
    character = replace(character, numbers={**character.numbers, key: after})
    return play.with_character(character), [line]


@own
def change_by(play: KitPlay, who: str, key: str, by: Amount) -> Outcome:
    """For a form in which either a track or a number is chosen."""
    return (step_track if key in play.rules.tracks else change_number)(play, who, key, by)


@own
def set_condition(play: KitPlay, who: str, key: str, has: bool) -> Outcome:
    character, condition = play.seated(who), declared(play.rules.conditions, key)
    others = tuple(each for each in character.conditions if each != key)
    character = replace(character, conditions=(*others, key) if has else others)
    text = f"{character.called} {'takes' if has else 'clears'} the condition {condition}."
    return play.with_character(character), [Line(text)]


@own
def carry(play: KitPlay, who: str, item: str, by: Amount) -> Outcome:
    before = play.seated(who)
    after, name = pack(play.rules, before, item, by), play.rules.gear.items[item].name
    change = Change(name, str(before.gear.get(item, 0)), str(after.gear.get(item, 0)))
    text = f"{before.called} {'takes' if by > 0 else 'parts with'} {name}."
    return play.with_character(after), [Line(text, changes=(change,))]


@move(by=Player("who"), aimed_at=own_advances, can_wait=True)
def buy_advance(play: KitPlay, who: str, advance: str, choice: str) -> Outcome:
    rules, character = play.rules, play.seated(who)
    bought = declared(rules.advances, advance)
    offer = advances.offers(rules, character, bought).get(choice)
    if offer is None:
        raise Refusal(f"{character.called} cannot take that any more.", cites.ADVANCES)
    purse, has = rules.named[bought.paid_with], values(rules, character)[bought.paid_with]
    if has < offer.price:
        cause = f"{offer.item} costs {offer.price} {purse}, and {character.called} has {has}."
        raise Refusal(cause, cites.ADVANCES)
    if bought.paid_with in rules.numbers:
        play, _ = change_number(play, who, bought.paid_with, -offer.price)
    else:
        boxes = offer.price if rules.tracks[bought.paid_with].counts_down else -offer.price
        play, _ = marked(play, bought.paid_with, boxes, who)
    line = Line(
        f"{character.called} advances: {offer.item}.",
        changes=(Change(purse.name, str(has), str(has - offer.price)),),
        rule=cites.ADVANCES,
    )
    return play.with_character(advances.advanced(play.seated(who), bought, choice)), [line]


@own
def write_notes(play: KitPlay, who: str, notes: str) -> Outcome:
    return play.with_character(replace(play.seated(who), notes=notes)), []
