"""LOCI's speech to text for short questions, over the Wyoming protocol."""

import os

from .common import App

__version__ = "0.1.0"

APP = App(
    program="loci-whisper",
    version=__version__,
    default_uri="tcp://127.0.0.1:10300",
    options=("model", "language", "threads", "log_transcripts"),
    integration="wyoming",
    info_keys=("asr",),
)

# Idle threads would spin. numpy and CTranslate2 read these as they are imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("GOMP_SPINCOUNT", "10000")  # A thirtieth of the default.
# Puts each update of a progress bar on a new line of the log. tqdm reads this as it is imported.
os.environ.setdefault("TQDM_POSITION", "-1")
