"""A suggestion is a surprise or a ready-made character that a player has only looked at.

The builder erases a suggestion when the player takes another, so that browsing leaves no clutter.
Any other use makes it an ordinary character.
"""

from rules_py.saves import dossiers
from rules_py.saves.documents import Document
from rules_py.web.widget import Call

# Both must name a character before it is erased. Another tab can clear the record, and the view's
# copy ends when the builder's page is left.
RECORD = "setting/suggested"
IN_VIEW = "suggested"


def suggest(call: Call, character: Document) -> None:
    call.store.put(RECORD, character.value.id)
    call.view[IN_VIEW] = character.body


def adopt(call: Call, who: str) -> None:
    """Keep a suggested character for good, because it has been shared, printed or played."""
    if call.store.get(RECORD) == who:
        call.store.delete(RECORD)


def erase_if_unused(call: Call, character: Document) -> None:
    who = character.value.id
    is_untouched = call.view.get(IN_VIEW) == character.body and call.store.get(RECORD) == who
    if is_untouched and not call.shelf.is_in_play(character):
        dossiers.remove(call.store, who)
