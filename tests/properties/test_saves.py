from dataclasses import replace
from html import unescape
from random import Random
from re import findall, sub

from hypothesis import given
from hypothesis import strategies as st
from markdown import markdown

from rules_py.journal import Line
from rules_py.saves.documents import Document
from rules_py.saves.dossiers import Dossier
from rules_py.saves.exchange import files, links
from rules_py.saves.exchange.markdown import journal_markdown
from rules_py.saves.json_diff import edited, edits_between
from tests.support import GAMES, compendium, library, upload

MARKUP = st.lists(
    st.sampled_from([*"\\`*_[]()<>&#!|~$=-+.1 \n", "a", "&amp;", "<b>", "1. ", "---", "    "])
).map("".join)
KEYS = st.sampled_from(["name", "a", "b", "0"])
DATA = st.recursive(
    st.sampled_from([None, 0, 2, "", "a"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner),
    max_leaves=12,
)


@st.composite
def characters(draw):
    edition = compendium(*GAMES).edition(draw(st.sampled_from(GAMES)))
    made = edition.game.surprise(edition.rules, {}, Random(draw(st.integers())))
    value = replace(made, id="k3", name=draw(st.text()), notes=draw(st.text()))
    return Document("character", edition, value)


def bundle_of(character):
    return files.Bundle([Dossier(character.value.id, {"character": character.body})])


@given(characters())
def test_any_character_survives_a_link_and_a_file(character):
    games = compendium(*GAMES)
    assert links.read_code(games, links.character_code(character)) == character
    assert files.read_file(games, files.write_file(bundle_of(character))) == bundle_of(character)


@given(characters(), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(character, data):
    raw = bytearray(files.write_file(bundle_of(character)).encode())
    for _ in range(data.draw(st.integers(1, 3))):
        raw[data.draw(st.integers(0, len(raw) - 1))] = data.draw(
            st.sampled_from(b'0179"{}[],-\xff')
        )
    page = library().attempt("preview_file", file=upload(bytes(raw)))
    assert page.refusal or "Confirm import" in page.text
    assert page.records == {}


@given(MARKUP, st.sampled_from(["move", "story", "heading"]))
def test_players_words_stay_words_in_markdown(text, kind):
    html = markdown(journal_markdown("T", [Line(f"{text}.", kind)], {}), extensions=["tables"])
    assert set(findall(r"<(\w+)", html)) <= {"h1", "h2", "p", "blockquote", "br"}
    assert unescape(sub(r"<[^>]*>", " ", html)).split() == ["T", *f"{text}.".split()]


@given(st.dictionaries(KEYS, DATA), st.dictionaries(KEYS, DATA))
def test_edits_lead_from_any_body_to_any_other_and_back(old, new):
    edits = list(edits_between(old, new))
    assert edited(old, edits) == new
    assert edited(new, [each.reversed() for each in edits]) == old


@given(st.lists(st.text(), unique=True), st.data())
def test_keys_that_come_back_stand_where_they_stood(keys, data):
    old = dict.fromkeys(keys, 1)
    new = {key: 1 for key in keys if data.draw(st.booleans())}
    assert list(edited(new, [each.reversed() for each in edits_between(old, new)])) == keys
