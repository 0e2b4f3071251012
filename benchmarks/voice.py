"""Button release to first audio, in a real Home Assistant, beside stock wyoming-faster-whisper."""

import argparse
import itertools
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks import transcribe
from benchmarks.frames import SEND_RATE, SIZES, distinct_frames, keep_to_two_cores, p95, paced
from benchmarks.transcribe import Clip
from harness import ha_folder, speech
from harness.addons import Addon
from harness.ha_api import json_of
from harness.home import Home, running_home
from harness.home_assistant import HomeAssistant
from harness.loci import Pendant, at_speaking_pace
from harness.paths import MODELS
from harness.tap import Tap, tapped
from loci_core.app import Companion
from loci_core.assistant.conversation import Reply
from loci_core.clock import system_clock
from loci_whisper.__main__ import DEFAULT_MODEL
from loci_whisper.prepare import model_folder

RELEASE_DELAYS_MS = (0, 200)
TARGET_RATIO = 0.2
STAGES = ("upload", "Whisper", "answer", "Piper", "reply")
TOLD = dict(zip(transcribe.THINGS, itertools.cycle(transcribe.PLACES)))
# Assist loads its own sentences when it is first needed.
_WARM_UP = ("Where is my wallet?", "What time is it?")


@dataclass(frozen=True)
class Trial:
    said: str
    heard: str
    stages_ms: tuple[float, ...]

    @property
    def total_ms(self) -> float:
        return sum(self.stages_ms)


@dataclass(frozen=True)
class Contender:
    """A pendant with a pipeline of its own."""

    pendant: Pendant
    whisper: Tap
    piper: Tap

    def ask(self, clip: Clip, delay_ms: int) -> Trial:
        heard, spoken = self.whisper.first_seen, self.piper.first_seen
        marks = []

        def held() -> Iterator[bytes]:
            yield from at_speaking_pace(clip.pcm(delay_ms))
            marks.append(time.perf_counter())

        heard.clear()
        spoken.clear()
        answer = self.pendant.ask(held())
        marks += [heard["audio-stop"], heard["transcript"]]
        marks += [spoken["synthesize-start"], spoken["audio-chunk"], answer.first_audio_at]
        stages_ms = tuple((end - start) * 1000 for start, end in itertools.pairwise(marks))
        return Trial(clip.text, answer.heard, stages_ms)


type Phase = tuple[list[Trial], list[Trial]]


def is_answered_right(trial: Trial) -> bool:
    """Whether what was heard gets the answer that the written sentence gets."""
    if transcribe.words(trial.said) == transcribe.words(trial.heard):
        return True
    if not trial.heard:
        return False
    now_ms = system_clock()

    def reply(text: str) -> Reply:
        with Companion(clock=lambda: now_ms) as companion:
            for thing, place in TOLD.items():
                companion.put(thing, place)
            return companion.ask(text)

    right, given = reply(trial.said.replace("...", "")), reply(trial.heard)
    # Assist may need every word. LOCI may begin with "I heard ..., and I think you mean ...".
    is_same = given.speech.casefold().endswith(right.speech.casefold())
    return given.kind == right.kind != "not_ours" and is_same


@contextmanager
def contenders(home: Home, folder: Path) -> Iterator[list[Contender]]:
    """Ours, then stock."""
    with ExitStack() as stack:
        whisper, piper = Addon("whisper", folder), Addon("piper", folder)
        for addon in (whisper, piper):
            stack.callback(addon.stop)
            addon.start()
        stock = stack.enter_context(transcribe.stock_server(model_folder(DEFAULT_MODEL, MODELS)))
        piper_tap = stack.enter_context(tapped(piper.port))
        tts = speech.connect_engine(home.api, speech.PIPER, piper_tap.port)
        made = []
        for name, port in {"ours": whisper.port, "stock": stock}.items():
            tap = stack.enter_context(tapped(port))
            stt = speech.connect_engine(home.api, name, tap.port)
            speech.ensure_pipeline(home.api, name, stt, tts)
            pendant = home.loci.add_pendant(name, pass_to_assist=True)
            selector = home.loci.entity_of(name, "select")
            home.api.action("select.select_option", entity_id=selector, option=name)
            made.append(Contender(pendant, tap, piper_tap))
        yield made


@contextmanager
def frames_arriving(pendant: Pendant) -> Iterator[None]:
    frames, done = distinct_frames(SIZES[0], 30), threading.Event()

    def send() -> None:
        for frame in paced(itertools.cycle(frames), SEND_RATE):
            if done.is_set():
                return
            json_of(pendant.send(frame))

    with ThreadPoolExecutor(1) as pool:
        sending = pool.submit(send)
        try:
            yield
        finally:
            done.set()
        sending.result()


