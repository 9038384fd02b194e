"""What the Workshop shows of a change to Wizarding."""

from rules_py.games.wizarding.measures import builds, rolls, story
from rules_py.measures import Measure, Simulation

MEASURES = (
    Measure(
        id="chapter",
        title="Rolls in a Chapter, by the dice alone",
        axis="Pool",
        unit="count",
        figure=rolls.chapter,
        beside=("trouble_on", "dice"),
    ),
    Measure(
        id="pace",
        title="Evenings in a Chapter and a Book",
        axis="Span",
        unit="count",
        figure=story.pace,
        beside=("options.wild_trouble",),
    ),
    Measure(
        id="trouble",
        title="The chance of trouble",
        axis="Die",
        figure=rolls.trouble,
        beside=("trouble_face",),
    ),
    Measure(
        id="wild_magic",
        title="The chance of wild magic",
        axis="Die",
        figure=rolls.wild_magic,
        beside=("out_of_control_by",),
    ),
    Simulation(
        id="endings",
        title="How often each ending comes",
        axis="Ending",
        trial=story.play_a_book,
        lead="A Chapter has the balanced ending",
        details=story.ASSUMPTIONS,
        beside=("options.balanced_means",),
    ),
    Measure(
        id="abilities",
        title="Strong and weak starting Abilities, by their trouble",
        axis="Levels",
        figure=builds.abilities,
        beside=("creation.abilities",),
    ),
    Measure(
        id="colors",
        title="Starting Colors that can and cannot cast",
        axis="Ways to share the points",
        figure=builds.colors,
        beside=("creation.colors", "options.black_at_creation"),
    ),
    Measure(
        id="growth",
        title="Sessions that a raise takes",
        axis="Raise",
        unit="count",
        figure=builds.growth,
        beside=("xp",),
    ),
)
