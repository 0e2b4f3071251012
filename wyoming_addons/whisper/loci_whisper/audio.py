"""Any PCM that Wyoming can carry, as the 16 kHz mono floats that the models take."""

import numpy as np
import soxr  # type: ignore[import-untyped]
from numpy.typing import NDArray

from .common.errors import RequestError

RATE = 16000

Samples = NDArray[np.float32]

_RATES = range(1000, 768_001)
_WIDTHS = range(1, 5)
_CHANNELS = range(1, 65)


class Converter:
    """One stream of audio. Its chunks may end in the middle of a sample."""

    def __init__(self) -> None:
        self._format: tuple[int, int, int] | None = None
        self._resampler: soxr.ResampleStream | None = None
        self._left_over = b""

    def convert(self, pcm: bytes, rate: int, width: int, channels: int) -> Samples:
        self._take_format(rate, width, channels)
        pcm = self._left_over + pcm
        whole = len(pcm) - len(pcm) % (width * channels)
        self._left_over = pcm[whole:]
        if not whole:
            return np.zeros(0, np.float32)
        mono: Samples = _floats(pcm[:whole], width).reshape(-1, channels).mean(axis=1)
        return self._resampler.resample_chunk(mono) if self._resampler else mono

    def finish(self) -> Samples:
        """What the resampler still holds."""
        nothing = np.zeros(0, np.float32)
        return self._resampler.resample_chunk(nothing, last=True) if self._resampler else nothing

    def _take_format(self, rate: int, width: int, channels: int) -> None:
        given = (rate, width, channels)
        for value, allowed, name in zip(
            given, (_RATES, _WIDTHS, _CHANNELS), ("rate", "width", "channels"), strict=True
        ):
            if type(value) is not int or value not in allowed:
                raise RequestError(
                    "bad_audio",
                    f"The audio's {name} must be a whole number, {allowed[0]} to {allowed[-1]}.",
                )
        if self._format is None:
            self._format = given
            if rate != RATE:
                self._resampler = soxr.ResampleStream(rate, RATE, 1)
        elif given != self._format:
            raise RequestError("bad_audio", "The audio's format changed. Keep to one in a stream.")


def _floats(pcm: bytes, width: int) -> Samples:
    raw = np.frombuffer(pcm, np.uint8).reshape(-1, width)
    wide = np.zeros((len(raw), 4), np.uint8)
    wide[:, 4 - width :] = raw
    samples = wide.view("<i4")[:, 0].astype(np.float32) / np.float32(2**31)
    # Eight bits are unsigned from a WAV file, and signed from Wyoming's own converter. Read the
    # wrong way, they lie near full scale.
    if width == 1 and np.abs(samples).mean() > 0.5:
        samples = (raw[:, 0].astype(np.float32) - 128) / np.float32(128)
    return samples
