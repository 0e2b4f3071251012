"""From an image to memories: photos, cameras, detectors' reports and trackers."""

from . import cameras, locating, photos
from .cameras import Camera, CameraError, CameraOffError, Mount
from .detections import check_size, parse_json, take_report
from .locating import STILL_PRIVATE_MS, Away, Locator, Presence, away_at, geo_of
from .photos import expect_photo, keep_examples_current, take_photo
from .recorder import Arrival, IngestResult, RecognisedThing, ViewRecorder
from .service import Ingest
from .stamps import (
    UPTIME,
    FrameId,
    FrameLog,
    FrameStamp,
    flag,
    frame_stamp,
    number,
    past,
    photo_time,
)
from .stream import Frame, FrameCounts, Refusals, Stream
from .trackers import Tracker, TrackerReport

__all__ = [
    "STILL_PRIVATE_MS",
    "UPTIME",
    "Arrival",
    "Away",
    "Camera",
    "CameraError",
    "CameraOffError",
    "Frame",
    "FrameCounts",
    "FrameId",
    "FrameLog",
    "FrameStamp",
    "Ingest",
    "IngestResult",
    "Locator",
    "Mount",
    "Presence",
    "RecognisedThing",
    "Refusals",
    "Stream",
    "Tracker",
    "TrackerReport",
    "ViewRecorder",
    "away_at",
    "cameras",
    "check_size",
    "expect_photo",
    "flag",
    "frame_stamp",
    "geo_of",
    "keep_examples_current",
    "locating",
    "number",
    "parse_json",
    "past",
    "photo_time",
    "photos",
    "take_photo",
    "take_report",
]
