"""What the script on a guest's device calls: messages in, a message out."""

from dataclasses import replace

from rules_py.errors import Refusal
from rules_py.live.guest import Heard, Visit
from rules_py.live.messages import Intent, Wants
from rules_py.live.scene import Scene
from rules_py.web.live import records, versions
from rules_py.web.live.joined_table import JoinedTable, find_joined, joined
from rules_py.web.rendering import render_refusal
from rules_py.web.widget import Call, Context

NEWS = {
    ("knocking", "in"): "The GM has let you in.",
    ("knocking", "outside"): "The GM did not let you in.",
    ("in", "outside"): "The GM has removed this device from the table. Your character stays here.",
    ("in", "expired"): "The GM has removed this device from the table. Your character stays here.",
}


def start_wire(call: Call, release: str) -> None:
    visit, release = records.load(call, Visit), f"{call.game_id} {release}"
    if visit and visit.release != release:
        records.save(call, replace(visit, release=release))
    call.reply.live = {"secret": visit.secret} if visit else {"over": True}


def exchange(call: Call, arrived: tuple[object, ...] = (), wants: Wants | None = None) -> None:
    """Take in what has `arrived`. There is a message to send if it calls for one, or `wants`."""
    table = find_joined(call)
    if table is None:
        call.reply.live = {"over": True}
        return
    before, heard, accepted = table.visit, list[Heard](), list[int]()
    for text in arrived:
        visit, news, scene = table.visit.hearing(call.edition, text)
        heard.append(news)
        if scene:
            accepted += _answers(call, table.visit, scene)
            table = _moved_on(call, table, visit, scene)
    if heard and heard[-1] == "gap":
        wants = "whole"
    elif "roll call" in heard and not (table.scene and table.scene.closed):
        wants = wants or "nothing"
    if table.visit != before:
        table.keep_visit(table.visit)
    call.joined_table = table
    call.reply.live = {
        "send": wants and table.visit.ask(call.now, wants),
        "heard": next((each for each in reversed(heard) if each != "nothing"), None),
        "waiting": [each.intent.number for each in table.visit.waiting],
        "accepted": accepted,
        "shut": bool(table.scene and (table.scene.closed or table.scene.standing == "expired")),
    }


def _answers(call: Call, visit: Visit, scene: Scene) -> list[int]:
    """Tell the player what the host has refused, and give the numbers of what it has accepted."""
    refused = {each.number: each for each in scene.refused}
    accepted = []
    for each in visit.waiting:
        number = each.intent.number
        if number in refused:
            _warn(call, Refusal(refused[number].message, refused[number].rule))
        elif number <= scene.done:
            call.view.update(each.then)
            accepted.append(number)
    return accepted


def _moved_on(call: Call, table: JoinedTable, visit: Visit, scene: Scene) -> JoinedTable:
    old = table.scene or Scene()
    if news := NEWS.get((old.standing, scene.standing)):
        call.announce(news) if scene.standing == "in" else _warn(call, Refusal(news))
    if old.standing == scene.standing == "in":
        call.announce(" ".join(each.spoken() for each in scene.lines_from(old.journal_length)))
        if scene.journal_length < old.journal_length:  # the GM has gone back to an older table
            visit = replace(visit, agreed=None)
    return JoinedTable(call, versions.follow(call, visit, scene), scene)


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
    if scene.who:
        call.store.expect(f"character/{scene.who}")
    return {
        "name": scene.name or "A live table",
        "address": f"{call.game_id}/join/#{call.route}",
        "role": "guest",
        "may_roll": bool(scene.who) and not scene.closed,
        "latest": scene.latest,
        "asking": 0,
    }
