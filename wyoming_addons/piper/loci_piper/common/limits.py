# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""Limits on the size of a Wyoming event."""

MIB = 1024 * 1024

# A request to a speech add-on. Vision has its own limits.
JSON_BYTES = MIB
PAYLOAD_BYTES = 8 * MIB

# The reply that the health check reads.
SERVICE_REPLY_BYTES = 4 * MIB
