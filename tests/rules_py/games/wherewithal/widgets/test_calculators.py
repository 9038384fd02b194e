from tests.support import Page


def test_the_quick_contest():
    page = Page("wherewithal/quick")
    page.do("roll", die="8", fits=True, option_dice="usual", against="12", npc=True, faces="2 4")
    assert "2 on a d6" in page.announcement
    assert "A botch for the NPC" in page.announcement


def test_the_price_calculator():
    page = Page("wherewithal/prices")
    assert "costs 26 points" in page.do("set", die="8", held="10", is_sorcery=True).text
    assert "costs 34 points" in page.do("set", option_prices="steeper").text


def test_any_dice_can_be_compared():
    page = Page("wherewithal/compare")
    assert "Win 72.3%" in page.do("set", mine="4d14").text
    assert "“4d” needs a die" in page.do("set", mine="4d").text


def test_practice_plays_real_moves_and_stores_nothing():
    page = Page("wherewithal/practice").do("roll_ability", who="mara", ability=0, faces="8 2")
    page.do("reroll", payer="mara", side=0, at=0, faces="1").do("settle")
    assert "Win, with a penalty" in page.announcement
    assert "6 Wherewithal" in page.text
    assert page.records == {}
