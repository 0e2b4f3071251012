"""Runs Whisper: a quick pass in a short window, and a careful one in the full window."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import ctranslate2  # type: ignore[import-untyped]
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor  # type: ignore[import-untyped]
from faster_whisper.tokenizer import Tokenizer  # type: ignore[import-untyped]

from . import prompt
from .audio import RATE, Samples
from .common.errors import StartupError, first_line
from .prompt import Prompt, words
from .recording import Recording

# Parallel runs. They share one copy of the weights.
WORKERS = 3

_FRAMES_A_SECOND = 100
_FULL_WINDOW_SECONDS = 30
_DECODER_TOKENS = 448

# A shorter window is faster to encode, but below this length Whisper repeats itself.
_SHORT_WINDOW_SECONDS = 8
_TINY_WINDOW_SECONDS = 15
_TINY_WIDTH = 384
# Whisper needs some silence after the speech to know when to stop.
_SILENCE_SECONDS = 4
_LONG_SPEECH_SECONDS = 10

# Mean log-probability of a token.
_QUICK_IS_SURE = -0.5
_CAREFUL_IS_SURE = -0.7
# Stricter for one word: its full stop raises the mean, and a "yes" may confirm a deletion.
_ONE_WORD_IS_SURE = -0.4
_NO_SPEECH_PROB = 0.6

# In other languages the quick pass and the limits above lose words that stock Whisper gets. There
# it is read as stock reads it, with stock's beams and its limit for silence.
_TUNED_LANGUAGE = "en"
_STOCK_BEAMS = 5
_STOCK_IS_SURE = -1.0


@dataclass(frozen=True)
class Task:
    language: str
    prompt: Prompt


@dataclass(frozen=True)
class Hypothesis:
    text: str
    confidence: float
    no_speech_prob: float
    hit_token_limit: bool


class Recogniser:
    def __init__(self, folder: Path, threads: int) -> None:
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads, inter_threads=WORKERS
            )
            self._vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises a bare one.
            raise StartupError(
                f"Cannot load the model in {folder} ({first_line(error)}). "
                "If it was downloaded for you, delete that folder and start again."
            ) from error
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        width = self._model.encode(self._spectrogram(np.zeros(RATE, np.float32), 1)).shape[-1]
        self._least_window = _TINY_WINDOW_SECONDS if width <= _TINY_WIDTH else _SHORT_WINDOW_SECONDS
        self.languages = self._languages() if self._model.is_multilingual else ["en"]

    def prompt_for(self, things: Sequence[str], places: Sequence[str]) -> Prompt:
        return prompt.build(things, places, self._encode)

    def warm_up(self) -> None:
        second = np.zeros(RATE, np.float32)
        Recording().add(second)
        job = (second, Task(_TUNED_LANGUAGE, Prompt()), threading.Event())
        workers = [
            threading.Thread(target=self.transcribe_quickly, args=job) for _ in range(WORKERS)
        ]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()

    def transcribe_quickly(self, speech: Samples, task: Task, stale: threading.Event) -> str | None:
        """Return None if the speech needs the careful pass."""
        seconds = len(speech) / RATE
        if seconds > _LONG_SPEECH_SECONDS or task.language != _TUNED_LANGUAGE:
            return None
        window = max(self._least_window, math.ceil(seconds) + _SILENCE_SECONDS)
        hypothesis = self.transcribe(speech, task, stale, window, beams=1, tokens_a_second=8)
        sure = (
            hypothesis
            and is_reliable(hypothesis, task, _QUICK_IS_SURE)
            and not repeats(hypothesis.text)
        )
        return hypothesis.text if hypothesis and sure else None

    def transcribe_carefully(self, speech: Samples, task: Task, stale: threading.Event) -> str:
        """Empty if it is still in doubt. People do repeat themselves, so here that is allowed."""
        beams = 3 if task.language == _TUNED_LANGUAGE else _STOCK_BEAMS
        hypothesis = self.transcribe(
            speech, task, stale, _FULL_WINDOW_SECONDS, beams, tokens_a_second=20
        )
        return (
            hypothesis.text
            if hypothesis and is_reliable(hypothesis, task, _CAREFUL_IS_SURE)
            else ""
        )

    def transcribe(
        self,
        speech: Samples,
        task: Task,
        stale: threading.Event,
        window_seconds: int,
        beams: int,
        tokens_a_second: int,
    ) -> Hypothesis | None:
        """Return None if `stale` was set meanwhile."""
        encoded = self._model.encode(self._spectrogram(speech, window_seconds))
        if stale.is_set():
            return None
        tokenizer = Tokenizer(
            self._vocabulary, self._model.is_multilingual, "transcribe", task.language
        )
        earlier = [*task.prompt.tokens, *self._encode(prompt.examples(task.language))]
        start = [tokenizer.sot_prev, *earlier] if earlier else []
        start += [*tokenizer.sot_sequence, tokenizer.no_timestamps]
        most = min(8 + len(speech) * tokens_a_second // RATE, _DECODER_TOKENS // 2)
        [result] = self._model.generate(
            encoded,
            [start],
            beam_size=beams,
            # CTranslate2 writes at most half of this, and at most what the prompt leaves of it.
            max_length=max(2 * most, len(start) + most),
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        return Hypothesis(
            text=tokenizer.decode(tokens).strip(),
            confidence=result.scores[0] * len(tokens) / (len(tokens) + 1),
            no_speech_prob=result.no_speech_prob,
            hit_token_limit=len(tokens) >= most,
        )

    def _spectrogram(self, speech: Samples, window_seconds: int) -> ctranslate2.StorageView:
        speech = speech - speech.mean()
        speech *= 0.5 / max(float(np.abs(speech).max()), 1e-4)
        # Silent frames are all the same, so compute a few and repeat the last.
        frames = self._features(speech, padding=RATE // 10)
        wanted = window_seconds * _FRAMES_A_SECOND
        frames = np.pad(frames, ((0, 0), (0, max(wanted - frames.shape[1], 0))), "edge")
        window = np.ascontiguousarray(frames[None, :, :wanted], np.float32)
        return ctranslate2.StorageView.from_array(window)

    def _encode(self, text: str) -> list[int]:
        return list(self._vocabulary.encode(text, add_special_tokens=False).ids)

    def _languages(self) -> list[str]:
        """Their tokens, such as <|en|>, follow the one that starts a transcript."""
        first = Tokenizer(self._vocabulary, multilingual=False).sot + 1
        numbers = range(first, first + self._model.num_languages)
        return sorted(str(self._vocabulary.id_to_token(number))[2:-2] for number in numbers)


def is_reliable(hypothesis: Hypothesis, task: Task, least_confidence: float) -> bool:
    count, confidence = len(words(hypothesis.text)), hypothesis.confidence
    is_speech = hypothesis.no_speech_prob < _NO_SPEECH_PROB
    if task.language == _TUNED_LANGUAGE:
        is_sure = is_speech and confidence >= (least_confidence if count > 1 else _ONE_WORD_IS_SURE)
    else:
        is_sure = confidence >= _STOCK_IS_SURE or (is_speech and count > 1)
    is_whole = count > 0 and not hypothesis.hit_token_limit
    return is_whole and is_sure and not task.prompt.is_echoed_by(hypothesis.text)


def repeats(text: str) -> bool:
    """Whether the text ends by saying something twice, as a short window makes it do."""
    said = words(text)
    return any(said[-n:] == said[-2 * n : -n] for n in range(1, len(said) // 2 + 1))
