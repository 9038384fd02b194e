"""The frame of every game's table: the lobby, the party, the journal and the settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_py.aims import checksum
from rules_py.journal import Line
from rules_py.moves import AnyPlay, Move, Opening
from rules_py.playing import new_play
from rules_py.saves.documents import Document
from rules_py.saves.history import History
from rules_py.web import journal, picture_inputs, previously, sharing
from rules_py.web.dates import local_now
from rules_py.web.live import entry_points
from rules_py.web.live.record_keys import MOVE
from rules_py.web.open_table import find_table, opened, shown
from rules_py.web.pages.oracles.at_table import ORACLE_ACTIONS, oracle_context
from rules_py.web.play_widget import PlayWidget
from rules_py.web.view import View
from rules_py.web.widget import Action, Call, Context, Widget, by_name

__all__ = ["table_widget"]

JOURNAL_BESIDE = 10
# An address such as `table/#play.the_heist` offers to load that adventure.
PLAY = "play."
SHARED_PANELS = {"party": "Party", "journal": "Journal", "settings": "Table"}


def table_widget(
    show: Callable[..., Context],
    moves: Sequence[Move] = (),
    *,
    opening: Opening | None = None,
    panels: Mapping[str, str] | None = None,
    actions: Sequence[Action] = (),
    guest: Callable[..., Context] | None = None,
    notes: str = "",
    cast: str = "cast",
) -> Widget:
    """`show(play, ...)` fills the game's `table.html`, with further arguments from the view.

    The table starts with `Game.opening` and makes the moves of `Game.moves`, unless `opening` or
    `moves` is given here. `panels` names the game's own tabs by id, and the first is open at the
    start. `actions` are for controls that only change the view.

    `show` also draws a guest's page at a live table, unless `guest` is given. A wide screen has the
    template's block `notes` beside every tab but the one that `notes` names. If `cast` names one of
    the game's own tabs, the game draws the cast there, with the macros of `cast.html`.
    """
    own = panels or {"play": "Play"}
    tabs = {**own, **({} if cast in own else {"cast": "NPCs"}), **SHARED_PANELS}

    def show_table(call: Call, panel: str = "") -> Context:
        if call.route.startswith(MOVE) and (arrival := entry_points.taking_over(call)):
            return {"table": None, "arrival": arrival}
        found = find_table(call)
        if found is None:
            adventure = call.route.removeprefix(PLAY) if call.route.startswith(PLAY) else ""
            adventure = adventure if adventure in call.rules.adventures else ""
            return {
                "table": None,
                "tables": call.shelf.every("table", call.edition),
                "joined": entry_points.joined_tables(call),
                "relays": call.request.relays,
                "lost": call.route and not adventure,
                "adventure_id": adventure,
            }
        play = found.play()
        if call.view.get("chronicle"):
            return journal.show_chronicle(call, found.journal(), play.party)
        panel = panel if panel in tabs else next(iter(tabs))
        wide, live = call.request.wide, entry_points.hosting(call, play)
        context = {**found.context(play), **live, **oracle_context(call, play.table.tabletop.drawn)}
        context |= {
            "panels": tabs,
            "panel": panel,
            "wide": wide,
            "own_panels": own,
            "other_options": _built_otherwise(call, play),
            "other_rules": any(map(call.edition.other_rules, play.party)),
            "notes_beside": wide and panel != notes,
            "has_secrets": panel in (notes, cast),
            **previously.show_previously(call, found),
        }
        if panel == "party":
            characters = (each.value for each in call.shelf.every("character", call.edition))
            context["others"] = [each for each in characters if each.id not in play.table.party]
        if panel == "journal" or wide:
            page = journal.PAGE if panel == "journal" else JOURNAL_BESIDE
            context |= journal.show_journal(call, found.journal(), page)
        if panel == "settings":
            context["rulesets"] = [each.value for each in call.shelf.every("ruleset", call.edition)]
        if panel in ("party", "settings"):
            context["options_link"] = sharing.options_link(call, play.table.options)
            context["builder_link"] = sharing.options_link(call, play.table.options, play.table.id)
        return {
            **context,
            **shown(call, show, play, panel=panel, live_seats=live["live_seats"], wide=wide),
        }

    def start(call: Call, name: str = "", sample: bool = False, adventure: str = "") -> None:
        play, lines = new_play(
            call.edition,
            _sample_party(call) if sample else (),
            {},
            call.roller,
            id=call.new_id(),
            name=name.strip() or _free_name(call, "Sample party" if sample else "Our table"),
            sample=sample,
            opening=opening,
            adventure=adventure,
        )
        for character in play.party:
            call.shelf.put(Document("character", call.edition, character))
        call.shelf.put(Document("table", call.edition, play.table))
        lines = [Line(f"{play.table.called} sits down to play."), *lines]
        History(call.store, play.table.id, local_now(call)).write(lines)
        call.route = play.table.id
        call.view = View(opened_at=0) if sample else View(opened_at=0, panel="party")
        call.announce(" ".join(line.spoken() for line in lines))

    shared: tuple[Action, ...] = (
        start,
        bring_adventure,
        accept_options,
        play_under,
        download_journal,
        download_table,
        *ORACLE_ACTIONS,
        *previously.ACTIONS,
        *picture_inputs.ACTIONS,
    )
    named = by_name(*shared, *actions)
    return PlayWidget(
        "table",
        show_table,
        named,
        live=entry_points.gm_actions,
        page="Table",
        fleeting=["exporting", "inviting", "closing"],
        moves=moves,
        companions=entry_points.companions(guest or show, next(iter(tabs)), actions),
    )


def bring_adventure(call: Call, table: str, adventure: str) -> None:
    call.route, call.view = table, View()
    opened(find_table(call)).make("load_adventure", {"adventure": adventure})
    call.announce(f"{call.rules.adventures[adventure].title} is loaded.")


def play_under(call: Call, id: str) -> None:
    """Put the table under the stored set `id`, or under the edition's rules if `id` is empty."""
    rules = call.shelf.get("ruleset", id).value if id else None
    opened(find_table(call)).change_house_rules(rules)


