"""What the Workshop shows of a change to Wherewithal."""

from rules_py.games.wherewithal.measures import contests, prices
from rules_py.measures import Measure

MEASURES = (
    Measure(
        id="best_builds",
        title="How often the best builds win",
        axis="Build",
        figure=prices.best_builds,
        beside=("creation.points", "sorcery", "options.sorcery", "options.prices", "options.dice"),
    ),
    Measure(
        id="point",
        title="What a point buys",
        axis="Step up to",
        figure=prices.point_values,
        beside=("dice",),
    ),
    Measure(
        id="cheap_dice",
        title="Many cheap dice, as a share of one good die’s price",
        axis="The good die",
        figure=prices.cheap_dice,
        beside=("dice",),
    ),
    Measure(
        id="ready_made",
        title="What the ready-made characters cost",
        axis="Character",
        unit="count",
        figure=prices.ready_made,
        beside=("creation.points", "sorcery", "options.sorcery", "options.prices", "dice"),
    ),
    Measure(
        id="reroll",
        title="What a re-roll is worth",
        axis="Your die",
        figure=contests.reroll,
        beside=("options.rerolls",),
    ),
    Measure(
        id="pool",
        title="How long a pool lasts, in contests",
        axis="Your die",
        unit="count",
        figure=contests.pool_lasts,
        beside=("pool", "contests.reroll_cost", "options.refreshment"),
    ),
    Measure(
        id="botches",
        title="The chance of a botch",
        axis="Your die",
        figure=contests.botches,
        beside=("contests.botch_multiple", "contests.obstacle_die"),
    ),
    Measure(
        id="help",
        title="What a descriptor and an advantage are worth",
        axis="Help",
        figure=contests.help_for_the_untrained,
        beside=("contests.descriptor_steps", "contests.advantage_die", "contests.untrained_die"),
    ),
)
