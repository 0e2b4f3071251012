"""Door tags: assigning them, calibrating a lens on them, and measuring a view by them."""

import math
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..clock import HOUR_MS, MINUTE_MS, Clock
from ..db import Database, Doubles
from ..errors import BadInputError
from ..language import Language
from ..limits import SHEET_TAGS
from ..model import Place, Position, Source, SourceKind
from ..privacy import EVERYONE, Area, Audience, Right, policy
from ..settings import HostSettings
from ..text import TEXT, bad_field, choice, json_object, length_m, number, read
from ..vision import View
from . import pose
from .pose import (
    GUESSED_FOCAL,
    MAX_ERROR_M,
    PENDANT_FOCAL,
    FocalFrom,
    Lens,
    Point,
    Pose,
    Problem,
    corner_error_px,
    outline_problem,
    solve,
)
from .store import EXTENT_M, PRINTED_SIZE_M, USUAL_REACH_M, Calibration, DoorTag, DoorTags

# How long looks are gathered after someone asks for a calibration.
WINDOW_MS = 10 * MINUTE_MS
FEWEST_LOOKS = 4
_LOOKS_KEPT = 12
_CAMERAS_AT_ONCE = 16
# One standard deviation: the most that a calibration may have. None is credited with less either,
# because the lens's centre and distortion are not fitted.
ERROR = 0.025
# Both are fractions of the image's longer side. A smaller tag shows too little perspective, and a
# smaller change of shape adds nothing to an earlier look.
_SMALLEST_DIAGONAL = 0.17
_NEW_SHAPE = 0.012
_FOCALS = np.geomspace(0.25, 4, 186)
_WORST_MISFIT = 3

# A camera can be knocked, so a pose that no tag has confirmed for this long is dropped.
HELD_MS = HOUR_MS
_CAMERAS_HELD = 64

# For each tag, when its area was created. A new area can get a deleted one's id.
_AREAS_SETTING = "door_tag_areas"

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


def focal_length(looks: Sequence[Doubles], size: tuple[int, int]) -> float | None:
    """Return the focal length as a multiple of the longer side, or None if still uncertain.

    Each look is a tag's corners, in pixels from the image's centre.
    """
    if len(looks) < FEWEST_LOOKS:
        return None
    focals_px = _FOCALS * max(size)
    rays = np.array(looks)[:, None] / focals_px[:, None, None]
    misfits = pose.fit(rays.reshape(-1, 4, 2)).misfits.reshape(len(looks), -1)
    errors_px = np.array([corner_error_px(corners, size) for corners in looks])
    chi_squared = np.sum(misfits * (focals_px / errors_px[:, None]) ** 2, axis=0)
    misfit = chi_squared.min() / (2 * len(looks) - 1)
    likelihoods = np.exp((chi_squared.min() - chi_squared) / (2 * max(misfit, 1)))
    mean = np.average(np.log(_FOCALS), weights=likelihoods)
    error = np.sqrt(np.average((np.log(_FOCALS) - mean) ** 2, weights=likelihoods))
    return float(np.exp(mean)) if error <= ERROR and misfit <= _WORST_MISFIT**2 else None


class Calibrating:
    """Gathers each camera's looks for a while after someone asks for a calibration."""

    def __init__(self, clock: Clock, keep: Callable[[Calibration], None]) -> None:
        self._clock = clock
        self._keep = keep
        self._lock = threading.Lock()
        self._until_ms = 0
        self._on_done: Callable[[Calibration], None] = lambda _: None
        self._looks: dict[str, list[Doubles]] = {}
        self._done: set[str] = set()

    def start(self, on_done: Callable[[Calibration], None] = lambda _: None) -> None:
        with self._lock:
            self._until_ms = self._clock() + WINDOW_MS
            self._on_done, self._looks, self._done = on_done, {}, set()

    def offer(self, camera: str, name: str, view: View) -> None:
        with self._lock:
            is_full = camera not in self._looks and len(self._looks) >= _CAMERAS_AT_ONCE
            if self._clock() > self._until_ms or camera in self._done or is_full:
                return
            size = (view.width, view.height)
            looks = self._looks.setdefault(camera, [])
            outlines = (np.array(tag.corners) - np.divide(size, 2) for tag in view.tags)
            useful = next((each for each in outlines if _is_useful(each, looks, size)), None)
            if useful is None:
                return
            looks[:] = [*looks, useful][-_LOOKS_KEPT:]
            if (focal := focal_length(looks, size)) is None:
                return
            calibration = Calibration(camera, name, focal, ERROR)
            self._keep(calibration)
            self._done.add(camera)
        self._on_done(calibration)


