from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dated import TAKEN, WAYS, exif_of, png_with, with_iptc, xmp_of
from tests.fuzzing import seeded
from tests.vision.support import encode
from tests.vision.test_images import SMALL, decode, write

OLD, NEW = "2019:05:04 10:30:15", "2024:01:02 03:04:05"


@pytest.mark.parametrize("way", WAYS)
def test_a_date_is_found_wherever_it_is_kept(way):
    found = decode(WAYS[way](SMALL)).taken_at
    assert datetime.fromisoformat(found) == datetime.fromisoformat(TAKEN)


def test_a_heic_is_dated_by_its_xmp():
    file = write(SMALL, "HEIF", xmp=xmp_of(f'xmp:CreateDate="{TAKEN}"'))
    assert decode(file).taken_at == TAKEN


@pytest.mark.parametrize(
    ("tags", "xmp", "expected"),
    [
        ({"DateTimeOriginal": OLD, "DateTimeDigitized": NEW}, "", "2019-05-04T10:30:15"),
        (
            {"DateTimeDigitized": OLD, "DateTime": NEW, "OffsetTime": "+09:00"},
            "",
            "2019-05-04T10:30:15",
        ),
        (
            {"DateTimeOriginal": OLD, "DateTime": OLD, "OffsetTime": "+09:00"},
            "",
            "2019-05-04T10:30:15+09:00",
        ),
        ({"DateTimeOriginal": "0000:00:00 00:00:00", "DateTime": OLD}, "", "2019-05-04T10:30:15"),
        ({"DateTimeOriginal": "2000:01:01 00:03:00", "DateTime": OLD}, "", "2019-05-04T10:30:15"),
        ({"DateTime": NEW}, 'xmp:CreateDate="2019-05-04T10:30Z"', "2019-05-04T10:30:00+00:00"),
        ({"DateTimeDigitized": NEW}, 'photoshop:DateCreated="1998-07"', "1998-07-01T00:00:00"),
        ({"DateTimeDigitized": OLD}, 'photoshop:DateCreated="2019-05-04"', "2019-05-04T10:30:15"),
        ({}, 'xmp:MetadataDate="2019-05-04" stEvt:when="2019-05-04"', None),
    ],
)
def test_the_time_of_taking_comes_before_that_of_scanning_or_editing(tags, xmp, expected):
    assert decode(encode(SMALL, exif=exif_of(**tags), xmp=xmp_of(xmp))).taken_at == expected


@seeded(100)
@given(st.text("0123456789:-+TZ .,MaySat<>", max_size=30))
def test_a_broken_date_never_costs_the_picture(text):
    jpeg = encode(SMALL, exif=exif_of(DateTime=text), xmp=xmp_of(f'xmp:CreateDate="{text}"'))
    png = png_with(SMALL, b"tEXt", f"Creation Time\0{text}".encode())
    for file in (with_iptc(jpeg, {55: text}), png):
        assert decode(file).width == 96
