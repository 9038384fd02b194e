"""Every widget, used at random through the controls that it draws, with careless typing."""

from random import Random

import pytest

from rules_py.limits import MAX_TEXT
from rules_py.web.remembered import forget
from tests.controls import (
    WIDGETS,
    YAML_WIDGETS,
    Controls,
    edits_for,
    opened,
    repeated_ids,
    request_for,
)
from tests.properties.depth import DEPTH

MARKUP = '"><blink>'
TYPED = ["", " ", "0", "1", "3 4", "-1", "999999", "10" * 9, "1.5", "²", "d6", "2d8 d12", "?"]
TYPED += [MARKUP, "Zoë 龍 🦉", "\ud83e", "%s {0}", "a\r\nb", "x" * MAX_TEXT, "x" * (MAX_TEXT + 1)]


@pytest.mark.parametrize("widget", WIDGETS + YAML_WIDGETS)
def test_no_use_of_a_widget_crashes_it_or_turns_words_into_markup(widget):
    page, chance = opened(widget), Random(widget)
    for step in range(DEPTH * (200 if widget.endswith(("table", "sheet")) else 50)):
        controls = Controls(page.html)
        assert repeated_ids(page.html) == []
        menus = (each for each in controls.found if each["tag"] == "select")
        assert [each["id"] for each in menus if not each["choices"]] == []
        if not controls.found:
            break
        control = chance.choice(controls.found)
        request = request_for(control, edits_for(control, chance, TYPED))
        before = dict(page.records)
        if request["action"] and page.send(**request).refusal:
            assert page.records == before
            assert MARKUP not in page.refusal
            assert "html" in page.reply
        if step % 3 == 0:
            kept = page.attempt("refresh").html
            forget()
            assert page.attempt("refresh").html == kept, "a remembered part is out of date"
    assert "cannot be read" not in page.open("characters").text
