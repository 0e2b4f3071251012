"""Decodes an image file into an upright RGB picture, or says why it cannot."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import cv2
import numpy as np
import pi_heif  # type: ignore[import-untyped]
from PIL import Image, ImageCms, UnidentifiedImageError, _avif

from .. import limits
from ..common.errors import RequestError, first_line
from . import image_parts, metadata

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

# Each request brings its own, lower limit, which `decode` checks.
Image.MAX_IMAGE_PIXELS = None

_SIGNATURES = {
    "JPEG": rb"\xff\xd8",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(?:avi[fs]|m[is]f1(?:....){1,6}avi[fs])",
    "HEIF": rb"....ftyp(?:hei[cxms]|hev[cxms]|m[is]f1)",
}
_BAND_ROWS = 128

# Grey levels to put behind a transparent image, in order of preference.
_BACKDROPS = (255, 0, 128)
_LEAST_CONTRAST = 64
_OUTLINE_LOST = 0.05

_SEGMENT = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])")
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SEQUENTIAL_FRAMES = (0xC0, 0xC1)
_START_OF_SCAN = 0xDA

# The Huffman decoder reads a few bytes past the last block.
_READ_AHEAD = bytes(16)


@dataclass(frozen=True)
class Frame:
    """An upright picture. `image` may be smaller than `width` by `height`, the file's size."""

    image: Image.Image
    width: int
    height: int
    taken_at: str | None
    focal_px: float | None


def decode(file: bytes, max_pixels: int, longest_side: int) -> Frame:
    """Decode a file, shrinking it where that is cheap, but not below `longest_side`."""
    kind = _format_of(file)
    try:
        with _open(file, kind, max_pixels) as image:
            width, height = image.size
            scale = min(1.0, longest_side / max(width, height))
            image.draft(None, (math.ceil(width * scale), math.ceil(height * scale)))
            bands = _bands(image, file, max(1, max(image.size) // longest_side))
            upright = _to_rgb(_stacked(list(bands)), image.info.get("icc_profile"))
            image_parts.check_exif(metadata.exif_block(image))
            turn, taken_at = metadata.turn_to_upright(image), metadata.taken_at(image, file)
            focal_px = metadata.focal_px(image, width, height)
    except (RequestError, MemoryError):
        raise
    except image_parts.TooIntricateError as error:
        raise RequestError(
            "damaged_image", f"The image {error}. Send it saved anew as a JPEG."
        ) from error
    except Exception as error:  # The decoders share no error class.
        unreadable = isinstance(error, UnidentifiedImageError)
        raise RequestError(
            "damaged_image",
            f"The {kind} file is cut short or corrupt "
            f"({'its header cannot be read' if unreadable else first_line(error)}). "
            "Send the whole file again, or take another picture.",
        ) from error
    if turn is not None:
        upright = upright.transpose(turn)
    if turn in metadata.SWAPS_SIDES:
        width, height = height, width
    return Frame(upright, width, height, taken_at, focal_px)


def _format_of(file: bytes) -> str:
    if not file:
        raise RequestError("empty_image", "The image is empty. Send the bytes of the image file.")
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, file, re.DOTALL):
            return kind
    raise RequestError(
        "not_an_image",
        "This is not a JPEG, PNG, WebP, HEIC or AVIF image. Send it in one of those formats.",
    )


def _open(file: bytes, kind: str, max_pixels: int) -> Image.Image:
    image_parts.check_parts(file)
    _check_pixels(*image_parts.webp_canvas(file), max_pixels, kind)
    if kind == "AVIF":  # Pillow parses its EXIF on opening it.
        image_parts.check_exif(_avif.AvifDecoder(file, "auto", 1).get_info()[4] or b"")
    image = Image.open(io.BytesIO(file), formats=[kind])
    _check_pixels(
        *image.size, max_pixels, f"progressive {kind}" if image.info.get("progressive") else kind
    )
    if kind == "JPEG":
        file = _strict_jpeg(file)
    elif kind == "PNG":
        image.verify()  # Decoding alone skips the checksums.
    else:
        return image
    return Image.open(io.BytesIO(file), formats=[kind])


def _check_pixels(width: int, height: int, max_pixels: int, kind: str) -> None:
    most = min(max_pixels, limits.PIXELS_BY_FORMAT.get(kind, max_pixels))
    if width * height > most:
        limit = "the limit" if most == max_pixels else f"the limit for {kind} files"
        raise RequestError(
            "too_many_pixels",
            f"The image has {width} x {height} pixels, and {limit} is "
            f"{most:,}. Send a smaller picture.",
        )
    image_parts.check_sides(width, height)


def _bands(image: Image.Image, file: bytes, shrink: int) -> Iterator[Image.Image]:
    """Convert and shrink a few rows at a time, so that a large picture is held only once."""
    # Through Pillow, a HEIC would be held twice.
    heif = pi_heif.open_heif(file, remove_stride=False) if image.format == "HEIF" else None
    data = heif.data if heif else b""
    if not heif:
        image.load()
    width, height = (heif or image).size
    for top in range(0, height, _BAND_ROWS * shrink):
        rows = min(_BAND_ROWS * shrink, height - top)
        if heif:
            part = data[top * heif.stride :]
            band = Image.frombytes(heif.mode, (width, rows), part, "raw", heif.mode, heif.stride)
        else:
            band = image.crop((0, top, width, top + rows))
        if band.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
            band = Image.fromarray((np.asarray(band) >> 8).astype(np.uint8))
        elif band.has_transparency_data:
            band = band.convert("RGBA")
        elif band.mode in ("1", "P"):
            band = band.convert("RGB")
        yield band.reduce(shrink) if shrink > 1 else band


def _stacked(bands: list[Image.Image]) -> Image.Image:
    image = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for index, band in enumerate(bands):
        image.paste(band, (0, index * _BAND_ROWS))
    return image


def _to_rgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if image.mode == "RGBA":
        backdrop = Image.new("L", image.size, _backdrop(image)).convert("RGBA")
        image = Image.alpha_composite(backdrop, image)
    elif image.mode == "CMYK" and profile:
        with suppress(ImageCms.PyCMSError):
            inks, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, inks, screen, outputMode="RGB") or image
    return image.convert("RGB")


