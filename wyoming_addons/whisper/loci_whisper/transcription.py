"""One request. It is transcribed at each pause, so that the text is ready when it ends."""

import asyncio
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from .audio import Converter
from .recogniser import WORKERS, Recogniser, Task
from .recording import Recording

# A pause this long is probably the end, and is worth the slow full window if that is needed.
_LONG_PAUSE_SECONDS = 1.0
_PIECE_BYTES = 64 * 1024


class Workers:
    """The threads that run Whisper.

    A run cannot be interrupted, so early runs always leave one thread free for a final one.
    """

    def __init__(self, recogniser: Recogniser) -> None:
        self.recogniser = recogniser
        self.pool = ThreadPoolExecutor(WORKERS, "whisper")
        self.early_slots = threading.Semaphore(WORKERS - 1)


@dataclass(frozen=True)
class _Run:
    speech_end: int
    full_window: bool
    text: Future[str | None]
    stale: threading.Event


class Transcription:
    def __init__(self, workers: Workers, task: Task) -> None:
        self._workers = workers
        self._task = task
        self._converter = Converter()
        self._recording = Recording()
        self._run: _Run | None = None

    def add(self, pcm: bytes, rate: int, width: int, channels: int) -> None:
        # In pieces, so that hours of audio in one chunk are refused before they are resampled.
        for start in range(0, max(len(pcm), 1), _PIECE_BYTES):
            piece = pcm[start : start + _PIECE_BYTES]
            self._recording.add(self._converter.convert(piece, rate, width, channels))
        self._drop_run_if_speech_followed()

    def work_ahead(self) -> None:
        pause = self._recording.pause_seconds
        if self._run is None:
            due = pause > 0
        else:
            due = pause >= _LONG_PAUSE_SECONDS and self._needs_full_window()
        slots = self._workers.early_slots
        if due and slots.acquire(blocking=False):
            self._start(full_window=self._run is not None).add_done_callback(
                lambda _: slots.release()
            )

    async def finish(self) -> str:
        self._recording.add(self._converter.finish())
        self._drop_run_if_speech_followed()
        if not self._recording.has_speech:
            return ""
        run = self._run.text if self._run else self._start(full_window=False)
        text = await asyncio.wrap_future(run)
        if self._needs_full_window():
            text = await asyncio.wrap_future(self._start(full_window=True))
        return text or ""

    def abandon(self) -> None:
        if self._run:
            self._run.stale.set()
            self._run.text.cancel()
            self._run = None

    def _drop_run_if_speech_followed(self) -> None:
        if self._run and self._run.speech_end != self._recording.speech_end:
            self.abandon()

    def _needs_full_window(self) -> bool:
        run = self._run
        return bool(run and not run.full_window and run.text.done() and run.text.result() is None)

    def _start(self, full_window: bool) -> Future[str | None]:
        recogniser, stale = self._workers.recogniser, threading.Event()
        transcribe = (
            recogniser.transcribe_carefully if full_window else recogniser.transcribe_quickly
        )
        text = self._workers.pool.submit(transcribe, self._recording.speech(), self._task, stale)
        self._run = _Run(self._recording.speech_end, full_window, text, stale)
        return text
