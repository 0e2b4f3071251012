"""Time from audio-stop to the transcript, and accuracy, beside stock wyoming-faster-whisper.

docs/design/speech.md has the method. Other benchmarks import the sentences and the clips from here.
"""

import argparse
import asyncio
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soxr  # type: ignore[import-untyped]
from numpy.typing import NDArray
from piper import PiperVoice
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event

from loci_piper import voices
from loci_whisper.__main__ import parser as whisper_parser
from loci_whisper.prepare import model_folder

RATE = 16000
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
RELEASE_DELAYS_MS = (0, 150, 300)
NOISE_DB_DOWN = (30, 20, 15)

_HOST = "127.0.0.1"
_LEAD_SECONDS = 0.3
_PAUSE_SECONDS = 0.6
_LONGEST_DELAY_SECONDS = 1.0
_CHUNK_SAMPLES = 320


def _split(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in re.split(r"[|\n]", text) if part.strip())


THINGS = _split("""
    keys | wallet | reading glasses | hearing aid | pill box | white cane | passport | remote
    inhaler | Kindle | blue mug | phone | thermos | bus pass | dentures | secateurs | charger
    umbrella | backpack | scissors | slippers | torch | Fitbit | cardigan | cup | laptop | book
""")
PLACES = _split("""
    kitchen | living room | bedroom | hall | conservatory | pantry | desk drawer | sideboard
    bathroom | utility room | bedside table | garage | porch
""")
# Some things that are asked for are not in THINGS, and "..." is a pause.
TUNING = _split("""
    Where is my wallet? | Where did I put my inhaler? | Have you seen the thermos?
    I can't find my hearing aid. | Where are my slippers? | Where's my Kindle?
    When did you last see the scissors? | What is on the sideboard? | What's in the pantry?
    Has anything changed in the garage? | I left the charger in the bedroom. | Forget my bus pass.
    Where is my... blue mug? | I put the stamps... in the sideboard. | Where is the stapler?
    Find my gloves. | Turn on the kitchen lights. | Set a timer for ten minutes. | Play some music.
    Close the curtains. | Yes. | No. | Undo. | Slower. | Repeat that. | Okay. | The red one.
    It isn't there. | Read the label. | This is my cardigan. | Keys. | What time is it?
    Forget the last hour. | Are my dentures in the bathroom? | Thank you. | Cancel.
    Could you please tell me where I left my reading glasses when I came home yesterday evening?
    Remember that the spare batteries are in the box under the stairs, behind the vacuum cleaner.
""")
QUESTIONS = _split("""
    Where are my keys? | Where is my cup? | Where did I leave the pill box? | Where's my torch?
    Have you seen my white cane? | I've lost my bus pass. | Where are the secateurs?
    Where is my Fitbit? | Do you know where my umbrella is? | Find my backpack.
    Is my phone in the living room? | Where are my... reading glasses? | Where is the newspaper?
    I'm looking for my scarf. | Where did I put the tape measure? | When did you see my cardigan?
    When was the laptop last in the kitchen? | What is in the conservatory?
    What was on the bedside table this morning? | What changed in the utility room?
    Is anything missing from the hall? | What does this letter say? | This is my inhaler.
    I put the thermos in the pantry. | My passport is... in the sideboard. | Forget my wallet.
    Remember that the remote is on the sofa. | Forget everything from this afternoon.
    It's not there. | Say that again. | Which room is this? | How is the battery?
    Yes please. | No thanks. | Louder. | Quieter. | Stop. | Undo that. | The second one.
    Turn off the lights. | Lock the back door. | Add milk to the shopping list.
    What's the weather like tomorrow? | Turn the heating up.
    I had my hearing aid at breakfast, and now I can't find it anywhere, so where did it go?
""")


