"""The actions that a guest's script calls, to hand in messages and get the next one to send."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.guest import Heard, Visit
from rules_py.live.limits import MAX_WAITING
from rules_py.live.messages import Intent, Wants
from rules_py.live.scene import Scene
from rules_py.shapes import Count
from rules_py.web.live import versions
from rules_py.web.live.guest import cards, fetching, own_character
from rules_py.web.live.guest.joined_table import JoinedTable, find_joined, joined
from rules_py.web.live.guest.kept_logs import KeptLogs
from rules_py.web.rendering import render_refusal
from rules_py.web.widget import Call, Context, by_name

ASKS_AFTER: dict[Heard, Wants] = {"gap": "the rest", "page": "the rest", "muddle": "whole"}
NEWS = {
    ("knocking", "in"): "The GM has let you in.",
    ("knocking", "outside"): "The GM did not let you in.",
    ("in", "outside"): "The GM has removed this device from the table. Your character stays here.",
    ("in", "expired"): "The GM has removed this device from the table. Your character stays here.",
}


def start_wire(call: Call, release: str, visit: str = "") -> None:
    """Give the script its keys.

    In every action of this module, `visit` is the table's address. A sheet must pass it, because
    the sheet's own address names a character.
    """
    table, release = find_joined(call, visit), f"{call.game_id} {release}"
    if table:
        table.keep_visit(replace(table.visit, release=release, clocks_compared=False))
    held = table and {
        "secret": table.visit.secret,
        "host": table.visit.host,
        "term": table.visit.term,
    }
    call.reply.live = held or {"over": True}


def follow_host(call: Call, host: str, term: Count, visit: str = "") -> None:
    """Follow the table to the device `host`. The script has already checked the deeds."""
    table = joined(call, visit)
    if term > table.visit.term:
        table.keep_visit(replace(table.visit, host=host, term=term, clocks_compared=False))


def exchange(
    call: Call, arrived: tuple[object, ...] = (), wants: Wants | None = None, visit: str = ""
) -> None:
    """Take in the `arrived` messages.

    Reply with a message to send if they need one, or on `wants`.
    """
    table = find_joined(call, visit)
    if table is None:
        call.reply.live = {"over": True}
        return
    before, had, heard, accepted = table.visit, table.scene, list[Heard](), list[int]()
    for text in arrived:
        after, news, scene = table.visit.hearing(call.edition, text, call.now)
        heard.append(news)
        if scene:
            accepted += _answers(call, table.visit, scene)
            _move_on(call, table, after, scene)
        else:
            table.visit = after
    is_shut = bool(
        table.scene and (table.scene.closed or table.scene.standing in ("expired", "deleted"))
    )
    if heard and heard[-1] in ASKS_AFTER:
        wants = ASKS_AFTER[heard[-1]]
    elif own_character.send_words(call, table) or _has_more_to_send(before, table.visit):
        wants = wants or "answer"
    elif not is_shut and ("roll call" in heard or _own(had) != _own(table.scene)):
        wants = wants or "nothing"  # so that the GM knows what this phone has received
    if table.visit != before:
        table.keep_visit(table.visit)
    call.reply.live = {
        "send": wants and table.visit.ask(wants),
        "heard": next((each for each in reversed(heard) if each != "nothing"), None),
        "waiting": [each.intent.number for each in table.visit.waiting],
        "pausing": bool(table.visit.pause),
        "errands": not is_shut and fetching.has_errands(table.visit, table.scene or Scene()),
        "accepted": accepted,
        "expects": wants not in (None, "nothing"),
        "shut": is_shut,
    }


def _own(scene: Scene | None) -> object:
    return scene and scene.characters.get(scene.who)


def _has_more_to_send(before: Visit, after: Visit) -> bool:
    """Whether a long queue has moved up. One message holds only its first intents."""
    return len(before.waiting) > max(len(after.waiting), MAX_WAITING)


def _answers(call: Call, visit: Visit, scene: Scene) -> list[int]:
    """Tell the player about each refused intent, and return the numbers of the accepted ones."""
    refused = {each.number: each for each in scene.refused}
    accepted = []
    for each in visit.waiting:
        number = each.intent.number
        if number in refused and each.intent.kind != "words":  # a clash has a card of its own
            _warn(call, Refusal(refused[number].message, refused[number].rule))
        elif number <= scene.done:
            call.view.update(each.then)
            accepted.append(number)
    return accepted


def _move_on(call: Call, table: JoinedTable, visit: Visit, scene: Scene) -> None:
    old = table.scene or Scene()
    if news := NEWS.get((old.standing, scene.standing)):
        call.announce(news) if scene.standing == "in" else _warn(call, Refusal(news))
    visit = own_character.with_words_taken(call, table.visit, visit, scene)
    if scene.unseated and not old.unseated:
        call.announce("The GM has taken your character from the table. You are only watching now.")
    if old.standing == scene.standing == "in":
        call.announce(" ".join(each.spoken() for each in scene.lines_from(old.journal_length)))
        if scene.journal_length < old.journal_length:  # the GM has gone back to an older table
            visit = replace(visit, agreed=None, kept_at="")
    if scene.journal_length != old.journal_length:
        visit = replace(visit, played_at=call.now)
    if scene.paused != old.paused and old.standing == scene.standing == "in":
        call.announce("The game is paused." if scene.paused else "The game carries on.")
    visit = KeptLogs(call.store, table.address).following(visit, scene)
    visit = cards.with_new_cards(call.edition.game, visit, old, scene)
    for key, card in cards.cards_of(call.edition.game, visit, scene).items():
        if key not in table.visit.cards and card.title not in call.announcement:
            call.announce(f"{card.title}. {card.text}")
    played = table.at_table.rules
    table.move_on(visit, scene)
    if table.at_table.rules != played:  # the player may be reading the book at this moment
        call.in_force.take_from(call.game_id, table.at_table)
    table.visit = versions.follow(call, visit, table.character())


def _warn(call: Call, refusal: Refusal) -> None:
    call.announce(refusal.message)
    call.reply.refusal = render_refusal(refusal, call)


def show_roll(call: Call, expression: str) -> None:
    joined(call).send(Intent(kind="roll", name=expression, faces=call.request.faces))


def show_bar(call: Call) -> Context:
    table = find_joined(call)
    if table is None:
        return {"name": ""}
    scene = table.scene or Scene()
    if scene.name:
        table.rule_the_page()
    if scene.who:
        call.store.expect(f"character/{scene.who}")
    return {
        "name": scene.name or "A live table",
        "address": f"{call.game_id}/join/#{call.route}",
        "role": "guest",
        "may_roll": bool(scene.who) and not scene.closed,
        "latest": scene.latest,
        "asking": len(table.visit.cards),
        "paused": scene.paused or bool(table.visit.pause),
        "may_pause": scene.standing == "in" and not scene.closed,
    }


ACTIONS = by_name(start_wire, follow_host, exchange, fetching.fetch, show_roll)
