"""The parts of the book that are written from the rules, in Markdown."""

from collections.abc import Iterable, Iterator, Mapping

from rules_py.games.kit import cites, wording
from rules_py.games.kit.catalogue import PAGE, effects
from rules_py.games.kit.rolling import stat_choices
from rules_py.games.kit.rules import (
    Advance,
    Band,
    Clock,
    Item,
    KitRules,
    PickList,
    Playbook,
    Roll,
    Track,
)
from rules_py.listings import Entry, Listing
from rules_py.rules import Named
from rules_py.words import series

MAKING = ("making", "Making a character")
ROLLS = ("rolls", "Rolls")
ODDS = ("odds", "Odds")


def listings(rules: KitRules) -> Iterator[Listing]:
    if rules.playbooks:
        entries = {
            cites.of_playbook(key): _playbook(rules, it) for key, it in rules.playbooks.items()
        }
        yield Listing(
            MAKING, cites.PLAYBOOKS, f"Your {rules.playbook_name}", "Choose one.", entries
        )
    if numbers := dict(_numbers(rules)):
        yield Listing(MAKING, "about_numbers", "Your numbers", entries=numbers)
    if rules.lists:
        entries = {
            cites.of_list(key): Entry(it.name, _list(rules, it), _how_many(it))
            for key, it in rules.lists.items()
        }
        yield Listing(MAKING, "about_lists", "Your choices", entries=entries)
    if rules.rolls:
        entries = {cites.of_roll(key): _roll(rules, it) for key, it in rules.rolls.items()}
        yield Listing(ROLLS, "about_rolls", "What you can roll", entries=entries)
    rows = [_row(it, f"It has {it.size} ticks.", _at_the_end(it)) for it in rules.clocks.values()]
    rows += [_track(rules, it) for it in rules.shared_tracks.values()]
    if rows:
        yield Listing(ROLLS, "about_clocks", "What the table shares", "\n".join(rows))
    if rules.gear.items:
        yield _gear(rules)
    if any(roll.outcomes for roll in rules.rolls.values()):
        yield Listing(ODDS, "odds_of_a_roll", "Any one roll", widget="chances")
        yield Listing(ODDS, "odds_of_each_roll", "Each roll at a glance", figure="roll_charts")


def _numbers(rules: KitRules) -> Iterator[tuple[str, Entry]]:
    if rules.stats or rules.numbers or rules.derived:
        how = wording.how_stats_are_set(rules)
        rows = [
            _row(it, f"It starts at {rules.written(key, it.start)}." if it.start else "")
            for key, it in (rules.stats | rules.numbers).items()
        ]
        rows += [
            _row(it, f"It is {wording.in_words(rules, it.formula)}.")
            for it in rules.derived.values()
        ]
        yield (
            cites.STATS,
            Entry("Stats", _paragraphs(how, "\n".join(rows)), how or _names(rules.stats)),
        )
    if rules.tracks:
        text = "\n".join(_track(rules, each) for each in rules.tracks.values())
        yield cites.TRACKS, Entry("Tracks", text, _names(rules.tracks))
    if rules.conditions:
        text = _items(rules, rules.conditions.values())
        yield cites.CONDITIONS, Entry("Conditions", text, _names(rules.conditions))
    if rules.advances:
        text = "\n".join(_advance(rules, each) for each in rules.advances.values())
        yield cites.ADVANCES, Entry("Advances", text, _names(rules.advances))


def _playbook(rules: KitRules, playbook: Playbook) -> Entry:
    starts = [f"{rules.named[key]} {rules.written(key, it)}" for key, it in playbook.start.items()]
    starts += [rules.gear.items[key].name for key in playbook.gear]
    start = f"You start with {series(starts)}." if starts else ""
    lists = (f"**{each}.** {_list(rules, each)}" for each in playbook.lists.values())
    return Entry(playbook.name, _paragraphs(playbook.about, start, *lists), playbook.about or start)


