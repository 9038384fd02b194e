"""The keys of live play's records, for the code that runs before live play is fetched."""

from rules_py.errors import Refusal
from rules_py.saves.store import Store

# These folders hold private keys, so no file, link or copy includes them.
HOSTED = "live/host/"
JOINED = "live/guest/"
# An address such as `table/#move.<host>.<token>` takes a table over from another device.
MOVE = "move."


def refuse_if_moved(store: Store, table: str) -> None:
    match store.get(HOSTED + table):
        case {"handover": {"stage": "sending"}}:
            raise Refusal("This table is moving to another device. Wait, or cancel the move.")
        case {"handover": {"stage": "signed" | "done"}}:
            raise Refusal(
                "This table has moved to another device, so this copy is only for reading."
            )
