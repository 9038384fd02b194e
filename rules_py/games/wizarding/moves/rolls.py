"""Ordinary actions and spells."""

from rules_py.errors import Refusal
from rules_py.games.wizarding.aims import the_moment
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.clock import die
from rules_py.games.wizarding.levels import confidence, level, spell
from rules_py.games.wizarding.moves.story import play_on
from rules_py.games.wizarding.rolling import roll
from rules_py.games.wizarding.rules import Outcome, WizardingPlay
from rules_py.games.wizarding.state import LastRoll, WildSpell
from rules_py.journal import Line
from rules_py.moves import Player, move


@move(by=Player("who"), aimed_at=the_moment)
def roll_action(play: WizardingPlay, who: str, ability: str) -> Outcome:
    play, lines = play_on(play, who)
    rules, character = play.rules, play.seated(who)
    if ability not in rules.abilities:
        raise Refusal("An ordinary action rolls one of the Abilities.", Rule.ORDINARY_ACTIONS)
    rolled = roll(rules, play.roller, level(rules, character, ability), die(play))
    line = rolled.line(f"{character.called} rolls {rules.abilities[ability]}")
    return _after_roll(play, who, rolled.trouble), [*lines, line]


@move(by=Player("who"), aimed_at=the_moment)
def cast_spell(
    play: WizardingPlay, who: str, target: str, intent: str, supervised: bool = False
) -> Outcome:
    play, lines = play_on(play, who)
    rules, character = play.rules, play.seated(who)
    targets, intents = rules.side("target"), rules.side("intent")
    if target not in targets or intent not in intents:
        first, second = (" or ".join(map(str, side.values())) for side in (targets, intents))
        raise Refusal(f"A spell joins {first} magic to {second} magic.", Rule.SPELLS)
    cast = spell(rules, character, target, intent)
    what = f"{character.called} casts {cast.name}"
    if supervised:
        text = f"{what} under a teacher’s eye, with no roll."
        return _after_roll(play, who, trouble=False), [
            *lines,
            Line(text, verdict="Success", tone="good", rule=Rule.SUPERVISED_MAGIC),
        ]
    nerve, option = confidence(rules, character), play.chosen("wild_trouble")
    rolled = roll(rules, play.roller, cast.pool, die(play), nerve, option)
    if rolled.wild:
        colors = (target, intent)
        wild = WildSpell(
            who=who,
            counts=rolled.counts,
            colors=colors,
            wild_dice=rolled.wild,
            occasion=play.occasion,
        )
        play = play.with_table(wild=wild)
    return _after_roll(play, who, rolled.trouble), [*lines, rolled.line(what)]


def _after_roll(play: WizardingPlay, who: str, trouble: bool) -> WizardingPlay:
    play = play.with_table(last_roll=LastRoll(who=who, occasion=play.occasion))
    return play.with_table(owed=who, trouble=play.occasion) if trouble else play
