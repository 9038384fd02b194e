"""A player's notebook. It is no part of their character, so no table, link or file gets it."""

from rules_py.errors import Refusal
from rules_py.limits import MAX_NOTEBOOK
from rules_py.saves.documents import is_id
from rules_py.saves.formats import FORMAT
from rules_py.web.widget import Call


def notebook_of(call: Call, who: str) -> str:
    body = call.store.get(f"notebook/{who}")
    return str(body.get("text", "")) if isinstance(body, dict) else ""


def write_notebook(call: Call, who: str) -> None:
    """Its `text` may be longer than any other, so it is not decoded as they are."""
    text = str(call.args.get("text", ""))
    if not is_id(who):
        raise Refusal("That character is no longer on this device.")
    if len(text) > MAX_NOTEBOOK:
        raise Refusal(f"A notebook holds up to {MAX_NOTEBOOK:,} characters.")
    call.store.put(f"notebook/{who}", {"format": FORMAT, "text": text} if text else None)
