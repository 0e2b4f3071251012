import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageOps

from benchmarks.perception import rendered_room as room
from loci_core.limits import SHEET_TAGS
from loci_core.positions.sheet import tag_sheet
from loci_vision import tags
from loci_vision.images import metadata

PHOTOS = Path(__file__).parents[3] / "shared" / "photos"
SCENE = room.Scene(room.Camera.aimed([1.3, 1.3, 1.2], [0.5, 1.2, 0]), np.array([0, 0.8, 0.3]), 7)
NAMES = ExifTags.Base


def drawn(scene):
    return Image.open(io.BytesIO(room.render(scene, np.random.default_rng(0)))).convert("RGB")


def found(image):
    return tags.find(image, image.size)


def photos(name):
    if not (files := sorted((PHOTOS / name).rglob("*.jpg"))):
        pytest.skip(f"there are no photos in ../shared/photos/{name}")
    return map(Image.open, files)


@pytest.mark.parametrize(
    ("changes", "within_px"),
    [({}, 0.25), ({"motion_px": (5, 2)}, 0.6), ({"light": 0.08, "noise": 5}, 0.6)],
)
def test_corners_are_exact_to_part_of_a_pixel(changes, within_px):
    [tag] = found(drawn(replace(SCENE, **changes)))
    assert tag.id == 7
    assert np.abs(tag.corners - SCENE.camera.pixels(SCENE.tag_corners())).max() < within_px


def test_corners_are_in_pixels_of_the_file():
    [tag] = tags.find(drawn(SCENE), (2560, 1920))
    assert np.abs(tag.corners - 4 * SCENE.camera.pixels(SCENE.tag_corners())).max() < 1


def test_corners_start_at_the_printed_top_left():
    [upright], [turned] = found(drawn(SCENE)), found(drawn(SCENE).rotate(180))
    assert np.add(upright.corners, turned.corners) == pytest.approx(
        np.tile([640, 480], (4, 1)), abs=0.2
    )


def test_a_repeated_tag_is_reported_twice():
    both = Image.fromarray(np.hstack([drawn(SCENE)] * 2))
    assert [tag.id for tag in found(both)] == [7, 7]


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (640, 480)])
@pytest.mark.parametrize("colour", ["black", "white"])
def test_a_blank_picture_has_none(size, colour):
    assert found(Image.new("RGB", size, colour)) == []


def test_real_tags_are_found():
    for photo in photos("apriltag"):
        ids = [tag.id for tag in found(photo)]
        assert (set(ids), len(ids) >= 10) == ({0}, True)


def test_a_home_has_none():
    assert [tag for photo in photos("home") for tag in found(photo)] == []


def test_every_printed_tag_reads_as_itself_and_none_does_in_a_mirror():
    sheet = pypdfium2.PdfDocument(tag_sheet("a4", 0, SHEET_TAGS))
    pages = [page.render(scale=0.4).to_pil() for page in sheet]
    assert [[tag.id for tag in found(page)] for page in pages] == [[n] for n in range(SHEET_TAGS)]
    assert [tag for page in pages for tag in found(ImageOps.mirror(page))] == []


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_the_tag_and_the_ruler_print_at_true_size(paper, points):
    sheet = pypdfium2.PdfDocument(tag_sheet(paper, 5, 1))
    assert sheet[0].get_size() == pytest.approx(points, abs=0.1)
    page = sheet[0].render(scale=5 * 25.4 / 72).to_pil()
    [tag] = found(page)
    corners_mm = np.array(tag.corners) / 5
    assert corners_mm - corners_mm[0] == pytest.approx(
        np.array([[0, 0], [150, 0], [150, 150], [0, 150]]), abs=0.3
    )
    ink = np.asarray(page.convert("L")) < 200
    below = ink[round(tag.corners[2][1]) + 5 :]
    line = below.sum(axis=1).argmax()
    centimetres = np.flatnonzero(np.diff(below[line - 15].astype(int)) > 0) / 5
    assert centimetres - corners_mm[0, 0] == pytest.approx(np.arange(0, 151, 10), abs=0.5)
    rows, columns = np.nonzero(ink)
    margins = (columns.min(), rows.min(), page.width - columns.max(), page.height - rows.max())
    assert min(margins) / 5 > 12
    assert "for tag 5" in sheet[0].get_textpage().get_text_range()


FILM = {NAMES.FocalLengthIn35mmFilm: 26}
TAKEN = {NAMES.ExifImageWidth: 4000, NAMES.ExifImageHeight: 3000}
SENSOR = {NAMES.FocalLength: 4.5, NAMES.FocalPlaneXResolution: 16933.3}


@pytest.mark.parametrize(
    ("fields", "size", "expected"),
    [
        (FILM, (400, 300), 300.5),
        (FILM | TAKEN, (300, 400), 300.5),
        (SENSOR | TAKEN, (400, 300), 300),
        (FILM | TAKEN, (300, 300), None),
        (FILM | {NAMES.DigitalZoomRatio: 2.0}, (400, 300), None),
        (SENSOR, (400, 300), None),
        ({NAMES.FocalLengthIn35mmFilm: 0}, (400, 300), None),
        ({NAMES.FocalLengthIn35mmFilm: "wide"}, (400, 300), None),
        ({}, (400, 300), None),
    ],
)
def test_the_focal_length_comes_from_exif_unless_in_doubt(fields, size, expected):
    data, file = Image.Exif(), io.BytesIO()
    data.get_ifd(ExifTags.IFD.Exif).update(fields)
    Image.new("RGB", size).save(file, "JPEG", exif=data)
    assert metadata.focal_px(Image.open(file), *size) == pytest.approx(expected, abs=0.1)
