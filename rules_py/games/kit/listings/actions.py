"""The book's rules for each roll and action, and its bestiary."""

from collections.abc import Iterator

from rules_py.games.kit import cites
from rules_py.games.kit.listings.markdown import SAY, bullets, led_by, one_line, paragraphs, row
from rules_py.games.kit.model.actions import Action, StatBlock
from rules_py.games.kit.model.game import Model
from rules_py.games.kit.wording.actions import ActionWords
from rules_py.games.kit.wording.fields import block_in_words
from rules_py.listings import Entry, Listing

_WHO = {
    "npc": "Only NPCs do this.",
    "anyone": "NPCs do this too.",
    "gm": "The GM does this.",
    "rules": "Other rules set this off.",
}


def entries(model: Model, group: str) -> dict[str, Entry]:
    actions = (each for each in model.actions.values() if each.group == group)
    return {cites.of_roll(each.id): _action(model, each) for each in actions}


def bestiary(model: Model) -> Iterator[Listing]:
    if not model.bestiary:
        return
    chapter, text = ("bestiary", model.rules.bestiary.name), ""
    rolls = (it for each in model.bestiary.values() for it in each.actions.values())
    if usual := next((each for each in rolls if each.is_usual), None):
        tell = ActionWords(model, usual, SAY)
        does = one_line(tell.steps(usual.steps), tell.edges())
        text = does and f"Each roll below does this, unless it has a rule of its own. {does}"
    blocks = {cites.of_npc(key): _stat_block(model, each) for key, each in model.bestiary.items()}
    intro = f"At a table, the GM taps **{SAY.label(chapter[1])}** to bring these in."
    yield Listing(chapter, "find_a_stat_block", "Find one", intro, widget="bestiary")
    yield Listing(chapter, cites.BESTIARY, "Stat blocks", text, blocks)


def _action(model: Model, action: Action) -> Entry:
    tell = ActionWords(model, action, SAY)
    outcomes = [
        one_line(f"**{tell.when(it)}: {SAY.label(it.name)}.**", it.about, tell.steps(it.steps))
        for it in action.outcomes.values()
    ]
    after = [row(each, tell.option(each)) for each in action.after.values()]
    always = tell.steps(action.steps)
    always = f"Whatever the outcome: {always}" if always and outcomes else always
    text = paragraphs(
        action.about,
        one_line("" if action.group == "npcs" else _WHO.get(action.by, ""), tell.procedure()),
        bullets(outcomes),
        "Once the dice have fallen, you may choose:" if after else "",
        bullets(after),
        always,
    )
    dice = f"{tell.dice()}." if action.ways else ""
    brief = one_line(dice, tell.paying(), *outcomes, *after, always)
    return Entry(action.name, text, brief or action.about)


def _stat_block(model: Model, block: StatBlock) -> Entry:
    """Players read the book, so it leaves the secret out."""
    numbers = ", ".join(block_in_words(model, block, SAY))
    own = (each for each in block.actions.values() if not each.is_usual)
    rolls = (f"{led_by(each.name)} {_action(model, each).text}" for each in own)
    return Entry(block.name, paragraphs(f"**{numbers}.**", block.about, *rolls), f"{numbers}.")
