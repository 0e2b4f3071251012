"""The vision service's client, its scheduler, and the checks on an image."""

from .client import (
    DEFAULT_PORT,
    NotVisionError,
    SlowVisionError,
    VisionClient,
    VisionDownError,
    parse_address,
)
from .gate import Flaw, Motion, Thumbnail, thumbnail_of
from .images import FORMATS, FRAME, PHOTO, ImageLimits, check_image
from .scheduler import Budget, VisionScheduler, is_familiar
from .view import (
    CHEAP_STAGES,
    Box,
    Detection,
    Detector,
    Line,
    Match,
    Stage,
    Tag,
    TeachingExample,
    TeachingResult,
    Text,
    View,
    VisionRequest,
)
from .wire import read_reply

__all__ = [
    "CHEAP_STAGES",
    "DEFAULT_PORT",
    "FORMATS",
    "FRAME",
    "PHOTO",
    "Box",
    "Budget",
    "Detection",
    "Detector",
    "Flaw",
    "ImageLimits",
    "Line",
    "Match",
    "Motion",
    "NotVisionError",
    "SlowVisionError",
    "Stage",
    "Tag",
    "TeachingExample",
    "TeachingResult",
    "Text",
    "Thumbnail",
    "View",
    "VisionClient",
    "VisionDownError",
    "VisionRequest",
    "VisionScheduler",
    "check_image",
    "is_familiar",
    "parse_address",
    "read_reply",
    "thumbnail_of",
]
