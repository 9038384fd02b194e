"""A contest in words, for the journal."""

from rules_py.games.wherewithal.cites import Rule
from rules_py.games.wherewithal.rolling import winner
from rules_py.games.wherewithal.state import Contest, Side
from rules_py.journal import Change, Face, Line, Tone
from rules_py.words import series

# A verdict and its tone for each fate of the players' side: while open, then once settled.
VERDICTS: dict[str, tuple[str, str, Tone]] = {
    "win": ("Ahead", "Win", "good"),
    "costly_win": ("Ahead, with a botch", "Win, with a penalty", "mixed"),
    "tie": ("Tied", "Tie", "mixed"),
    "costly_tie": ("Tied, with a botch", "Tie, with a penalty", "bad"),
    "lose": ("Behind", "Loss", "bad"),
    "costly_lose": ("Behind, with a botch", "Loss, with a penalty", "bad"),
    "neutral": ("Rolled", "Settled", "plain"),
}


def rolled_line(contest: Contest) -> Line:
    entries = " against ".join(_with_labels(side) for side in contest.sides)
    return standing_line(contest, f"{entries}.", faces=_faces(contest))


def standing_line(
    contest: Contest,
    opening: str,
    before: Contest | None = None,
    faces: tuple[Face, ...] = (),
    changes: tuple[Change, ...] = (),
) -> Line:
    """Write `opening`, then how an open contest stands, and any new botch since `before`."""
    fresh = [
        side
        for at, side in enumerate(contest.sides)
        if side.botched and not (before and before.sides[at].botched)
    ]
    botched = "".join(f" A botch for {side.name}." for side in fresh)
    verdict, tone = verdict_so_far(contest)
    text = f"{opening} {standing(contest)}{botched}"
    return Line(text, faces=faces, changes=changes, rule=_rule(contest), verdict=verdict, tone=tone)


def is_standing(line: Line) -> bool:
    """Whether a line says how an open contest stands, as its card does too."""
    return any(line.verdict == so_far for so_far, _, _ in VERDICTS.values())


def verdict_so_far(contest: Contest, side: int | None = None) -> tuple[str, Tone]:
    """How an open contest stands for `side`, or else for the characters."""
    verdict, _, tone = VERDICTS[_fate(contest, side)]
    return verdict, tone


def standing(contest: Contest) -> str:
    results = contest.results
    if (first := winner(results)) is None:
        return f"Nobody is winning: the lowest dice tie at {min(results)}."
    return f"Winning so far: {contest.sides[first].name}, {_score(contest)}."


def settled_line(contest: Contest) -> Line:
    if (first := winner(contest.results)) is None:
        text = f"A tie at {min(contest.results)}: nobody gets their way."
    else:
        text = f"The contest goes to {contest.sides[first].name}, {_score(contest)}."
    if botched := [side for side in contest.sides if side.botched]:
        first_botcher, *others = (side.name for side in botched)
        text += f" Something extra goes wrong for {first_botcher}."
        text += "".join(f" Something goes wrong for {name} too." for name in others)
    _, verdict, tone = VERDICTS[_fate(contest)]
    return Line(text, rule=_rule(contest), verdict=verdict, tone=tone)


def _fate(contest: Contest, number: int | None = None) -> str:
    """Name a side's fate.

    By default that is the characters' side, or neutral if they are on several.
    """
    results, first = contest.results, winner(contest.results)
    played = [at for at, side in enumerate(contest.sides) if side.characters]
    ours = played if number is None else [number]
    if len(ours) != 1:
        return "tie" if first is None else "neutral"
    side = contest.sides[ours[0]]
    fate = "win" if first == ours[0] else "tie" if side.result == min(results) else "lose"
    return f"costly_{fate}" if side.botched else fate


def _rule(contest: Contest) -> Rule:
    first = winner(contest.results)
    if first is not None and contest.sides[first].botched:
        return Rule.BOTCH_STAYS
    if any(side.botched for side in contest.sides):
        return Rule.BOTCH
    return Rule.TIE if first is None else Rule.LOWEST_WINS


def _faces(contest: Contest) -> tuple[Face, ...]:
    lowest, tied = min(contest.results), winner(contest.results) is None

    def face(side: Side, die: int, value: int) -> Face:
        if value == lowest:
            return Face(die, value, "mixed", "tie") if tied else Face(die, value, "good", "lowest")
        if side.botched and value == side.result:
            return Face(die, value, "bad", "botch")
        return Face(die, value)

    return tuple(face(side, each.die, each.face) for side in contest.sides for each in side.dice)


def _score(contest: Contest) -> str:
    lowest, *others = sorted(contest.results)
    return f"whose {lowest} beats {series(others)}"


def _with_labels(side: Side) -> str:
    labels = ", ".join(each.label for each in side.dice if each.label)
    return f"{side.name} ({labels})" if labels else side.name