def _is_useful(corners: Doubles, looks: Sequence[Doubles], size: tuple[int, int]) -> bool:
    shape = corners - corners.mean(axis=0)
    changes = (np.abs(shape - other + other.mean(axis=0)).max() for other in looks)
    return bool(
        outline_problem(corners, size) is None
        and 2 * np.linalg.norm(shape, axis=1).max() >= _SMALLEST_DIAGONAL * max(size)
        and all(change >= _NEW_SHAPE * max(size) for change in changes)
    )


@dataclass(frozen=True, slots=True)
class TagAnchor:
    """A usable tag in a view, with the camera's pose relative to it."""

    tag: DoorTag
    pose: Pose
    one_of_several: bool

    @property
    def camera(self) -> Position | Problem:
        return self._position(self.pose.camera)

    def locate(
        self, pixel: tuple[float, float], depth_m: float, extent_m: float
    ) -> Position | Problem:
        return self._position(self.pose.locate(pixel, depth_m, extent_m))

    def _position(self, point: Point) -> Position | Problem:
        tag = self.tag
        if self.pose.lens.known_from is FocalFrom.GUESS:
            return Problem.NO_FOCAL_LENGTH
        if not self.pose.upright:
            return Problem.NOT_UPRIGHT
        if point.out_m < -point.error_m:
            return Problem.OUTSIDE
        up_m = None if tag.height_m is None else tag.height_m + point.up_m
        # Below the floor, the depth or the tag's measurements must be wrong.
        impossible = (up_m or 0) < -point.error_m or math.hypot(*point) > EXTENT_M / 2
        if impossible or not point.error_m <= MAX_ERROR_M:
            return Problem.UNCERTAIN
        return Position(
            in_m=round(max(point.out_m, 0), 3),
            # The right of someone who faces the tag is the left of someone who comes in.
            left_m=round(point.right_m - (tag.door_right_m or 0), 3),
            up_m=None if up_m is None else round(max(up_m, 0), 3),
            error_m=round(point.error_m, 3),
            tag_id=tag.id,
            door=tag.door,
            one_of_several=self.one_of_several,
            from_tag=tag.door_right_m is None,
        )


@dataclass(frozen=True, slots=True)
class Bearings:
    """What the door tags in one view say about where the camera is."""

    anchors: Sequence[TagAnchor] = ()
    problem: Problem = Problem.NO_TAG
    """Why a tag could not be used as an anchor."""

    @property
    def place(self) -> Place | None:
        """The room whose tag is within reach, unless another room's is too."""
        near = [each.tag for each in self.anchors if each.pose.range_m <= each.tag.reach_m]
        return near[0].place if len({tag.place.key for tag in near}) == 1 else None

    def private_or_place(self, is_private: Callable[[Place], bool]) -> Place | None:
        """Return a private room whose tag is in view at any distance, or else `place`."""
        private = (each.tag.place for each in self.anchors if is_private(each.tag.place))
        return next(private, self.place)

    def anchor_in(self, place: Place | None) -> TagAnchor | Problem:
        """Return the nearest anchor of the room that the camera is in."""
        if not self.anchors:
            return self.problem
        if place is None:
            return Problem.TOO_FAR
        own = [anchor for anchor in self.anchors if anchor.tag.place.key == place.key]
        return min(own, key=lambda anchor: anchor.pose.range_m) if own else Problem.OTHER_ROOM