def run_phase(home: Home, pair: Sequence[Contender], clips: Sequence[Clip], delay_ms: int) -> Phase:
    home.api.action("loci.forget", response=True, everything=True)
    for thing, place in TOLD.items():
        home.loci.put(thing, place)
    trials: Phase = ([], [])
    for turn, clip in enumerate(clips):
        for which in (turn % 2, 1 - turn % 2):
            trials[which].append(pair[which].ask(clip, delay_ms))
    return trials


def table(*headings: str) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def report_phase(name: str, phase: Phase) -> None:
    ours, stock = times = [[trial.total_ms for trial in trials] for trials in phase]
    ratio = statistics.median(ours) / statistics.median(stock)
    row(
        name,
        *(f"{statistics.median(ms):.0f} / {p95(ms):.0f}" for ms in times),
        f"{ratio:.2f}: {'met' if ratio <= TARGET_RATIO else 'MISSED'}",
        *(f"{sum(map(is_answered_right, trials))} of {len(trials)}" for trials in phase),
    )


def report_stages(phases: dict[str, Phase]) -> None:
    table("stage, median / p95 in ms", *STAGES)
    named = {f"ours, {name}": phase[0] for name, phase in phases.items()}
    for name, trials in (named | {"stock, all": merged(phases)[1]}).items():
        stages = zip(*(trial.stages_ms for trial in trials), strict=True)
        row(name, *(f"{statistics.median(ms):.0f} / {p95(ms):.0f}" for ms in stages))


def report_trials(phases: dict[str, Phase]) -> None:
    table("phase", "Whisper", "said", "heard", "right", *STAGES)
    for name, phase in phases.items():
        for whose, trials in zip(("ours", "stock"), phase, strict=True):
            for trial in trials:
                ms = (f"{ms:.0f}" for ms in trial.stages_ms)
                row(name, whose, trial.said, trial.heard, is_answered_right(trial), *ms)


def merged(phases: dict[str, Phase]) -> Phase:
    ours, stock = ([t for phase in phases.values() for t in phase[which]] for which in (0, 1))
    return ours, stock


def choose_clips(count: int) -> list[Clip]:
    """Every sentence is used before any is used again, in another voice."""
    sentences = random.Random(0).sample(transcribe.QUESTIONS, len(transcribe.QUESTIONS))
    voices, noises = transcribe.VOICES, transcribe.NOISE_DB_DOWN
    clips = []
    for index in range(count):
        turn, n = divmod(index, len(sentences))
        voice, noise = voices[(n + turn) % len(voices)], noises[(n // 3 + turn) % len(noises)]
        clips.append(transcribe.make_clip(sentences[n], voice, MODELS, noise))
    return clips


def measure(home: Home, pair: Sequence[Contender], clips: Sequence[Clip]) -> dict[str, Phase]:
    camera = home.loci.add_pendant("frames", ha_folder.ROOM_ENTITY)
    home.enter("Kitchen")
    warm_up = [transcribe.make_clip(text, transcribe.VOICES[0], MODELS) for text in _WARM_UP]
    run_phase(home, pair, warm_up, 0)
    table("release, frames", "ours, ms", "stock, ms", "ratio", "ours right", "stock right")
    conditions = list(itertools.product((False, True), RELEASE_DELAYS_MS))
    phases = {}
    for index, (busy, delay_ms) in enumerate(conditions):
        name = f"{delay_ms} ms, {f'{SEND_RATE} a second' if busy else 'none'}"
        with frames_arriving(camera) if busy else nullcontext():
            phases[name] = run_phase(home, pair, clips[index :: len(conditions)], delay_ms)
        home.loci.wait_until_idle()
        report_phase(name, phases[name])
    report_phase("all", merged(phases))
    return phases


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench voice", description=__doc__)
    add = parser.add_argument
    add("--questions", type=int, default=13, help="in each of the four phases (%(default)s)")
    add("--trials", action="store_true", help="list each question, with its stages")
    options = parser.parse_args()
    if options.questions < 1:
        parser.error("--questions must be 1 or more")
    hardware = keep_to_two_cores()
    others = psutil.cpu_percent(interval=2)
    print("Making the clips, and starting the services ...", file=sys.stderr)
    clips = choose_clips(2 * len(RELEASE_DELAYS_MS) * options.questions)
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as name:
        folder = Path(name)
        ha = HomeAssistant(folder)
        ha_folder.copy_integration(ha.config_folder)
        with running_home(ha, Addon("vision", folder)) as home, contenders(home, folder) as pair:
            version = home.api.get("/api/config")["version"]
            print(f"Home Assistant {version} on {hardware}, {others:.0f}% busy beforehand.")
            phases = measure(home, pair, clips)
            frames = home.loci.wait_until_idle()
    report_stages(phases)
    print(
        f"\nOf {frames['received']} frames, {frames['looked_at']} were looked at. "
        f"The load average was {os.getloadavg()[1]:.1f}."
    )
    if options.trials:
        report_trials(phases)


if __name__ == "__main__":
    main()
