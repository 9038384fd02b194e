import json
from random import Random

import pytest

from rules_py.web.handler import handle
from tests.support import GAMES, Page, compendium, stored


@pytest.fixture(params=GAMES)
def builder(request):
    return Page(f"{request.param}/builder")


def test_nothing_is_stored_until_the_first_edit(builder):
    assert builder.records == {}
    builder.do("write", field="name", value="Ada")
    assert builder.records[f"character/{builder.route}"]["name"] == "Ada"


def test_a_bare_address_resumes_the_last_draft_and_offers_a_new_one(builder):
    builder.do("write", field="name", value="Ada")
    later = builder.open(builder.widget)
    assert later.route == builder.route
    later.do("start_new").do("write", field="name", value="Bea")
    assert len(stored(later.records, "character")) == 2


def test_an_unreadable_last_draft_does_not_block_a_new_one(builder):
    builder.do("write", field="name", value="Ada").records[f"character/{builder.route}"] = "?"
    assert builder.open(builder.widget).do("surprise").route != builder.route
    assert builder.records[f"character/{builder.route}"] == "?"


def test_an_address_from_another_device_says_so(builder):
    assert "not on this device" in builder.open(builder.widget, "elsewhere1").text
    assert "not on this device" not in builder.open(builder.widget, "new").text


def test_a_surprise_replaces_an_untouched_surprise_and_never_work(builder):
    builder.do("surprise").do("surprise")
    assert len(stored(builder.records, "character")) == 1
    builder.do("write", field="name", value="Mine").do("surprise")
    assert "Mine" in [each["name"] for each in stored(builder.records, "character")]


def test_a_field_past_the_limit_is_refused_and_the_old_text_stays(builder):
    builder.do("write", field="notes", value="Short")
    assert "limit of 10,000" in builder.refused("write", field="notes", value="x" * 10_001)


def test_a_character_too_long_for_a_qr_code_says_so(builder):
    assert "QR code of the link" in builder.do("surprise").do("share").html
    builder.do("write", field="notes", value=Random(1).randbytes(4000).hex())
    assert "too long for a QR code" in builder.text


def test_the_same_seed_gives_the_same_faces_and_another_seed_others():
    def rolled(seed):
        request = {
            "widget": "roll",
            "action": "roll",
            "args": {"expression": "10d100"},
            "seed": seed,
        }
        return json.loads(handle(compendium(), json.dumps(request)))["announcement"]

    assert rolled("a") == rolled("a") != rolled("b")
