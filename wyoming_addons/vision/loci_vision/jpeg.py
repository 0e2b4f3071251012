"""Make a JPEG with missing data fail to decode.

When libjpeg meets the end marker early it paints the rest grey and only warns, and Pillow drops
the warning. A camera whose buffer overran sends just such frames. Without the marker the decoder
runs out of data instead, which Pillow does report.
"""

import re

_SEGMENT = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])")
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SEQUENTIAL_FRAMES = (0xC0, 0xC1)
_START_OF_SCAN = 0xDA

# The Huffman decoder reads a few bytes past the last block.
_READ_AHEAD = bytes(16)


def strict_jpeg(file: bytes) -> bytes:
    """The same picture, in bytes that decode only if every block of it is there."""
    components = None
    position = 2
    while marker := _SEGMENT.search(file, position):
        kind, start = marker[1][0], marker.end()
        length = int.from_bytes(file[start : start + 2])
        position = start + max(length, 2)
        if kind in _SEQUENTIAL_FRAMES:
            components = file[start + 7 : start + 8]
        elif kind == _START_OF_SCAN:
            end = _END_OF_SCAN.search(file, position)
            if end is None:
                raise OSError("the file ends before the picture does")
            # A picture in several scans, such as a progressive one, needs its later markers.
            is_only_scan = file[start + 2 : start + 3] == components
            return file[: end.start()].rstrip(b"\xff") + _READ_AHEAD if is_only_scan else file
    return file
