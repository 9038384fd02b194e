"""The rolls that a player has named in the dice tray, which go into backups."""

from collections.abc import Mapping

from rules_py.saves.store import Store

KEY = "setting/kept-rolls"


def kept_rolls(store: Store) -> dict[str, str]:
    """Each roll's notation by its name, oldest first. A damaged record counts as empty."""
    match store.get(KEY):
        case {"rolls": list(rolls)}:
            return {
                str(entry["name"]): str(entry["expression"])
                for entry in rolls
                if isinstance(entry, dict) and entry.keys() >= {"name", "expression"}
            }
    return {}


def store_kept_rolls(store: Store, kept: Mapping[str, str]) -> None:
    rolls = [{"name": name, "expression": expression} for name, expression in kept.items()]
    store.put(KEY, {"rolls": rolls})
