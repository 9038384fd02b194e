"""What is written behind a curtain. None of these moves leaves a line in the journal."""

from collections.abc import Sequence

from rules_py.errors import Refusal
from rules_py.games.wizarding.cites import Rule
from rules_py.games.wizarding.play import Outcome, WizardingPlay, seat, with_seat
from rules_py.games.wizarding.state import Lead, Mystery


def note_things(play: WizardingPlay, who: str, things: tuple[str, ...] = ()) -> Outcome:
    play.seated(who)
    noted = tuple(each.strip() for each in things if each.strip())
    if noted == seat(play, who).things:
        return play, []
    if play.table.session_over:
        raise Refusal("They cannot change once the guessing has begun.", Rule.THREE_THINGS)
    if len(noted) > (most := play.rules.xp.things):
        raise Refusal(f"A player notes {most} things, and no more.", Rule.THREE_THINGS)
    return with_seat(play, who, things=noted), []


def write_mystery(
    play: WizardingPlay,
    title: str = "",
    hook: str = "",
    truth: str = "",
    clues: tuple[str, ...] = (),
    found: tuple[int, ...] = (),
    suspects: tuple[str, ...] = (),
    cleared: tuple[int, ...] = (),
    plans: dict[int, str] | None = None,
) -> Outcome:
    """`found` and `cleared` are positions in `clues` and `suspects`. Blank entries are dropped."""
    merged = {**play.table.mystery.plans, **(plans or {})}
    mystery = Mystery(
        title=title.strip(),
        hook=hook.strip(),
        truth=truth.strip(),
        clues=_leads(clues, found),
        suspects=_leads(suspects, cleared),
        plans={number: plan.strip() for number, plan in merged.items() if plan.strip()},
    )
    return play.with_table(mystery=mystery), []


def replace_mystery(play: WizardingPlay, ready_made: bool) -> Outcome:
    return play.with_table(mystery=play.rules.samples.mystery if ready_made else Mystery()), []


def _leads(texts: Sequence[str], settled: Sequence[int]) -> tuple[Lead, ...]:
    return tuple(
        Lead(text=text.strip(), settled=at in settled)
        for at, text in enumerate(texts)
        if text.strip()
    )
