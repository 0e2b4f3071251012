"""The card in Chromium, against a real Home Assistant and the real vision service."""

import io
import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from harness import dashboard, samples
from harness.ha_api import json_of
from tests.browser.card import PHONE, Card
from tests.dated import TAKEN, WAYS
from tests.system.support import TIME_ZONE, new_member
from tests.system.test_teaching import GARAGE, HELMET, placed

MARKUP = "<img src=x onerror=alert(1)>"


def photo_of_a_label(taken, image_format):
    """Twelve megapixels of small print, lying on its side as a phone stores it."""
    picture = Image.new("RGB", (3000, 4000), "white")
    font = ImageFont.load_default(70)
    ImageDraw.Draw(picture).text((900, 1800), "Ibuprofen <b> 200 mg", "black", font)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"{taken:%Y:%m:%d %H:%M:%S}"
    return samples.encode(picture.rotate(90, expand=True), image_format, exif=exif)


def test_a_newcomer_tells_and_asks(card):
    assert card.violations() == []
    card.button("Tell LOCI").click()
    card.page.keyboard.type("passport in the desk drawer\n")
    expect(card.row("Passport", "Other places")).to_contain_text("In the desk drawer")
    expect(card.heading("No things to show yet")).to_be_hidden()
    card.ask("I put my passport in the kitchen")
    expect(card.row("Passport", "Kitchen")).to_contain_text("Told just now")
    card.ask("passport")
    expect(card.answer).to_contain_text("in the kitchen, as of")
    card.button("Tell me more").click()
    expect(card.answer).to_contain_text("Your passport was put in the kitchen")
    card.button("It's not there").click()
    expect(card.answer).to_contain_text("desk drawer")
    card.ask("Forget everything")
    card.button("No").click()
    expect(card.button("Yes")).to_be_hidden()
    expect(card.row("Passport")).to_be_visible()
    card.ask("Forget everything")
    card.button("Yes").click()
    expect(card.row("Passport")).to_be_hidden()


def test_a_photo_is_remembered_and_a_wrong_sighting_taken_back(home, card):
    assert not card.page.evaluate("isSecureContext")
    card.button("Add photo").click()
    card.send_photo(samples.frame_of(samples.COFFEE), "Remember", Place="Kitchen")
    expect(card.dialog.get_by_role("log")).to_contain_text(re.compile("Kitchen.*cup", re.I))
    assert card.violations() == []
    card.press("Close")
    cup = card.row("Cup", "Kitchen")
    expect(cup).to_contain_text(re.compile("Seen just now.*Sure"))
    expect(cup.locator("img")).to_have_js_property("naturalWidth", 320)
    cup.click()
    expect(card.dialog.get_by_role("button", name="Rename")).to_be_hidden()
    card.press("That's wrong")
    card.press("Take it back")
    expect(card.root.get_by_text("OK, that was not a cup")).to_be_visible()
    expect(cup).to_be_hidden()
    assert home.loci.find("cup")["status"] == "never_seen"


def test_a_place_that_was_told_twice_is_dropped_by_one_press(home, card):
    for place in ("Garage", "Kitchen", "Kitchen"):
        home.loci.put("wallet", place)
    card.row("Wallet", "Kitchen").click()
    card.press("That's wrong")
    card.press("Take it back")
    expect(card.dialog.get_by_role("status")).to_contain_text("no longer think")
    assert home.loci.find("wallet")["place"] == "Garage"


def test_boxes_counts_and_loans_are_shown_and_a_choice_is_pressed(home, card):
    for thing, room in (("glue", "kitchen"), ("tape", "bedroom")):
        home.loci.put(thing, f"the top shelf in the {room}")
    card.ask("I put 12 batteries on the top shelf")
    card.root.locator(".answer").get_by_role("button", name=re.compile("bedroom", re.I)).click()
    expect(card.row("Batteries", "Bedroom")).to_contain_text(re.compile("top shelf.*Quantity: 12"))
    home.loci.put("bits", "toolbox")
    card.ask("I lent the toolbox to Dave")
    expect(card.row("Bits", "Lent out")).to_contain_text("In the toolbox, with Dave")
    card.row("Batteries").click()
    expect(card.dialog.locator(".history")).to_contain_text("Quantity: 12")


