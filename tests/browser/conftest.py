"""The built site under a sub-path, in a real browser with real Pyodide."""

from contextlib import ExitStack
from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.live import gathering
from tests.browser.next_release import build_next_release
from tests.browser.visitor import Visitor, new_profile
from tests.browser.warm_start import running_engine
from tests.chromium import thrifty_settings
from tests.hosting import Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**thrifty_settings(playwright))


@pytest.fixture(scope="session")
def engine_for(playwright):
    """Its browser optimizes WebAssembly, which pays off for an engine that runs so long."""
    settings = thrifty_settings(playwright, v8_flags="")
    with playwright.chromium.launch(**settings) as browser, ExitStack() as stack:
        yield cache(lambda site: stack.enter_context(running_engine(browser, site)))


@pytest.fixture(scope="session")
def next_release(made_once):
    return made_once("next-release", build_next_release) / "site"


@pytest.fixture
def warm_start(engine_for, built_site):
    """`@cold_start` sets this to None."""
    return engine_for(built_site)


@pytest.fixture
def host(built_site, warm_start):
    with Host(built_site, warm_start) as host:
        yield host


@pytest.fixture
def new_visitor(browser, host):
    """Makes a browser profile of its own. Arguments are those of Playwright's `new_context`."""
    visitors = []

    def make(**settings):
        visitors.append(Visitor(new_profile(browser, host, **settings), host.url))
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    assert [fault for each in visitors for fault in each.faults] == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def gather(browser, built_site, warm_start, tmp_path):
    """`gathering`, at this site."""
    return partial(gathering, browser, built_site, tmp_path / "site", warm_start=warm_start)


@pytest.fixture
def people(gather):
    with gather() as people:
        yield people
