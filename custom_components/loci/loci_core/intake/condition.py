"""How a pendant is, for someone who cannot see its light or is not with it."""

from ..dialogue.conversations import Condition, Sight
from ..privacy.rooms import UNSURE
from .frames import Frames
from .pendant import Pendant


def condition_of(frames: Frames, pendant: Pendant) -> Condition:
    """This does not block."""
    companion = frames.companion
    now_ms = companion.clock()
    place = frames.occasion(pendant, now_ms).place
    reasons = {
        Sight.OFFLINE: not pendant.is_connected(now_ms),
        Sight.PAUSED: frames.is_paused(pendant),
        Sight.NO_CAMERA: "camera" in pendant.faults,
        Sight.NO_VISION: not frames.lookout.available,
        Sight.COVERED: pendant.lens.covered,
        Sight.NO_ROOM_SENSOR: place == UNSURE,
        Sight.PRIVATE: companion.is_private(place),
    }
    worn = (run.worn_ms for run in (pendant.live_wear, pendant.backlog_wear))
    return Condition(
        pendant.source.name or "",
        next((sight for sight, holds in reasons.items() if holds), Sight.LOOKING),
        pendant.battery_percent(now_ms),
        max(filter(None, worn), default=None),
    )