def test_a_large_home_gives_its_older_things_on_demand(home, card):
    for thing in ("kettle", "whisk"):
        home.loci.put(thing, "Kitchen")
    for number in range(260):
        home.loci.put(f"widget {number}", "Bedroom")
    card.page.set_viewport_size(PHONE)
    expect(card.button("Show every room")).to_be_visible()
    expect(card.heading("Kitchen")).to_be_hidden()
    card.ask("whisk")
    expect(card.answer).to_contain_text("kitchen", ignore_case=True)
    home.loci.put("lamp", "Bedroom")
    expect(card.root.locator(".room").get_by_text("50 or more")).to_be_visible()
    assert card.violations() == []
    card.button("Show every room").click()
    expect(card.row("Kettle", "Kitchen")).to_be_visible()
    expect(card.answer).to_contain_text("kitchen", ignore_case=True)
    card.button("Show 50 more: Bedroom").click()
    card.button("Show older things: Bedroom").click()
    expect(card.root.get_by_text("105 or more")).to_be_visible()
    home.api.action("loci.forget", thing="whisk")
    expect(card.row("Whisk")).to_be_hidden()
    expect(card.answer).to_be_empty()
    expect(card.row("Kettle", "Kitchen")).to_be_visible()

    card.root.evaluate("""card => {
        const other = Object.assign(document.createElement("loci-card"), {id: "other"});
        other.setConfig({areas: ["kitchen"]});
        other.hass = document.querySelector("home-assistant").hass;
        document.body.append(other);
    }""")
    other = card.page.locator("loci-card#other")
    expect(other.locator(".room .name")).to_have_text(["Kettle"])
    other.evaluate("node => node.remove()")


def test_photos_that_would_push_out_taught_ones_are_asked_about(home, card):
    json_of(home.loci.send_photo(placed(HELMET, 300), teach_thing="helmet"))
    card.button("Teach").click()
    card.dialog.get_by_label("Name", exact=True).fill("my Helmets")
    photos = [{"name": f"{n}.jpg", "mimeType": "image/jpeg", "buffer": b"photo"} for n in range(6)]
    card.dialog.get_by_label("Photos").set_input_files(photos)
    card.press("Teach")
    expect(card.dialog).to_contain_text("it would drop the oldest, for good")
    card.press("Cancel")
    expect(card.dialog.get_by_role("log")).to_be_empty()
    card.press("Close")
    card.press("Discard")


def test_a_read_only_user_sees_no_button_that_writes(home, browser, card):
    home.loci.put("keys", "Bedroom")
    theirs = Card(browser, home.ha, token=new_member(home, "tablet", "system-read-only")[1])
    with theirs.context:
        theirs.row("Keys").click()
        expect(theirs.dialog).to_contain_text("bedroom", ignore_case=True)
        expect(theirs.dialog.get_by_role("button")).to_have_text([""])
        theirs.press("Close")
        expect(theirs.button("Teach")).to_be_hidden()
    expect(card.button("Teach")).to_be_visible()


def test_a_room_is_taught_to_a_private_space(home, card):
    me = home.api.command("auth/current_user")["id"]
    home.loci.subentry_flow("space", {"name": "Mine", "members": [me]})
    home.loci.put("keys", "Bedroom")
    expect(card.row("Keys")).to_be_visible()
    card.button("Teach").click()
    card.dialog.get_by_role("radio", name="Teach a room").check()
    card.dialog.get_by_label("Who may see it").select_option(label="Mine")
    card.send_photo(samples.frame_of(samples.MOTORCYCLE), "Teach", Room="Garage")
    expect(card.dialog.get_by_role("log")).to_contain_text("what it looks like in the garage")
    card.press("Close")
    expect(card.row("Motorcycle", "Garage")).to_contain_text("Private")
    card.row("Motorcycle").click()
    buttons = ["", "Teach", "Forget", "Add a note", "That's wrong"]
    expect(card.dialog.get_by_role("button")).to_have_text(buttons)
    home.loci.remove_subentry("Mine")
    expect(card.root.get_by_text("That is no longer remembered.")).to_be_visible()


