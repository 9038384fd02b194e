from rules_py.dice.notation.parser import parse
from rules_py.dice.odds import cost
from rules_py.dice.odds.answers import answers_for


def test_two_rolls_share_one_limit_on_time(monkeypatch):
    monkeypatch.setattr(cost, "MAX_SECONDS", 1.5 * cost.seconds(parse("3d6").expression))
    answers, refusals = answers_for({"first": "3d6", "second": "3d6"})
    assert list(answers) == ["first"]
    assert "both rolls together" in refusals["second"].message