def _roll(rules: KitRules, roll: Roll) -> Entry:
    def dice(formula: str, said: str = "") -> str:
        # Only a roll with no names in it can be tapped and rolled as written.
        text = said or wording.in_words(rules, formula)
        return f'<b class="no-dice">{text}</b>' if said or "@" in formula else text

    said = [f"Roll {dice(roll.dice, roll.in_words)}."]
    if choices := stat_choices(rules, roll):
        said.append(f"The stat is {series((rules.named[key] for key in choices), 'or')}.")
    if roll.modifier:
        said.append(f"{rules.modifier.name} applies.")
    others = {
        "With advantage": roll.advantage,
        "With disadvantage": roll.disadvantage,
        "With no dice": roll.without_dice,
    }
    said += [f"{when}, roll {dice(formula)}." for when, formula in others.items() if formula]
    outcomes = (_outcome(rules, band) for band in roll.outcomes.values())
    bands = " ".join(f"{wording.totals(rules, it)}: {it}." for it in roll.outcomes.values())
    brief = f"{wording.dice_of(rules, roll)}. {bands}".strip()
    return Entry(roll.name, _paragraphs(roll.about, " ".join(said), "\n".join(outcomes)), brief)


def _outcome(rules: KitRules, band: Band) -> str:
    totals, follows = wording.totals(rules, band), wording.consequences(rules, band)
    return f"- **{totals}: {band}.** {band.about} {follows}"


def _gear(rules: KitRules) -> Listing:
    gear = rules.gear
    limit = (
        f"{gear.load_name} may come to {wording.in_words(rules, gear.limit)} at most."
        if gear.limit
        else ""
    )
    rows = "\n".join(
        _row(it, _effects(rules, it), f"{gear.load_name} {it.load}." if gear.limit else "")
        for it in gear.items.values()
    )
    entry = Entry(f"All {gear.name}", rows, limit or _names(gear.items))
    widget = "catalogue" if len(gear.items) > PAGE else ""
    return Listing(
        ("gear", gear.name), cites.GEAR, "What you carry", limit, {"all_gear": entry}, widget=widget
    )


def _track(rules: KitRules, track: Track) -> str:
    size = wording.in_words(rules, track.size)
    said = f"It counts down from {size}." if track.counts_down else f"It counts up to {size}."
    return _row(track, said, _at_the_end(track))


def _at_the_end(it: Track | Clock) -> str:
    return it.at_the_end and f"At the end: {it.at_the_end}"


def _advance(rules: KitRules, advance: Advance) -> str:
    if advance.raises:
        first = advance.raises[0]
        cap = "" if advance.most is None else f", up to {rules.written(first, advance.most)}"
        gain = f"Add 1 to {series((rules.named[key] for key in advance.raises), 'or')}{cap}."
    else:
        names = dict.fromkeys(it.name for key, it in rules.every_list() if key == advance.pick_from)
        gain = f"Pick one more from {series(names, 'or')}."
    price = f"Price in {rules.named[advance.paid_with]}: {wording.in_words(rules, advance.price)}."
    return _row(advance, gain, price)


def _list(rules: KitRules, listed: PickList) -> str:
    return _paragraphs(f"{listed.about} {_how_many(listed)}", _items(rules, listed.items.values()))


def _how_many(listed: PickList) -> str:
    return f"Pick {listed.pick}." if listed.pick else "You start with none."


def _items(rules: KitRules, items: Iterable[Item]) -> str:
    return "\n".join(_row(each, _effects(rules, each)) for each in items)


def _effects(rules: KitRules, item: Item) -> str:
    return f"({said})" if (said := effects(rules, item)) else ""


def _row(named: Named, *more: str) -> str:
    return " ".join(" ".join((f"- **{named}.**", named.about, *more)).split())


def _names(entries: Mapping[str, Named]) -> str:
    return f"{series(list(entries.values())[:PAGE])}."


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())