@pytest.mark.parametrize("image_format", ["JPEG", "PNG"])
def test_a_large_photo_is_scaled_and_keeps_its_time_and_its_print(home, card, image_format):
    taken = (datetime.now(ZoneInfo(TIME_ZONE)) - timedelta(days=3)).replace(hour=9, minute=41)
    card.button("Add photo").click()
    sent = card.send_photo(photo_of_a_label(taken, image_format), "Remember", Place="Desk drawer")
    with Image.open(io.BytesIO(sent)) as picture:
        assert (picture.size, picture.getexif()[ExifTags.Base.Orientation]) == ((1536, 2048), 1)
    expect(card.dialog.get_by_role("blockquote")).to_have_text(re.compile("Ibuprofen ?<b> ?200 mg"))
    card.press("Close")
    card.ask("Where is the ibuprofen?")
    expect(card.answer).to_contain_text(re.compile("desk drawer.*3 days ago.*9:41 AM", re.I))


@pytest.mark.parametrize("way", ["EXIF CreateDate", "XMP element", "IPTC", "PNG text"])
def test_a_large_photo_keeps_its_date_wherever_that_is_written(home, card, way):
    home.api.action("loci.forget", everything=True)
    photo = WAYS[way](samples.picture_of(samples.COFFEE, (2400, 1800)))
    card.button("Add photo").click()
    sent = card.send_photo(photo, "Remember", Place="Kitchen")
    expect(card.dialog.get_by_role("log")).to_contain_text(re.compile("cup", re.I))
    assert (sent == photo) == way.startswith("PNG")
    assert datetime.fromisoformat(home.loci.find("cup")["last_seen"]) == datetime.fromisoformat(
        TAKEN
    )


def test_a_thing_is_taught_renamed_followed_and_forgotten(home, card):
    card.button("Teach").click()
    card.send_photo(b"not a photo", "Teach", Name="helmet")
    results = card.dialog.get_by_role("log")
    expect(results).to_contain_text("Not used: photo.jpgThe photo is not an image")
    card.send_photo(samples.encode(Image.new("RGB", (640, 480), "tan")), "Teach")
    expect(results).to_contain_text("plain surface")
    assert card.violations() == []
    card.send_photo(placed(HELMET, 300), "Teach", **{"Where it is now (optional)": "Garage"})
    expect(results).to_contain_text("I have learned what your helmet looks like")
    card.press("Close")

    card.row("Helmet", "Garage").click()
    card.press("Follow")
    expect(card.dialog.get_by_role("status")).to_contain_text("now has entities")
    card.press("Rename")
    assert card.violations() == []
    card.page.keyboard.type("my wife\n")
    expect(card.dialog.get_by_role("alert")).to_contain_text("people")
    card.dialog.get_by_label("New name").fill("Dad's visor & co")
    card.press("Rename")
    expect(card.dialog).to_have_accessible_name("Dad's visor & co")
    assert list(home.loci.subentries()) == ["Dad's visor & co"]
    look = json_of(home.loci.send_photo(placed(HELMET, 200, turn=15), place="Bedroom"))
    assert "Dad's visor & co" in [thing["name"] for thing in look["things"]]
    expect(card.dialog.get_by_role("listitem")).to_contain_text(["bedroom", "garage"])

    card.press("Stop following")
    card.press("Stop following")
    expect(card.dialog.get_by_role("status")).to_contain_text("no longer has entities")
    card.press("Forget")
    expect(card.dialog).to_contain_text("are deleted, for good")
    assert card.violations() == []
    card.press("Forget")
    expect(card.root.get_by_text("Forgotten.")).to_be_visible()
    expect(card.root.get_by_text("visor")).to_have_count(0)
    assert home.loci.find("Dad's visor & co")["status"] == "unknown_thing"


def test_the_keyboard_keeps_its_place(home, card):
    keyboard = card.page.keyboard
    for thing in ("keys", "quays"):
        home.loci.put(thing, "Bedroom")
    card.row("Quays").focus()
    home.loci.put("quays", "Garage")
    expect(card.row("Quays", "Garage")).to_be_focused()
    keyboard.press("Enter")
    expect(card.dialog).to_have_accessible_description(
        re.compile("Your quays were put in the garage")
    )
    for key in ("Tab", "Tab", "Enter"):
        keyboard.press(key)
    keyboard.type("keys\n")
    expect(card.dialog.get_by_role("button", name="Cancel")).to_be_focused()
    for key in ("Tab", "Enter"):
        keyboard.press(key)
    expect(card.dialog.get_by_role("status")).to_contain_text("Renamed to “keys”")
    expect(card.dialog.get_by_role("button", name="Rename")).to_be_focused()
    keyboard.press("Escape")
    expect(card.row("Keys", "Garage")).to_be_focused()


