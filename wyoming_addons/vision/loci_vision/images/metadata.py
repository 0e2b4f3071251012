"""A photo's orientation, focal length and time. Broken metadata never fails the picture.

The time may be in EXIF, XMP, IPTC or a PNG's chunks.
"""

import math
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time
from email.utils import parsedate_to_datetime
from typing import Any

from PIL import ExifTags, Image, IptcImagePlugin

_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
SWAPS_SIDES = frozenset(_TO_UPRIGHT[orientation] for orientation in (5, 6, 7, 8))

_FILM_DIAGONAL_MM = math.hypot(36, 24)
_MM_PER_RESOLUTION_UNIT = {2: 25.4, 3: 10.0, 4: 1.0}

# EXIF says "2024:05:31 16:57:00", XMP follows ISO 8601, and IPTC has no separators. The last two
# may give only a day, and XMP only a month or a year.
_TIME = re.compile(
    r"(\d{4})(?:[:/-]?(\d\d)(?:[:/-]?(\d\d)"
    r"(?:[ T](\d\d):?(\d\d)(?::?(\d\d)(?:\.\d+)?)? ?(Z|[+-](?:0\d|1[0-4]):?[0-5]\d)?)?)?)?(?!\d)",
    re.ASCII,
)
_UNSET_CLOCKS = {date(1904, 1, 1), date(1970, 1, 1), date(1980, 1, 1), date(2000, 1, 1)}
_PNG_TIME = re.compile(rb"\0\0\0\x07tIME(.{7})", re.DOTALL)


def exif_block(image: Image.Image) -> bytes:
    """The bytes that Pillow will parse."""
    stored = image.info.get("exif")
    return stored if stored and isinstance(stored, bytes) else _raw_profile(image, "exif")


def _raw_profile(image: Image.Image, name: str) -> bytes:
    """ImageMagick keeps metadata in a PNG as text."""
    try:
        hexadecimal = image.info.get(f"Raw profile type {name}", "")
        return bytes.fromhex("".join(hexadecimal.split("\n")[3:]))
    except (TypeError, ValueError):
        return b""


def turn_to_upright(image: Image.Image) -> Image.Transpose | None:
    try:
        return _TO_UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Pillow's TIFF parser raises many kinds.
        return None


def focal_px(image: Image.Image, width: int, height: int) -> float | None:
    """The focal length in pixels of the file's own size, unless a crop or zoom puts it in doubt."""
    given, names = _exif_tags(image), ExifTags.Base
    short, long = sorted((width, height))
    taken_short, taken_long = sorted(
        _positive(given.get(name)) for name in (names.ExifImageWidth, names.ExifImageHeight)
    )
    cropped = taken_short and not math.isclose(taken_long / taken_short, long / short, rel_tol=0.02)
    # Makers differ on whether the focal length includes a digital zoom.
    if cropped or _positive(given.get(names.DigitalZoomRatio)) > 1.02:
        return None
    focal = _positive(given.get(names.FocalLengthIn35mmFilm))
    focal *= math.hypot(width, height) / _FILM_DIAGONAL_MM
    unit_mm = _MM_PER_RESOLUTION_UNIT.get(given.get(names.FocalPlaneResolutionUnit, 2))
    if not focal and taken_short and unit_mm:
        px_per_mm = _positive(given.get(names.FocalPlaneXResolution)) / unit_mm
        focal = _positive(given.get(names.FocalLength)) * px_per_mm * long / taken_long
    return round(focal, 1) if 0.2 < focal / long < 20 else None


def _exif_tags(image: Image.Image) -> dict[int, Any]:
    try:
        exif = image.getexif()
        return {**exif, **exif.get_ifd(ExifTags.IFD.Exif)}
    except Exception:
        return {}


def _positive(value: Any) -> float:
    """The number, or 0 for anything else."""
    try:
        return float(value) if 0 < float(value) < math.inf else 0.0
    except (TypeError, ValueError, ZeroDivisionError):
        return 0.0


