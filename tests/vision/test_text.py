"""The real text reader."""

import io
import json
import socket
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from benchmarks.perception.displays import (
    dot_matrix,
    seven_segment,
    some_date,
    some_display,
    thermometer,
)
from benchmarks.perception.numbers import verdict
from benchmarks.perception.printed import clean_print, label, poor_dose
from loci_core.vision.view import parse_text
from loci_vision import text
from loci_vision.common.errors import StartupError
from loci_vision.images import decoding
from loci_vision.pipeline import LONGEST_SIDE
from loci_vision.text import networks
from loci_vision.text.ctc import CtcDecoder, Transcript
from loci_vision.text.order import Piece, in_reading_order
from loci_vision.text.voting import consensus
from tests.vision.support import shared
from tests.vision.test_images import make_exif, write

LINES = ["Ibuprofen 200 mg", "Take 1 or 2 tablets", "96"]


@pytest.fixture(scope="module")
def reader():
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(socket, "socket")  # Loading must need no network.
        return text.load(1)


@pytest.fixture
def read(reader):
    def read(image, gated=False):
        return parse_text(json.loads(json.dumps(asdict(reader.read(image, gated=gated)))))

    return read


@pytest.mark.parametrize("degrees", [0, 35, 90, 180, 270])
def test_turned_text_reads_like_upright_text(read, degrees):
    found = read(label(LINES).rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor="white"))
    assert (found.lines_as_read, found.cut_off, found.too_small) == (LINES, [], False)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_a_phone_s_photo_is_read_as_it_comes(read, kind):
    upright = label(LINES, 60, (400, 900), Image.new("RGB", (3024, 4032), "white"))
    file = write(upright.transpose(Image.Transpose.ROTATE_90), kind, exif=make_exif(6))
    found = read(decoding.decode(file, 64_000_000, LONGEST_SIDE).image)
    assert found.lines_as_read == LINES
    assert found.lines[0].box[:2] == pytest.approx((400 / 3024, 900 / 4032), abs=0.01)


def test_a_bare_number_that_reads_either_way_up_is_in_doubt(read):
    assert read(label(["666"], 80)).lines_as_read == ["???"]
    assert read(label(["42"], 80)).lines_as_read == ["42"]


@pytest.mark.parametrize(
    ("size", "skin"), [(30, (222, 170, 140)), (40, (222, 170, 140)), (30, (110, 70, 50))]
)
def test_a_number_beside_a_finger_is_in_doubt(read, size, skin):
    page = label(["Methotrexate", "Take 12.5 mg weekly"], size, (60, 130))
    left, right = (60 + ImageFont.load_default(size).getlength(s) for s in ("Take", "Take 1"))
    ImageDraw.Draw(page).rounded_rectangle((left, 130 + 1.3 * size, right, 480), 8, skin)
    line = read(page).lines_as_read[1]
    assert "?" in line
    assert " 2.5" not in line


def test_a_chart_with_empty_cells_is_read_with_its_headings(read):
    page = label(["Medicine", "Aspirin", "Statin", "Metformin"], 24, (30, 130))
    for x, title, cells in ((200, "Morning", "1 1"), (360, "Noon", "  1"), (490, "Night", " 21")):
        label(cells, 24, (x + 20, 166), label([title], 24, (x, 130), page))
    assert read(page).lines_as_read[1:] == [
        "Aspirin Morning: 1",
        "Statin Night: 2",
        "Metformin Morning: 1 Noon: 1 Night: 1",
    ]


def test_columns_are_read_down_and_tables_across(read):
    left = ["The fair opens on the green", "at noon and runs until the", "band has gone home."]
    right = ["Bins are collected a day", "late because of the holiday", "so put them out later."]
    page = label(["Village news from this week"], 30, (110, 30))
    label(right, 18, (340, 100), label(left, 18, (30, 100), page))
    label(
        ["2 tablets", "1 tablet"],
        24,
        (400, 330),
        label(["Adults", "Children"], 24, (40, 330), page),
    )
    page.paste((0, 0, 0), (300, 320, 302, 410))
    assert read(page.rotate(90, expand=True)).lines_as_read == [
        "Village news from this week",
        *left,
        *right,
        "Adults 2 tablets",
        "Children 1 tablet",
    ]


