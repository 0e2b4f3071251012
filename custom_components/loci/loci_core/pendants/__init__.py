"""The pendant's side of the host: frames, orders, offline answers and audio."""

from .condition import CameraState, PendantCondition, condition_of
from .frames import Frames
from .orders import Orders, SourceState, Voice, Voices, follow_sources
from .packs import PackBuilder, Packs
from .pendant import Pack, Pendant, StoppedError, StopReason, commands, status

__all__ = [
    "CameraState",
    "Frames",
    "Orders",
    "Pack",
    "PackBuilder",
    "Packs",
    "Pendant",
    "PendantCondition",
    "SourceState",
    "StopReason",
    "StoppedError",
    "Voice",
    "Voices",
    "commands",
    "condition_of",
    "follow_sources",
    "status",
]
