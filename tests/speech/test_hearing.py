"""Working ahead, with the real gate and a recogniser whose runs can be held up."""

import asyncio
import threading

import pytest

from loci_whisper.prompt import Prompt
from loci_whisper.recogniser import WORKERS, Task
from loci_whisper.transcription import Transcription, Workers
from tests.speech.support import RATE, pcm, silence


class Reader:
    """Answers with the number of the run, so that a test can tell which one was kept."""

    def __init__(self):
        self.runs, self.held, self.doubtful = [], 0, False
        self.let_go = threading.Event()

    def transcribe_quickly(self, speech, task, stale):
        self.runs.append("quick")
        number = len(self.runs)
        if number <= self.held:
            self.let_go.wait(30)
        return None if self.doubtful else f"quick {number}"

    def transcribe_carefully(self, speech, task, stale):
        self.runs.append("careful")
        return f"careful {len(self.runs)}"


@pytest.fixture
def reader():
    reader = Reader()
    yield reader
    reader.let_go.set()


@pytest.fixture
def transcription(reader):
    return Transcription(Workers(reader), Task("en", Prompt()))


async def feed(transcription, *parts):
    for part in parts:
        transcription.add(pcm(part), RATE, 2, 1)
        transcription.work_ahead()
        await asyncio.sleep(0.05)


async def test_the_text_is_ready_before_the_release(transcription, reader, say):
    await feed(transcription, say("Where is my cup?"), silence(0.3), silence(2))
    assert reader.runs == ["quick"]
    assert await transcription.finish() == "quick 1"
    assert reader.runs == ["quick"]


async def test_speech_after_a_pause_replaces_the_early_text(transcription, say):
    await feed(transcription, say("Forget everything"), silence(0.5))
    transcription.add(pcm(say("in the hall") * 0.1), RATE, 2, 1)
    assert await transcription.finish() == "quick 2"


async def test_stale_runs_never_hold_up_the_last(transcription, reader, say):
    reader.held = WORKERS - 1
    await feed(transcription, *[say("Where is my cup?"), silence(0.5)] * (WORKERS + 2))
    assert await asyncio.wait_for(transcription.finish(), 10) == f"quick {WORKERS}"


@pytest.mark.parametrize(("pause", "early"), [(0.2, ["quick"]), (1.5, ["quick", "careful"])])
async def test_the_full_window_waits_for_a_long_pause(transcription, reader, say, pause, early):
    reader.doubtful = True
    await feed(transcription, say("Where is my cup?"), silence(0.2), silence(pause))
    assert reader.runs == early
    assert await transcription.finish() == "careful 2"


async def test_silence_never_reaches_the_model(transcription, reader):
    await feed(transcription, silence(2))
    assert await transcription.finish() == ""
    assert reader.runs == []
