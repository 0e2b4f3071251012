"""Notes on the card, in Chromium, against a real Home Assistant and the real sentence model."""

import re

from playwright.sync_api import expect

from harness.process import LOOPBACK
from tests.browser.card import PHONE, PLAIN_HOST
from tests.browser.test_card import MARKUP

OVERFLOW = "node => node.scrollWidth - node.clientWidth"


def note_row(card, text, group=".noted"):
    return card.root.locator(group).get_by_role("button").filter(has_text=text)


def test_a_spoken_note_is_read_edited_and_deleted_on_its_thing(home, card):
    card.ask("Note that this takes a 20x25x1 filter. Next time, check whether the belt is worn")
    expect(card.answer).to_contain_text("What is it about?")
    expect(card.button("Yes")).to_be_hidden()
    card.ask("the furnace")
    expect(card.row("Furnace")).to_contain_text("1 note")
    card.row("Furnace").click()
    notes = card.dialog.get_by_role("listitem")
    expect(notes).to_contain_text(["Open question: check whether the belt is worn"])

    card.press("Edit")
    expect(card.dialog.get_by_label("Note", exact=True)).to_be_focused()
    card.dialog.get_by_label("Note", exact=True).fill(f"16x20x1\n{MARKUP}")
    card.dialog.get_by_label("Open question").fill("")
    assert card.violations() == []
    card.page.keyboard.press("Escape")
    expect(card.dialog).to_have_accessible_name("Discard what you typed?")
    card.press("Cancel")
    card.press("Save")
    expect(card.dialog.get_by_role("status")).to_have_text("The note is saved.")
    expect(card.dialog.get_by_role("button", name="Edit: 16x20x1")).to_be_focused()
    expect(notes).to_contain_text([MARKUP])
    expect(card.dialog.get_by_text("Open question")).to_have_count(0)
    expect(card.root.locator("img[src=x]")).to_have_count(0)

    card.press("Add a note")
    card.page.keyboard.type("The pilot is behind the lower panel")
    card.press("Save")
    expect(notes).to_have_count(2)
    home.api.action("loci.remember", text="Serviced", thing="furnace")
    expect(notes).to_contain_text(["Serviced", "pilot", "16x20x1"])
    card.press("Delete: Serviced")
    expect(card.dialog.get_by_role("button", name="Cancel")).to_be_focused()
    card.press("Delete")
    expect(notes).to_have_count(2)
    card.press("Forget")
    expect(card.dialog).to_contain_text("So are its 2 notes.")
    card.press("Forget")
    expect(card.heading("No things to show yet")).to_be_visible()


def test_a_loose_note_is_found_by_meaning_and_given_a_thing(home, card):
    card.button("Add a note").click()
    card.page.keyboard.type("Rubbish is collected on Tuesday mornings")
    card.dialog.get_by_label("Thing").fill("my wife")
    card.press("Save")
    expect(card.dialog.get_by_role("alert")).to_contain_text("people")
    card.dialog.get_by_label("Thing").fill("")
    card.press("Save")
    expect(note_row(card, "Rubbish")).to_be_visible()
    match = note_row(card, "Rubbish", ".matches")
    for _ in range(30):  # Until the note has been given its vector.
        card.ask("garbage pickup day")
        expect(card.answer).not_to_be_empty()
        if match.count():
            break
        card.page.wait_for_timeout(500)
    expect(card.answer).to_have_text("1 note may match.")
    assert card.violations() == []

    match.click()
    card.press("Edit")
    card.dialog.get_by_label("Thing").fill("wheelie bin")
    card.press("Save")
    card.press("All about “wheelie bin”")
    expect(card.dialog).to_have_accessible_name("Wheelie bin")
    card.press("Delete")
    card.press("Delete")
    expect(card.root.get_by_text("The note is deleted.")).to_be_visible()
    expect(card.root.get_by_text("Rubbish")).to_have_count(0)


def test_a_thing_with_a_sticker_and_a_long_note_fits_a_phone(home, card):
    home.api.action("loci.ask", text="K94B is the furnace in the garage")
    made = home.api.command("loci/add_note", content="x" * 300, thing="K94B", question="Belt?")
    claims = [{"text": "It burns gas", "confidence": 0.6}, {"text": "Oil", "confidence": 1}]
    home.api.command("loci/edit_note", note=made["id"], title="Service", claims=claims)
    card.row("Furnace").click()
    card.press("Edit")
    card.dialog.get_by_label("Claim 2").fill("")
    card.press("Save")
    expect(card.dialog.locator(".claims li")).to_have_text(["It burns gas (60% sure)"])
    card.press("Close")
    card.page.set_viewport_size(PHONE)
    for scheme in ("light", "dark"):
        card.use_theme(scheme)
        card.row("Furnace", "Garage").click()
        expect(card.dialog).to_contain_text("sticker K94B")
        assert (card.violations(), card.dialog.locator(".body").evaluate(OVERFLOW)) == ([], 0)
        card.press("Close")
        assert (card.violations(), card.root.locator("ha-card").evaluate(OVERFLOW)) == ([], 0)


def test_the_sticker_sheet_opens_without_a_token(card):
    card.button("Stickers").click()
    link = card.dialog.get_by_role("link", name="A4")
    sheet = card.page.request.get(link.get_attribute("href").replace(PLAIN_HOST, LOOPBACK))
    assert card.violations() == []
    assert sheet.headers["content-type"].startswith("image/svg+xml")
    assert len(re.findall(r">[2-9A-Z]{4}<", sheet.text())) > 10
