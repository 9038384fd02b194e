"""The built site under a sub-path, in a real browser with real Pyodide."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import PHONE, Visitor
from tests.chromium import launch_thrifty_chromium
from tests.hosting import Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_thrifty_chromium(playwright)


@pytest.fixture
def host(built_site):
    with Host(built_site) as host:
        yield host


@pytest.fixture
def new_visitor(browser, host):
    """Makes a browser profile of its own. Arguments are those of Playwright's `new_context`."""
    visitors = []

    def make(**settings):
        settings = {"viewport": PHONE, "service_workers": "block", **settings}
        visitors.append(Visitor(browser.new_context(**settings), host.url))
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    assert [fault for each in visitors for fault in each.faults] == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
