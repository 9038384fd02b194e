"""Pages at the moments of play that a few taps from the start do not reach."""

from copy import copy

from tests.controls import Controls, opened
from tests.support import Page, compendium, library, stored, upload


def fork(page):
    """A page that can be used without changing this one."""
    other = copy(page)
    other.records = dict(page.records)
    return other


def moments(widget):
    page = opened(widget)
    yield fork(page)
    yield fork(page).open(widget)
    yield from map(fork, STORIES.get(widget, lambda page: ())(page))


def _party(page):
    return page.records.get(f"table/{page.route}", {"party": [page.route]})["party"]


def shared_link():
    elsewhere = Page("wizarding/builder").do("surprise").do("share")
    (link,) = (each for each in Controls(elsewhere.html).found if "readonly" in each)
    return link["value"]


def _characters(page):
    yield library(dict(page.records), shared_link().partition("#")[2])
    yield library({"character/unreadable": "?"})
    backup = page.do("back_up").reply["download"]["text"]
    one_game = Page("characters", games=compendium("wizarding"))
    one_game.do("preview_file", file=upload(backup)).do("confirm_import")
    yield library(one_game.records)
    yield page.do("delete", kind="table", id=stored(page.records, "table")[0]["id"])


def _wizarding_table(page):
    who = _party(page)[0]

    def last_trouble(chapter, token="black"):
        ending = fork(page).do("correct_clock", chapter=chapter, sides=4)
        return ending.do("declare_trouble", who=who, token=token)

    yield from (last_trouble(chapter) for chapter in (1, 6, 9))
    page.do("choose_option", option="balanced_means", choice="all_equal")
    page.do("correct_character", who=who, tokens={"red": 1})
    yield last_trouble(1)
    yield page.do("correct_clock", chapter=8)
    yield from _wizarding_sheet(page.do("set", panel="session"))


def _wizarding_sheet(page):
    who = _party(page)[0]
    yield (
        fork(page).do("set", panel="play").do("roll_action", who=who, ability="charm", faces="1 1")
    )
    yield page.do("correct_character", who=who, xp=5).do("end_session")


STORIES = {
    "characters": _characters,
    "wizarding/table": _wizarding_table,
    "wizarding/sheet": _wizarding_sheet,
}