@dataclass(frozen=True)
class Clip:
    text: str
    voice: str
    samples: NDArray[np.float32]
    speech_end: int

    def pcm(self, release_delay_ms: int) -> bytes:
        """16 kHz, 16-bit mono, from the press of the button to its release."""
        held = self.samples[: self.speech_end + release_delay_ms * RATE // 1000]
        return (np.clip(held, -1, 1) * 32767).astype("<i2").tobytes()


@cache
def _voice(name: str, models_dir: Path) -> PiperVoice:
    return voices.load(voices.voice_file(name, models_dir), threads=0)


def speak(text: str, voice: str, models_dir: Path) -> NDArray[np.float32]:
    """Clean speech without the silence after it. Piper never says it quite the same twice."""
    parts = []
    for phrase in text.split("..."):
        chunks = list(_voice(voice, models_dir).synthesize(phrase))
        spoken = np.concatenate([chunk.audio_float_array for chunk in chunks])
        audio = soxr.resample(spoken, chunks[0].sample_rate, RATE)
        heard = np.flatnonzero(np.abs(audio) > 0.02)
        parts += [audio[: heard[-1]], np.zeros(int(_PAUSE_SECONDS * RATE), np.float32)]
    return np.concatenate(parts[:-1]) * np.float32(0.5)


def make_clip(text: str, voice: str, models_dir: Path, noise_db_down: float = 25) -> Clip:
    speech = speak(text, voice, models_dir)
    lead = int(_LEAD_SECONDS * RATE)
    samples = np.pad(speech, (lead, int(_LONGEST_DELAY_SECONDS * RATE)))
    level = float(speech.std()) * 10 ** (-noise_db_down / 20)
    noise = pink_noise(len(samples), zlib.crc32(f"{voice} {text}".encode()))
    return Clip(text, voice, samples + noise * level, lead + len(speech))


def make_clips(sentences: Sequence[str], models_dir: Path) -> list[Clip]:
    """Each sentence in each voice. Any run of the list mixes voices and levels of noise."""
    return [
        make_clip(text, VOICES[(n + turn) % 3], models_dir, NOISE_DB_DOWN[(n // 3 + turn) % 3])
        for turn in range(3)
        for n, text in enumerate(sentences)
    ]


def pink_noise(length: int, seed: int) -> NDArray[np.float32]:
    """With a standard deviation of one, and level below 100 Hz, where it would mask nothing."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=length))
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 100)
    noise = np.fft.irfft(spectrum / np.sqrt(hertz), length)
    return np.asarray(noise / noise.std(), np.float32)


def words(text: str) -> list[str]:
    """Case, punctuation and spellings of the same sound do not count."""
    text = re.sub(r"(where|what|it)'s", r"\1 is", text.lower().replace("10", "ten"))
    return re.findall(r"\w+", text.replace("'", "").replace("pillbox", "pill box"))


def word_errors(said: str, heard: str) -> int:
    got = words(heard)
    row = list(range(len(got) + 1))
    for word in words(said):
        above, row = row, [row[0] + 1]
        for n, other in enumerate(got):
            row.append(min(above[n] + (word != other), above[n + 1] + 1, row[n] + 1))
    return row[-1]


async def send_names(port: int, things: Sequence[str], places: Sequence[str]) -> None:
    async with AsyncTcpClient(_HOST, port) as client:
        await client.write_event(Event("loci-names", {"things": things, "places": places}))
        await client.read_event()


async def ask(port: int, pcm: bytes, paced: bool) -> tuple[str, float]:
    """Send audio as Home Assistant does. Gives the text, and the seconds since the release."""
    async with AsyncTcpClient(_HOST, port) as client:
        await client.write_event(Transcribe(language="en").event())
        await client.write_event(AudioStart(RATE, 2, 1).event())
        pressed = time.perf_counter()
        for start in range(0, len(pcm), 2 * _CHUNK_SAMPLES):
            chunk = pcm[start : start + 2 * _CHUNK_SAMPLES]
            if paced:
                spoken = pressed + (start + len(chunk)) / 2 / RATE
                await asyncio.sleep(spoken - time.perf_counter())
            await client.write_event(AudioChunk(RATE, 2, 1, chunk).event())
        released = time.perf_counter()
        await client.write_event(AudioStop().event())
        answer = await client.read_event()
        if answer is None or not Transcript.is_type(answer.type):
            raise RuntimeError(f"The server on port {port} gave no transcript, but {answer}.")
        return Transcript.from_event(answer).text.strip(), time.perf_counter() - released


@contextmanager
def server(module: str, *flags: object) -> Iterator[int]:
    """Run a Wyoming server on loopback for the length of the block, and give its port."""
    with socket.create_server((_HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", module, "--uri", f"tcp://{_HOST}:{port}", *map(str, flags)]
    with tempfile.TemporaryFile() as log:
        child = subprocess.Popen(command, stdout=log, stderr=log)
        try:
            while not _listens(port):
                if child.poll() is not None:
                    log.seek(0)
                    raise RuntimeError(f"{module} stopped:\n{log.read().decode()}")
                time.sleep(0.1)
            yield port
        finally:
            child.kill()
            child.wait()


def stock_server(model: Path, *flags: object) -> AbstractContextManager[int]:
    """With its own defaults, on the converted model that loci_whisper uses."""
    place = ("--model", model, "--data-dir", model.parent, "--local-files-only")
    choice = ("--stt-library", "faster-whisper", "--language", "en")
    return server("wyoming_faster_whisper", *place, *choice, *flags)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((_HOST, port)) == 0


async def _accuracy(ports: dict[str, int], clips: list[Clip], show_errors: bool) -> None:
    print(f"| {len(clips)} clips | exact | empty | wrong | word error rate |\n" + "|---" * 5 + "|")
    for name, port in ports.items():
        heard = [(await ask(port, clip.pcm(150), paced=False))[0] for clip in clips]
        errors = [word_errors(clip.text, text) for clip, text in zip(clips, heard, strict=True)]
        exact, empty = errors.count(0), heard.count("")
        rate = sum(errors) / sum(len(words(clip.text)) for clip in clips)
        print(f"| {name} | {exact} | {empty} | {len(clips) - exact - empty} | {rate:.1%} |")
        for clip, text, count in zip(clips, heard, errors, strict=True):
            if count and show_errors:
                print(f"{name}: {clip.text!r} as {text!r}", file=sys.stderr)


async def _speed(ports: dict[str, int], clips: list[Clip]) -> None:
    print(f"\n| {len(clips)} clips | release, ms | median, ms | p95, ms | median / stock's |")
    print("|---" * 5 + "|")
    for delay in RELEASE_DELAYS_MS:
        times: dict[str, list[float]] = {name: [] for name in ports}
        for clip in clips:
            for name, port in ports.items():
                # Stock does no work before audio-stop, so pace would only lengthen the run.
                _, seconds = await ask(port, clip.pcm(delay), paced=name == "LOCI")
                times[name].append(seconds * 1000)
        for name, ms in times.items():
            median, p95 = np.percentile(ms, [50, 95])
            ratio = median / statistics.median(times["stock"])
            print(f"| {name} | {delay} | {median:.0f} | {p95:.0f} | {ratio:.2f} |", flush=True)
    print(f"\n{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--tuning", action="store_true", help="use the sentences that settings are chosen on")
    add("--timed", type=int, default=20, help="clips timed at each release delay (%(default)s)")
    add("--errors", action="store_true", help="list what was misheard")
    options = parser.parse_args()
    ours = whisper_parser().read([])
    model = model_folder(ours.model, ours.models_dir)
    clips = make_clips(TUNING if options.tuning else QUESTIONS, ours.models_dir)
    prompt = f"{', '.join(THINGS + PLACES)}."
    tuning = ("--beam-size", 1, "--cpu-threads", ours.threads, "--initial-prompt", prompt)
    with (
        server("loci_whisper") as loci,
        stock_server(model) as stock,
        stock_server(model, *tuning) as tuned,
    ):
        ports = {"LOCI": loci, "stock": stock, "stock, tuned": tuned}
        asyncio.run(send_names(loci, THINGS, PLACES))
        asyncio.run(_accuracy(ports, clips, options.errors))
        asyncio.run(_speed(ports, random.Random(0).sample(clips, min(options.timed, len(clips)))))


if __name__ == "__main__":
    main()
