import pytest

from rules_py.errors import Refusal
from site_build.relays import DEFAULT_RELAYS, checked_relays
from tests.hosting import CHECKOUT

SITE = "https://example.test/games/"


def test_the_manual_names_each_default_relay():
    manual = (CHECKOUT / "docs/manual/hosting.md").read_text("utf-8")
    assert 3 <= len(DEFAULT_RELAYS) <= 5
    assert checked_relays(DEFAULT_RELAYS, SITE) == DEFAULT_RELAYS
    assert [each for each in DEFAULT_RELAYS if f"`{each}`" not in manual] == []


def test_a_relay_is_named_once_however_it_is_written():
    written = [" WSS://Relay.Example.test/ ", "wss://relay.example.test", "ws://127.0.0.1:7447"]
    assert checked_relays(written, SITE) == ["wss://relay.example.test", "ws://127.0.0.1:7447"]
    assert checked_relays([], SITE) == []


@pytest.mark.parametrize(
    "relay",
    ["relay.example.test", "https://example.test", "wss://", "wss://a.test; img-src *", "wss://*"],
)
def test_what_is_no_relay_is_named(relay):
    with pytest.raises(Refusal, match="is not an address such as"):
        checked_relays([relay], SITE)


def test_a_secure_site_needs_secure_relays():
    assert checked_relays(["ws://relay.example.test"], "http://example.test/")
    with pytest.raises(Refusal, match="Use wss://"):
        checked_relays(["ws://relay.example.test"], SITE)


def test_there_is_a_limit():
    with pytest.raises(Refusal, match="8 at most"):
        checked_relays([f"wss://r{n}.example.test" for n in range(9)], SITE)
