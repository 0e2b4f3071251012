"""The audio of one request as it arrives, and where in it someone speaks."""

import numpy as np
from faster_whisper.vad import get_vad_model  # type: ignore[import-untyped]

from .audio import RATE, Samples
from .common.errors import RequestError

MOST_SECONDS = 30

# The Silero model judges 32 ms at a time, and is also shown the 4 ms before.
_FRAME = 512
_CONTEXT = 64

_CLEAR = 0.4
# A low score just after a word is only the model's score decaying. Later, it means soft speech.
_FAINT = 0.2
_FADING = 6 * _FRAME
# A click or a knock is shorter than this, and "no" is longer.
_FEWEST_FRAMES = 3

_BEFORE_SPEECH = 10 * _FRAME
_AFTER_SPEECH = _FRAME
# Whisper may stop at a long pause, and drop the words after it. This much of one is kept.
_BEFORE_WORD = 6 * _FRAME


class Recording:
    def __init__(self) -> None:
        self._model = get_vad_model().session
        self._state = [np.zeros((1, 1, 128), np.float32)] * 2
        self._samples = np.zeros(_CONTEXT + MOST_SECONDS * RATE, np.float32)
        self._length = self._scored = _CONTEXT
        self._run_frames = self._clear_end = 0
        self._speech_start: int | None = None
        self._long_pauses: list[tuple[int, int]] = []
        self.speech_end = 0

    def add(self, samples: Samples) -> None:
        end = self._length + len(samples)
        if end > len(self._samples):
            raise RequestError(
                "too_long", f"The audio is over {MOST_SECONDS} seconds. Say it more briefly."
            )
        self._samples[self._length : end] = samples
        self._length = end
        while self._scored + _FRAME <= end:
            self._score_frame()

    @property
    def has_speech(self) -> bool:
        return self._speech_start is not None

    @property
    def pause_seconds(self) -> float:
        """How long ago the speech stopped. Zero until all that `speech` gives has arrived."""
        pause = self._scored - self.speech_end
        return pause / RATE if self.has_speech and pause >= _AFTER_SPEECH else 0.0

    def speech(self) -> Samples:
        """From the first word to the last, with the middles of long pauses cut out."""
        start = max((self._speech_start or 0) - _BEFORE_SPEECH, _CONTEXT)
        parts = []
        for pause_start, pause_end in self._long_pauses:
            parts.append(self._samples[start : pause_start + _AFTER_SPEECH])
            start = pause_end - _BEFORE_WORD
        parts.append(self._samples[start : min(self.speech_end + _AFTER_SPEECH, self._length)])
        return np.concatenate(parts)

    def _score_frame(self) -> None:
        frame = self._samples[None, self._scored - _CONTEXT : self._scored + _FRAME]
        frame = frame - frame.mean()  # Some microphones have an offset, which deafens the model.
        hidden, cell = self._state
        probability, *self._state = self._model.run(None, {"input": frame, "h": hidden, "c": cell})
        self._scored += _FRAME
        clear = probability.item() >= _CLEAR
        self._run_frames = self._run_frames + 1 if clear else 0
        if self._run_frames >= _FEWEST_FRAMES and not self.has_speech:
            self._speech_start = self._scored - self._run_frames * _FRAME
        soft = probability.item() >= _FAINT and self._scored - self._clear_end > _FADING
        if self.has_speech and (clear or soft):
            if self.speech_end and self._scored - self.speech_end > _AFTER_SPEECH + _BEFORE_WORD:
                self._long_pauses.append((self.speech_end, self._scored))
            self.speech_end = self._scored
            if clear:
                self._clear_end = self._scored
