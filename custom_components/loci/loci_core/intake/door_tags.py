"""Assigning door tags, as a person fills in a form, and listing them."""

from collections.abc import Mapping
from typing import Any

from ..companion import Companion
from ..errors import BadInputError
from ..limits import SHEET_TAGS
from ..memory.audience import EVERYONE, Audience
from ..memory.tags import PRINTED_SIZE_M, USUAL_REACH_M, DoorTag
from ..privacy import policy
from ..privacy.policy import Right
from ..validation import number
from .fields import TEXT, bad_field, choice, json_object, length_m, read

_TAG = number(0, SHEET_TAGS - 1, whole=True)
_ASSIGNMENT = json_object(
    "tag",
    "place",
    tag=_TAG,
    place=TEXT,
    height=length_m(0.1, 4),
    door_side=choice("left", "right"),
    door_distance=length_m(0, 5),
    door=TEXT,
    size=length_m(0.04, 1),
    reach=length_m(0.5, 15),
)


def assign_tag(
    companion: Companion, form: Mapping[str, Any], audience: Audience = EVERYONE
) -> dict[str, Any]:
    """Put a tag in a room. All that was said of that tag before is replaced."""
    given = read(form, _ASSIGNMENT)
    side, distance_m = given.get("door_side"), given.get("door_distance")
    if side and distance_m is None:
        raise bad_field("door_distance", "is missing, and is needed with door_side")
    if distance_m and not side:
        raise bad_field("door_side", "is missing, and is needed with door_distance")
    tag = DoorTag(
        id=given["tag"],
        place=companion.places.given(given["place"])[0],
        size_m=given.get("size") or PRINTED_SIZE_M,
        height_m=given.get("height"),
        door=companion.places.given(door)[0].name if (door := given.get("door")) else "",
        door_right_m=distance_m and (distance_m if side == "right" else -distance_m),
        reach_m=given.get("reach") or USUAL_REACH_M,
    )
    _guard(companion, tag.id, audience)
    companion.survey.tags.assign(tag)
    return _described(tag)


def unassign_tag(
    companion: Companion, form: Mapping[str, Any], audience: Audience = EVERYONE
) -> None:
    tag_id = read(form, json_object(tag=_TAG)).get("tag")
    _guard(companion, tag_id, audience)
    if tag_id is None or not companion.survey.tags.unassign(tag_id):
        raise BadInputError("unassigned_tag", f"Tag {tag_id} is not assigned to a room.")


def list_tags(companion: Companion) -> dict[str, Any]:
    survey = companion.survey
    return {
        "tags": [_described(tag) for tag in survey.assigned()],
        "calibrations": [
            {"camera": each.name, "field_of_view": each.field_of_view}
            for each in survey.tags.calibrations().values()
        ],
    }


def _guard(companion: Companion, tag_id: int | None, audience: Audience) -> None:
    """A private room may be known by its tag alone."""
    for tag in companion.survey.assigned():
        if tag.id == tag_id and companion.is_private(tag.place):
            policy.require(audience, Right.MANAGE)


def _described(tag: DoorTag) -> dict[str, Any]:
    return {
        "tag": tag.id,
        "place": tag.place.name,
        "door": tag.door or None,
        "size_m": tag.size_m,
        "height_m": tag.height_m,
        "door_right_m": tag.door_right_m,
        "reach_m": tag.reach_m,
    }
