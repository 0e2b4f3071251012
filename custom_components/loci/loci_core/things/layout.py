"""Where a thing is in a view: on what, beside what, and in which cell of a grid."""

import io
import itertools
import math
import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from PIL import Image, ImageDraw, ImageFont, ImageOps

from ..errors import BadInputError
from ..model import Landmark, Placement, Side
from ..vision import Box, Detection

# For each surface, the range of its box's height in which something can rest on it. Lower down is
# the floor in front; higher up is the wall or the backrest.
SURFACES = {
    "dining table": (0.0, 0.5),
    "bed": (0.1, 0.7),
    "couch": (0.25, 0.7),
    "bench": (0.1, 0.6),
    "chair": (0.35, 0.65),
}
NEVER_ON_A_SURFACE = frozenset(
    {*SURFACES, "bicycle", "car", "motorcycle", "oven", "refrigerator", "sink", "toilet"}
)
# Animals move about, so they are useless as landmarks.
NO_LANDMARK = frozenset({"bird", "cat", "cow", "dog", "horse", "sheep"})

# The widest gap to a landmark, as a fraction of the view. "Near" implies a distance, which a flat
# picture shows only if the two almost touch.
REACH = {Side.LEFT: 0.2, Side.RIGHT: 0.2, Side.NEAR: 0.03}
_EDGE = 0.97
_ARM_REACH = 0.2
_CLOSE_UP = 0.2

COLUMNS, ROWS = 16, 12
_GRID_WIDTH_PX = 960
_CELLS = re.compile(r"([A-Z])\s*(\d{1,2})(?:\s*(?:TO|[-\u2013:,])?\s*([A-Z])\s*(\d{1,2}))?")
_LEAST_BOX_SHARE = 0.01


def setting(thing: Detection, scenery: Sequence[Detection], sure_at: float) -> Placement:
    """Describe where a detection is among the others. Only strong ones are used as landmarks."""
    others = [
        other
        for other in scenery
        if other.confidence >= sure_at
        and other.label != thing.label
        and not _is_same_object(thing.box, other.box)
    ]
    surface = _surface(thing, others)
    nearest = _nearest(thing, [other for other in others if other.label != surface])
    box, landmark = thing.box, None
    if nearest is not None:
        several = sum(other.label == nearest.label for other in scenery) > 1
        landmark = Landmark(nearest.label, _side(box, nearest.box), several)
    return Placement(box.x, box.y, surface, landmark, position=thing.position)


def may_be_held(thing: Detection, people: Sequence[Box]) -> bool:
    """Tell whether the wearer may be holding the thing.

    Seen from the chest, the wearer's own arm enters at the bottom of the view.
    """
    box = thing.box
    return thing.label not in NEVER_ON_A_SURFACE and any(
        arm.bottom > _EDGE and arm.top > _ARM_REACH and arm.overlap(box) > box.area / 2
        for arm in people
    )


def is_close_up(things: Iterable[Detection]) -> bool:
    """Tell whether a portable thing fills the view, which then looks the same in any room."""
    return any(
        thing.label not in NEVER_ON_A_SURFACE and thing.box.area > _CLOSE_UP for thing in things
    )


def _surface(thing: Detection, others: Sequence[Detection]) -> str | None:
    if thing.label in NEVER_ON_A_SURFACE:
        return None
    beneath = {other.label for other in others if _rests_on(thing.box, other)}
    # Boxes cannot tell which of two overlapping surfaces is the nearer.
    return beneath.pop() if len(beneath) == 1 else None


def _rests_on(box: Box, surface: Detection) -> bool:
    if surface.label not in SURFACES:
        return False
    under = surface.box
    highest, lowest = SURFACES[surface.label]
    if surface.label == "dining table" and under.bottom > _EDGE and under.width > under.height:
        lowest = 1.0  # From close by, the legs are out of view and the box is all tabletop.
    return (
        box.area < 0.6 * under.area
        and under.left <= box.left + 0.2 * box.width
        and box.right - 0.2 * box.width <= under.right
        and under.top + highest * under.height < box.bottom <= under.top + lowest * under.height
        and box.bottom < _EDGE
    )


def _nearest(thing: Detection, others: Sequence[Detection]) -> Detection | None:
    box = thing.box
    candidates = [
        other
        for other in others
        if other.label not in NO_LANDMARK and _gap(box, other.box) <= REACH[_side(box, other.box)]
    ]
    return min(
        candidates,
        key=lambda other: math.dist((box.x, box.y), (other.box.x, other.box.y)),
        default=None,
    )


def _gap(one: Box, other: Box) -> float:
    return math.hypot(
        max(one.left - other.right, other.left - one.right, 0),
        max(one.top - other.bottom, other.top - one.bottom, 0),
    )


def _is_same_object(one: Box, other: Box) -> bool:
    """Tell whether these are one object under two labels, such as cup and bowl."""
    return one.overlap(other) > 0.7 * max(one.area, other.area)


def _side(box: Box, landmark: Box) -> Side:
    # Higher in the view may mean above or behind, so only left and right are reported.
    apart = not (landmark.left < box.x < landmark.right or box.left < landmark.x < box.right)
    if not apart or abs(box.x - landmark.x) < abs(box.y - landmark.y):
        return Side.NEAR
    return Side.LEFT if box.x < landmark.x else Side.RIGHT


def box_of(given: object) -> Box:
    """Parse grid cells ("C4 to E6"), or left, top, right and bottom as fractions of the view."""
    if isinstance(given, str):
        if cells := _CELLS.fullmatch(given.strip().upper()):
            columns = [ascii_uppercase.index(c) for c in cells.groups()[0::2] if c]
            rows = [int(row) - 1 for row in cells.groups()[1::2] if row]
            left, right = min(columns) / COLUMNS, (max(columns) + 1) / COLUMNS
            given = [left, min(rows) / ROWS, right, (max(rows) + 1) / ROWS]
        else:
            given = re.split(r"[\s,;]+", given.strip("[]() "))
    try:
        box = Box(*map(float, given)) if isinstance(given, list | tuple) else None
    except (OverflowError, TypeError, ValueError):
        box = None
    if (
        not box
        or not all(0 <= e <= 1 for e in box)
        or min(box.width, box.height) < _LEAST_BOX_SHARE
    ):
        last = f"{ascii_uppercase[COLUMNS - 1]}{ROWS}"
        raise BadInputError(
            "bad_box",
            f"That is no part of the view. Give cells from A1 to {last}, such as C4 to E6; or"
            " left, top, right and bottom as fractions from 0 to 1.",
        )
    return box


def with_grid(image: bytes) -> bytes:
    """Return the picture as a JPEG, with each cell outlined and named."""
    with Image.open(io.BytesIO(image)) as original:
        upright = ImageOps.exif_transpose(original).convert("RGB")
    picture = ImageOps.contain(upright, (_GRID_WIDTH_PX, 2 * _GRID_WIDTH_PX))
    draw, font = ImageDraw.Draw(picture, "RGBA"), ImageFont.load_default(15)
    width, height = picture.width / COLUMNS, picture.height / ROWS
    for column, row in itertools.product(range(COLUMNS), range(ROWS)):
        x, y = column * width, row * height
        draw.rectangle((x, y, x + width, y + height), outline=(255, 255, 255, 110))
        name = f"{ascii_uppercase[column]}{row + 1}"
        draw.text((x + 3, y + 1), name, "white", font, stroke_width=2, stroke_fill="black")
    picture.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()
