"""Four pendants, two cameras and questions, against a real Home Assistant with real add-ons."""

import argparse
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil

from harness import ha_folder, ha_log, samples
from harness.addons import Addon
from harness.home import Home, running_home
from harness.home_assistant import HomeAssistant
from harness.speech import Speech

from ..frames import distinct_frames, keep_to_two_cores
from . import probe, report
from .people import People
from .probe import LoopTimes
from .sources import FileCamera, Wearer

_MEMORY_SAMPLES = 200
_BLOCK_MS = 80
_WEARERS = ("Walking", "Walking, asking, with backlogs", "Resting", "Flooding")

type Job = Callable[[], None]


class ProbedHomeAssistant(HomeAssistant):
    def start(self) -> None:
        """Home Assistant's own start-up and first sentence are not LOCI's."""
        super().start()
        LoopTimes.take(self.api)
        self.api.ask("where is my order")
        self.without_loci = LoopTimes.take(self.api)


@contextmanager
def running(jobs: Sequence[Job], done: threading.Event) -> Iterator[Callable[[float], None]]:
    """Run each job until `done`. Gives a way to wait, which raises what a job has raised."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        futures = [pool.submit(job) for job in jobs]

        def pause(seconds: float) -> None:
            for ended in wait(futures, seconds, FIRST_EXCEPTION).done:
                ended.result()

        try:
            yield pause
        finally:
            done.set()
    pause(0)


def soak(home: Home, minutes: float, stages: dict[str, LoopTimes]) -> None:
    def end_of(stage: str) -> None:
        stages[stage] = LoopTimes.take(home.api)

    done, closed = threading.Event(), threading.Event()
    people = People(home, done)
    wearers = [
        Wearer(name, home.loci.add_pendant(f"Pendant {n}", ha_folder.ROOM_ENTITY), done)
        for n, name in enumerate(_WEARERS)
    ]
    home.loci.follow("Cup")
    end_of("adding LOCI")
    with running([partial(people.watch_the_card, closed)], closed):
        people.move_in()
        people.ask_each_way()
        end_of("300 tellings and the first questions")
        frames, photos = distinct_frames((640, 480), 120), distinct_frames((4000, 3000), 2)
        cameras = [
            FileCamera(home, "Garage", samples.MOTORCYCLE),
            FileCamera(home, "Bedroom", samples.CAT),
        ]
        walking, asking, resting, flooding = wearers
        jobs: list[Job] = [
            partial(walking.walk, frames),
            partial(asking.walk, frames[::-1]),
            partial(asking.upload_backlogs, frames),
            partial(resting.rest, frames),
            partial(flooding.flood, frames),
            *(partial(camera.change, done) for camera in cameras),
            partial(people.keep_speaking, asking.pendant, people.recordings()),
            partial(people.keep_moving, photos),
            people.keep_asking,
            people.keep_telling,
        ]
        end_of("adding cameras")
        servers = {"Home Assistant": home.ha, "vision": home.vision}
        memory_mb: dict[str, list[float]] = {name: [] for name in servers}
        heap: dict[str, list[float]] = defaultdict(list)
        with running(jobs, done) as pause:
            for _ in range(_MEMORY_SAMPLES):
                pause(minutes * 60 / _MEMORY_SAMPLES)
                for name, server in servers.items():
                    memory_mb[name].append(
                        psutil.Process(server.process.pid).memory_info().rss / 1e6
                    )
                for name, amount in home.api.action("loop_probe.heap", response=True).items():
                    heap[name].append(amount)
        home.loci.wait_until_idle()
        diagnostics = home.loci.diagnostics()
        end_of(f"{minutes:g} minutes of load")
        home.api.post(f"/api/config/config_entries/entry/{home.loci.entry_id}/reload")
        home.loci.wait_for_vision()
        people.ask_each_way()
        end_of("a reload and the next questions")

    report.memory(memory_mb)
    report.heap(heap)
    report.fairness(wearers, [camera.name for camera in cameras], diagnostics)
    report.counting(wearers, diagnostics)
    report.loop(stages)
    done_meanwhile = ", ".join(f"{what}: {count}" for what, count in people.counts.items())
    print(f"\n{len(people.told)} names. {done_meanwhile}.")
    print(f"Answers without the told place: {len(people.wrong)}", *people.wrong[:10], sep="\n")


def check_the_probe(home: Home) -> None:
    blocked = partial(probe.blocked, home.api, ms=_BLOCK_MS)
    caught = {
        "computing on the loop, as a callback": blocked("compute").held.most_ms,
        "waiting on the loop, as a callback": blocked("wait").held.most_ms,
        "holding the GIL in a thread, as lag": blocked("gil").lag_with_a_core.most_ms,
    }
    report.blocks(caught, _BLOCK_MS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench soak", description=__doc__)
    parser.add_argument("--minutes", type=float, default=20, help="of load (%(default)s)")
    minutes = parser.parse_args().minutes
    if not 0.25 <= minutes <= 24 * 60:
        parser.error("--minutes must be from 0.25 to 1440")
    hardware = keep_to_two_cores()
    others = psutil.cpu_percent(interval=2)
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as name:
        folder = Path(name)
        ha = ProbedHomeAssistant(folder / "ha")
        ha_folder.copy_integration(ha.config_folder)
        probe.install(ha.config_folder)
        speech = Speech(Addon("whisper", folder), Addon("piper", folder))
        with running_home(ha, Addon("vision", folder), speech) as home:
            version = home.api.get("/api/config")["version"]
            print(f"Home Assistant {version} on {hardware}, {others:.0f}% busy beforehand.")
            soak(home, minutes, {"without LOCI: Assist's first sentence": ha.without_loci})
            check_the_probe(home)
        complaints = ha_log.complaints(ha.log.read_text(errors="replace"), folder)
        print(f"\nComplaints in Home Assistant's log: {len(complaints)}", *complaints[:5], sep="\n")


if __name__ == "__main__":
    main()
