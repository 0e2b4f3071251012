"""What we take from EXIF. A broken EXIF block never costs the picture."""

import math
from typing import Any

from PIL import ExifTags, Image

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


def exif_block(image: Image.Image) -> bytes:
    """The bytes that Pillow will parse."""
    stored = image.info.get("exif")
    return stored if stored and isinstance(stored, bytes) else raw_profile(image, "exif")


def raw_profile(image: Image.Image, name: str) -> bytes:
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
    given, names = exif_tags(image), ExifTags.Base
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


def exif_tags(image: Image.Image) -> dict[int, Any]:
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


def as_text(value: object) -> str:
    if isinstance(value, bytes):
        value = value.decode("ascii", "replace")
    return value.strip("\0 ") if isinstance(value, str) else ""
