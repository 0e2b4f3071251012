import io
import struct
import zlib
from functools import cache

import numpy as np
import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from loci_vision import limits
from loci_vision.common.errors import RequestError
from loci_vision.images import decoding
from loci_vision.request import Request
from tests.bombs import bombs, greedy_exif
from tests.vision.support import assert_same_things, encode, photo, shared

COFFEE = photo("coffee.png")
SMALL = COFFEE.resize((96, 64))
KINDS = ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"]


def decode(file, max_pixels=64_000_000):
    return decoding.decode(file, max_pixels, 1000)


def refusal(file, **options):
    with pytest.raises(RequestError) as caught:
        decode(file, **options)
    return caught.value.code


def make_exif(orientation=1, **tags):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.Exif] = {ExifTags.Base[name]: value for name, value in tags.items()}
    return exif.tobytes()


def write(image, kind, **options):
    if kind != "HEIF":
        return encode(image, kind, **{"quality": 90, **options})
    # The encoder takes the file's rotation from the EXIF that it is given.
    heif = pillow_heif.from_bytes(image.mode, image.size, image.tobytes())
    file = io.BytesIO()
    heif.save(file, quality=70, enc_params={"preset": "ultrafast"}, **options)
    return file.getvalue()


def turned(orientation, kind):
    """The photo as a camera held that way would store it."""
    stored = COFFEE.copy()
    stored.getexif()[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(orientation, orientation)
    return write(ImageOps.exif_transpose(stored), kind, exif=make_exif(orientation))


def png(width, height, bits, colour_type, rows):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    header = struct.pack(">IIBBBBB", width, height, bits, colour_type, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows))
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def sixteen_bits(image, colour_type):
    return png(*image.size, 16, colour_type, (np.asarray(image, int) * 257).astype(">u2"))


VARIANTS = {
    "progressive": lambda: write(COFFEE, "JPEG", progressive=True),
    "grey": lambda: write(COFFEE.convert("L"), "JPEG"),
    "cmyk": lambda: write(COFFEE.convert("CMYK"), "JPEG"),
    "cmyk, broken profile": lambda: write(COFFEE.convert("CMYK"), "JPEG", icc_profile=b"junk"),
    "restart markers": lambda: write(COFFEE, "JPEG", restart_marker_rows=1),
    "mpo": lambda: write(COFFEE, "MPO", save_all=True, append_images=[SMALL]),
    "trailing bytes": lambda: write(COFFEE, "JPEG") + b"\0\0\0\x18ftypmp42\xff\xd8\xff\xda" * 99,
    "jpeg inside its header": lambda: write(COFFEE, "JPEG", comment=encode(SMALL)),
    "broken exif": lambda: write(COFFEE, "JPEG", exif=b"Exif\0\0not a TIFF header"),
    "png": lambda: write(COFFEE, "PNG"),
    "png, trailing bytes": lambda: write(COFFEE, "PNG") + bytes(99),
    "png alpha": lambda: write(COFFEE.convert("RGBA"), "PNG"),
    "png grey alpha": lambda: write(COFFEE.convert("LA"), "PNG"),
    "png palette": lambda: write(COFFEE.quantize(), "PNG"),
    "png 16-bit": lambda: sixteen_bits(COFFEE, 2),
    "png 16-bit grey": lambda: sixteen_bits(COFFEE.convert("L"), 0),
    "webp": lambda: write(COFFEE, "WEBP"),
    "webp animated": lambda: write(
        COFFEE, "WEBP", save_all=True, append_images=[ImageOps.flip(COFFEE)]
    ),
    "heic": lambda: write(COFFEE, "HEIF"),
    "heic alpha": lambda: write(COFFEE.convert("RGBA"), "HEIF"),
    "avif": lambda: write(COFFEE, "AVIF"),
    "avif alpha": lambda: write(COFFEE.convert("RGBA"), "AVIF"),
    "avif, branded as any heif": lambda: write(COFFEE, "AVIF").replace(b"ftypavif", b"ftypmif1"),
    **{f"jpeg turned {n}": lambda n=n: turned(n, "JPEG") for n in range(1, 9)},
    **{f"{kind} turned": lambda kind=kind: turned(6, kind) for kind in KINDS[1:]},
}


