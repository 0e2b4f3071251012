"""What LOCI adds to a real Home Assistant when it holds an old store."""

import shutil
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

from benchmarks.frames import SEND_RATE, distinct_frames, paced, resident_mb
from harness import ha_folder
from harness.addons import Addon
from harness.errors import HarnessError
from harness.ha_api import json_of
from harness.home import Home, running_home
from harness.home_assistant import HomeAssistant

from .replay import PASSPORT_ROOM, PICTURES
from .sizes import copy_store

_FRAMES = 20
_SENTENCES = (
    "what is in the kitchen",
    "what was in the kitchen last week",
    "what changed",
    "where is my trombone",
    "what did the warfarin label say",
    "what do my notes say about the parcel",
)


class Cost(NamedTuple):
    start_s: float
    start_cpu_s: float
    resident_mb: float


def costs(store: Path, folder: Path, starts: int) -> tuple[Cost, Cost]:
    """Return the cost with LOCI and without. The two are started in turns."""
    ours, bare = HomeAssistant(folder / "with"), HomeAssistant(folder / "without")
    ha_folder.copy_integration(ours.config_folder)
    copy_store(store, ours.config_folder / "loci")
    shutil.copytree(store / PICTURES, ours.config_folder / ".cache" / "loci" / PICTURES)
    with ExitStack() as stack:
        home = stack.enter_context(running_home(ours, Addon("vision", folder)))
        stack.callback(bare.stop)
        bare.start()
        bare.api.add_areas(*ha_folder.AREAS)
        home.loci.follow("Cup")
        times = [(_restart(ours), _restart(bare)) for _ in range(starts)]
        home.loci.wait_for_vision()
        _use(home)
        megabytes = [resident_mb(ha)[0] for ha in (ours, bare)]
    medians = np.median(times, axis=0).tolist()
    with_loci, without = (Cost(s, cpu, mb) for (s, cpu), mb in zip(medians, megabytes, strict=True))
    return with_loci, without


def _restart(ha: HomeAssistant) -> tuple[float, float]:
    """Home Assistant is running only once each integration has been set up."""
    ha.stop()
    started = time.perf_counter()
    ha.start()
    return time.perf_counter() - started, sum(psutil.Process(ha.process.pid).cpu_times()[:2])


def _use(home: Home) -> None:
    """Fill the caches that a day's use would."""
    if (place := home.loci.find("passport")["place"]) != PASSPORT_ROOM:
        raise HarnessError(
            f"Home Assistant does not hold the old store: the passport is at {place}"
        )
    home.enter("Kitchen")
    pendant = home.loci.add_pendant("Pendant", ha_folder.ROOM_ENTITY)
    with pendant.http:
        for frame in paced(distinct_frames((1280, 960), _FRAMES), SEND_RATE):
            json_of(pendant.send(frame))
        pendant.http.get("/api/loci/v1/pack").raise_for_status()
    json_of(home.loci.send_photo(distinct_frames((4000, 3000), 1)[0], place="Garage"))
    home.loci.wait_until_idle()
    home.api.command("loci/subscribe")
    for sentence in _SENTENCES:
        home.loci.ask(sentence)
    home.api.action("loci.recall", response=True, query="parcel delivery")
    home.api.action("loci.forget", response=True, thing="scissors")
