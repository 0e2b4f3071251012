"""A pendant's condition, for someone who cannot see its light or is not with it."""

from dataclasses import dataclass
from enum import StrEnum

from ..privacy import UNSURE
from .frames import Frames
from .pendant import Pendant


class CameraState(StrEnum):
    """Whether a pendant is looking, or else the first reason why not."""

    OFFLINE = "offline"
    PAUSED = "paused"
    NO_CAMERA = "no_camera"
    NO_VISION = "no_vision"
    COVERED = "covered"
    NO_ROOM_SENSOR = "no_room_sensor"
    PRIVATE = "private"
    LOOKING = "looking"


@dataclass(frozen=True, slots=True)
class PendantCondition:
    name: str
    camera_state: CameraState = CameraState.LOOKING
    battery: int | None = None
    worn_ms: int | None = None


def condition_of(frames: Frames, pendant: Pendant) -> PendantCondition:
    """Return a pendant's condition, without blocking."""
    ingest = frames.ingest
    now_ms = ingest.clock()
    place = frames.occasion(pendant, now_ms).place
    reasons = {
        CameraState.OFFLINE: not pendant.is_connected(now_ms),
        CameraState.PAUSED: frames.is_paused(pendant),
        CameraState.NO_CAMERA: "camera" in pendant.faults,
        CameraState.NO_VISION: not frames.scheduler.available,
        CameraState.COVERED: pendant.lens.covered,
        CameraState.NO_ROOM_SENSOR: place == UNSURE,
        CameraState.PRIVATE: ingest.language.is_private(place),
    }
    worn = (run.worn_ms for run in (pendant.live_wear, pendant.backlog_wear))
    return PendantCondition(
        pendant.source.name or "",
        next(
            (camera_state for camera_state, holds in reasons.items() if holds), CameraState.LOOKING
        ),
        pendant.battery_percent(now_ms),
        max(filter(None, worn), default=None),
    )
