"""A guest's messages other than moves: whispers, and the pause."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.deliveries import whisper_log
from rules_py.live.messages import Intent
from rules_py.saves.whispers import Whisper, read_whispers
from rules_py.web.live import records
from rules_py.web.live.guest.joined_table import JoinedTable, joined
from rules_py.web.live.guest.kept_logs import KeptLogs
from rules_py.web.widget import Call, by_name


def whispers_of(call: Call, table: JoinedTable) -> list[Whisper]:
    """List this phone's whispers, oldest first. A whisper that is still being sent has no day."""
    scene = table.seated
    folder = KeptLogs(call.store, table.address).folder(whisper_log(scene.who))
    known = read_whispers(call.store.under(folder)) | scene.whispers
    unsent = (each.intent.name for each in table.visit.waiting if each.intent.kind == "whisper")
    return [*(known[number] for number in sorted(known)), *map(Whisper, unsent)]


def whisper_to_gm(call: Call, text: str, visit: str = "") -> None:
    if not text.strip():
        raise Refusal("Write the whisper first.")
    joined(call, visit).send(Intent(kind="whisper", name=text), can_wait=True)
    call.announce("Your whisper is on its way to the GM.")


def dismiss_card(call: Call, key: str, visit: str = "") -> None:
    table = joined(call, visit)
    table.keep_visit(replace(table.visit, cards=tuple(it for it in table.visit.cards if it != key)))


def pause_game(call: Call, visit: str = "") -> None:
    """Pause the game. This screen stops at once, even if the message never arrives."""
    table = joined(call, visit)
    if table.seated.closed:
        raise Refusal("The GM has closed the table, so there is nothing to pause.")
    table.keep_visit(replace(table.visit, pause=table.visit.pause or records.new_token()))
    call.reply.live = {"send": table.visit.ask(), "urgent": True}
    call.announce("The game is paused.")


def take_back_pause(call: Call, visit: str = "") -> None:
    table = joined(call, visit)
    table.keep_visit(replace(table.visit, pause=""))


ACTIONS = by_name(whisper_to_gm, dismiss_card, pause_game, take_back_pause)
