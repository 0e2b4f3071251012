"""Tells other files from raw PCM, which has no header: they would be heard as noise."""

import codecs
import re

from ..errors import BadInputError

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


def bytes_to_judge(start: bytearray) -> int:
    """A bare MP3 or AAC stream is known only by its second frame beginning as its first does."""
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
