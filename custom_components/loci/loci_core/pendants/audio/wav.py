"""Reads WAV or raw PCM piece by piece, and refuses other formats, which would play as noise."""

import codecs
import re
import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...errors import BadInputError
from ...limits import MIB, WAV_HEADER_BYTES

_START_BYTES = 64
_SIGNATURES = {
    "an MP3 file": rb"ID3",
    "an M4A or MP4 file": rb"....ftyp",
    "an Ogg or Opus file": rb"OggS",
    "a WebM file": rb"\x1aE\xdf\xa3",
    "a FLAC file": rb"fLaC",
    "an AMR file": rb"#!AMR",
    "a WMA file": rb"\x30\x26\xb2\x75",
    "an AIFF, CAF or AU file": rb"FORM|caff|\.snd",
    "an image": rb"\xff\xd8\xff|\x89PNG|GIF8",
    "another kind of file": rb"RIFF|RIFX|riff|BW64|%PDF|PK\x03\x04",
}
_MPEG_1_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)

RATE = 16_000
BYTES_PER_SECOND = 2 * RATE
# 16 kHz mono 16-bit, of a length that is not known yet.
STREAM_HEADER = struct.pack(
    "<4sI8sIHHIIHH4sI",
    *(b"RIFF", 0xFFFFFFFF, b"WAVEfmt ", 16, 1, 1, RATE, BYTES_PER_SECOND, 2, 16),
    *(b"data", 0xFFFFFFFF),
)

_PCM, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
# Recorders that cannot know the length write 0 or some huge number.
_PLACEHOLDER_SIZE = 1 << 28
_TRAILERS = (
    *(b"LIST", b"id3 ", b"ID3 ", b"fact", b"cue ", b"PEAK", b"JUNK", b"smpl", b"bext"),
    *(b"iXML", b"_PMX", b"axml", b"cart", b"DISP", b"FLLR", b"PAD ", b"acid", b"inst", b"LGWV"),
)
_HEADER_LIMIT = f"{WAV_HEADER_BYTES // MIB} MiB"

Samples = NDArray[np.float32]


def bytes_to_judge(start: bytearray) -> int:
    """Return how many bytes are needed to identify the format.

    An MP3 or AAC stream without a header is recognised only by its second frame's start.
    """
    return max(_START_BYTES, _frame_bytes(start) + 2)


def refuse_others(sound: bytearray) -> None:
    start = bytes(sound[:_START_BYTES])
    kinds = (name for name, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL))
    kind = next(kinds, "text" if _is_text(start) else None)
    # Raw silence with an offset repeats too, but at every sample.
    second = _frame_bytes(sound)
    if second and sound[second : second + 2] == start[:2] != start[2:4]:
        kind = "an MP3 or AAC file"
    if kind:
        raise BadInputError(
            "not_audio",
            f"This is {kind}, not audio that LOCI takes. Send WAV, or raw 16 kHz 16-bit mono PCM.",
        )


def _frame_bytes(start: bytearray) -> int:
    """Return the length of the AAC or MP3 frame that this would begin, or 0."""
    if len(start) < 6 or start[0] != 0xFF:
        return 0
    if start[1] & 0xF6 == 0xF0:
        return int.from_bytes(start[3:6]) >> 5 & 0x1FFF
    version, rate = start[1] >> 3 & 3, start[2] >> 2 & 3
    if start[1] & 0xE6 != 0xE2 or version == 1 or rate == 3:
        return 0
    kilobits = (_MPEG_1_KILOBITS if version == 3 else _MPEG_2_KILOBITS)[start[2] >> 4]
    hertz = (44_100, 48_000, 32_000)[rate] // (2 if version == 0 else 1)
    return 144_000 * kilobits // hertz + (start[2] >> 1 & 1)


def _is_text(start: bytes) -> bool:
    try:
        text = codecs.getincrementaldecoder("utf-8-sig")().decode(start)
    except UnicodeDecodeError:
        return False
    return "".join(text.split()).isprintable()


@dataclass(frozen=True, slots=True)
class _Format:
    rate: int = RATE
    channels: int = 1
    width: int = 2
    is_float: bool = False