class Survey:
    """Locates cameras by the door tags in their views.

    `sensed` turns an area's id or a place's name into the place as it is called now.
    """

    def __init__(
        self,
        database: Database,
        clock: Clock,
        sensed: Callable[[str], Place | None],
        is_private: Callable[[Place], bool],
    ) -> None:
        self.tags = DoorTags(database)
        self.calibrating = Calibrating(clock, self.tags.keep_calibration)
        self.stranded: tuple[DoorTag, ...] = ()
        """The tags whose area has been deleted."""
        self.on_stranded: Callable[[], object] = lambda: None
        """Called, in any thread, when those change."""
        self._database = database
        self._settings = HostSettings(database)
        self._sensed = sensed
        self._is_private = is_private
        self._created: dict[str, str] | None = None
        self._held: dict[str, tuple[int, list[DoorTag], Bearings]] = {}
        self._lock = threading.Lock()

    def assigned(self) -> list[DoorTag]:
        """Return the tags that name a room. A stranded one still guards a private room."""
        stranded = {tag.id for tag in self.stranded}
        named = (
            replace(tag, place=self._sensed(tag.place.area_id or tag.place.name) or tag.place)
            for tag in self.tags.assigned()
        )
        return [tag for tag in named if tag.id not in stranded or self._is_private(tag.place)]

    def assign(self, tag: DoorTag) -> None:
        with self._database.transaction():
            self.tags.assign(tag)
            self._match_areas(afresh=tag.id)

    def unassign(self, tag_id: int) -> bool:
        with self._database.transaction():
            was_assigned = self.tags.unassign(tag_id)
            self._match_areas()
        return was_assigned

    def move(self, tag_id: int, place: Place) -> None:
        """Give a tag another room, and keep its measurements."""
        for tag in self.tags.assigned():
            if tag.id == tag_id:
                self.assign(replace(tag, place=place))

    def follow(self, areas: Iterable[Area]) -> None:
        """Take the home's areas. Until then, no tag counts as stranded."""
        with self._database.transaction():
            self._created = {area.id: area.created for area in areas}
            self._match_areas()

    def _match_areas(self, afresh: int | None = None) -> None:
        """Find the stranded tags, and note the area of each new one."""
        if (now := self._created) is None:
            return
        before = self._settings.get(_AREAS_SETTING)
        before.pop(str(afresh), None)
        kept, stranded = {}, []
        for tag in self.tags.assigned():
            if tag.place.area_id is not None:
                created = now.get(tag.place.area_id)
                then = kept[str(tag.id)] = before.get(str(tag.id), created)
                if created is None or created != then:
                    stranded.append(tag)
        if tuple(stranded) != self.stranded:
            self.stranded = tuple(stranded)
            self.on_stranded()
        self._settings.set(_AREAS_SETTING, kept)

    def place_of(
        self, view: View, source: Source, is_private: Callable[[Place], bool] = lambda _: False
    ) -> Place | None:
        return self.bearings(view, source).private_or_place(is_private)

    def bearings(self, view: View, source: Source, lens: Lens | None = None) -> Bearings:
        """Solve the pose for each tag in a view. `lens` is given by a sender that knows its own."""
        if not (view.tags and view.width and view.height):
            return Bearings()
        if lens is None:
            self.calibrating.offer(_camera(view, source), source.name or source.kind.value, view)
            lens = self.lens(view, source)
        assigned = {tag.id: tag for tag in self.assigned()}
        doors = Counter(tag.place.key for tag in assigned.values())
        repeats = Counter(seen.id for seen in view.tags)
        anchors, problem = [], Problem.UNASSIGNED
        for seen in view.tags:
            if (tag := assigned.get(seen.id)) is None:
                continue
            pose = Problem.DUPLICATED if repeats[seen.id] > 1 else solve(seen, tag.size_m, lens)
            if isinstance(pose, Problem):
                problem = pose
            else:
                anchors.append(TagAnchor(tag, pose, doors[tag.place.key] > 1))
        return Bearings(anchors, problem)

    def held(self, source: Source, view: View, bearings: Bearings, at_ms: int) -> Bearings:
        """Let a fixed camera keep its last bearings while it shows no tag."""
        assigned = self.assigned()
        with self._lock:
            if view.tags:
                self._held.pop(source.id, None)
                self._held[source.id] = (at_ms, assigned, bearings)
                if len(self._held) > _CAMERAS_HELD:
                    del self._held[next(iter(self._held))]
            since_ms, assigned_then, held = self._held.get(source.id, (at_ms, assigned, bearings))
        sizes = {(0, 0), *(anchor.pose.lens.size for anchor in held.anchors)}
        unchanged = assigned == assigned_then and (view.width, view.height) in sizes
        return held if unchanged and 0 <= at_ms - since_ms <= HELD_MS else bearings

    def lens(self, view: View, source: Source) -> Lens:
        size = (view.width, view.height)
        if known := self.tags.calibrations().get(_camera(view, source)):
            return Lens.of(size, known.focal * max(size), FocalFrom.CALIBRATION, known.error)
        if view.focal_px:
            return Lens.of(size, view.focal_px, FocalFrom.EXIF)
        # Only for 4:3 frames: the sensor's other shapes are crops, with another field of view.
        if source.kind is SourceKind.PENDANT and 3 * max(size) == 4 * min(size):
            return Lens.of(size, PENDANT_FOCAL * max(size), FocalFrom.PENDANT)
        return Lens.of(size, GUESSED_FOCAL * max(size), FocalFrom.GUESS)


