"""A declared roll, and what its outcome does."""

from rules_py.aims import ANYTHING
from rules_py.dice.notation.describe import in_notation
from rules_py.dice.roll import roll_among_others
from rules_py.errors import Refusal
from rules_py.games.kit import cites, rolling
from rules_py.games.kit.formulas import Values, expression
from rules_py.games.kit.moves.marking import marked
from rules_py.games.kit.rules import Band, KitPlay, Outcome, Roll
from rules_py.games.kit.values import values
from rules_py.journal import Line, faces_of
from rules_py.moves import Player, move
from rules_py.oracles.marks import without_marks
from rules_py.tabletop.decks import consult_at_table
from rules_py.words import signed, with_minus


@move(by=Player("who"), aimed_at=ANYTHING)
def make_roll(
    play: KitPlay, who: str, roll: str, stat: str = "", modifier: int = 0, edge: rolling.Edge = ""
) -> Outcome:
    """Make a declared roll, and do what its outcome says. `edge` is for (dis)advantage."""
    rules, character, rule = play.rules, play.seated(who), cites.of_roll(roll)
    declared = rolling.offered(rules, character).get(roll)
    if declared is None:
        raise Refusal(f"{character.called} does not have that roll.", rule)
    _check_choices(play, declared, stat, modifier, edge, rule)
    now = values(rules, character)
    now |= {rolling.STAT: now.get(stat, 0), rolling.MODIFIER: modifier}
    dice = rolling.thrown(declared, now, edge)
    rolled = roll_among_others(dice, play.roller)

    how = [f"{rules.named[stat]} {rules.written(stat, now[stat])}"] if stat else []
    how += [f"{rules.modifier.name} {signed(modifier)}"] if modifier else []
    how += [edge] if edge else []
    what = f"{declared} ({', '.join(how)})" if how else declared.name
    text = f"{character.called}, {what}: {with_minus(rolled.total)} on {in_notation(dice)}."
    if not declared.outcomes:
        return play, [
            Line(text, faces=faces_of(rolled), verdict=with_minus(rolled.total), rule=rule)
        ]
    band = rolling.outcome(rolling.spans(declared, now), rolled.total)
    text = f"{text} {without_marks(band.about)}".strip()
    line = Line(text, faces=faces_of(rolled), verdict=band.name, tone=band.tone, rule=rule)
    play, lines = _followed_through(play, who, band, now)
    return play, [line, *lines]


def _check_choices(
    play: KitPlay, roll: Roll, stat: str, modifier: int, edge: rolling.Edge, rule: str
) -> None:
    asked = play.rules.modifier
    if stat not in (rolling.stat_choices(play.rules, roll) or ("",)):
        raise Refusal(f"Choose one of the stats that {roll} is rolled with.", rule)
    if modifier and not roll.modifier:
        raise Refusal(f"{asked.name} does not apply to {roll}. Set it back to 0.", rule)
    if not asked.least <= modifier <= asked.most:
        raise Refusal(
            f"{asked.name} goes from {signed(asked.least)} to {signed(asked.most)}.", rule
        )
    if edge not in rolling.edges(roll):
        raise Refusal(f"{roll} cannot be rolled with {edge}.", rule)


def _followed_through(play: KitPlay, who: str, band: Band, now: Values) -> Outcome:
    roller = play.roller.topped_up()  # someone with real dice cannot know that more are needed
    lines = []
    for key, formula in (band.mark | band.tick).items():
        boxes = roll_among_others(expression(formula, now), roller).total
        if play.on_sheet and key not in play.rules.tracks:
            verb = "tick" if key in play.rules.clocks else "mark"
            todo = f"{verb} {boxes}" if boxes >= 0 else f"clear {-boxes}"
            lines.append(Line(f"Tell the GM: {todo} on {play.rules.named[key]}."))
        else:
            play, said = marked(play, key, boxes, who)
            lines += said
    if band.roll_on:
        usual = play.rules.oracles[band.roll_on].usual_modifier
        play, answer = consult_at_table(play, band.roll_on, roller, modifier=usual)
        lines.append(Line(answer.line.text))
    return play, lines