def _backdrop(image: Image.Image) -> int:
    """Choose a grey against which the outlines of what is drawn stand out."""
    alpha = np.asarray(image.getchannel("A"))
    outline = alpha - cv2.erode(alpha, np.ones((3, 3), np.uint8))
    on = outline > 0
    shades = np.bincount(np.asarray(image.convert("L"))[on], outline[on], 256)

    def lost(grey: int) -> float:
        alike = np.abs(np.arange(256) - grey) < _LEAST_CONTRAST
        return float(max(shades[alike].sum(), _OUTLINE_LOST * shades.sum()))

    return min(_BACKDROPS, key=lost)


def _strict_jpeg(file: bytes) -> bytes:
    """Return the JPEG without its end marker, so that missing data makes decoding fail.

    When libjpeg meets the marker early it paints the rest grey and only warns, and Pillow drops the
    warning. A camera whose buffer overran sends such frames. Without the marker the decoder runs
    out of data instead, which Pillow does report.
    """
    components = None
    position = 2
    while marker := _SEGMENT.search(file, position):
        kind, start = marker[1][0], marker.end()
        length = int.from_bytes(file[start : start + 2])
        position = start + max(length, 2)
        if kind in _SEQUENTIAL_FRAMES:
            components = file[start + 7 : start + 8]
        elif kind == _START_OF_SCAN:
            end = _END_OF_SCAN.search(file, position)
            if end is None:
                raise OSError("the file ends before the picture does")
            # A picture in several scans, such as a progressive one, needs its later markers.
            is_only_scan = file[start + 2 : start + 3] == components
            return file[: end.start()].rstrip(b"\xff") + _READ_AHEAD if is_only_scan else file
    return file
