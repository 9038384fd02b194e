import json
import re

from playwright.sync_api import expect

from tests.hosting import CHECKOUT
from tests.support import stored

FAIL_WRITES = """() => {
  window.put ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") };
}"""
MEND_WRITES = "() => { IDBObjectStore.prototype.put = window.put }"
FAIL_READS = """(times) => {
  window.failures = times;
  for (const name of ["get", "getAll"]) {
    const read = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...range) {
      if (window.failures-- > 0) throw new DOMException("lost", "UnknownError");
      return read.apply(this, range);
    };
  }
}"""
WRITE_JUST_BEFORE = """(record) => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (name, mode) {
    if (mode === "readwrite") {
      IDBDatabase.prototype.transaction = transaction;
      this.transaction(name, mode).objectStore(name).put(record);
    }
    return transaction.call(this, name, mode);
  };
}"""
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
  Object.defineProperty(self, name, { get() { throw new DOMException("no", "SecurityError") } });
}"""


def sheet_with_xp(visitor):
    visitor.open("wizarding/builder/").tap("Surprise me")
    (key,) = (key for key in visitor.records() if key.startswith("character/"))
    visitor.put_records({key: {**visitor.records()[key], "xp": 9}})
    return visitor.follow("Play"), key


def test_denied_persistence_brings_advice_and_a_backup_restores_a_wipe(visitor, new_visitor):
    visitor.context.add_init_script(
        "navigator.storage.persist = async () => !(window.asked = true)"
    )
    visitor.open("wizarding/table/").tap("Start with a sample party")
    assert visitor.page.evaluate("window.asked")
    visitor.tap("Declare trouble").tap("Red token").follow("Back it up")
    visitor.sees("may clear its data")
    visitor.sees("No backup yet")
    _, backup = visitor.download("Back up everything")
    visitor.sees("Last backup")

    wiped = new_visitor().open("characters/")
    wiped.sees("paste a link or import a backup")
    wiped.sees("7 days without a visit")
    wiped.choose_file(backup).tap("Confirm import")
    kept = ("character/", "table/", "journal/")
    assert wiped.records(kept) == visitor.records(kept)


def test_full_storage_says_so_keeps_the_old_copy_and_offers_a_download(visitor):
    visitor, key = sheet_with_xp(visitor)
    before = visitor.records()
    visitor.page.evaluate(FAIL_WRITES)
    visitor.tap("End the Session").tap("Raise Charm to", exact=False)
    visitor.sees("Not saved")
    expect(visitor.page.get_by_text("Saved on this device")).to_be_hidden()
    assert visitor.records() == before
    visitor.assert_accessible()
    assert json.loads(visitor.download("Download my work")[1])["characters"][0]["xp"] < 9

    visitor.page.evaluate(MEND_WRITES)
    visitor.tap("d10")
    assert visitor.records()[key]["xp"] < 9
    expect(visitor.button("Download my work")).to_be_hidden()


def names(visitor):
    return sorted(each["name"] for each in visitor.records("character/").values())


def test_a_tab_whose_write_failed_saves_again_whatever_another_tab_has_saved(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Ada")
    other = visitor.another_tab().open(visitor.page.url)
    visitor.page.evaluate(FAIL_WRITES)
    visitor.fill("Name", "Ada Bright").roll("1d6").sees("Not saved")
    visitor.page.keyboard.press("Escape")
    visitor.page.evaluate(MEND_WRITES)
    other.roll("1d8").page.keyboard.press("Escape")
    visitor.fill("Notes", "Saved again").sees("Saved on this device")
    assert names(visitor) == ["Ada Bright"]

    # When both change one character, the version that lost is set aside.
    visitor.page.evaluate(FAIL_WRITES)
    visitor.fill("Name", "Unsaved Ada").sees("Not saved")
    other.fill("Name", "Other Ada")
    visitor.page.evaluate(MEND_WRITES)
    visitor.fill("Notes", "And again").sees("Another tab saved over")
    visitor.sees("Saved on this device")
    other.open("characters/").tap("Restore Unsaved Ada").sees("Unsaved Ada is back")
    assert names(visitor) == ["Other Ada", "Unsaved Ada"]


def test_a_store_that_cannot_be_read_never_passes_for_an_empty_one(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Ada")
    visitor.page.evaluate(FAIL_READS, 1)
    visitor.fill("Name", "Ada Bright")
    assert names(visitor) == ["Ada Bright"]

    visitor.page.evaluate(FAIL_READS, 10**6)
    visitor.fill("Name", "Ada Brighter").sees("cannot be read just now")
    expect(visitor.page.get_by_text("Saved on this device")).to_be_hidden()
    expect(visitor.box("Name")).to_have_value("Ada Brighter")
    visitor.follow("Table").follow("Build")
    expect(visitor.box("Name")).to_be_hidden()
    visitor.page.evaluate("() => { window.failures = 0 }")
    expect(visitor.box("Name")).to_have_value(re.compile("Ada Bright"))
    visitor.fill("Name", "Ada Brightest")
    assert names(visitor) == ["Ada Brightest"]


def test_blocked_storage_leaves_everything_working_under_a_warning(visitor):
    visitor.context.add_init_script(BLOCK_STORAGE)
    visitor.open("wizarding/").sees("blocks storage")
    visitor.follow("Build").tap("Surprise me").fill("Name", "Mayfly").follow("Play")
    visitor.sees("Mayfly")
    visitor.roll("2d1").hears("Total 2")
    visitor.page.keyboard.press("Escape")
    assert b"Mayfly" in visitor.download("Download my work")[1]


def test_two_tabs_stay_in_step_and_neither_overwrites_the_other(visitor):
    other = visitor.another_tab().open("wizarding/builder/")
    visitor.open("wizarding/builder/#new").fill("Name", "First")
    other.tap("New character").fill("Name", "Second")
    assert sorted(it["name"] for it in other.records("character/").values()) == ["First", "Second"]

    other.open(visitor.page.url)
    expect(other.box("Name")).to_have_value("First")
    # Both tabs tap at the same instant, so that each works from what the other is changing.
    race = """([label, at]) => setTimeout(() => {
      for (const _ of "12") document.querySelector(`[aria-label="${label}"]`).click();
    }, at - Date.now())"""
    at = visitor.page.evaluate("Date.now() + 500")
    visitor.page.evaluate(race, ["Raise Charm", at])
    other.page.evaluate(race, ["Raise Cleverness", at])
    for tab in (visitor, other):
        for ability in ("Charm", "Cleverness"):
            expect(tab.page.get_by_role("group", name=ability)).to_contain_text("3")


def test_a_change_that_no_tab_announced_is_found_by_the_next_tap(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Ada")
    (key,) = visitor.records("character/")
    visitor.put_records({key: {**visitor.records()[key], "name": "Ada Bright"}})
    visitor.tap("Raise Charm")
    assert names(visitor) == ["Ada Bright"]

    visitor.put_records({key: {**visitor.records()[key], "name": "Ada Brighter"}})
    visitor.tap("Share")  # which stores nothing
    expect(visitor.box("Name")).to_have_value("Ada Brighter")


def test_a_change_that_comes_while_python_works_is_kept_and_the_move_is_made_once(visitor):
    visitor, key = sheet_with_xp(visitor)
    before = visitor.tap("End the Session").records()
    theirs = {"key": key, "revision": "theirs", "body": {**before[key], "name": "From another tab"}}
    visitor.page.evaluate(WRITE_JUST_BEFORE, theirs)
    after = visitor.tap("Raise Charm to", exact=False).records()
    assert (after[key]["name"], after[key]["xp"] < 9) == ("From another tab", True)
    assert len(stored(after, "step")) == len(stored(before, "step")) + 1


def test_a_move_that_is_cut_off_leaves_nothing_half_done(visitor):
    visitor.open("wizarding/table/").tap("Start with a sample party").tap("Declare trouble")
    before = visitor.records()
    visitor.page.evaluate("""() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (record) {
        const request = put.call(this, record);
        if (record.key.startsWith("journal/")) request.onsuccess = () => this.transaction.abort();
        return request;
      };
    }""")
    visitor.tap("Red token").sees("Not saved")
    visitor.page.close()
    assert visitor.another_tab().open().records() == before


def test_deleting_can_be_taken_back_and_an_unreadable_record_is_set_aside(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Keeper")
    visitor.put_records(
        {"character/bad": {"format": 1, "game": "wizarding", "id": "bad", "xp": "?"}}
    )
    visitor.open("characters/").tap("Delete Keeper")
    expect(visitor.button("Undo")).to_be_focused()
    visitor.assert_accessible()
    visitor.tap("Undo").reload().sees("Keeper")
    assert json.loads(visitor.download("Download character/bad")[1])["xp"] == "?"


def test_the_characters_page_acts_once_on_a_double_tap_and_asks_before_erasing(visitor):
    visitor.open("wizarding/builder/").fill("Name", "Ada").open("characters/")
    visitor.double_tap("Copy Ada", 150)
    assert names(visitor) == ["Ada", "Ada (copy)"]
    visitor.double_tap("Delete Ada", 150)
    assert names(visitor) == ["Ada (copy)"]
    visitor.tap("Delete Ada (copy)").press(visitor.page.get_by_text("Deleted and replaced"))
    visitor.tap("Erase Ada for good").sees("This cannot be undone")
    visitor.tap("Cancel").double_tap("Erase Ada for good", 150)
    assert len(visitor.records("trash/")) == 2
    visitor.press(visitor.page.get_by_role("alertdialog").get_by_role("button", name="Erase"))
    assert [each["name"] for each in visitor.records("trash/").values()] == ["Ada (copy)"]


def test_words_not_yet_sent_outlive_a_look_at_another_tab(visitor):
    visitor.open("wizarding/table/").tap("Start with a sample party").tap("Journal")
    visitor.fill("A note for the journal", "Half a thought").tap("Party").tap("Journal")
    expect(visitor.box("A note for the journal")).to_have_value("Half a thought")
    visitor.tap("Add the note").tap("Party").tap("Journal")
    expect(visitor.box("A note for the journal")).to_have_value("")


def test_a_format_1_database_opens_in_the_browser(visitor):
    frozen = json.loads((CHECKOUT / "tests/frozen/format-1/database.json").read_text("utf-8"))
    visitor.open().put_records(frozen)
    visitor.open("characters/").sees("Zoë 龍 🦉")
    table = next(it for key, it in frozen.items() if "table/" in key and it["game"] == "wizarding")
    visitor.open(f"wizarding/table/#{table['id']}").tap("Journal").sees("The owls arrive.")