def accept_options(call: Call) -> None:
    """Put the notice away, until a character or an option differs in a new way."""
    play = opened(find_table(call)).play()
    call.store.put(_accepted_key(play), checksum(_mismatches(call, play)))


def download_journal(call: Call, story_only: bool = False) -> None:
    journal.download(call, opened(find_table(call)).journal(), story_only)


def download_table(call: Call, secrets: bool) -> None:
    table = opened(find_table(call)).document
    sharing.download_table(call, table, secrets)
    call.view["exporting"] = False


def _mismatches(call: Call, play: AnyPlay) -> dict[str, list[str]]:
    found = {each.id: call.edition.mismatches(each, play.table) for each in play.party}
    return {who: each for who, each in found.items() if each}


def _built_otherwise(call: Call, play: AnyPlay) -> list[str]:
    """Name the characters that were built under other options, unless the GM has accepted that."""
    found = _mismatches(call, play)
    if found and call.store.get(_accepted_key(play)) != checksum(found):
        return [play.seated(who).called for who in found]
    return []


def _accepted_key(play: AnyPlay) -> str:
    return f"setting/options-accepted-{play.table.id}"


def _sample_party(call: Call) -> list[Any]:
    rules, completed = call.rules, call.edition.game.completed
    return [
        call.edition.rebuilt(
            replace(completed(rules, each), id=call.new_id(), options=rules.in_force(each.options))
        )
        for each in rules.samples.characters.values()
    ]


def _free_name(call: Call, name: str) -> str:
    taken = {each.value.name for each in call.shelf.every("table", call.edition)}
    candidates = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in candidates if each not in taken)
