"""Checks on an image before it goes to vision. The format is read from the bytes."""

import io
import re
from dataclasses import dataclass

from PIL import ImageFile, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from .. import limits
from ..errors import BadInputError
from . import image_parts
from .gate import Thumbnail, thumbnail

_HEIF = re.compile(rb"....ftyp(?:hei[cxms]|hev[cxms]|m[is]f1|avi[fs])", re.DOTALL)
_OTHER_FORMATS = {
    "a video": rb"....ftyp|\x1aE\xdf\xa3",
    "a TIFF or RAW image": rb"II\*\0|MM\0\*",
    "a GIF image": rb"GIF8",
    "a BMP image": rb"BM....\0\0\0\0",
    "a JPEG XL image": rb"\xff\x0a|....JXL ",
    "a PDF": rb"%PDF",
}


@dataclass(frozen=True, slots=True)
class ImageLimits:
    noun: str
    max_bytes: int
    max_pixels: int

    def check_bytes(self, size: int) -> None:
        if size > self.max_bytes:
            raise BadInputError(
                "too_large",
                f"The {self.noun} is over the limit of {self.max_bytes // limits.MIB} MiB."
                " Send a smaller one.",
            )


FRAME = ImageLimits("frame", limits.FRAME_BYTES, limits.FRAME_PIXELS)
PHOTO = ImageLimits("photo", limits.PHOTO_BYTES, limits.PHOTO_PIXELS)
FORMATS = "JPEG, PNG, WebP, HEIC or AVIF"


def check_image(image: bytes, allowed: ImageLimits, *, decode: bool = False) -> Thumbnail | None:
    """Raise BadInputError for what is plainly not a usable image.

    `decode` also finds damage past the header, for a sender who is answered before vision looks. It
    then returns a thumbnail, except of a HEIC or an AVIF.
    """
    if not image:
        raise BadInputError("empty_image", f"The {allowed.noun} is empty. Send an image's bytes.")
    allowed.check_bytes(len(image))
    if _HEIF.match(image):
        _check_heif_is_whole(image, allowed)
        return None
    reader = _reader(image, allowed)
    try:
        image_parts.check_parts(image)
        _check_pixels(*image_parts.webp_canvas(image), allowed)
        with reader(io.BytesIO(image)) as picture:
            _check_pixels(*picture.size, allowed)
            image_parts.check_exif(picture.info.get("exif") or b"")
            return thumbnail(picture) if decode else None
    except (BadInputError, MemoryError):
        raise
    except image_parts.TooIntricateError as error:
        raise _intricate(allowed, str(error)) from error
    except Exception as error:  # The decoders share no error class.
        if "MAX_TEXT" in str(error):
            raise _intricate(allowed, "has more packed metadata than can be read") from error
        raise _damaged(allowed) from error


def _reader(image: bytes, allowed: ImageLimits) -> type[ImageFile.ImageFile]:
    # Image.open would apply Pillow's own pixel limit, which warns or raises ahead of ours.
    if image.startswith(b"\xff\xd8"):
        return JpegImagePlugin.JpegImageFile
    if image.startswith(b"\x89PNG"):
        return PngImagePlugin.PngImageFile
    if image.startswith(b"RIFF") and image[8:12] == b"WEBP":
        return WebPImagePlugin.WebPImageFile
    raise _not_taken(image, allowed)


def _not_taken(image: bytes, allowed: ImageLimits) -> BadInputError:
    cause = f"not an image. Send a {FORMATS} file as it is, not in a form or as base64"
    for name, signature in _OTHER_FORMATS.items():
        if re.match(signature, image, re.DOTALL):
            cause = f"{name}, which LOCI does not read. Send it as a {FORMATS}"
            break
    return BadInputError("not_an_image", f"The {allowed.noun} is {cause}.")


def _check_pixels(width: int, height: int, allowed: ImageLimits) -> None:
    if width * height > allowed.max_pixels:
        raise BadInputError(
            "too_many_pixels",
            f"The {allowed.noun} is {width} x {height}, over the limit of"
            f" {allowed.max_pixels // 1_000_000} megapixels. Scale it down.",
        )
    image_parts.check_sides(width, height)


def _check_heif_is_whole(image: bytes, allowed: ImageLimits) -> None:
    """Walk the outer boxes as far as the picture data. Only vision decodes HEIC and AVIF."""
    offset = 0
    for _ in range(image_parts.MOST_PARTS):
        if offset + 8 > len(image):
            break
        size = int.from_bytes(image[offset : offset + 4])
        if size == 1:
            size = int.from_bytes(image[offset + 8 : offset + 16])
        if image[offset + 4 : offset + 8] == b"mdat" and offset + size <= len(image):
            return
        if size < 8:
            break
        offset += size
    if offset != len(image):
        raise _damaged(allowed)


def _intricate(allowed: ImageLimits, cause: str) -> BadInputError:
    return BadInputError(
        "damaged_image", f"The {allowed.noun} {cause}. Send it saved anew as a JPEG."
    )


def _damaged(allowed: ImageLimits) -> BadInputError:
    return BadInputError(
        "damaged_image", f"The {allowed.noun} is truncated or corrupt. Send the whole file."
    )