@pytest.fixture(scope="module")
def plain(real_vision):
    return real_vision.look(write(COFFEE, "JPEG"), Request(10**6)).detections


@pytest.mark.parametrize("variant", VARIANTS)
def test_gives_the_same_things_as_the_plain_jpeg(real_vision, plain, variant):
    view = real_vision.look(VARIANTS[variant](), Request(10**6))
    assert (view.width, view.height) == (600, 400)
    # Without colour, the model is less sure where the cup ends and its saucer begins.
    assert_same_things(view.detections, plain, box_within=0.15 if "grey" in variant else 0.03)


def test_sixteen_bit_grey_keeps_its_shades():
    grey = SMALL.convert("L")
    assert decode(sixteen_bits(grey, 0)).image.tobytes() == grey.convert("RGB").tobytes()


@pytest.mark.parametrize("shape", ["Landscape", "Portrait"])
def test_real_turned_photos_come_out_upright(shape):
    frames = [decode((shared("exif") / f"{shape}_{n}.jpg").read_bytes()) for n in range(9)]
    upright = np.asarray(frames[1].image, float)
    for frame in frames:
        assert (frame.width > frame.height) == (shape == "Landscape")
        assert np.abs(np.asarray(frame.image) - upright).mean() < 5


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_is_white(mode):
    file = encode(Image.new(mode, (8, 8), 0), "PNG", **({"transparency": 0} if mode == "P" else {}))
    assert decode(file).image.getpixel((4, 4)) == (255, 255, 255)


@pytest.mark.parametrize("kind", ["PNG", "HEIF"])
def test_shrinking_by_bands_leaves_no_seam(kind):
    file = write(COFFEE.resize((1001, 701)), kind)
    whole = Image.open(io.BytesIO(file)).reduce(2)
    assert decoding.decode(file, 10**6, 500).image.tobytes() == whole.tobytes()


@pytest.mark.parametrize(
    ("name", "kind", "options"),
    [
        ("progressive JPEG", "JPEG", {"progressive": True}),
        *((kind, kind, {}) for kind in ("PNG", "WEBP", "AVIF")),
    ],
)
def test_a_format_that_takes_more_memory_has_a_lower_limit(monkeypatch, name, kind, options):
    assert 9248 * 6944 < limits.PIXELS_BY_FORMAT[name] < limits.IMAGE_PIXELS
    monkeypatch.setitem(limits.PIXELS_BY_FORMAT, name, 6000)
    with pytest.raises(RequestError, match=f"96 x 64 pixels, and the limit for {name} files"):
        decode(write(SMALL, kind, **options))
    assert decode(small_file("JPEG")).width == 96


def test_an_avif_with_greedy_exif_is_refused_before_pillow_opens_it(monkeypatch):
    greedy = greedy_exif(5000, 100_000)
    harmless = greedy_exif(0, len(greedy))
    file = write(SMALL, "AVIF", exif=harmless).replace(harmless, greedy)
    monkeypatch.delattr(Image, "open")
    with pytest.raises(RequestError, match="EXIF data that claims"):
        decode(file)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_big_photo_is_shrunk_but_reports_its_own_size(kind):
    frame = decode(write(Image.new("RGB", (4032, 3024)), kind, exif=make_exif(6)))
    assert (frame.width, frame.height) == (3024, 4032)
    assert frame.image.size == (756, 1008)


def test_a_big_jpeg_is_never_decoded_in_full(monkeypatch):
    file = encode(Image.new("RGB", (4032, 3024)))
    monkeypatch.delattr(Image.Image, "reduce")
    assert decode(file).image.size == (1008, 756)


@pytest.mark.parametrize("kind", KINDS)
class TestEveryFormat:
    def test_pixel_limit_is_exact(self, kind):
        file = write(SMALL, kind)
        assert decode(file, max_pixels=96 * 64).width == 96
        assert refusal(file, max_pixels=96 * 64 - 1) == "too_many_pixels"

    @pytest.mark.parametrize("kept", [0.02, 0.1, 0.5, 0.9, 0.99])
    def test_truncated(self, kind, kept):
        file = small_file(kind)
        assert refusal(file[: max(12, int(len(file) * kept))]) == "damaged_image"

    def test_time_taken(self, kind):
        exif = make_exif(DateTimeOriginal="2024:05:31 16:57:03", OffsetTimeOriginal="-07:00")
        assert decode(write(SMALL, kind, exif=exif)).taken_at == "2024-05-31T16:57:03-07:00"
        assert decode(small_file(kind)).taken_at is None


