import json

from rules_py.progress import report_progress
from rules_py.web import boot


def started(monkeypatch, handle, on_progress=lambda *_: None, modules=None):
    monkeypatch.setattr(boot, "use_compiled_templates", lambda folder: None)
    monkeypatch.setattr(boot, "handle", handle)
    return boot.start(
        json.dumps({"games": {"nerve": ["game-nerve.zip"]}, "modules": modules or {}}), on_progress
    )


def test_a_game_or_a_module_that_has_not_come_is_asked_for(monkeypatch):
    game = started(monkeypatch, lambda compendium, _: compendium.edition("nerve"))
    assert json.loads(game(""))["wanted"] == ["game-nerve.json", "game-nerve.zip", "shared.zip"]
    module = started(monkeypatch, lambda *_: __import__("far"), modules={"live.zip": ["far"]})
    assert json.loads(module(""))["wanted"] == ["live.zip", "shared.zip"]


def test_the_worker_hears_of_progress_during_a_request_only(monkeypatch):
    heard = []
    started(monkeypatch, lambda *_: report_progress(0.25), heard.append)("")
    report_progress(0.5)
    assert heard == [0.25]
