"""Wears the Linux pendant: looks round the kitchen, and asks aloud."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import samples
from ..ha_api import HaApi
from ..home import Home
from ..linux_pendant import LinuxPendant, samples_of, write_wav

AVAILABLE = sys.platform == "linux"
PHOTO = samples.COFFEE
# One frame makes a thing a maybe, and a second makes it sure.
_FRAMES = 3
_WAV = {"preferred_format": "wav", "preferred_sample_rate": 16_000, "preferred_sample_channels": 1}


@contextmanager
def worn(home: Home, token: str) -> Iterator[LinuxPendant]:
    """It is switched off afterwards, which leaves its token free for the user's own."""
    with (
        tempfile.TemporaryDirectory(prefix="loci-pendant-") as folder,
        LinuxPendant(Path(folder), "--url", home.ha.url, token=token) as pendant,
    ):
        pendant.wait_for("link", state="online")
        yield pendant


def recheck(home: Home, pendant: LinuxPendant) -> None:
    (view := pendant.folder / "view").mkdir()
    (view / "frame.jpg").write_bytes(samples.frame_of(PHOTO))
    home.enter(room := samples.PLACES[PHOTO])
    for _ in range(_FRAMES):
        pendant.show(view, 1)
        home.loci.wait_until_idle()
    home.enter("unknown")
    print(f"{PHOTO.name}, {room}: {_FRAMES} frames from the pendant")


def ask_aloud(home: Home, pendant: LinuxPendant, question: str) -> None:
    answer = pendant.ask(write_wav(pendant.folder / "question.wav", _spoken(home.api, question)))
    print(f"\nThe pendant heard: {answer['heard']}\nIt said: {answer['answer']}")


def _spoken(api: HaApi, text: str) -> bytes:
    listed = api.command("assist_pipeline/pipeline/list")
    [pipeline] = [p for p in listed["pipelines"] if p["id"] == listed["preferred_pipeline"]]
    order = {"engine_id": pipeline["tts_engine"], "message": text, "cache": False, "options": _WAV}
    return samples_of(api.http.get(api.post("/api/tts_get_url", order)["path"]).content)
