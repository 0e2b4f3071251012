"""Where the real networks find writing, and what is legible once that is painted out."""

import pytest
from PIL import ImageFilter

from benchmarks.perception.printed import label
from benchmarks.secrets.pictures import legible
from harness import samples
from loci_core.privacy import blanking
from loci_vision.text import Line, Reader, writing
from loci_vision.text.networks import Networks


@pytest.fixture(scope="module")
def networks():
    return Networks(1)


@pytest.mark.parametrize(
    ("size", "turn", "blur"), [(11, 0, 0), (30, 35, 0), (30, 90, 2), (24, 180, 0), (70, 0, 1)]
)
def test_no_character_is_left(networks, size, turn, blur):
    note = label(["PIN 4821", "Sunflower77"], size, (150, 150))
    note = note.rotate(turn, fillcolor=note.getpixel((0, 0))).filter(ImageFilter.GaussianBlur(blur))
    assert legible(Reader(networks), note) >= 15
    blanking.paint_out(note, writing.outlines(networks, note))
    darkest, lightest = note.convert("L").getextrema()
    assert lightest - darkest < 40


def test_a_picture_with_no_writing_is_left_alone(networks):
    assert writing.outlines(networks, samples.picture_of(samples.COFFEE)) == []


def test_a_line_that_was_read_is_never_left(networks):
    line = Line("4821", [1] * 4, (0.1, 0.2, 0.3, 0.4), [])
    corners = [(0.1, 0.2), (0.3, 0.2), (0.3, 0.4), (0.1, 0.4)]
    assert writing.outlines(networks, label([]), [line]) == [corners]
