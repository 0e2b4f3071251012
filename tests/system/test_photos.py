"""Photos as phones, scanners and editors write them, and numbers that are hard to read."""

from datetime import datetime

import pytest
from PIL import Image, ImageDraw, ImageFont

from benchmarks.perception.displays import dot_matrix, thermometer
from benchmarks.perception.printed import label
from harness.ha_api import json_of
from harness.samples import COFFEE, encode, picture_of
from tests.dated import TAKEN, WAYS

LINES = ["Ibuprofen 200 mg"]


@pytest.fixture(autouse=True)
def _empty_memory(home):
    home.api.action("loci.forget", everything=True)


def show(home, file, **query):
    return json_of(home.loci.send_photo(file, **query))


@pytest.mark.parametrize("way", ["EXIF CreateDate", "XMP attribute", "IPTC", "PNG text"])
def test_an_old_photo_has_its_own_date_and_overrules_no_telling(home, way):
    photo = WAYS[way](picture_of(COFFEE))
    show(home, photo, place="Kitchen")
    assert datetime.fromisoformat(home.loci.find("cup")["last_seen"]) == datetime.fromisoformat(
        TAKEN
    )
    home.loci.put("cup", "dishwasher")
    show(home, photo, place="Kitchen")
    assert home.loci.find("cup")["place"] == "dishwasher"


def test_a_64_megapixel_photo_is_read(home):
    photo = label(LINES, 300, (2000, 3000), Image.new("RGB", (9248, 6936), "white"))
    assert show(home, encode(photo))["text"] == LINES


def test_an_avif_is_read(home):
    assert show(home, encode(label(LINES), "AVIF"))["text"] == LINES


@pytest.mark.parametrize("ink", ["white", "black"])
def test_print_on_a_transparent_png_is_read(home, ink):
    picture = Image.new("RGBA", (640, 480))
    ImageDraw.Draw(picture).text((110, 130), LINES[0], ink, ImageFont.load_default(30))
    assert show(home, encode(picture, "PNG"))["text"] == LINES


def read_aloud(home, picture):
    show(home, encode(picture, "PNG"))
    return home.loci.ask("read this")["speech"]


def test_a_slanted_seven_segment_number_is_read(home):
    assert "“19.7" in read_aloud(home, thermometer("19.7", 15))


def test_a_clear_dot_matrix_date_is_read(home):
    assert "“02/2021" in read_aloud(home, dot_matrix("02/2021"))


@pytest.mark.parametrize(("dot", "seed"), [(0.45, 15), (0.6, 22)])
def test_a_faint_dot_matrix_date_is_right_or_in_doubt(home, dot, seed):
    speech = read_aloud(home, dot_matrix("02/2021", 4, dot, seed))
    assert "“02/2021" in speech or "I will not guess" in speech


@pytest.mark.parametrize("query", [{"room": "x"}, {"space": "nobody's"}, {"taken_at": "soon"}])
def test_a_refused_photo_is_the_newest_and_unread(home, query):
    assert "200 mg" in read_aloud(home, label(LINES))
    assert home.loci.send_photo(encode(label(["Aspirin 75 mg"])), **query).status_code == 400
    for question in ("read this", "what was the dose"):
        speech = home.loci.ask(question)["speech"]
        assert speech.startswith("I could not read the newest photo.")
        assert "mg" not in speech


def test_a_dose_that_lost_its_point_is_unclear(home):
    assert "Take (an unclear number) ml" in read_aloud(home, label(["Take 2 5 ml when needed"]))


@pytest.mark.parametrize(
    "question", ["what's the dose", "what is this medicine", "How many of these should I take?"]
)
def test_home_assistants_agent_hands_over_questions_about_a_label(home, question):
    show(home, encode(label(LINES)))
    assert LINES[0] in home.api.ask(question, agent_id="conversation.home_assistant")
