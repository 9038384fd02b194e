"""The open contest, as the one who pays for re-rolls sees it."""

from rules_py.games.wherewithal.contest_lines import standing, verdict_so_far
from rules_py.games.wherewithal.odds import reroll_odds
from rules_py.games.wherewithal.pool import pool_of
from rules_py.games.wherewithal.rolling import can_reroll, reroll_refusal, winner
from rules_py.games.wherewithal.rules import WherewithalPlay
from rules_py.games.wherewithal.state import Contest, Hero
from rules_py.web.widget import Context

# Past this many dice, each is a small tile and not a row.
MOST_ROWS = 6


def chosen_payer(play: WherewithalPlay, payer: str) -> Hero | None:
    """Return the payer whom the GM chose, or else the first character in the contest.

    Pools play no part, so that nobody is charged because another has run out.
    """
    contest, party = play.table.contest, {each.id: each for each in play.party}
    entered = [who for side in contest.sides for who in side.characters] if contest else []
    if payer not in party:
        payer = next(iter(entered or (party if len(party) == 1 else ())), "")
    return party.get(payer)


def show_contest(play: WherewithalPlay, payer: Hero | None) -> Context | None:
    """Show the open contest, with odds for the payer's side.

    An onlooker gets each die's own side.
    """
    if (contest := play.table.contest) is None:
        return None
    ours = contest.side_of(payer.id) if payer else None
    verdict, tone = verdict_so_far(contest, None if play.actor.is_gm else ours)
    dice = [each.die for side in contest.sides for each in side.dice]
    able = can_reroll(play)
    return {
        "stakes": contest.stakes,
        "verdict": verdict,
        "tone": tone,
        "standing": standing(contest),
        "dice": dice,
        "crowded": len(dice) > MOST_ROWS,
        "payer": payer,
        "can_pay": payer in able,
        "why_not": reroll_refusal(play, payer.id, ours or 0) if payer else None,
        "payers": _payers(play, contest, payer),
        "ours": None if ours is None else contest.sides[ours],
        "sides": [_side(play, contest, at, payer, ours) for at in range(len(contest.sides))],
        "passed": [each for each in play.party if each.id in play.table.passed],
        "deciding": [
            each
            for each in able
            if each.id not in play.table.passed and contest.side_of(each.id) is not None
        ],
    }


def _payers(play: WherewithalPlay, contest: Contest, payer: Hero | None) -> dict[str, str]:
    """The menu of who may pay. A player has none, and nor has a party of one."""
    if not play.actor.is_gm or (payer and len(play.party) == 1):
        return {}
    party = sorted(play.party, key=lambda each: contest.side_of(each.id) is None)
    names = {each.id: f"{each.called} ({pool_of(play.rules, each)})" for each in party}
    return names if payer else {"": "Choose…", **names}


def _side(
    play: WherewithalPlay, contest: Contest, number: int, payer: Hero | None, ours: int | None
) -> Context:
    side, first = contest.sides[number], winner(contest.results)
    return {
        "side": side,
        "winning": number == first,
        "tied": first is None and side.result == min(contest.results),
        "allowed": payer is not None and not reroll_refusal(play, payer.id, number),
        "odds": [
            reroll_odds(play.rules, contest, number, at, number if ours is None else ours)
            for at in range(len(side.dice))
        ],
    }