def _camera(view: View, source: Source) -> str:
    """Return a lens's key. All photos share a source, so size and focal length are part of it."""
    short, long = sorted((view.width, view.height))
    return f"{source.kind.value}/{source.id}/{long}x{short}/{round(view.focal_px or 0)}"


def assign_tag(
    language: Language, survey: Survey, form: Mapping[str, Any], audience: Audience = EVERYONE
) -> dict[str, Any]:
    """Assign a tag to a room, replacing all its earlier settings."""
    given = read(form, _ASSIGNMENT)
    side, distance_m = given.get("door_side"), given.get("door_distance")
    if side and distance_m is None:
        raise bad_field("door_distance", "is missing, and is needed with door_side")
    if distance_m and not side:
        raise bad_field("door_side", "is missing, and is needed with door_distance")
    tag = DoorTag(
        id=given["tag"],
        place=language.places.given(given["place"])[0],
        size_m=given.get("size") or PRINTED_SIZE_M,
        height_m=given.get("height"),
        door=language.places.given(door)[0].name if (door := given.get("door")) else "",
        door_right_m=distance_m and (distance_m if side == "right" else -distance_m),
        reach_m=given.get("reach") or USUAL_REACH_M,
    )
    _check_may_change(language, survey, tag.id, audience)
    survey.assign(tag)
    return _described(tag)


def unassign_tag(
    language: Language, survey: Survey, form: Mapping[str, Any], audience: Audience = EVERYONE
) -> None:
    tag_id = read(form, json_object(tag=_TAG)).get("tag")
    _check_may_change(language, survey, tag_id, audience)
    if tag_id is None or not survey.unassign(tag_id):
        raise BadInputError("unassigned_tag", f"Tag {tag_id} is not assigned to a room.")


def list_tags(survey: Survey) -> dict[str, Any]:
    tags = {tag.id: _described(tag) for tag in survey.assigned()}
    tags |= {tag.id: _described(tag) | {"place": None} for tag in survey.stranded}
    return {
        "tags": [tags[tag_id] for tag_id in sorted(tags)],
        "calibrations": [
            {"camera": each.name, "field_of_view": each.field_of_view}
            for each in survey.tags.calibrations().values()
        ],
    }


def _check_may_change(
    language: Language, survey: Survey, tag_id: int | None, audience: Audience
) -> None:
    """Require the right to manage for a private room's tag, which may be its only sign."""
    for tag in survey.assigned():
        if tag.id == tag_id and language.is_private(tag.place):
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