@cache
def small_file(kind):
    return write(SMALL, kind)


def test_pixels_are_counted_before_decoding():
    assert refusal(png(60_000, 60_000, 8, 2, [])) == "too_many_pixels"


@pytest.mark.parametrize("ending", [b"", b"\xff\xd9", bytes(200_000)], ids=["none", "eoi", "zeros"])
def test_a_cut_jpeg_is_damaged_however_it_ends(ending):
    file = encode(COFFEE)
    assert refusal(file[: len(file) // 2] + ending) == "damaged_image"


def test_a_cut_progressive_jpeg_is_damaged():
    assert refusal(encode(COFFEE, progressive=True)[:-2000]) == "damaged_image"


def test_a_png_with_a_wrong_checksum_is_damaged():
    file = bytearray(small_file("PNG"))
    file[-13] ^= 1
    assert refusal(bytes(file)) == "damaged_image"


@pytest.mark.parametrize("file", [b"x", b"<html>404</html>", b"%PDF-1.7", b"\0\0\0\x18ftypmp42"])
def test_not_an_image(file):
    assert refusal(file) == "not_an_image"


def test_empty():
    assert refusal(b"") == "empty_image"


@pytest.mark.parametrize(
    ("time", "offset", "expected"),
    [
        ("2024:05:31 16:57:03", "", "2024-05-31T16:57:03"),
        ("2024:05:31 16:57:03\0 ", "+05:45", "2024-05-31T16:57:03+05:45"),
        ("2024:05:31 16:57:03", "   :  ", "2024-05-31T16:57:03"),
        ("2024:05:31 16:57:03", "+99:00", "2024-05-31T16:57:03"),
        ("2024-05-31T16:57:03.25Z", "", "2024-05-31T16:57:03+00:00"),
        ("0000:00:00 00:00:00", "", None),
        ("2024:02:30 16:57:03", "", None),
        ("    :  :     :  :  ", "", None),
    ],
)
def test_time_taken_as_cameras_write_it(time, offset, expected):
    exif = make_exif(DateTimeOriginal=time, OffsetTimeOriginal=offset)
    assert decode(encode(SMALL, exif=exif)).taken_at == expected


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    size=st.tuples(st.integers(1, 70), st.integers(1, 70)),
    mode=st.sampled_from(["L", "RGB", "CMYK"]),
    options=st.fixed_dictionaries(
        {
            "quality": st.integers(1, 100),
            "subsampling": st.integers(0, 2),
            "optimize": st.booleans(),
            "progressive": st.booleans(),
            "restart_marker_blocks": st.integers(0, 3),
        }
    ),
)
def test_the_strict_reading_changes_no_whole_jpeg(size, mode, options):
    file = encode(SMALL.crop((0, 0, *size)).convert(mode), **options)
    assert decode(file).image.tobytes() == Image.open(io.BytesIO(file)).convert("RGB").tobytes()


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(
    kind=st.sampled_from(KINDS),
    changes=st.dictionaries(st.integers(12, 900), st.integers(0, 255), min_size=1, max_size=4),
)
def test_a_corrupt_file_is_a_picture_or_a_refusal(kind, changes):
    file = bytearray(small_file(kind))
    for position, value in changes.items():
        file[position % len(file)] = value
    try:
        outcome = decode(bytes(file), max_pixels=10**6).image.mode
    except RequestError as error:
        outcome = error.code
    assert outcome in ("RGB", "damaged_image", "too_many_pixels", "not_an_image")


@pytest.mark.parametrize("name", bombs(2 * 1024 * 1024))
def test_a_small_file_that_is_dear_to_read_is_refused_unread(name):
    file, cause = bombs(2 * 1024 * 1024)[name]
    with pytest.raises(RequestError, match=cause):
        decode(file)
