"""From a file's bytes to an upright RGB picture, or to the reason why not."""

import io
import math
import re
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pi_heif  # type: ignore[import-untyped]
from PIL import Image, ImageCms, UnidentifiedImageError

from . import exif, image_parts, jpeg
from .errors import RequestError, first_line

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

# Each request brings its own, lower limit, which `decode` checks.
Image.MAX_IMAGE_PIXELS = None

_SIGNATURES = {
    "JPEG": rb"\xff\xd8",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "HEIF": rb"....ftyp(?:hei[cxms]|hev[cxms]|m[is]f1)",
}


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
            image.load()
            image_parts.check_exif(exif.block(image))
            turn, taken_at = exif.turn_to_upright(image), exif.taken_at(image)
            focal_px = exif.focal_px(image, width, height)
            upright = _to_rgb(image, max(1, max(image.size) // longest_side))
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
    if turn in exif.SWAPS_SIDES:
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
        "This is not a JPEG, PNG, WebP or HEIC image. Send a picture in one of those formats.",
    )


def _open(file: bytes, kind: str, max_pixels: int) -> Image.Image:
    image_parts.check_parts(file)
    _check_pixels(*image_parts.webp_canvas(file), max_pixels)
    image = Image.open(io.BytesIO(file), formats=[kind])
    _check_pixels(*image.size, max_pixels)
    if kind == "JPEG":
        file = jpeg.strict(file)
    elif kind == "PNG":
        image.verify()  # Decoding alone skips the checksums.
    else:
        return image
    return Image.open(io.BytesIO(file), formats=[kind])


def _check_pixels(width: int, height: int, max_pixels: int) -> None:
    if width * height > max_pixels:
        raise RequestError(
            "too_many_pixels",
            f"The image has {width} x {height} pixels, and the limit is "
            f"{max_pixels:,}. Send a smaller picture.",
        )
    image_parts.check_sides(width, height)


def _to_rgb(image: Image.Image, shrink: int) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    elif image.has_transparency_data and image.mode != "RGBA":
        image = image.convert("RGBA")
    elif image.mode in ("1", "P"):
        image = image.convert("RGB")
    if shrink > 1:
        image = image.reduce(shrink)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    elif image.mode == "CMYK" and profile:
        with suppress(ImageCms.PyCMSError):
            inks, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, inks, screen, outputMode="RGB") or image
    return image.convert("RGB")
