import json
import re
import textwrap

import pytest

from rules_py.saves.exchange.files import file_name
from rules_py.saves.formats import FORMAT
from tests.support import library, stored, upload


@pytest.fixture
def exported():
    builder = library().open("wherewithal/builder").do("surprise")
    builder.do("write", field="name", value="Zoë 龍 🦉")
    return builder.do("download").reply["download"]["text"], stored(builder.records, "character")


def word_wrapped(text):
    return [
        row for line in text.splitlines() for row in textwrap.wrap(line, 40, break_on_hyphens=False)
    ]


def reindented(text, **how):
    return json.dumps(json.loads(text), **how)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode("utf-32-be"),
        lambda text: text.replace('"secrets"', '"checksum": "0badc0de", "secrets"').encode(),
        lambda text: f"\n\n  {text} \n\x1a".encode(),
        lambda text: reindented(text, indent="\t", sort_keys=True).encode(),
        lambda text: text.replace(f'"format": {FORMAT}', f'"format": {FORMAT}.0').encode(),
    ],
)
def test_a_file_saved_again_gives_the_same_character(exported, saved):
    text, characters = exported
    page = library().do("preview_file", file=upload(saved(text)))
    assert page.records == {}
    assert stored(page.do("confirm_import").records, "character") == characters


@pytest.mark.parametrize(
    ("spoiled", "cause"),
    [
        (lambda text: text[: len(text) // 2], "its end is missing"),
        (lambda text: text[: text.index("false") + 3], "its end is missing"),
        (lambda text: text.replace(f'"format": {FORMAT}', '"format": 99', 1), "format 99"),
        (lambda text: text.replace(f'{{"format": {FORMAT}', '{"format": 99'), "format 99"),
        (lambda text: text.replace('"save",', '"save"'), "line 3"),
        (lambda text: text.replace("}\n}", "},\n}"), "comma before"),
        (lambda text: text.replace("Zoë", "Z\tx"), "invalid control character"),
        (lambda text: f"Here she is:\n```json\n{text}```\nEnjoy!", "as an attachment"),
        (lambda text: f"{text}\nSent from my phone", "as an attachment"),
        (lambda text: re.sub(r"(.{50})", "\\1\r\n", text), "as an attachment"),
        (lambda text: "\n".join(f"> {row}" for row in word_wrapped(text)), "as an attachment"),
        (lambda text: text.replace("\n  ", "\n\u00a0\u00a0"), "quoted or wrapped at line 6"),
        (lambda text: '{"rollbook":"save","format":1,"set_aside":{"x":{"n":NaN}}}', "“NaN” is not"),
        (lambda text: text.replace('"notes": ""', '"notes": 1e999'), "“1e999” is not a number"),
        (lambda text: text.replace('"journals": {}', '"journals": {"a": [null]}'), "is damaged"),
        (lambda text: '["\\\\", "]]]\\"", ' * 21, "limit of 20 levels"),
        (lambda text: text.replace('"name"', '"nam"', 1), "Did you mean “name”?"),
        (lambda text: text.replace('"notes": ""', '"notes": "", "notes": "x"'), "written twice"),
        (lambda text: text.replace('"notes": "', '"notes": "' + "x" * 10_001), "limit of 10,000"),
        (lambda text: text.replace('"id": "', '"id": "../'), "an id that is not"),
        (lambda text: text.encode("cp1252", "replace"), "not UTF-8"),
        (lambda text: "[" * 100_000, "limit of 20 levels"),
        (lambda text: '{"a": ' + "9" * 5000 + "}", "far too long"),
        (lambda text: '{"name": "Zoë"}', "not a Rollbook file"),
        (lambda text: "", "empty"),
        (lambda text: b"PK\3\4", "zip archive"),
    ],
)
def test_anything_else_names_its_cause_and_changes_nothing(exported, spoiled, cause):
    assert cause in library().refused("preview_file", file=upload(spoiled(exported[0])))


def test_a_file_past_the_limit_is_refused_by_its_size_alone():
    assert "50 MB" in library().refused("preview_file", file={"size": 50_000_001, "base64": ""})


def test_half_an_emoji_survives_a_file():
    builder = library().open("wizarding/builder").do("write", field="name", value="Owl \ud83e")
    text = builder.do("download").reply["download"]["text"]
    page = library().do("preview_file", file=upload(text)).do("confirm_import")
    assert stored(page.records, "character")[0]["name"] == "Owl \ud83e"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Zoë 龍 🦉", "Zoë 龍 🦉.md"),
        ("../../etc/passwd", "etc passwd.md"),
        ('a<b>:"c"\n|?*', "a b c.md"),
        ("CON", "_CON.md"),
        ("gpj\u202e.exe", "gpj.exe.md"),
        (" . ", "unnamed.md"),
        ("x" * 500, "x" * 60 + ".md"),
    ],
)
def test_a_players_text_is_safe_in_a_file_name(name, expected):
    assert file_name(name, "md") == expected


def test_brackets_in_a_players_text_are_no_nesting():
    name = '\\"' + "[{" * 30 + "\\"
    builder = library().open("wizarding/builder").do("write", field="name", value=name)
    text = builder.do("download").reply["download"]["text"]
    page = library().do("preview_file", file=upload(text)).do("confirm_import")
    assert stored(page.records, "character")[0]["name"] == name
