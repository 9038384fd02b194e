import re
import textwrap
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

from rules_py.errors import Refusal
from rules_py.saves.documents import Document
from rules_py.saves.exchange import links
from tests.support import GAMES, compendium


@pytest.fixture(params=GAMES)
def character(request):
    edition = compendium(*GAMES).edition(request.param)
    sample = next(iter(edition.rules.samples.characters.values()))
    return Document("character", edition, replace(sample, id="k3", name="Zoë 龍 🦉"))


def read(text):
    return links.read_code(compendium(*GAMES), text)


def code_of(plain):
    payload = urlsafe_b64encode(zlib.compress(plain, wbits=-15)).rstrip(b"=")
    return f"rb1.{len(payload)}.{zlib.crc32(payload):08x}.{payload.decode()}.z"


@pytest.mark.parametrize(
    "passed_on",
    [
        lambda link: link,
        lambda link: f"\ufeff  {link}\r\n",
        lambda link: f"Here she is ({link}). Thanks!",
        lambda link: f"<{link}>,",
        lambda link: f"“{link}”",
        lambda link: "\r\n".join(textwrap.wrap(link, 20)),
        lambda link: "> " + "\n> ".join(textwrap.wrap(link, 72)),
        lambda link: "=\r\n".join(textwrap.wrap(link, 75)),
        lambda link: "%20".join(textwrap.wrap(link, 60)),
        lambda link: "\u200b".join(textwrap.wrap(link, 30)),
        lambda link: link.replace("_", "\\_"),
        lambda link: link.replace("#", "%23"),
    ],
)
def test_a_link_survives_mail_and_chat(character, passed_on):
    link = f"https://example.test/games/characters/#{links.character_code(character)}"
    assert read(passed_on(link)) == character


def test_a_link_cut_anywhere_is_incomplete(character):
    code = links.character_code(character)
    for length in range(len("rb1."), len(code) - len(".z")):
        with pytest.raises(Refusal, match="incomplete link"):
            read(code[:length])


def test_a_changed_letter_fails_the_checksum(character):
    code = links.character_code(character)
    changed = code[:40] + ("A" if code[40] != "A" else "B") + code[41:]
    with pytest.raises(Refusal, match="checksum"):
        read(changed)


def test_options_travel_as_a_link():
    options = {"prices": "steeper"}
    assert read(links.options_code("wherewithal", options)) == links.SharedOptions(
        "wherewithal", options
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (code_of(b" " * 1_000_001), "limit of 1 MB"),
        (code_of(b"[" * 5000), "limit of 20 levels"),
        (code_of(b'{"character": {"format": 99}}'), "format 99"),
        (code_of(b'{"character": {"format": 1, "game": "chess"}}'), "no game called “chess”"),
        (code_of(b"[]"), "neither a character"),
        (re.sub("^rb1", "rb2", code_of(b"{}")), "newer Rollbook"),
        ("hello", "no Rollbook link"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_else_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)
