"""The Workshop's page: a set's values beside their rules, and what its changes do."""

from functools import lru_cache
from time import monotonic
from typing import Any

from macros.workshop.actions import ACTIONS
from macros.workshop.book_writer import TURN
from macros.workshop.cards import FIRST, Card
from macros.workshop.comparing import PARTY
from macros.workshop.figures import Figures
from macros.workshop.game_copy import copy_of
from macros.workshop.house_book import HouseBook
from macros.workshop.open_set import open_set, stored_sets
from macros.workshop.values import steps_of
from rules_py.house_rules import HouseRules
from rules_py.limits import MAX_HOUSE_NAME, MAX_LADDER, MAX_RULING_TEXT, MAX_VALUE_TEXT
from rules_py.saves.documents import Document
from rules_py.saves.exchange.links import house_rules_code
from rules_py.saves.history import History
from rules_py.web import sharing, undoing
from rules_py.web.widget import Call, Context, Widget

# Long work waits this many milliseconds after an edit, since another may follow.
AFTER_AN_EDIT = 600
# In a game with more values than this, a folded card is drawn only when the GM asks for it.
MOST_DRAWN = 200
MOST_IN_A_PARTY = 12

_qr_code = lru_cache(maxsize=1)(sharing.qr_code)


def show_workshop(
    call: Call,
    about: str = "",
    figure: str = "",
    answers: dict[str, str] | None = None,
    opened_card: str = "",
    sharing_open: bool = False,
) -> Context:
    opened, game = open_set(call), copy_of(call.compendium, call.game_id)
    house, about = opened.rules, str(call.view.get("about", about))
    about = about if about in game.edition.links else ""
    tables = [each.value for each in call.shelf.every("table", call.edition)]
    party_choice = (answers or {}).get(PARTY, "")
    # Long work goes on only in a refresh, so that no edit waits for it.
    until = monotonic() + TURN if call.request.action == "refresh" else 0
    figures = Figures(game, house, _party(call, party_choice), answers or {}, until)
    cards = sorted(game.cards, key=lambda card: card.distance_from(about))
    beside = dict(figures.beside(cards))
    chosen = figures.of(figure)
    previewed = [*filter(None, beside.values()), *figures.moved()] if opened.is_preview else []
    # Rulings change no figure and no check, so typing one does not start the checks again.
    book = game.book_under(HouseRules(changes=house.changes)) if house.changes else None
    checks = _check_the_book(call, book, figures, until)
    worded = game.worded(house, book)
    in_force = call.in_force.on_device(call.game_id).rules
    is_large = len(game.values) > MOST_DRAWN
    misfits = game.rules_under(house).misfits

    def is_drawn(card: Card) -> bool:
        is_wanted = card.id == opened_card or card.is_changed(house.changes) or card.is_about(about)
        return not is_large or card.group == FIRST or is_wanted

    def state_of(card: Card) -> object:
        """All that a card shows, so that it is drawn again only when that changes."""
        typed = [(house.changes.get(it.path), misfits.get(it.path)) for it in card.values]
        words = worded.links.get(card.rule), worded.briefs.get(card.rule)
        figure = card.id in beside and (beside[card.id], party_choice, [it.called for it in tables])
        return typed, words, figure, is_drawn(card)

    return {
        **undoing.context(call, History(call.store, house.id)),
        **checks,
        "house": house,
        "is_preview": opened.is_preview,
        "is_lost": opened.is_lost,
        "is_in_force": in_force is not None
        and (in_force.id, in_force.checksum) == (house.id, house.checksum),
        "other_sets": [it.value for it in stored_sets(call) if it.value.id != house.id],
        "tables": tables,
        "about": about,
        "cards": cards,
        "values": game.values,
        "entries": game.source.entries,
        "worded": worded,
        "misfits": misfits,
        "is_drawn": is_drawn,
        "state_of": state_of,
        "beside": beside,
        "measures": figures.measures,
        "chosen": chosen,
        "previewed": previewed,
        "party_choice": party_choice,
        "share": _share(call, house) if sharing_open and house.id else None,
        "steps_of": steps_of,
        "most": {
            "name": MAX_HOUSE_NAME,
            "text": MAX_RULING_TEXT,
            "value": MAX_VALUE_TEXT,
            "steps": MAX_LADDER,
        },
        "FIRST": FIRST,
    }


def _party(call: Call, table: str) -> list[Any]:
    """The characters at the table that the GM has picked, or else the ready-made ones."""
    found = call.shelf.readable("table", [table], call.edition).get(table)
    seated = call.shelf.readable("character", found.party if found else (), call.edition)
    return list((seated or call.rules.samples.characters).values())[:MOST_IN_A_PARTY]


def _check_the_book(call: Call, book: HouseBook | None, figures: Figures, until: float) -> Context:
    """Checking the book takes seconds, so it goes on between taps, and after the figures."""
    if book and until and not figures.is_working:
        book.read()
        while book.undrawn and monotonic() < until:
            book.page(book.undrawn[0])
    is_checking = book is not None and (not book.is_read or bool(book.undrawn))
    if is_checking or figures.is_working:
        call.reply.again = 0 if until else AFTER_AN_EDIT
        call.reply.transient = True
    return {
        "is_checking": is_checking,
        "findings": book.findings() if book and book.is_read else [],
    }


def _share(call: Call, house: HouseRules) -> Context:
    code = house_rules_code(Document("ruleset", call.edition, house))
    link = f"{call.base}{call.edition.workshop}#{code}"
    return {"link": link, "qr": _qr_code(link)}


EDITOR = Widget(
    "rules-workshop",
    show_workshop,
    ACTIONS,
    page="Workshop",
    fleeting=["about", "done", "has_edited", "just_deleted", "just_used"],
    template="/macros.workshop:editor",
)