@pytest.mark.parametrize(
    ("left", "right", "edges"),
    [
        (["Ibuprofen 200 mg", "Take 2"], ["Aspirin 75 mg", "Take 1"], True),
        (["Ibuprofen"], ["75 mg"], True),
        (["Ibuprofen", "200 mg"], ["Aspirin", "75 mg"], False),
    ],
)
def test_boxes_side_by_side_keep_their_own_doses(read, left, right, edges):
    drawer = label(right, 26, (390, 150), label(left, 26, (50, 150)))
    if edges:
        drawer.paste((120, 85, 50), (300, 0, 350, 480))
    assert read(drawer).lines_as_read == [*left, *right]


@pytest.mark.parametrize(
    ("line", "at", "side", "kept"),
    [
        ("Take up to 2500 mg", (455, 100), "right", "Take up to 2?"),
        ("1200 mg daily", (-16, 100), "left", "?00 mg daily"),
        ("Ibuprofen 200 mg", (100, -14), "top", "Ibuprofen ??? mg"),
    ],
)
def test_a_number_that_the_edge_cuts_is_in_doubt(read, line, at, side, kept):
    found = read(label([line], at=at))
    assert (found.lines_as_read, found.cut_off) == ([kept], [side])


def test_distant_text_is_said_to_be_too_small(read):
    assert read(label(LINES, 8)).too_small


def test_no_wrong_number_is_given_as_clear(read):
    clear = []
    for seed in range(10):
        file, numbers = poor_dose(seed)
        lines = read(Image.open(io.BytesIO(file)).crop((128, 112, 512, 336))).lines
        words = (word.text for line in lines for word in line.words if word.sure)
        clear += [word in numbers for word in words if word.replace(".", "").isdigit()]
    assert all(clear)
    assert len(clear) >= 15


@pytest.mark.parametrize("degrees", [0, 15])
def test_a_slanted_display_is_not_read_upside_down(read, degrees):
    assert read(thermometer("19.7", degrees)).lines_as_read[0].startswith("19.7")


def test_a_point_shows_that_a_display_is_upside_down(read):
    assert any(line.startswith("19.") for line in read(thermometer("19.7", 180)).lines_as_read)


def test_a_bare_number_is_not_trusted_upside_down(read):
    assert "?" in read(seven_segment("1052", 90).rotate(180)).lines_as_read[0]


def test_a_date_shows_which_way_is_up(read):
    assert read(dot_matrix("08/2020")).lines_as_read == ["08/2020"]


@pytest.mark.parametrize(
    ("make", "seeds", "least_right"),
    [
        (some_display, (2, 3, 9, 68, 199), 2),
        (some_date, (2, 14, 23, 24), 2),
        (clean_print, range(4, 10), 6),
    ],
)
def test_a_number_is_right_or_in_doubt(read, make, seeds, least_right):
    verdicts = [
        verdict(" ".join(read(Image.open(io.BytesIO(file))).lines_as_read), truth)
        for file, truth in map(make, seeds)
    ]
    assert "wrong" not in verdicts
    assert verdicts.count("right") >= least_right


def test_prices_side_by_side_stay_apart_and_clear(read):
    lines = ["Bread 2 x 5.10   49.05", "Milk 8 x 0.87   69.63", "Apples 2 x 8.78   50.33"]
    numbers = [line.split()[-2:] for line in read(label(lines, 26)).lines_as_read]
    assert numbers == [line.split()[-2:] for line in lines]


