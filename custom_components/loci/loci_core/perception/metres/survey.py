"""What the door tags in a view say: which room it is, and where things are in that room."""

import math
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...clock import HOUR_MS, Clock
from ...db.database import Database
from ...memory.model import Place, Position, Source, SourceKind
from ...memory.positions import EXTENT_M
from ...memory.tags import DoorTag, DoorTags
from ..view import View
from .calibration import Calibrating
from .lens import GUESSED_FOCAL, PENDANT_FOCAL, FocalFrom, Lens
from .pose import MAX_ERROR_M, Point, Pose, Problem, solve

# A camera can be knocked, so a pose that no tag has confirmed for this long is dropped.
HELD_MS = HOUR_MS
_CAMERAS_HELD = 64


@dataclass(frozen=True, slots=True)
class TagAnchor:
    """A trustworthy tag in a view, with the camera's pose before it."""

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
    anchors: Sequence[TagAnchor] = ()
    problem: Problem = Problem.NO_TAG
    """What was wrong with a tag that is no anchor."""

    @property
    def place(self) -> Place | None:
        """The room whose tag is within reach, unless another room's is too."""
        near = [each.tag for each in self.anchors if each.pose.range_m <= each.tag.reach_m]
        return near[0].place if len({tag.place.key for tag in near}) == 1 else None

    def private_or_place(self, is_private: Callable[[Place], bool]) -> Place | None:
        """A private room's tag counts even from afar, or beside another room's."""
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
    """`sensed` turns an area's id or a place's name into the place as it is called now."""

    def __init__(
        self, database: Database, clock: Clock, sensed: Callable[[str], Place | None]
    ) -> None:
        self.tags = DoorTags(database)
        self.calibrating = Calibrating(clock, self.tags.keep_calibration)
        self._sensed = sensed
        self._held: dict[str, tuple[int, list[DoorTag], Bearings]] = {}
        self._lock = threading.Lock()

    def assigned(self) -> list[DoorTag]:
        return [
            replace(tag, place=self._sensed(tag.place.area_id or tag.place.name) or tag.place)
            for tag in self.tags.assigned()
        ]

    def place_of(
        self, view: View, source: Source, is_private: Callable[[Place], bool] = lambda _: False
    ) -> Place | None:
        return self.bearings(view, source).private_or_place(is_private)

    def bearings(self, view: View, source: Source, lens: Lens | None = None) -> Bearings:
        """Judge each tag in a view. `lens` is for a sender who knows its own."""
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
        # The sensor's other shapes are crops of it.
        if source.kind is SourceKind.PENDANT and 3 * max(size) == 4 * min(size):
            return Lens.of(size, PENDANT_FOCAL * max(size), FocalFrom.PENDANT)
        return Lens.of(size, GUESSED_FOCAL * max(size), FocalFrom.GUESS)


def _camera(view: View, source: Source) -> str:
    """Photos share a source, so their size and stated focal length have to tell lenses apart."""
    short, long = sorted((view.width, view.height))
    return f"{source.kind.value}/{source.id}/{long}x{short}/{round(view.focal_px or 0)}"
