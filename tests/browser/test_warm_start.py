def test_most_tests_start_from_a_snapshot(visitor):
    """Or they would all still pass, and only take longer."""
    assert visitor.open().page.locator("html").get_attribute("data-started-from") == "snapshot"
