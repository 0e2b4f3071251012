"""Which door tag hangs where, each lens's calibration, and the measured sightings."""

import math
from dataclasses import astuple, dataclass

from ..clock import Clock
from ..db import HOUSEHOLD, Box, Database, LocalLociClient, WorldState
from ..model import Evidence, Place, Sighting

PRINTED_SIZE_M = 0.15
# From further away, a tag may be seen through a doorway from another room.
USUAL_REACH_M = 2.5

FRAME_OF_REFERENCE = "room: metres in (x), left (y) and up (z) from the door of metadata.tag"
EXTENT_M = 32.0
# A camera can report ten times a second. A thing that stays put needs far fewer states.
_REPEAT_MS = 60_000


@dataclass(frozen=True, slots=True)
class DoorTag:
    """A tag on the wall by a door, inside the room and facing into it."""

    id: int
    place: Place
    size_m: float = PRINTED_SIZE_M
    """The side of the black square."""
    height_m: float | None = None
    """From the floor to the tag's middle."""
    door: str = ""
    door_right_m: float | None = None
    """From the tag's middle to the doorway's, for someone who faces the tag. Negative is left."""
    reach_m: float = USUAL_REACH_M
    """A camera this near is in the room."""


@dataclass(frozen=True, slots=True)
class Calibration:
    camera: str
    name: str
    focal: float
    """In lengths of the image's longer side."""
    error: float
    """One standard deviation, as a fraction."""

    @property
    def field_of_view(self) -> int:
        """Degrees across the longer side."""
        return round(math.degrees(2 * math.atan(0.5 / self.focal)))


class DoorTags:
    def __init__(self, database: Database, space: str = HOUSEHOLD) -> None:
        self._database = database
        self._space = space

    def assign(self, tag: DoorTag) -> None:
        place = (tag.place.key, tag.place.name, tag.place.area_id)
        mounting = (tag.size_m, tag.height_m, tag.door, tag.door_right_m, tag.reach_m)
        with self._database.transaction() as sql:
            sql.execute(
                "REPLACE INTO door_tags VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self._space, tag.id, *place, *mounting),
            )

    def unassign(self, tag_id: int) -> bool:
        with self._database.transaction() as sql:
            query = "DELETE FROM door_tags WHERE space = ? AND id = ?"
            return sql.execute(query, (self._space, tag_id)).rowcount > 0

    def assigned(self) -> list[DoorTag]:
        query = "SELECT * FROM door_tags WHERE space = ? ORDER BY id"
        rows = self._database.fetch(query, (self._space,))
        return [DoorTag(row[1], Place(*row[2:5]), *row[5:]) for row in rows]

    def keep_calibration(self, calibration: Calibration) -> None:
        with self._database.transaction() as sql:
            values = (self._space, *astuple(calibration))
            sql.execute("REPLACE INTO calibrations VALUES (?, ?, ?, ?, ?)", values)

    def calibrations(self) -> dict[str, Calibration]:
        query = "SELECT camera, name, focal, error FROM calibrations WHERE space = ? ORDER BY name"
        return {row[0]: Calibration(*row) for row in self._database.fetch(query, (self._space,))}


class Positions:
    """Stores measured positions. Each has its stay's scene id, so is of one thing in one room."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.states = LocalLociClient(
            vector_size=0,
            database=database,
            collection="positions",
            frame_of_reference=FRAME_OF_REFERENCE,
            bounds=Box(*(-EXTENT_M, EXTENT_M) * 3),
            clock=clock,
            decay_lambda=0,
        )

    def keep(self, scene_id: str, space: str, sighting: Sighting, evidence: Evidence) -> None:
        if (position := sighting.setting.position) is None:
            return
        point = (position.in_m, position.left_m, position.up_m or 0.0)
        nearby = self.states.query(
            scene_id=scene_id,
            time_window_ms=(max(evidence.at_ms - _REPEAT_MS, 0), evidence.at_ms),
            metadata={"tag": position.tag_id},
            space=space,
            limit=1,
        )
        if any(math.dist(point, (was.x, was.y, was.z)) <= position.error_m for was in nearby):
            return
        metadata = {
            "label": sighting.thing.name,
            "tag": position.tag_id,
            "error_m": position.error_m,
            "height_known": position.up_m is not None,
        }
        self.states.insert(
            WorldState(*point, evidence.at_ms, (), scene_id, sighting.confidence, metadata, space)
        )
