"""A player's notebook.

It is not part of the character, so only a backup takes it off the device.
"""

from rules_py.errors import Refusal
from rules_py.limits import MAX_NOTEBOOK
from rules_py.saves.documents import is_id
from rules_py.saves.formats import FORMAT
from rules_py.web.widget import Call


def notebook_of(call: Call, who: str) -> str:
    body = call.store.get(f"notebook/{who}")
    return str(body.get("text", "")) if isinstance(body, dict) else ""


def write_notebook(call: Call, who: str) -> None:
    """Store a notebook.

    `text` is read from `call.args`, because decoding would limit its length.
    """
    text = str(call.args.get("text", ""))
    if not is_id(who):
        raise Refusal("That character is no longer on this device.")
    if len(text) > MAX_NOTEBOOK:
        raise Refusal(f"A notebook holds up to {MAX_NOTEBOOK:,} characters.")
    call.store.put(f"notebook/{who}", {"format": FORMAT, "text": text} if text else None)
