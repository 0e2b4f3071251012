"""Measured sightings as LOCI-DB's world states, in metres in a room."""

import math

from ..clock import Clock
from ..db.database import Database
from ..db.local import LocalLociClient
from ..db.settings import Box
from ..db.state import WorldState
from .model import Evidence, Sighting

FRAME_OF_REFERENCE = "room: metres in (x), left (y) and up (z) from the door of metadata.tag"
EXTENT_M = 32.0
# A camera can report ten times a second. A thing that stays put needs far fewer states.
_REPEAT_MS = 60_000


class Positions:
    """A state has the scene id of its stay, so it belongs to one thing in one room."""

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
