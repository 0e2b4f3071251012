"""Times each callback of an event loop, how late the loop runs, and garbage collections."""

import asyncio
import ctypes
import gc
import heapq
import os
import sys
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType
from typing import Any

TICK_S = 0.01
# What runs longer than this has its stack read, to say whose it is.
LONG_S = 0.02
_KEPT = 5
_LOCI = "custom_components/loci/"


class _CoreWait:
    """How long this thread has been ready to run with no core free. Only Linux tells."""

    def __init__(self) -> None:
        path = Path("/proc/thread-self/schedstat")
        self._file = os.open(path, os.O_RDONLY) if path.exists() else None
        # os.pread would let go of the GIL, and so cause the delays that are being measured.
        self._read = ctypes.PyDLL(None).pread
        self._read.argtypes = (ctypes.c_int, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_long)
        self._buffer = ctypes.create_string_buffer(96)

    def seconds(self) -> float:
        if self._file is None:
            return 0.0
        self._read(self._file, self._buffer, len(self._buffer) - 1, 0)
        return int(self._buffer.value.split()[1]) / 1e9


@dataclass
class _Durations:
    """Takes no more memory as time passes, since memory is being measured too."""

    by_ms: Counter[int] = field(default_factory=Counter)
    longest: list[tuple[float, float, dict[str, Any]]] = field(default_factory=list)

    def add(self, seconds: float) -> None:
        self.by_ms[int(seconds * 1000)] += 1

    def describe(self, seconds: float, **details: Any) -> None:
        entry = (seconds, time.perf_counter(), {"ms": seconds * 1000, **details})
        (heapq.heappush if len(self.longest) < _KEPT else heapq.heappushpop)(self.longest, entry)

    def as_dict(self) -> dict[str, Any]:
        longest = [details for *_, details in sorted(self.longest, reverse=True)]
        return {"by_ms": sorted(self.by_ms.items()), "longest": longest}


class LoopTimer:
    """Make it on the loop's thread. It stays for the life of the process."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._thread = threading.get_ident()
        self._core_wait = _CoreWait()
        self._begin()
        self._running_since: float | None = None
        self._stacks: list[str] = []
        self._others: list[str] = []
        self._collecting_since: tuple[float, float] | None = None
        self._collected_s = 0.0
        self._ticked = (time.perf_counter(), self._core_wait.seconds(), 0.0)

        run = asyncio.Handle._run

        def timed(handle: asyncio.Handle) -> None:
            if threading.get_ident() != self._thread:
                return run(handle)
            waited_s, cpu_s, collected_s = self._clocks()
            self._running_since = started = time.perf_counter()
            run(handle)
            self._running_since = None
            return self._ran(time.perf_counter() - started, waited_s, cpu_s, collected_s)

        asyncio.Handle._run = timed  # type: ignore[method-assign, assignment]
        gc.callbacks.append(self._on_collection)
        threading.Thread(target=self._read_stacks, daemon=True).start()
        loop.call_later(TICK_S, self._tick)

    def take(self) -> dict[str, Any]:
        """Return what was measured since the last time."""
        taken = {name: each.as_dict() for name, each in self._measured.items()}
        self._begin()
        return taken

    def _begin(self) -> None:
        names = ("held", "cpu", "lag", "lag_with_a_core", "collections")
        self._measured = {name: _Durations() for name in names}

    def _clocks(self) -> tuple[float, float, float]:
        return self._core_wait.seconds(), time.thread_time(), self._collecting_s()

    def _ran(self, wall_s: float, waited_s: float, cpu_s: float, collected_s: float) -> None:
        held_s = max(wall_s - (self._core_wait.seconds() - waited_s), 0)
        cpu_s = time.thread_time() - cpu_s
        self._measured["cpu"].add(cpu_s)
        self._measured["held"].add(held_s)
        if held_s > LONG_S:
            self._measured["held"].describe(
                held_s,
                wall_ms=wall_s * 1000,
                cpu_ms=cpu_s * 1000,
                collecting_ms=(self._collecting_s() - collected_s) * 1000,
                at=_commonest(self._stacks),
                beside=_commonest(self._others),
            )
        self._stacks.clear()

    def _tick(self) -> None:
        then, waited_s, collected_s = self._ticked
        self._ticked = (time.perf_counter(), self._core_wait.seconds(), self._collecting_s())
        lag_s = max(self._ticked[0] - then - TICK_S, 0)
        own_s = max(lag_s - (self._ticked[1] - waited_s), 0)
        self._measured["lag"].add(lag_s)
        self._measured["lag_with_a_core"].add(own_s)
        if own_s > LONG_S:
            self._measured["lag_with_a_core"].describe(
                own_s,
                collecting_ms=(self._collecting_s() - collected_s) * 1000,
                beside=_commonest(self._others),
            )
        self._others.clear()
        self._loop.call_later(TICK_S, self._tick)

    def _collecting_s(self) -> float:
        """A long collection gives up the GIL on entering `_on_collection`, before it is added."""
        since = self._collecting_since
        return self._collected_s + (time.perf_counter() - since[0] if since else 0)

    def _on_collection(self, phase: str, info: dict[str, int]) -> None:
        if phase == "start":
            self._collecting_since = (time.perf_counter(), time.thread_time())
        elif since := self._collecting_since:
            self._collected_s, self._collecting_since = self._collecting_s(), None
            self._measured["collections"].add(time.thread_time() - since[1])

    def _read_stacks(self) -> None:
        while True:
            time.sleep(TICK_S)
            now, since = time.perf_counter(), self._running_since
            if now - self._ticked[0] < TICK_S + LONG_S / 2:
                continue
            frames = sys._current_frames()
            del frames[threading.get_ident()]
            own = frames.pop(self._thread)
            if since is not None and since == self._running_since:
                self._stacks.append(_where(own))
            self._others += (at for at in map(_where, frames.values()) if at.startswith("LOCI"))


def _where(innermost: FrameType) -> str:
    """Name the innermost function, after the innermost one of LOCI's that led to it."""
    frame: FrameType | None = innermost
    while frame is not None and _LOCI not in frame.f_code.co_filename:
        frame = frame.f_back
    if frame is None:
        return _name(innermost)
    return f"LOCI {_name(frame)}" + ("" if frame is innermost else f" > {_name(innermost)}")


def _name(frame: FrameType) -> str:
    return f"{'/'.join(frame.f_code.co_filename.split('/')[-2:])}:{frame.f_code.co_name}"


def _commonest(places: list[str]) -> str:
    """LOCI's, if it was seen at all."""
    ranked = Counter([each for each in places if each.startswith("LOCI")] or places)
    return next((place for place, _ in ranked.most_common(1)), "")