def test_a_full_card_fits_a_phone_and_passes_axe_in_both_themes(home, card):
    earlier = {"taken_at": (datetime.now(UTC) - timedelta(hours=2)).isoformat()}
    taught = placed(HELMET, 300)
    json_of(home.loci.send_photo(taught, place="Bedroom", teach_thing="helmet", **earlier))
    json_of(home.loci.send_photo(placed(HELMET, 130, GARAGE, at=(30, 330)), place="Garage"))
    for thing in (*(f"box {n}" for n in range(6)), MARKUP, "x" * 200):
        home.loci.put(thing, "Kitchen")
    home.loci.put("gloves", MARKUP)
    expect(card.root.locator(".changes")).to_contain_text("Helmet moved")
    card.button("Show 4 more: Kitchen").click()
    expect(card.row(MARKUP)).to_be_visible()
    card.ask("Where are my gloves?")
    expect(card.answer).to_contain_text(MARKUP)
    expect(card.root.locator("img[src=x]")).to_have_count(0)

    card.page.set_viewport_size(PHONE)
    overflow = "node => node.scrollWidth - node.clientWidth"
    backgrounds = set()
    for scheme in ("light", "dark"):
        card.use_theme(scheme)
        card.row("Helmet").click()
        assert (card.violations(), card.dialog.locator(".body").evaluate(overflow)) == ([], 0)
        backgrounds.add(card.dialog.evaluate("node => getComputedStyle(node).backgroundColor"))
        card.press("Close")
        assert (card.violations(), card.root.locator("ha-card").evaluate(overflow)) == ([], 0)
    assert len(backgrounds) == 2

    card.answer.evaluate("node => node.addEventListener('click', () => {})")
    assert "not native" in card.violations()[0]
    card.answer.evaluate("node => delete node.acts")
    card.button("Ask").evaluate("node => node.style.color = 'teal'")
    assert "color-contrast" in card.violations()[0]
    card.button("Ask").evaluate("node => node.style.color = ''")


def test_contrast_is_judged_after_a_fade_between_themes(card):
    surface = card.root.locator("ha-card")
    surface.evaluate("node => node.style.transitionDuration = '1000s'")
    card.use_theme("dark")
    assert surface.evaluate("node => node.getAnimations().length") > 0
    found = card.violations()
    surface.evaluate("node => node.style.transitionDuration = ''")
    assert found == []


def test_the_visual_editor_sets_the_options(home, card):
    page = card.page
    home.loci.put("keys", "Bedroom")
    page.get_by_role("button", name="Edit dashboard").click()
    page.locator("hui-card-edit-mode").click()
    page.get_by_role("textbox", name="Title").fill("Our things")
    page.locator("ha-selector-boolean", has_text="Hide the search box").locator("ha-switch").click()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Done").click()
    expect(card.heading("Our things")).to_be_visible()
    expect(card.box).to_be_hidden()

    set_config = "(card, config) => card.setConfig(config)"
    card.root.evaluate(set_config, {"areas": ["garage"]})
    expect(card.root.get_by_text("Nothing has been seen or put in these rooms")).to_be_visible()
    with pytest.raises(Exception, match="“areas” must be a list"):
        card.root.evaluate(set_config, {"areas": "garage"})
    dashboard.show(home.api, dashboard.CARD)
    card.root.evaluate(set_config, {})


def let_the_card_come_first(page):
    """A module that every page loads races the frontend, and is lost if it wins unprepared."""

    def hold(route):
        page.evaluate("url => import(url)", "/api/loci/v1/card.js")
        route.continue_()

    page.route("**/frontend_latest/app.*.js", hold)


def test_it_survives_a_restart_and_loads_cold_on_a_yaml_dashboard(home, browser, card):
    folder = home.ha.config_folder
    (folder / "things.yaml").write_text("views: [{cards: [{type: 'custom:loci-card'}]}]")
    with (folder / "configuration.yaml").open("a") as configuration:
        configuration.write(
            "lovelace:\n  resource_mode: yaml\n  dashboards:\n"
            "    in-yaml: {mode: yaml, filename: things.yaml, title: Things}\n"
        )
    home.restart()
    home.loci.put("keys", "Bedroom")
    expect(card.row("Keys", "Bedroom")).to_be_visible()
    assert home.api.command("lovelace/resources") == []
    cold = Card(browser, home.ha, "in-yaml", before_loading=let_the_card_come_first)
    expect(cold.row("Keys", "Bedroom")).to_be_visible()
