"""Bad input is refused and stores nothing; ordinary variations of a photo are not bad input."""

import io
from datetime import UTC, datetime, timedelta

import pillow_heif
import pytest
from PIL import ExifTags, Image

from harness.errors import HarnessError
from harness.ha_api import HaApi, http_client
from harness.loci import FRAMES, PHOTOS
from harness.samples import COFFEE, encode, picture_of
from loci_core import limits
from tests.system.support import CUP, CUT_SHORT, assert_refused, now_ms, stored

PICTURE = picture_of(COFFEE)


def heic():
    buffer = io.BytesIO()
    pillow_heif.from_pillow(PICTURE).save(buffer, quality=85)
    return buffer.getvalue()


def turned(orientation, undo):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return encode(PICTURE.transpose(undo), exif=exif)


VARIANTS = {
    "EXIF mirrored": turned(2, Image.Transpose.FLIP_LEFT_RIGHT),
    "EXIF upside down": turned(3, Image.Transpose.ROTATE_180),
    "EXIF turned right": turned(6, Image.Transpose.ROTATE_90),
    "EXIF turned left": turned(8, Image.Transpose.ROTATE_270),
    "progressive": encode(PICTURE, progressive=True),
    "greyscale": encode(PICTURE.convert("L")),
    "CMYK": encode(PICTURE.convert("CMYK")),
    "PNG": encode(PICTURE, "PNG"),
    "WebP": encode(PICTURE, "WEBP"),
    "HEIC": heic(),
    "AVIF": encode(PICTURE, "AVIF"),
}


def half_of(image):
    return image[: len(image) // 2]


BAD_BODIES = {
    "empty": (b"", 400, "empty_image", "empty"),
    "text": (b"a shopping list\n", 415, "not_an_image", "not an image"),
    "half a JPEG": (half_of(CUP), 400, "damaged_image", CUT_SHORT),
    **{
        f"half a {name}": (half_of(VARIANTS[name]), 400, "damaged_image", CUT_SHORT)
        for name in ("PNG", "WebP", "HEIC", "AVIF")
    },
}
ROUTES = ["live", "backlog", "photo"]


@pytest.fixture
def send(home, pendant):
    def send(route, body):
        if route == "photo":
            return home.loci.send_photo(body, place="A place not yet known")
        return pendant.send(body, pendant.backlog_headers(now_ms()) if route == "backlog" else None)

    return send


@pytest.fixture
def stores_nothing(home, pendant):
    before = stored(home), home.loci.diagnostics()["frames"]
    yield
    assert (stored(home), home.loci.diagnostics()["frames"]) == before


@pytest.mark.usefixtures("stores_nothing")
class TestBadInput:
    @pytest.mark.parametrize("route", ROUTES)
    @pytest.mark.parametrize("name", BAD_BODIES)
    def test_a_bad_body(self, send, route, name):
        body, *refusal = BAD_BODIES[name]
        assert_refused(send(route, body), *refusal)

    @pytest.mark.parametrize("chunked", [False, True])
    @pytest.mark.parametrize("route", ROUTES)
    def test_too_many_bytes(self, send, route, chunked):
        limit = limits.PHOTO_BYTES if route == "photo" else limits.FRAME_BYTES
        body = CUP.ljust(limit + 1, b"\0")
        reply = send(route, iter([body]) if chunked else body)
        assert_refused(reply, 413, "too_large", f"{limit // limits.MIB} MiB")

    @pytest.mark.parametrize("route", ROUTES)
    def test_too_many_pixels(self, send, route):
        limit = limits.PHOTO_PIXELS if route == "photo" else limits.FRAME_PIXELS
        reply = send(route, encode(Image.new("L", (8000, limit // 8000 + 8))))
        assert_refused(reply, 413, "too_many_pixels", f"{limit // 1_000_000} megapixels")

    @pytest.mark.parametrize("path", [FRAMES, PHOTOS])
    @pytest.mark.parametrize("token", [None, "not-a-token"])
    def test_a_missing_or_wrong_token(self, home, pendant, path, token):
        with http_client(home.ha.url, token) as http:
            reply = http.post(path, content=CUP, headers=pendant.headers())
        assert reply.status_code == 401
        assert set(reply.json()) == {"error", "message"}
        assert "token" in reply.json()["message"]

    def test_a_users_token_is_not_a_pendants(self, home, pendant):
        reply = home.api.http.post(FRAMES, content=CUP, headers=pendant.headers())
        assert reply.status_code == 401

    def test_a_pendants_token_does_not_open_the_websocket(self, home, pendant):
        """tests/glue/test_tokens.py tries every other door."""
        with pytest.raises(HarnessError, match="auth_invalid"):
            HaApi(home.ha.url, pendant.token).command("loci/ask", text="where is my cup")

    def test_a_frame_from_the_future(self, pendant):
        reply = pendant.send(CUP, pendant.backlog_headers(now_ms() + 3_600_000))
        assert_refused(reply, 400, "future_time", "in the future")

    def test_a_photo_from_the_future(self, home):
        tomorrow = datetime.now(UTC) + timedelta(days=1)
        reply = home.loci.send_photo(CUP, taken_at=tomorrow.isoformat())
        assert_refused(reply, 400, "future_time", "in the future")

    def test_a_time_without_an_offset(self, home):
        reply = home.loci.send_photo(CUP, taken_at="2024-03-01T16:57:00")
        assert_refused(reply, 400, "bad_time", "offset")


def look(home, image):
    reply = home.loci.send_photo(image, place="kitchen")
    assert reply.status_code == 200, reply.text
    return reply.json()


def test_a_photo_is_stored_and_answered_for(home):
    before = stored(home)
    seen = look(home, CUP)
    assert stored(home) != before
    assert seen["place"] == "Kitchen"
    assert ("cup", "sure") in [(thing["name"], thing["certainty"]) for thing in seen["things"]]
    answer = home.api.ask("where is my cup")
    assert answer.startswith("In the kitchen, ")
    assert home.loci.find("cup")["details"].endswith("That is from a photo.")


@pytest.fixture(scope="module")
def plain(home):
    return {thing["name"]: thing for thing in look(home, CUP)["things"]}


@pytest.mark.parametrize("name", VARIANTS)
def test_each_format_gives_the_things_of_the_plain_jpeg(home, plain, name):
    things = {thing["name"]: thing for thing in look(home, VARIANTS[name])["things"]}
    assert things.keys() == plain.keys()
    assert things["cup"]["certainty"] == "sure"
    # The spoon is off centre, so its box shows whether the photo was turned the right way.
    assert things["spoon"]["box"] == pytest.approx(plain["spoon"]["box"], abs=0.05)
