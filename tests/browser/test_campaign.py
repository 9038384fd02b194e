"""A second week: pictures, cards, whispers, the pause and the story, on real pages."""

from base64 import b64decode
from datetime import UTC, datetime, timedelta
from io import BytesIO
from random import Random

from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

WREN, TOBIAS = "Wren Okafor", "Tobias Quill"
GPS, ORIENTATION = 0x8825, 0x0112


def photo(size=(2400, 1800)):
    """As a phone takes one: large, on its side, and with its place in it."""
    exif, file = Image.Exif(), BytesIO()
    exif[ORIENTATION], exif[GPS] = 6, {1: "N", 2: (51.0, 30.0, 0.0)}
    noise = Image.frombytes("RGB", (60, 45), Random(1).randbytes(3 * 60 * 45))
    noise.resize(size).save(file, "JPEG", exif=exif)
    return file.getvalue()


def choose(visitor, label, content):
    file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}
    visitor.main.get_by_label(label, exact=True).set_input_files(file)
    return visitor.settle()


def stored_pictures(visitor):
    return [b64decode(each["jpeg"]) for each in visitor.records("picture/").values()]


def is_shown(image):
    image.scroll_into_view_if_needed()
    expect(image).not_to_have_js_property("naturalWidth", 0)


def card(device):
    return device.page.get_by_role("region", name="Just revealed")


def test_a_photo_is_shrunk_and_stripped_and_anything_else_is_refused(visitor):
    visitor.open("wizarding/builder/").tap("Surprise me").fill("Name", "Ada")
    choose(visitor, "Picture", b"Dear diary").hears("not a picture")
    choose(visitor, "Picture", photo())
    (jpeg,) = stored_pictures(visitor)
    assert len(jpeg) <= 11_000
    assert not Image.open(BytesIO(jpeg)).getexif()
    face = visitor.main.get_by_role("img", name="Ada")
    is_shown(face)
    visitor.assert_accessible()
    for page in ("Play", "Print"):
        visitor.follow(page)
        is_shown(face)


def test_an_evening_of_showing_and_saying(people):
    gm = people.open_table("wizarding")
    wren, tv = people.join(WREN), people.join(device=people.device(viewport=DESKTOP))
    choose(wren.follow("Your sheet").follow("Edit"), "Picture", photo())
    wren.follow("Back to the table")
    for screen in (gm, tv):
        is_shown(screen.main.get_by_alt_text(WREN).first)

    gm.tap("Show something").fill("Words to show", "A map of the cellar")
    choose(gm, "Add a picture", photo()).assert_accessible()
    gm.tap("Show it")
    for screen in (wren, tv):
        expect(card(screen)).to_be_in_viewport()
        is_shown(card(screen).get_by_role("img"))
        screen.assert_accessible()
    handout = Image.open(BytesIO(max(stored_pictures(wren), key=len)))
    assert handout.height > handout.width

    wren.tap("Got it").tap("Whisper").fill("Your whisper to the GM", "I pocket the key").tap("Send")
    gm.tap(f"Read the whisper from {WREN}").sees("I pocket the key")
    gm.fill(f"Your whisper to {WREN}", "Nobody sees").tap("Send").assert_accessible()
    expect(card(wren)).to_contain_text("Nobody sees")
    wren.tap("Got it").tap("My notebook").fill("My notebook", "Trust no cook").assert_accessible()
    assert "Trust no" not in str(gm.records())
    assert "pocket" not in str(tv.records("live/"))

    wren.tap("Pause the game").fill("Something to keep out of the story", "Spiders")
    wren.tap("Add the limit")
    for screen in (gm, wren, tv):
        screen.shows("The game is paused")
        screen.shows("Spiders")
        screen.assert_accessible()
    gm.tap("Carry on")
    wren.shows(f"Roll for {WREN}")
    gm.page.close()
    wren.is_("lost").tap("Pause the game")
    wren.shows("has not reached the other screens")


def test_next_week_the_gm_has_previously_and_a_new_phone_gets_the_whole_story(people):
    gm = people.open_table("wherewithal").tap("Journal")
    for number in range(14):
        gm.fill("A note for the journal", f"Rumor {number}" if number else "The ferry sank")
        gm.tap("Add the note")
    gm.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=7))
    previously = gm.tap("Play").page.get_by_role("region", name="Previously")
    expect(previously).to_contain_text("The ferry sank")
    gm.assert_accessible()
    gm.page.clock.set_system_time(datetime.now(UTC))

    tam = people.join("Tam Okoro").tap("Journal").fill("Search the journal", "ferry")
    tam.shows("The ferry sank")
    gm.page.close()
    tam.reload().tap("Journal").tap("Read the chronicle").sees("The ferry sank")
    tam.assert_accessible()
    assert b"The ferry sank" in tam.download("Download the chronicle")[1]
