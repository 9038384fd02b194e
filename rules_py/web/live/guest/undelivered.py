"""Words and queued moves that the table did not take. They stay on their player's phone."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.guest import Waiting
from rules_py.web.live.guest.joined_table import JoinedTable, joined
from rules_py.web.widget import Call, by_name


def send_again(call: Call, visit: str, number: int) -> None:
    """Send refused words again as if just typed, over whatever the table now has in that place."""
    table = joined(call, visit)
    wish = _taken(table, number)
    call.request = replace(
        call.request, typed_in=wish.intent.typed_in, label=wish.label, words=wish.words, sight={}
    )
    table.make(wish.intent.name, wish.intent.args)
    call.reply.intent = None
    call.announce("It is on its way again.")


def throw_away(call: Call, visit: str, number: int) -> None:
    _taken(joined(call, visit), number)
    call.announce("It is gone from this phone.")


def _taken(table: JoinedTable, number: int) -> Waiting:
    kept = table.visit.undelivered
    wish = next((each for each in kept if each.intent.number == number), None)
    if wish is None:
        raise Refusal("You have dealt with that already.")
    table.keep_visit(replace(table.visit, undelivered=tuple(it for it in kept if it != wish)))
    return wish


ACTIONS = by_name(send_again, throw_away)
