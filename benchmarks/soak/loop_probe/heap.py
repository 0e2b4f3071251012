"""What is allocated and not freed. Resident size also counts what the allocator keeps for later."""

import ctypes
import sys
from typing import Any

_FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class _Mallinfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in _FIELDS.split()]


def heap_in_use() -> dict[str, Any]:
    """Only glibc tells of `malloc`, which is where Python puts all but its small objects."""
    heap = {"Python's small objects, thousands": sys.getallocatedblocks() / 1e3}
    if mallinfo := getattr(ctypes.CDLL(None), "mallinfo2", None):
        mallinfo.restype = _Mallinfo
        now = mallinfo()
        heap["malloc, in use, MB"] = (now.uordblks + now.hblkhd) / 1e6
        heap["malloc, freed and kept, MB"] = now.fordblks / 1e6
    return heap