@pytest.mark.parametrize(
    ("most", "others", "expected"),
    [
        ("08/2021", ["02/2021"], "0?/2021"),
        ("LOT 0256", ["LOT 025G"], "LOT 025?"),
        ("Take 25 mg", ["Take 2.5 mg"], "Take ?? mg"),
        ("Take 25 mg", ["Take 2.5 mg"] * 2, "Take 2.5 mg"),
        ("38.00", ["238.00"], "?8.00"),
        ("Take 2500 mg", ["Take 2 500 mg"] * 2, "Take ? ??? mg"),
        ("LOT 1234", ["L0T 1234"], "LOT 1234"),
    ],
)
def test_one_dissenting_reading_is_enough_for_doubt(most, others, expected):
    texts = [most] * (7 - len(others)) + others
    voted = consensus([Transcript(each, (1.0,) * len(each), (0.5,) * len(each)) for each in texts])
    line = {**asdict(voted), "box": (0, 0, 1, 1), "cut_off": []}
    assert parse_text({"lines": [line], "unread": 0, "too_small": False}).lines_as_read == [
        expected
    ]


def test_a_space_that_every_reading_lost_shows_in_the_spacing():
    places = (0.05, 0.15, 0.25, 0.35, 0.55, 0.65, 0.75, 0.85, 0.95)
    assert consensus([Transcript("833712/20", (1.0,) * 9, places)] * 7).text == "8337 12/20"


def test_blurred_lines_that_run_together_are_parted(read):
    assert len(read(Image.open(io.BytesIO(poor_dose(18)[0]))).lines) == 3


@pytest.mark.parametrize("size", [(1, 1), (2048, 3), (5, 700), (320, 240)])
def test_noise_has_no_text(read, size):
    pixels = np.random.default_rng(0).integers(0, 256, (*size[::-1], 3), np.uint8)
    assert read(Image.fromarray(pixels)).lines == ()


def test_mirrored_text_gives_no_dose(read):
    assert "200" not in " ".join(read(ImageOps.mirror(label(LINES))).lines_as_read)


def test_the_gate_spares_the_reading_and_lets_a_label_through(read, reader, monkeypatch):
    assert read(label(LINES, 20), gated=True).lines_as_read == LINES
    maps, text_map = [], networks.Networks.text_map
    monkeypatch.setattr(
        networks.Networks, "text_map", lambda *given: maps.append(text_map(*given)) or maps[-1]
    )
    assert read(label([]), gated=True).lines == ()
    assert [each.shape for each in maps] == [(256, 320)]


def test_handwriting_on_a_whiteboard(read):
    found = read(Image.open(shared("whiteboard") / "brightfield_cuboid_packager.jpg"))
    assert found.lines_as_read[1:4] == ["BRIGHTFIELD", "CUBOIDS", "RMA (RESTFUL)"]


def test_a_missing_model_names_the_remedy(monkeypatch):
    monkeypatch.setattr(networks.importlib.util, "find_spec", lambda _: None)
    with pytest.raises(StartupError, match="Install rapidocr"):
        text.load(1)


def test_a_point_that_was_nearly_read_puts_its_number_in_doubt():
    alphabet = ["", *"0123456789.,/:"]
    probs = np.zeros((7, len(alphabet)), np.float32)
    probs[:, 0] = 1
    for step, char in ((1, "2"), (5, "5")):
        probs[step] = np.eye(len(alphabet))[alphabet.index(char)]
    assert CtcDecoder(alphabet).decode(probs).confidences == (1, 1)
    probs[3, [0, alphabet.index(".")]] = 0.9, 0.1
    transcript = CtcDecoder(alphabet).decode(probs)
    assert transcript.text == "25"
    assert max(transcript.confidences) < 0.9


def test_three_columns_under_a_heading():
    pieces = [Piece(0, "Heading", 0, 300, 0, 10)]
    pieces += [
        Piece(
            1 + 3 * column + row,
            "some words of prose",
            105 * column,
            105 * column + 90,
            20 + 12 * row,
            10,
        )
        for column in range(3)
        for row in range(3)
    ]
    assert [[p.index for p in row] for row in in_reading_order(pieces[::-1])] == [
        [i] for i in range(10)
    ]
