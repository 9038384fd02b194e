from playwright.sync_api import expect

from tests.support import edition


def test_a_table_rolls_in_its_page_and_in_private_at_a_table(visitor):
    oracles = edition("wizarding").rules.oracles
    key, oracle = next(
        (key, it) for key, it in oracles.items() if len(it.columns) == 1 and it.dice[0] == "d"
    )
    label, face = f"Roll on {oracle.title}", str(oracle.rows[1].least)
    section = visitor.open("wizarding/oracles/").main.locator(f"section:has(> #{key})")
    visitor.press(section.get_by_text("Use real dice"))
    section.get_by_label("Faces rolled").fill(face)
    visitor.tap(label).hears(f"{oracle.title}, rolled {face}:")
    expect(visitor.main.locator("tr[aria-current] > th")).to_have_text(oracle.rows[1].label)
    visitor.assert_accessible()

    visitor.open("wizarding/table/").tap("Start with a sample party")
    visitor.press(visitor.main.locator("summary", has_text="Random tables"))
    visitor.tap(label).sees("Only you see this")
    assert f"{oracle.title}: " not in str(visitor.records())
    visitor.assert_accessible()
    visitor.tap("Add to the journal")
    assert f"{oracle.title}: " in str(visitor.records())
    expect(visitor.button(label)).to_be_focused()

    left = f"{len(oracle.rows) - 1} of {len(oracle.rows)} left"
    visitor.main.get_by_label("No repeats").check()
    visitor.double_tap(label).sees(left)
    visitor.assert_accessible()
    visitor.tap(f"Reshuffle {oracle.title}").hears("Reshuffled")
    visitor.tap("Undo", exact=False).sees(left)
