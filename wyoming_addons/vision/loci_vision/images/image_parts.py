"""Finds an image file that is small and would yet take minutes or gigabytes to read.

Pillow limits only the number of pixels.
"""

import re
import struct
from collections.abc import Iterator

# A photo has a few dozen parts, or one for each row. A progressive JPEG has about 10 passes.
MOST_PARTS = 20_000
MOST_PASSES = 64
MOST_SIDE = 65_535

_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_SCAN, _END, _APP1, _APP2 = 0xDA, 0xD9, 0xE1, 0xE2
_EXIF = b"Exif\0\0"
_POINTERS = (0x8769, 0x8825)  # To the camera's tags, and to those of GPS.
_BYTES_OF_TYPE = {3: 2, 4: 4, 5: 8, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4, 16: 8}
# Makers' tags may overlap, or run past the end.
_EXIF_SLACK = 1 << 20


class TooIntricateError(Exception):
    """Its message completes the sentence "The image ..."."""


def check_parts(file: bytes) -> None:
    """A file that is merely damaged passes, and is left to the decoder."""
    if file.startswith(b"\xff\xd8"):
        costs = _jpeg_costs(file)
    elif file.startswith(b"\x89PNG"):
        costs = _png_costs(file)
    else:
        return
    parts = passes = 0
    for more_parts, more_passes in costs:
        parts, passes = parts + more_parts, passes + more_passes
        if parts > MOST_PARTS:
            raise TooIntricateError(f"is in too many parts, over the limit of {MOST_PARTS:,}")
        if passes > MOST_PASSES:
            raise TooIntricateError(f"needs too many passes, over the limit of {MOST_PASSES}")


def check_sides(width: int, height: int) -> None:
    if max(width, height) > MOST_SIDE:
        raise TooIntricateError(f"has a side over the limit of {MOST_SIDE:,} pixels")


def webp_canvas(file: bytes) -> tuple[int, int]:
    """The size that an extended WebP declares. Merely opening it sets that much memory aside."""
    if file[8:16] != b"WEBPVP8X":
        return 0, 0
    return int.from_bytes(file[24:27], "little") + 1, int.from_bytes(file[27:30], "little") + 1


def check_exif(block: bytes) -> None:
    """Thousands of tags can each give the whole block as their value, and Pillow copies each."""
    tiff = block.removeprefix(_EXIF)
    order = "<" if tiff.startswith(b"II") else ">"
    first = _tags(tiff, order, int.from_bytes(tiff[4:8], "little" if order == "<" else "big"))
    pointed = {tag: at for tag, _, _, at in first if tag in _POINTERS}
    tags = first + [tag for at in pointed.values() for tag in _tags(tiff, order, at)]
    claimed = sum(min(count * _BYTES_OF_TYPE.get(kind, 1), len(tiff)) for _, kind, count, _ in tags)
    if claimed > 2 * len(tiff) + _EXIF_SLACK:
        raise TooIntricateError("has EXIF data that claims far more than it holds")


def _tags(tiff: bytes, order: str, at: int) -> list[tuple[int, int, int, int]]:
    count = int.from_bytes(tiff[at : at + 2], "little" if order == "<" else "big")
    table = tiff[at + 2 : at + 2 + 12 * count]
    return list(struct.iter_unpack(f"{order}HHII", table[: len(table) - len(table) % 12]))


def _jpeg_costs(file: bytes) -> Iterator[tuple[int, int]]:
    position, scanning, exif = 2, False, bytearray()
    while (marker := _MARKER.search(file, position)) and not (
        (kind := marker[0][1]) == _END and scanning
    ):
        # Pillow passes over stray bytes in the header one at a time.
        stray = 0 if scanning else (marker.start() - position) // 8
        start = marker.end()
        length = 0 if kind == _END else max(int.from_bytes(file[start : start + 2]), 2)
        position = start + length
        is_exif = kind == _APP1 and file.startswith(_EXIF, start + 2)
        is_index = kind == _APP2 and file.startswith(b"MPF\0", start + 2)
        yield 1 + stray, kind == _SCAN or is_exif or is_index
        scanning |= kind == _SCAN
        if is_exif:
            exif += file[start + 8 : position]
        elif is_index:
            check_exif(file[start + 6 : position])
    if not scanning:
        yield max(len(file) - position, 0) // 8, 0
    check_exif(bytes(exif))


def _png_costs(file: bytes) -> Iterator[tuple[int, int]]:
    position = 8
    while position + 8 <= len(file) and (name := file[position + 4 : position + 8]) != b"IEND":
        yield 1, name == b"iCCP"  # Pillow limits compressed text in total, but not these.
        position += 12 + int.from_bytes(file[position : position + 4])
