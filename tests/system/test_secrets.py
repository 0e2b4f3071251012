"""Labels, secrets and pictures, as the real models read them."""

import io
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.perception.printed import jpeg, label
from harness import samples
from tests.system.support import show_live, stored

WARFARIN = jpeg(label(["Warfarin 5 mg", "Take one tablet daily"]))
ASPIRIN = label(["Aspirin 75 mg", "Take two tablets daily"])
CARD_NUMBER = "4111 1111 1111 1111"


@pytest.fixture(autouse=True)
def _empty(home):
    home.api.action("loci.forget", everything=True)


def answers(home, sentence):
    """By the action, LOCI's own agent, and Home Assistant's."""
    [agent] = [e for e in home.api.entities(platform="loci") if e.startswith("conversation.")]
    return [
        home.loci.ask(sentence)["speech"],
        home.api.ask(sentence, agent_id=agent),
        home.api.ask(sentence),
    ]


def read(home, picture):
    """Return what is legible in a picture, to someone who enlarges it."""
    with Image.open(io.BytesIO(picture)) as image:
        larger = image.resize((1280, 1280 * image.height // image.width), Image.Resampling.LANCZOS)
    return " ".join(home.loci.send_photo(jpeg(larger)).json()["text"])


def picture_of(home, thing):
    reply = home.api.http.get(home.loci.find(thing)["picture"])
    assert reply.status_code == 200, reply.text
    return reply.content


def has_the_number(text):
    return CARD_NUMBER.replace(" ", "") in re.sub(r'[ ",\[\]]|(?<=",)1', "", text)


def with_label(image, words):
    image.paste(label([words], 28, (14, 10)).crop((0, 0, 190, 54)), (20, 400))
    return image


def with_card(image, left, top, width):
    card = samples.picture_of(samples.MOTORCYCLE, (380, 240))
    ImageDraw.Draw(card).rectangle((14, 110, 366, 200), (150, 190, 235))
    card = label([CARD_NUMBER, "VALID THRU 09/29"], 30, (30, 114), card)
    image.paste(card.resize((width, round(0.63 * width))), (left, top))
    return image


@pytest.mark.parametrize(
    "newest",
    [
        pytest.param(jpeg(ASPIRIN.filter(ImageFilter.GaussianBlur(9))), id="blurred"),
        pytest.param(Path(__file__).with_name("cyrillic.png").read_bytes(), id="Cyrillic"),
        pytest.param(jpeg(label([])), id="no text"),
        pytest.param(jpeg(ASPIRIN)[:900], id="refused"),
    ],
)
def test_read_this_is_never_about_the_box_before(home, newest):
    home.loci.send_photo(WARFARIN, place="drawer")
    assert all("Warfarin 5 mg" in said for said in answers(home, "Read this"))
    home.loci.send_photo(newest, place="drawer")
    for sentence in ("Read this", "What does the label say?"):
        for said in answers(home, sentence):
            assert said.startswith("I could not read the newest photo."), said
    for said in answers(home, "What's in the drawer?"):
        assert ("Warfarin" in said, "5 mg" in said, "tablet" in said) == (True, False, False)


def test_nor_is_it_after_a_look_through_a_pendant_that_failed(home, pendant):
    home.loci.send_photo(WARFARIN)
    blurred = jpeg(ASPIRIN.filter(ImageFilter.GaussianBlur(9)))
    show_live(home, pendant, blurred)
    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(home.loci.ask, "Read this")
        while not wait([asking], timeout=0.2).done:
            pendant.send(blurred)
    home.loci.remove_subentry(next(iter(home.loci.subentries())))
    assert "5 mg" not in asking.result()["speech"]
    assert "5 mg" not in home.loci.ask("What did it say?")["speech"]


def test_a_secret_is_said_only_when_it_is_asked_for(home):
    lines = ["Northern Bank", "Account number 31926819", "Password Sunflower77", "QQ 12 34 56 C"]
    assert home.loci.send_photo(jpeg(label(lines)), place="drawer").json()["text"] == lines

    def secrets_in(said):
        return [each for each in ("31926819", "Sunflower77", "12 34 56") if each in str(said)]

    listed = answers(home, "What's in the drawer?")
    assert all("Northern Bank" in said for said in listed)
    found = [home.loci.find(name) for name in ("password", "account number", "Northern Bank")]
    card = home.api.command("loci/ask", text="What's in the drawer?")
    assert "Northern Bank" in str(card)
    assert not secrets_in([listed, found, card, answers(home, "What did the letter say?")])
    for question, value in [
        ("What is my account number?", "31926819"),
        ("What's the password?", "Sunflower77"),
        ("What's my national insurance number?", "12 34 56"),
    ]:
        assert list(map(secrets_in, answers(home, question))) == [[value]] * 3


def test_one_of_a_list_is_said_only_by_its_name(home):
    lines = ["My passwords", "Amazon Rosebud88", "Netflix Biscuit1947"]
    home.loci.send_photo(jpeg(label(lines)), place="drawer")
    for said in answers(home, "What is my password?"):
        assert re.findall("Amazon|Netflix|Rosebud|Biscuit", said) == ["Amazon", "Netflix"]
    for said in answers(home, "What's my Amazon password?"):
        assert re.findall("Amazon|Netflix|Rosebud|Biscuit", said) == ["Amazon", "Rosebud"]


def test_no_card_number_is_legible_beside_a_cup(home):
    photo = jpeg(with_card(samples.picture_of(samples.COFFEE), 10, 290, 300))
    assert has_the_number(home.loci.send_photo(photo, place="Kitchen").text)
    assert not has_the_number("".join(stored(home)))
    picture = picture_of(home, "cup")
    files = [file.read_bytes() for file in home.ha.config_folder.glob(".cache/loci/pictures/*")]
    assert picture in files
    assert "cup" in [each["name"] for each in home.loci.send_photo(picture).json()["things"]]
    assert not any(re.search(r"\d\d", read(home, each)) for each in files)


def test_nor_in_the_pictures_of_a_card_that_is_taught(home):
    photo = jpeg(with_card(label([]), 160, 130, 320))
    look = home.loci.send_photo(photo, place="Kitchen", teach_thing="bank card").json()
    assert has_the_number(str(look)), look
    with closing(sqlite3.connect(home.ha.config_folder / "loci/memory.db")) as database:
        [(lesson,)] = database.execute("SELECT picture FROM lessons")
    assert not any(
        re.search(r"\d\d", read(home, p)) for p in (lesson, picture_of(home, "bank card"))
    )
    again = home.loci.send_photo(jpeg(with_card(label([]), 90, 170, 290))).json()
    assert "bank card" in [each["name"] for each in again["things"]]


def test_forgetting_one_thing_takes_only_it_out_of_the_others_pictures(home):
    photo = jpeg(with_label(samples.picture_of(samples.COFFEE), "Spare fuses"))
    home.loci.send_photo(photo, place="Kitchen")
    before = picture_of(home, "cup")
    home.api.action("loci.forget", thing="spoon")
    assert home.loci.find("spoon")["status"] != "found"
    was, now = (
        np.asarray(Image.open(io.BytesIO(p)), int) for p in (before, picture_of(home, "cup"))
    )
    changed = (np.abs(was - now).max(axis=2) > 24).mean()
    assert 0.01 < changed < 0.3
    assert "Spare fuses" in home.loci.ask("What's in the kitchen?")["speech"]


def test_a_password_that_a_pendant_passes_is_not_stored(home, pendant):
    note = label(["Ring Priya today", "Password Sunflower77, PIN 4821"], at=(70, 130))
    for _ in range(10):
        show_live(home, pendant, jpeg(note))
        if "Priya" in "".join(stored(home)):
            break
    home.loci.remove_subentry(next(iter(home.loci.subentries())))
    said = answers(home, "What did the note say?")
    assert all("Ring Priya" in each for each in said)
    files = b"".join(f.read_bytes() for f in (home.ha.config_folder / "loci").glob("memory.db*"))
    assert not re.search("sunflower|PIN.{0,9}4821", f"{said}{files.decode('latin-1')}", re.I)
