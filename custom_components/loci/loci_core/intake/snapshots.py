"""Makes a frame of a camera's snapshot, or says why it is no evidence."""

import io

import numpy as np
from PIL import Image, ImageOps

from .. import limits
from ..errors import BadInputError
from ..perception.gate import Glimpse
from ..perception.images import FRAME, ImageLimits, check_image
from .stream import Frame

SNAPSHOT = ImageLimits("snapshot", limits.SNAPSHOT_BYTES, limits.SNAPSHOT_PIXELS)
# Vision uses no more than this.
_LONGEST_SIDE_PX = 2048
# A decoder that runs out of data fills the rest of the picture with one of these grey levels
# (mid-grey, or the green of all-zero YUV), or repeats its last row. The result is a valid file.
_FILLS = (128, 79)
_FILLED_SHARE = 0.1


def frame_of(snapshot: bytes, at_ms: int) -> Frame:
    """Raise BadInputError for a snapshot that is corrupt or tiny."""
    glimpse = check_image(snapshot, SNAPSHOT, decode=True)
    if glimpse is None:
        raise BadInputError("not_an_image", "The snapshot is not a JPEG, PNG or WebP image.")
    with Image.open(io.BytesIO(snapshot)) as picture:
        if min(picture.size) < limits.SNAPSHOT_LEAST_SIDE:
            raise BadInputError(
                "tiny_image",
                f"The snapshot is {picture.width} x {picture.height}, under the limit of"
                f" {limits.SNAPSHOT_LEAST_SIDE} pixels a side.",
            )
        if glimpse.flaw is None and _is_filled_in(glimpse):
            raise BadInputError("damaged_image", "The lower part of the snapshot is missing.")
        if len(snapshot) > FRAME.max_bytes or max(picture.size) > _LONGEST_SIDE_PX:
            snapshot = _scaled_down(picture)
    return Frame(snapshot, glimpse, at_ms)


def _is_filled_in(glimpse: Glimpse) -> bool:
    band = glimpse.grey[-round(len(glimpse.grey) * _FILLED_SHARE) :]
    if np.ptp(band, axis=0).max() > 2:
        return False
    is_streaked = np.abs(np.diff(band[-1])).mean() > 2
    return bool(is_streaked or any(np.abs(band - fill).max() <= 2 for fill in _FILLS))


def _scaled_down(picture: Image.Image) -> bytes:
    picture.thumbnail((_LONGEST_SIDE_PX, _LONGEST_SIDE_PX))
    upright = ImageOps.exif_transpose(picture).convert("RGB")
    for quality in (88, 60, 30):
        upright.save(file := io.BytesIO(), "JPEG", quality=quality)
        if file.tell() <= FRAME.max_bytes:
            break
    return file.getvalue()