class SoundReader:
    """Decodes a stream of WAV. Bytes with no header are taken to be in the pendant's own format."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._format: _Format | None = None
        self._left: int | None = None
        """Bytes of sound that the header still promises."""
        self._ended = False
        self._after_the_end = 0
        self._next_chunk = 12
        self._declared: _Format | None = None

    @property
    def rate(self) -> int:
        return (self._format or _Format()).rate

    def feed(self, data: bytes) -> Samples:
        """Return the mono samples, from -1 to 1, that are complete so far."""
        if not self._ended:
            self._buffer += data
        elif (after := self._after_the_end + len(data)) > WAV_HEADER_BYTES:
            raise _bad(f"goes on after its sound, over the limit of {_HEADER_LIMIT}")
        else:
            self._after_the_end = after
        if self._format is None and len(self._buffer) >= bytes_to_judge(self._buffer):
            self._read_header()
        return self._take()

    def finish(self) -> Samples:
        if self._format is None:
            if not self._buffer:
                raise BadInputError("empty_audio", "There is no audio. Send WAV or raw PCM.")
            self._read_header()
        samples = self._take()
        if self._format is None or self._left:
            raise BadInputError(
                "truncated_audio", "The audio stops short of the length in its header. Ask again."
            )
        return samples

    def _read_header(self) -> None:
        buffer = self._buffer
        if bytes(buffer[:4]) not in (b"RIFF", b"RF64") or buffer[8:12] != b"WAVE":
            refuse_others(buffer)
            self._format = _Format()
            return
        while (offset := self._next_chunk) + 8 <= len(buffer):
            name, size = struct.unpack_from("<4sI", buffer, offset)
            offset += 8
            if name == b"data":
                if self._declared is None:
                    raise _bad("has no format before its sound")
                self._format = self._declared
                self._left = size if 0 < size < _PLACEHOLDER_SIZE else None
                del buffer[:offset]
                return
            if offset + size > WAV_HEADER_BYTES:
                raise _bad(f"has a header over the limit of {_HEADER_LIMIT}")
            if name == b"fmt ":
                if offset + size > len(buffer):
                    return
                self._declared = _format(bytes(buffer[offset : offset + size]))
            self._next_chunk = offset + size + size % 2

    def _take(self) -> Samples:
        form, buffer = self._format, self._buffer
        if form is None:
            return np.zeros(0, np.float32)
        size = len(buffer)
        if self._left is not None:
            after = bytes(buffer[self._left : self._left + 5])
            if len(after) < 5:
                size = min(size, self._left)
            elif after.startswith(_TRAILERS) or after[1:].startswith(_TRAILERS):
                size, self._ended = self._left, True
            else:
                self._left = None  # The header gave only the length of the first piece.
        frame = form.width * form.channels
        data = bytes(buffer[: size - size % frame])
        del buffer[: len(buffer) if self._ended else len(data)]
        if self._left is not None:
            self._left = 0 if size == self._left else self._left - len(data)
        return _mono(data, form)


def _format(chunk: bytes) -> _Format:
    if len(chunk) < 16:
        raise _bad("has a format that is cut short")
    tag, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", chunk)
    if tag == _EXTENSIBLE:
        tag = int.from_bytes(chunk[24:26], "little")
    if bits not in {_PCM: (8, 16, 24, 32), _FLOAT: (32, 64)}.get(tag, ()):
        raise _bad("is compressed, or not 8, 16, 24 or 32-bit")
    if not (1 <= channels <= 8 and 4000 <= rate <= 192_000):
        raise _bad(f"has {channels} channels at {rate} Hz, not 1 to 8 at 4 to 192 kHz")
    return _Format(rate, channels, bits // 8, tag == _FLOAT)


def _mono(data: bytes, form: _Format) -> Samples:
    if form.is_float:
        samples = np.clip(np.nan_to_num(np.frombuffer(data, f"<f{form.width}")), -1, 1)
    elif form.width == 1:
        samples = (np.frombuffer(data, np.uint8) - 128.0) / 128
    else:
        # Only the top two bytes of a sample survive anyway.
        top = np.frombuffer(data, np.uint8).reshape(-1, form.width)[:, -2:]
        samples = np.ascontiguousarray(top).view("<i2").ravel() / 32768
    mono: Samples = samples.reshape(-1, form.channels).mean(axis=1).astype(np.float32)
    return mono


def _bad(problem: str) -> BadInputError:
    return BadInputError("bad_audio", f"The WAV file {problem}. Send plain PCM.")
