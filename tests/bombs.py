"""Image files that are within the limit on bytes, and far too expensive to read."""

import io
import struct
import zlib
from functools import cache

from PIL import Image

from tests.fake_vision import image

JPEG, PNG = image(), image(kind="PNG")


def _saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def _chunk(name, body=b""):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png_claiming(width, height):
    return PNG[:8] + _chunk(b"IHDR", struct.pack(">II", width, height) + PNG[24:29]) + PNG[33:]


def greedy_exif(tags, size):
    table = b"".join(struct.pack("<HHII", 1000 + n, 7, size - 8, 8) for n in range(tags))
    return (b"II*\0\x08\0\0\0" + struct.pack("<H", tags) + table).ljust(size, b"\0")


def _in_segments(exif):
    pieces = (exif[start : start + 60_000] for start in range(0, len(exif), 60_000))
    return b"".join(b"\xff\xe1" + struct.pack(">H", len(p) + 8) + b"Exif\0\0" + p for p in pieces)


@cache
def bombs(size):
    """By name: a file of at most `size` bytes, and what its refusal must say."""
    room, small = size - 20_000, Image.new("RGB", (8, 8))
    scans = _saved(Image.new("L", (2800, 2800)), "JPEG", progressive=True)[:-2]
    last_scan = scans[scans.rfind(b"\xff\xda") :]
    profile = _chunk(b"iCCP", b"name\0\0" + zlib.compress(bytes(1_000_000)))
    text = _chunk(b"zTXt", b"name\0\0" + zlib.compress(bytes(9_000_000)))
    canvas = bytearray(_saved(small, "WEBP", exif=b"Exif\0\0II"))
    canvas[24:30] = (60_000).to_bytes(3, "little") * 2
    exif = greedy_exif(5000, 1_900_000)
    parts, passes = "parts, over the limit of 20,000", "passes, over the limit of 64"
    greedy = "EXIF data that claims"
    return {
        "JPEG of padding": (JPEG[:2] + b"\xff" * room + JPEG[2:], parts),
        "JPEG of comments": (JPEG[:2] + b"\xff\xfe\0\2" * (room // 4) + JPEG[2:], parts),
        "JPEG of scans": (scans + last_scan * (room // 2 // len(last_scan)) + b"\xff\xd9", passes),
        "JPEG with greedy EXIF": (JPEG[:2] + _in_segments(exif) + JPEG[2:], greedy),
        "PNG with greedy EXIF": (PNG[:33] + _chunk(b"eXIf", exif) + PNG[33:], greedy),
        "WebP with greedy EXIF": (_saved(small, "WEBP", exif=exif), greedy),
        "PNG of chunks": (PNG[:33] + _chunk(b"abCd") * (room // 12) + PNG[33:], parts),
        "PNG of profiles": (PNG[:33] + profile * (room // len(profile)) + PNG[33:], passes),
        "PNG of packed text": (PNG[:33] + text + PNG[33:], "packed metadata|MAX_TEXT"),
        "PNG one pixel wide": (png_claiming(1, 8_000_000), "limit of 65,535 pixels"),
        "PNG of a gigapixel": (png_claiming(32_000, 32_000), "32000 x 32000.* limit"),
        "WebP with a vast canvas": (bytes(canvas), "60001 x 60001.* limit"),
    }
