# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""What the three add-ons share: flags, the models folder, the process and the Wyoming reader.

Each image is built from its add-on's folder alone, so each add-on holds a copy of this package.
"""

import os
from dataclasses import dataclass
from typing import Literal

# The libraries read these as they are imported, so they are set before any other module runs.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")


@dataclass(frozen=True)
class App:
    """What the shared code needs to know about one add-on."""

    program: str
    version: str
    default_uri: str
    options: tuple[str, ...]
    """The options in its config.yaml. Each has a flag of the same name."""
    integration: Literal["loci", "wyoming"]
    """The Home Assistant integration that discovers it."""
    info_keys: tuple[str, ...]
    """Its `info` event has at least one of these."""
