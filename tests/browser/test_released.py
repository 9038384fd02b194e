"""The released edition in today's shell, in a browser that holds what the release stored."""

import pytest
from playwright.sync_api import expect

from tests.hosting import Host
from tests.released.frozen import saved


@pytest.fixture
def host(released_site):
    with Host(released_site) as host:
        yield host


def test_each_game_takes_up_its_table_where_it_was(visitor):
    database = {key: it for key, it in saved("database").items() if not key.startswith("live/")}
    tables = {it["name"]: it for key, it in database.items() if key.startswith("table/")}
    visitor.open("characters/").put_records(database)
    for name in ("Thursday school", "Thursday fen", "Thursday post", "Thursday club"):
        visitor.turn_to(f"{tables[name]['game']}/table/#{tables[name]['id']}")
        visitor.tap("Redo", exact=False).hears("Redone")
    visitor.tap("Dare Pip").hears("Pip takes the dare.")
    visitor.follow("Daring")
    expect(visitor.page.locator("html")).to_have_attribute("data-house-page", "/games/nerve_club/")
