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


DRAFT = "The stopcock is behind the panel"
ASKED = "Discard what you typed?"
WAYS_OUT = {
    "X": lambda card: card.press("Close"),
    "Cancel": lambda card: card.press("Cancel"),
    "Escape": lambda card: card.page.keyboard.press("Escape"),
    "Back": lambda card: card.page.evaluate("history.back()"),
    "a phone's Back": lambda card: card.dialog.evaluate("node => node.close()"),
}


def test_every_way_out_of_the_editor_asks_first(home, card):
    address = card.page.url
    card.button("Add a note").click()
    card.press("Close")
    expect(card.dialog).to_have_count(0)

    card.button("Add a note").click()
    card.page.keyboard.type(DRAFT)
    card.page.mouse.click(2, 2)
    home.loci.put("keys", "Bedroom")
    expect(card.root.locator(".room")).to_contain_text("Keys")
    for way in (*WAYS_OUT, "Back"):
        WAYS_OUT[way](card)
        expect(card.dialog, way).to_have_accessible_name(ASKED)
        expect(card.dialog.get_by_role("button", name="Cancel")).to_be_focused()
        card.page.keyboard.press("Escape")
        expect(card.dialog.get_by_label("Note", exact=True)).to_have_value(DRAFT)
    with card.page.expect_event("dialog") as warning:
        card.page.evaluate("void setTimeout(() => location.reload())")
    assert warning.value.type == "beforeunload"
    warning.value.dismiss()

    card.press("Close")
    assert card.violations() == []
    card.press("Discard")
    expect(card.dialog).to_have_count(0)
    card.page.wait_for_function("() => !history.state?.lociDraft")
    assert card.page.url == address


def test_a_draft_outlives_its_card(home, card):
    home.loci.put("boiler", "Garage")
    card.row("Boiler").click()
    card.press("Add a note")
    card.page.keyboard.type(DRAFT)
    card.root.evaluate("""card => {
        const parent = card.parentNode;
        card.remove();
        window.putBack = () => parent.append(card);
    }""")
    editor = card.page.get_by_role("dialog").last
    expect(editor.get_by_label("Note", exact=True)).to_have_value(DRAFT)
    card.page.keyboard.press("Escape")
    expect(editor).to_have_accessible_name(ASKED)
    editor.get_by_role("button", name="Cancel").click()
    editor.get_by_role("button", name="Save").click()
    expect(editor).to_have_count(0)
    card.page.evaluate("putBack()")
    expect(note_row(card, DRAFT)).to_be_visible()


def test_a_new_name_and_a_chosen_photo_are_asked_about_too(home, card):
    def is_asked():
        card.press("Close")
        expect(card.dialog).to_have_accessible_name(ASKED)
        card.press("Discard")

    card.button("Add photo").click()
    photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"photo"}
    card.dialog.get_by_label("Photos").set_input_files(photo)
    is_asked()
    home.loci.put("keys", "Bedroom")
    card.row("Keys").click()
    card.press("Rename")
    card.page.keyboard.type("spare keys")
    is_asked()
    expect(card.dialog).to_have_accessible_name("Keys")


def test_an_edit_can_be_undone_even_over_someone_else_s(home, card):
    made = home.api.command("loci/add_note", content="Code 1", thing="safe", question="Which?")
    card.row("Safe").click()
    card.press("Edit")
    card.dialog.get_by_label("Note", exact=True).fill("Oops")
    card.dialog.get_by_label("Open question").fill("")
    home.api.command("loci/edit_note", note=made["id"], content="Code 2")
    card.press("Save")
    expect(card.dialog.get_by_role("listitem")).to_contain_text("Oops")
    assert card.violations() == []
    card.press("Undo")
    expect(card.dialog.get_by_role("listitem")).to_contain_text(re.compile(r"Code 2\s*Open que"))
    expect(card.dialog.get_by_role("button", name="Undo")).to_be_hidden()


def test_a_note_that_a_newer_one_differs_from_is_marked(home, card):
    for content in ("Bin day is Tuesday", "The bins go out on Thursday now"):
        home.api.command("loci/add_note", content=content)
    expect(note_row(card, "Tuesday")).to_contain_text("May be outdated")
    expect(note_row(card, "Thursday")).not_to_contain_text("outdated")
    note_row(card, "Tuesday").click()
    expect(card.dialog).to_contain_text("A newer note on this may differ.")
    assert card.violations() == []
