from tests.support import Page


def test_the_tray_rolls_actions_and_spells():
    page, roll = Page("wizarding/quick"), {"pool": "2", "sides": "8", "confidence": "3"}
    assert page.do("roll_action", **roll, faces="4 8").announcement.startswith("Cool success")
    assert "2 of 2 dice out of control, 1 cool" in page.do("cast_spell", **roll, faces="4 8").text
    assert "never a d7" in page.refused("roll_action", pool=2, sides=7)
    assert "1 to 50" in page.refused("roll_action", pool=5_000, sides=8)


def test_the_spell_widget_follows_its_option():
    roll = {"pool": 2, "sides": 12, "confidence": 2, "faces": "1 3", "wild_trouble": "always"}
    assert Page("wizarding/spell").do("cast_spell", **roll).announcement.startswith("Trouble")


def test_the_chances_widget():
    page = Page("wizarding/chances")
    page.do("weigh_roll", pool="2", sides="12", confidence="3", wild_trouble="gm")
    assert "Out of control 93.8%" in page.text
    assert "A Chapter would last 360 of these rolls" in page.text


def test_the_spread_widget_keeps_to_the_budget():
    page = Page("wizarding/spread")
    for _ in range(4):
        page.do("spread_point", key="green", by=1)
    assert "Green and White magic 4" in page.text
    assert "spent" in page.refused("spread_point", key="white", by=1)


def test_the_ending_widget():
    page = Page("wizarding/ending").do("count_token", token="red", by=1)
    assert "A stroke of luck" in page.text
    assert "A brilliant rescue" in page.do("count_token", token="black", by=1).text
    assert "The player picks" in page.do("choose_balance", balanced_means="all_equal").text
    page.refused("count_token", token="white", by=-1)


def test_the_price_widget():
    page = Page("wizarding/price")
    assert "7 XP: at least 7 Sessions" in page.do("weigh_price", present="0", wanted="4").text
    assert "higher level" in page.do("weigh_price", present="4", wanted="4").text
