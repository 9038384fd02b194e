import json

import pytest

from rules_py.web.handler import find_widget, handle
from tests.support import GAMES, Page, compendium


def reply_to(request):
    return json.loads(handle(compendium(*GAMES), request))


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ("{", "cannot be read"),
        ("[]", "cannot be read"),
        ("{}", "“widget” is missing"),
        ('{"widget": "roll", "args": 3}', "args: expected keys and values"),
        ('{"widget": "roll", "args": {"then": "x"}}', "cannot be read"),
        ('{"widget": "roll", "veiw": {}}', "unknown key"),
        ('{"widget": "nothing"}', "no widget called “nothing”"),
        ('{"widget": "chess/table"}', "no game called “chess”"),
        ('{"widget": "wizarding/nothing"}', "no widget called"),
        ('{"widget": "roll", "action": "nothing"}', "no action called “nothing”"),
    ],
)
def test_a_malformed_request_is_a_refusal(request_, cause):
    reply = reply_to(request_)
    assert cause in reply["announcement"]
    assert reply["refusal"]
    assert not reply.get("writes")
    assert "traceback" not in reply


def test_a_fault_in_a_widget_is_reported_and_writes_nothing(monkeypatch):
    def broken(call):
        call.store.put("setting/half-done", 1)
        raise KeyError("<b>")

    monkeypatch.setitem(find_widget(compendium(), "roll").actions, "broken", broken)
    reply = reply_to('{"widget": "roll", "action": "broken"}')
    assert "nothing was changed" in reply["announcement"]
    assert "KeyError: '<b>'" in reply["traceback"]
    assert "&lt;b&gt;" in reply["refusal"]
    assert "writes" not in reply


def test_the_view_changes_only_once_the_action_is_accepted():
    table = Page("wizarding/table").do("start", sample=True)
    after = {"panel": "journal"}
    assert table.send(action="take_note", args={"text": ""}, view_after=after).refusal
    assert "panel" not in table.view
    table.send(action="take_note", args={"text": "Dawn."}, view_after=after)
    assert table.view["panel"] == "journal"


def test_a_view_from_another_release_does_not_block_its_page():
    table = Page("wizarding/table").do("start", sample=True)
    table.view = {"panel": "journal", "journal_pages": ["many"]}
    assert "sits down to play" in table.do("refresh").text
    assert table.view["panel"] == "journal"
