"""Every limit on a request."""

MIB = 1024 * 1024

IMAGE_BYTES = 64 * MIB
IMAGE_PIXELS = 210_000_000
# These formats take more memory per pixel than a phone's photos. Each limit is about 1 GB.
PIXELS_BY_FORMAT = {
    "progressive JPEG": 120_000_000,
    "PNG": 120_000_000,
    "WEBP": 70_000_000,
    "AVIF": 70_000_000,
}
SIGNATURE_BYTES = 32 * MIB

# The texts of one `embed`, and its payload.
TEXTS = 64
TEXT_CHARACTERS = 20_000
TEXTS_BYTES = MIB

# An event's header line, and its JSON data.
JSON_BYTES = 64 * 1024

# How long an event may take to arrive once its header has.
EVENT_SECONDS = 60.0