def _as_text(value: object) -> str:
    if isinstance(value, bytes):
        value = value.decode("ascii", "replace")
    return value.strip("\0 ") if isinstance(value, str) else ""


def taken_at(image: Image.Image, file: bytes) -> str | None:
    """The best time that the file gives, as ISO 8601, with an offset only if it gives one."""
    times = filter(None, map(_parsed, _candidates(image, file)))
    if (best := next(times, None)) is None:
        return None
    for other in times:
        # Another field may add the time of day, or the offset.
        if best.time() == time() and best.date() == other.date():
            best = other.replace(tzinfo=other.tzinfo or best.tzinfo)
        elif best == other.replace(tzinfo=None):
            best = other
    return best.isoformat()


def _candidates(image: Image.Image, file: bytes) -> Iterator[str]:
    """Yield times in order of preference: taken, then digitised, then modified."""
    tags, iptc = _exif_tags(image), _iptc(image)
    xmp = _as_text(image.info.get("xmp") or _raw_profile(image, "xmp"))

    def in_exif(*names: str) -> str:
        return "".join(_as_text(tags.get(ExifTags.Base[name])) for name in names)

    def in_xmp(name: str) -> str:
        """A property is an attribute or an element, and its writer chooses the prefix."""
        found = re.search(rf""":{name}(?:\s*=\s*["']|(?:\s[^<>]{{,200}})?>)\s*(\d[^<"']*)""", xmp)
        return found[1] if found else ""

    def in_iptc(*datasets: int) -> str:
        return " ".join(_as_text(iptc.get((2, dataset))) for dataset in datasets)

    yield in_exif("DateTimeOriginal", "OffsetTimeOriginal")
    yield from map(in_xmp, ("DateTimeOriginal", "DateCreated"))
    yield in_iptc(55, 60)
    yield in_exif("DateTimeDigitized", "OffsetTimeDigitized")
    yield from map(in_xmp, ("DateTimeDigitized", "CreateDate"))
    yield in_iptc(62, 63)
    yield _as_text(image.info.get("Creation Time"))
    yield _gps_time(image)  # The time of the last GPS fix, which may be much earlier.
    yield in_xmp("GPSTimeStamp")
    yield in_exif("DateTime", "OffsetTime")
    yield from map(in_xmp, ("ModifyDate", "DateTime"))
    if image.format == "PNG" and (chunk := _PNG_TIME.search(file)):  # Pillow ignores this chunk.
        yield "{:04}{:02}{:02} {:02}{:02}{:02}Z".format(*struct.unpack(">H5B", chunk[1]))


def _gps_time(image: Image.Image) -> str:
    try:
        gps = image.getexif().get_ifd(ExifTags.IFD.GPSInfo)
        clock = "{:02}:{:02}:{:02}".format(*map(int, gps[ExifTags.GPS.GPSTimeStamp]))
        return f"{_as_text(gps[ExifTags.GPS.GPSDateStamp])} {clock}Z"
    except Exception:  # Pillow's TIFF parser raises many kinds.
        return ""


def _iptc(image: Image.Image) -> dict[tuple[int, int], bytes | list[bytes]]:
    try:
        return IptcImagePlugin.getiptcinfo(image) or {}  # type: ignore[arg-type]
    except Exception:
        return {}


def _parsed(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):  # A camera whose clock was never set may write zeros.
        if match := _TIME.match(text):
            year, month, day, *clock, offset = match.groups("")
            hour, minute, second = (part or "00" for part in clock)
            found = datetime.fromisoformat(
                f"{year}-{month or '01'}-{day or '01'}T{hour}:{minute}:{second}{offset}"
            )
        else:  # PNG recommends the form that mail uses.
            found = parsedate_to_datetime(text[:100])
        return None if found.date() in _UNSET_CLOCKS else found
    return None
