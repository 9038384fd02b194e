import re

from tests.support import Page


def test_the_builder_shows_what_each_point_buys():
    page = Page("wizarding/builder")
    assert "Green and Silver magic 0 Needs a teacher" in page.text
    page.do("spend_point", key="green", by=1).do("spend_point", key="silver", by=1)
    assert "Green and Silver magic 2 99.3%" in page.text
    assert "Green and Silver magic 2 97.2%" in page.do("spend_point", key="confidence", by=1).text
    assert "3 of 4 Ability points left 2 of 4 Color points left" in page.text


def test_black_magic_bought_under_the_option_can_be_taken_back_without_it():
    page = Page("wizarding/builder")
    assert "Raise Black magic" not in page.html
    page.do("choose_option", option="black_at_creation", choice="allowed")
    page.do("spend_point", key="black", by=1)
    page.do("choose_option", option="black_at_creation", choice="barred")
    assert "raised only with XP" in page.text
    assert "Lower Black magic" in page.html
    assert "raised only with XP" not in page.do("spend_point", key="black", by=-1).text


def test_the_blank_paper_has_empty_boxes_and_a_filled_one_has_levels():
    def boxes(page):
        return "".join(re.findall(r'class="wz-box">(\d*)', page.html))

    builder = Page("wizarding/builder").do("take_ready_made", sample="wren")
    assert boxes(builder.open("wizarding/paper", "blank")) == ""
    assert (
        boxes(builder.open("wizarding/paper", builder.route)) == "2312" + "21010" + "232121" + "000"
    )
