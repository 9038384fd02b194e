def test_most_tests_share_an_engine(visitor):
    """Or they would all still pass, and only take longer."""
    assert visitor.open().page.locator("html").get_attribute("data-started-from") == "another tab"
