"""LOCI's text to speech: a launcher for wyoming-piper, over the Wyoming protocol."""

import os

from .common import App

__version__ = "0.1.0"

APP = App(
    program="loci-piper",
    version=__version__,
    default_uri="tcp://127.0.0.1:10200",
    options=("voice", "threads"),
    integration="wyoming",
    info_keys=("tts",),
)

# Idle threads would spin. numpy reads this as it is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Puts each update of a progress bar on a new line of the log. tqdm reads this as it is imported.
os.environ.setdefault("TQDM_POSITION", "-1")
