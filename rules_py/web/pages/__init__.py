"""The widgets that belong to no one game."""

# Each widget's module, which is imported when first used and exports it as `WIDGET`.
MODULES = {
    "roll": "dice_tray",
    "odds": "dice_odds",
    "oracle": "oracle",
    "characters": "characters",
    "continue": "home",
}
# Those that every game has, from the Workshop's code. A hyphen keeps them clear of a game's own.
WORKSHOP_WIDGETS = ("rules-workshop", "rules-printer")
