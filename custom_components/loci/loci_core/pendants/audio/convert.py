"""Turns a stream of sound into the pendant's format, in this process: starting ffmpeg is slow."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import suppress
from fractions import Fraction

import av
import av.filter
import numpy as np

from ...errors import BadInputError
from .wav import RATE, Samples, SoundReader


async def to_pcm(
    sound: AsyncIterable[bytes], *, max_seconds: int, tempo: float = 1, gain: float = 1
) -> AsyncIterator[bytes]:
    """Yield 16 kHz mono 16-bit PCM as the WAV or raw PCM arrives. No piece is empty."""
    reader = SoundReader()
    filters: _Filters | None = None
    count = 0

    def convert(samples: Samples) -> bytes:
        nonlocal filters, count
        count += len(samples)
        if count > max_seconds * reader.rate:
            raise BadInputError(
                "audio_too_long", f"The audio is over the limit of {max_seconds} s."
            )
        if not len(samples) or (reader.rate, tempo, gain) == (RATE, 1, 1):
            return np.clip(np.round(samples * 32768), -32768, 32767).astype("<i2").tobytes()
        filters = filters or _Filters(reader.rate, tempo, gain)
        return filters.push(samples)

    def feed(data: bytes) -> bytes:
        return convert(reader.feed(data))

    def finish() -> bytes:
        return convert(reader.finish()) + (filters.push(None) if filters else b"")

    # One piece can be a whole answer, which is too much work for the event loop.
    async for data in sound:
        if pcm := await asyncio.to_thread(feed, data):
            yield pcm
    if pcm := await asyncio.to_thread(finish):
        yield pcm


class _Filters:
    def __init__(self, rate: int, tempo: float, gain: float) -> None:
        self._rate = rate
        self._position = 0
        self._graph = graph = av.filter.Graph()
        source = graph.add_abuffer(
            sample_rate=rate, format="flt", layout="mono", time_base=Fraction(1, rate)
        )
        steps = [("aresample", str(RATE))]
        if tempo != 1:
            steps.append(("atempo", str(tempo)))
        if gain != 1:
            # Speech engines already peak near full scale, so louder needs a limiter.
            steps += [("volume", str(gain)), ("alimiter", "limit=0.98:level=0:release=10")]
        steps.append(("aformat", f"sample_fmts=s16:sample_rates={RATE}:channel_layouts=mono"))
        nodes = [graph.add(name, arguments) for name, arguments in steps]
        graph.link_nodes(source, *nodes, graph.add("abuffersink")).configure()

    def push(self, samples: Samples | None) -> bytes:
        """Return what comes out for these samples, or for the end of the stream."""
        frame = None
        if samples is not None:
            frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
            frame.sample_rate, frame.pts = self._rate, self._position
            self._position += len(samples)
        self._graph.push(frame)
        pieces = []
        with suppress(BlockingIOError, EOFError):
            while True:
                pieces.append(self._graph.pull().to_ndarray().tobytes())
        return b"".join(pieces)
