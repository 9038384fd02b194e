"""What single rolls do."""

from typing import Annotated

from rules_py.editions import Edition
from rules_py.games.wizarding.odds import COUNTLESS, chapter_length, odds
from rules_py.measures import Figure
from rules_py.shapes import Between
from rules_py.words import counted, decimal, percent

Pool = Annotated[int, Between(1, 12)]
POOLS = (1, 2, 3)


def chapter(edition: Edition) -> Figure:
    lengths = {counted(pool, "die", "dice"): chapter_length(edition.rules, pool) for pool in POOLS}
    rolls = min(chapter_length(edition.rules, 2), COUNTLESS)
    answer = f"{decimal(rolls, places=2).removesuffix('.00')} rolls"
    return Figure("With two dice and no declared trouble, a Chapter takes", answer, lengths)


def trouble(edition: Edition, dice_rolled: Pool = 2) -> Figure:
    rules = edition.rules
    chances = {f"d{sides}": odds(rules, dice_rolled, sides).trouble for sides in rules.dice}
    lead = f"An action with {counted(dice_rolled, 'die', 'dice')} is trouble"
    return Figure(lead, _on_the_first(chances), chances)


def wild_magic(
    edition: Edition, dice_rolled: Pool = 2, level_of_the_caster: Annotated[int, Between(0, 50)] = 2
) -> Figure:
    rules = edition.rules
    chances = {
        f"d{it}": odds(rules, dice_rolled, it, level_of_the_caster).out_of_control
        for it in rules.dice
    }
    spell = f"a spell of {counted(dice_rolled, 'die', 'dice')}"
    lead = f"At {rules.confidence} {level_of_the_caster}, {spell} goes out of control"
    return Figure(lead, _on_the_first(chances), chances)


def _on_the_first(chances: dict[str, float]) -> str:
    die, chance = next(iter(chances.items()))
    return f"{percent(chance)} of the time on a {die}"
