"""LOCI's vision service: a frame in, a view out, over the Wyoming protocol."""

import os

from .common import App

__version__ = "0.1.0"

APP = App(
    program="loci-vision",
    version=__version__,
    default_uri="tcp://127.0.0.1:10700",
    options=("engine", "model", "words", "embedding_model", "threads"),
    integration="loci",
    info_keys=("vision", "sentences"),
)

# The libraries read these as they are imported, so they are set before any other module runs.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # torch's idle threads would spin.
