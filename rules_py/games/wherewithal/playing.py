"""What the table, the sheet and the practice contests show of a game in play."""

from rules_py.errors import Refusal
from rules_py.games.wherewithal.contests import reroll_refusal
from rules_py.games.wherewithal.judging import winner
from rules_py.games.wherewithal.ladder import die_choices, one_better
from rules_py.games.wherewithal.limits import DiceCount, Die
from rules_py.games.wherewithal.lineup import UNNAMED, UNTRAINED, Entrant, Plan
from rules_py.games.wherewithal.odds import odds, reroll_odds
from rules_py.games.wherewithal.opponents import opponents, written_dice
from rules_py.games.wherewithal.planning import forecast
from rules_py.games.wherewithal.pool import pool_of
from rules_py.games.wherewithal.rules import Play
from rules_py.games.wherewithal.state import Character, Contest
from rules_py.games.wherewithal.telling import standing
from rules_py.shapes import Count
from rules_py.web.widget import Context


def show_play(
    play: Play,
    hero: str = "",
    descriptor: Count | None = None,
    against: Die | None = None,
    count: DiceCount = 1,
    payer: str = "",
    planning: bool = False,
    plan: Plan = (),
) -> Context:
    """`hero` is the character whose abilities are on show."""
    party, contest = play.party, play.table.contest
    shown = next((each for each in party if each.id == hero), party[0] if party else None)
    against = against or play.rules.contests.obstacle_die
    return {
        "hero": shown,
        "rolls": _rolls(play, shown, descriptor, against, count) if shown else None,
        "contest": _contest(play, contest, payer) if contest else None,
        "plan": _plan(play, plan) if planning and plan else None,
        "opponents": opponents(play),
        "written_dice": written_dice,
    }


def _rolls(
    play: Play, hero: Character, descriptor: int | None, against: int, count: int
) -> Context:
    """One button for each ability, and one for having none that fits."""
    rules, options = play.rules, play.table.options
    descriptor = descriptor if descriptor in hero.written_descriptors else None

    def button(at: int | None, label: str, die: int) -> Context:
        die = die if descriptor is None else one_better(rules, die, options)
        return {"at": at, "label": label, "die": die, "odds": odds(rules, [die], [against] * count)}

    buttons = [button(at, each.called, each.die) for at, each in enumerate(hero.abilities)]
    return {
        "buttons": [*buttons, button(None, UNTRAINED, rules.contests.untrained_die)],
        "descriptor": descriptor,
        "against": against,
        "count": count,
        "choices": die_choices(rules, options, [against, rules.contests.obstacle_die]),
    }


def _contest(play: Play, contest: Contest, payer: str) -> Context:
    """The open contest as its payer sees it. An onlooker sees each die's odds for its own side."""
    rules = play.rules
    payers = sorted(
        play.party, key=lambda each: (contest.side_of(each.id) is None, not pool_of(rules, each))
    )
    paying = next((each for each in payers if each.id == payer), payers[0] if payers else None)
    ours = contest.side_of(paying.id) if paying else None
    first = winner(contest.results)
    return {
        "stakes": contest.stakes,
        "standing": standing(contest),
        "dice": [each.die for side in contest.sides for each in side.dice],
        "payer": paying,
        "payers": {each.id: f"{each.called} ({pool_of(rules, each)})" for each in payers},
        "ours": None if ours is None else contest.sides[ours],
        "sides": [
            {
                "side": side,
                "winning": number == first,
                "tied": first is None and side.result == min(contest.results),
                "allowed": paying and not reroll_refusal(play, paying.id, number),
                "odds": [
                    reroll_odds(rules, contest, number, at, number if ours is None else ours)
                    for at in range(len(side.dice))
                ],
            }
            for number, side in enumerate(contest.sides)
        ],
    }


def _plan(play: Play, plan: Plan) -> Context:
    try:
        sides, problem = forecast(play, plan), None
    except Refusal as refusal:
        sides, problem = [], refusal
    entered = {each.who for side in plan for each in side if each.kind == "character"}
    picks = {
        "": "Choose…",
        **{f"character:{each.id}": each.called for each in play.party if each.id not in entered},
        "npc": "An NPC, made up now",
        "obstacle": "An obstacle, made up now",
        **{f"saved:{key}": each.name for key, each in opponents(play).items()},
    }
    return {
        "sides": [[_entrant(play, each) for each in side] for side in plan],
        "forecast": sides,
        "dice": [each.die for hand, _ in sides for each in hand.dice],
        "problem": problem,
        "picks": picks,
    }


def _entrant(play: Play, entrant: Entrant) -> Context:
    """`source` is the character or saved opponent behind an entrant, if it is still here."""
    character = play.characters.get(entrant.who) if entrant.kind == "character" else None
    saved = opponents(play).get(entrant.who) if entrant.kind == "saved" else None
    name = character.called if character else saved.name if saved else entrant.name.strip()
    many = character and len(entrant.abilities) >= play.rules.contests.many_dice
    abilities = enumerate(character.abilities if character else ())
    rolled = {str(at): each.called for at, each in abilities if at in entrant.abilities}
    return {
        "entrant": entrant,
        "improvable": {"": "The best die", **rolled},
        "name": name or UNNAMED.get(entrant.kind, "No longer here"),
        "source": character or saved,
        "many": many,
        "choices": die_choices(play.rules, play.table.options, entrant.dice),
    }
