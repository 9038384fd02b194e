"""Seats, options and the table's name."""

from collections.abc import Mapping

from rules_py.errors import Refusal
from rules_py.house_rules import HouseRules
from rules_py.journal import Change, Line
from rules_py.moves import AnyOutcome, AnyPlay, Move
from rules_py.rules import Rules
from rules_py.tabletop.notes import take_note

__all__ = ["seat"]


def seat(play: AnyPlay, who: str) -> AnyOutcome:
    """Give a character a seat. A game's own move `seat` can begin with this one."""
    if who not in play.characters:
        raise Refusal("That character is no longer on this device.")
    name = play.characters[who].called
    if who in play.table.party:
        raise Refusal(f"{name} already sits at this table.")
    seating = tuple(dict.fromkeys((*play.table.tabletop.seating, *play.table.party, who)))
    # A character who comes back takes the place that they had.
    party = tuple(each for each in seating if each == who or each in play.table.party)
    play = play.with_tabletop(seating=seating).with_table(party=party)
    return play, [Line(f"{name} joins the table.")]


def unseat(play: AnyPlay, who: str) -> AnyOutcome:
    name = play.seated(who).called
    party = tuple(other for other in play.table.party if other != who)
    return play.with_table(party=party), [Line(f"{name} gives up their seat.")]


def choose_option(play: AnyPlay, option: str, choice: str) -> AnyOutcome:
    options = with_choice(play.rules, play.table.options, option, choice)
    declared = play.rules.options[option]
    change = Change(declared.name, declared.choices[play.chosen(option)], declared.choices[choice])
    return play.with_table(options=options), [
        Line("The table now plays with a different option.", changes=(change,))
    ]


def change_house_rules(
    play: AnyPlay, house_rules: HouseRules | None, options: dict[str, str]
) -> AnyOutcome:
    """Put the table under other house rules.

    `options` are the table's options under those rules.
    """
    old, new = (
        f"“{each.called}”" if each else "the edition’s"
        for each in (play.table.tabletop.house_rules, house_rules)
    )
    text = "The table’s house rules are brought up to date."
    line = (
        Line(text)
        if old == new
        else Line("The table now plays under other rules.", changes=(Change("Rules", old, new),))
    )
    return play.with_tabletop(house_rules=house_rules).with_table(options=options), [line]


def rename_table(play: AnyPlay, name: str) -> AnyOutcome:
    renamed = play.with_table(name=name.strip())
    change = Change("Name", play.table.called, renamed.table.called)
    return renamed, [Line("The table is renamed.", changes=(change,))]


def with_choice(
    rules: Rules, options: Mapping[str, str], option: str, choice: str
) -> dict[str, str]:
    if option not in rules.options or choice not in rules.options[option].choices:
        raise Refusal("This edition has no such option.")
    return {**rules.in_force(options), **options, option: choice}


MOVES: tuple[Move, ...] = (seat, unseat, choose_option, change_house_rules, rename_table, take_note)
