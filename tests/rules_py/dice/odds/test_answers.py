from rules_py.dice.notation.parser import parse
from rules_py.dice.odds import cost
from rules_py.dice.odds.answers import inquire


def test_two_rolls_share_one_limit_on_time(monkeypatch):
    monkeypatch.setattr(cost, "MOST_SECONDS", 1.5 * cost.seconds(parse("3d6").expression))
    answers, refusals = inquire({"first": "3d6", "second": "3d6"})
    assert list(answers) == ["first"]
    assert "both rolls together" in refusals["second"].message
