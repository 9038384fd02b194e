"""The tray's recent rolls, which this device keeps."""

from rules_py.saves.store import Store

RECENT_KEY = "setting/recent-rolls"
MAX_RECENT = 8


def recent_rolls(store: Store) -> dict[str, str]:
    """Each recent roll and its last total, newest first. A damaged record counts as empty."""
    match store.get(RECENT_KEY):
        case {"rolls": list(rolls)}:
            return {
                str(entry["expression"]): str(entry["total"])
                for entry in rolls[:MAX_RECENT]
                if isinstance(entry, dict) and entry.keys() >= {"expression", "total"}
            }
    return {}


def remember_roll(store: Store, expression: str, total: str) -> None:
    recent = recent_rolls(store)
    # A roll made again keeps its place, so that its button stays under the finger.
    if expression not in recent:
        recent = {expression: "", **recent}
    recent[expression] = total
    rolls = [{"expression": typed, "total": last} for typed, last in recent.items()]
    store.put(RECENT_KEY, {"rolls": rolls[:MAX_RECENT]})
