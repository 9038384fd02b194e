import json
from importlib.util import find_spec

from rules_py.web import boot


def started(monkeypatch, handle, on_import=lambda *_: None, modules=None):
    monkeypatch.setattr(boot, "use_compiled_templates", lambda folder: None)
    monkeypatch.setattr(boot, "handle", handle)
    return boot.start(
        json.dumps({"games": {"nerve": ["game-nerve.zip"]}, "modules": modules or {}}), on_import
    )


def test_a_game_or_a_module_that_has_not_come_is_asked_for(monkeypatch):
    game = started(monkeypatch, lambda compendium, _: compendium.edition("nerve"))
    assert json.loads(game(""))["wanted"] == ["game-nerve.json", "game-nerve.zip", "shared.zip"]
    module = started(monkeypatch, lambda *_: __import__("far"), modules={"live.zip": ["far"]})
    assert json.loads(module(""))["wanted"] == ["live.zip", "shared.zip"]


def test_the_worker_hears_of_imports_during_a_request_only(monkeypatch):
    heard = []
    started(monkeypatch, lambda *_: str(find_spec("far")), lambda: heard.append("import"))("")
    find_spec("far")
    assert heard == ["import"]
