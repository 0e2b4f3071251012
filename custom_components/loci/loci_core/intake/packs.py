"""Keeps each pendant's offline answers current, without having them spoken anew all day."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from weakref import WeakKeyDictionary

from ..clock import MINUTE_MS
from ..companion import Companion
from ..dialogue.offline import Pack
from ..errors import BadInputError, StoreError
from ..wiring import Revision
from .pendant import Pendant, StoppedError

CHECK_INTERVAL_S = 3.0
# A thing that stays in view changes only the time in its answer.
RENEW_TIMES_MS = 10 * MINUTE_MS
# Every frame changes the memory, so checking a pack against it gets only this share of a core.
CPU_SHARE = 0.01


class Packs:
    def __init__(self, companion: Companion, pendants: Mapping[str, Pendant]) -> None:
        self._companion = companion
        self._pendants = pendants
        self._made: WeakKeyDictionary[Pendant, tuple[Revision, int]] = WeakKeyDictionary()
        self._checked: WeakKeyDictionary[Pendant, Revision] = WeakKeyDictionary()
        self._rests_until: WeakKeyDictionary[Pendant, float] = WeakKeyDictionary()
        self._one_at_a_time = asyncio.Lock()

    async def keep_current(self) -> None:
        """Run until cancelled."""
        while True:
            await asyncio.sleep(CHECK_INTERVAL_S)
            for pendant in list(self._pendants.values()):
                wanted = pendant.status.pack and pendant.is_connected(self._companion.clock())
                if wanted and not self._is_resting(pendant):
                    with suppress(StoreError, StoppedError):  # Storing frames reports it.
                        await self.current(pendant)

    async def current(self, pendant: Pendant) -> Pack:
        companion = self._companion
        async with self._one_at_a_time:
            pendant.refuse_if_stopped()
            revision, now_ms = companion.revision, companion.clock()
            made, made_ms = self._made.get(pendant, (None, 0))
            due = made is None or made.deliberate != revision.deliberate
            due |= made != revision and not 0 <= now_ms - made_ms < RENEW_TIMES_MS
            if pendant.pack is None or due or self._checked.get(pendant) != revision:
                pack, cpu_s = await asyncio.to_thread(self._make, pendant)
                self._rests_until[pendant] = time.monotonic() + cpu_s / CPU_SHARE
                self._checked[pendant] = revision
                if pendant.pack is None or due or pack.gist != pendant.pack.gist:
                    pendant.pack, self._made[pendant] = pack, (revision, now_ms)
            return pendant.pack

    async def speech(self, pendant: Pendant, clip_id: str) -> str:
        pack = await self.current(pendant)
        for clip in pack.clips:
            if clip.id == clip_id:
                return clip.speech
        raise BadInputError(
            "no_clip", "That answer is no longer in the pack. Fetch the pack again."
        )

    def _is_resting(self, pendant: Pendant) -> bool:
        """What was told or forgotten does not wait."""
        checked = self._checked.get(pendant)
        if checked is None or checked.deliberate != self._companion.revision.deliberate:
            return False
        return pendant.pack is not None and time.monotonic() < self._rests_until[pendant]

    def _make(self, pendant: Pendant) -> tuple[Pack, float]:
        started = time.thread_time()
        pack = self._companion.offline_pack(pendant.source.id, pendant.audience)
        return pack, time.thread_time() - started
