import io
import struct
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from loci_core.errors import BadInputError
from loci_core.vision.images import FRAME, PHOTO, check_image
from tests.bombs import bombs, png_claiming
from tests.fake_vision import image
from tests.fuzzing import mutated, seeded


def heic():
    def box(kind, body):
        return struct.pack(">I", len(body) + 8) + kind + body

    return box(b"ftyp", b"heic\0\0\0\0mif1") + box(b"meta", bytes(40)) + box(b"mdat", bytes(400))


def in_mode(mode):
    buffer = io.BytesIO()
    Image.open(io.BytesIO(image())).convert(mode).save(buffer, "JPEG")
    return buffer.getvalue()


GOOD = {
    "jpeg": image(),
    "progressive": image(progressive=True),
    "grey": in_mode("L"),
    "cmyk": in_mode("CMYK"),
    "png": image(kind="PNG"),
    "webp": image(kind="WEBP"),
    "heic": heic(),
    "avif": image(kind="AVIF"),
}


def code_of(data, allowed=FRAME, decode=True):
    try:
        check_image(data, allowed, decode=decode)
    except BadInputError as error:
        return error.code
    return None


@pytest.mark.parametrize("kind", GOOD)
def test_a_whole_image_passes_also_with_padding_and_a_cut_one_never_does(kind):
    data = GOOD[kind]
    assert (code_of(data), code_of(data + bytes(100))) == (None, None)
    assert {code_of(data[:cut]) for cut in range(30, len(data) - 30, 7)} == {"damaged_image"}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty_image"),
        (b"<html>502</html>", "not_an_image"),
        (b"\0\0\0\x18ftypmp42" + bytes(100), "not_an_image"),
        (b"\xff\xd8" + bytes(100), "damaged_image"),
        (GOOD["jpeg"].ljust(FRAME.max_bytes, b"\0"), None),
        (GOOD["jpeg"].ljust(FRAME.max_bytes + 1, b"\0"), "too_large"),
        (png_claiming(4001, 2000), "too_many_pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, code):
    assert code_of(data) == code


def test_a_photos_pixels_are_counted_without_decoding():
    assert code_of(png_claiming(15_000, 14_000), PHOTO, decode=False) is None
    assert code_of(png_claiming(15_000, 14_001), PHOTO, decode=False) == "too_many_pixels"
    assert code_of(png_claiming(900_000, 900_000), PHOTO, decode=False) == "too_many_pixels"


@pytest.mark.parametrize("name", bombs(FRAME.max_bytes))
def test_a_small_file_that_is_expensive_to_read_is_refused_unread(name):
    file, cause = bombs(FRAME.max_bytes)[name]
    with pytest.raises(BadInputError, match=cause):
        check_image(file, FRAME, decode=True)


def test_a_file_of_many_parts_and_a_motion_photos_video_pass():
    jpeg = GOOD["progressive"]
    assert code_of(jpeg[:2] + b"\xff\xfe\0\2" * 19_900 + jpeg[2:]) is None
    assert code_of(jpeg + b"\0\0\0\x18ftypmp42" + b"\xff\xda\0\2" * 30_000) is None
    assert code_of(image((65_535, 2), "PNG")) is None


@pytest.mark.parametrize("kind", ["BMP", "GIF", "PDF", "TIFF"])
def test_another_format_is_named(kind):
    with pytest.raises(BadInputError, match=f"{kind}.*Send it as a JPEG"):
        check_image(image(kind=kind), PHOTO)


@seeded(200)
@given(st.one_of(*(mutated(file, within=400) for file in GOOD.values())))
def test_a_corrupt_file_is_a_thumbnail_or_a_refusal(file):
    with suppress(BadInputError):
        thumbnail = check_image(file, FRAME, decode=True)
        assert thumbnail is None or thumbnail.grey.shape[1] == 160
