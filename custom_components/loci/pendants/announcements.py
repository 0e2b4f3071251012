"""An announcement that waits for its pendant to fetch it."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any

from homeassistant.components import ffmpeg, tts
from homeassistant.components.assist_satellite import AssistSatelliteAnnouncement
from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from ..assist.pipeline import LONGEST_SPEECH_S, Stages
from ..const import API_PATH
from ..loci_core.pendants import Voice

# The whole reply has to fit the firmware's buffer.
_TEXT_CHARACTERS = 200


@dataclass(slots=True)
class Announcement:
    """One announcement. `over` is set once the pendant has all its sound, or LOCI is unloaded."""

    text: str
    content: AssistSatelliteAnnouncement | None = None
    """None for a notice of LOCI's own, which is spoken only when it is fetched."""
    id: str = field(default_factory=ulid_now)
    over: asyncio.Event = field(default_factory=asyncio.Event)

    def command(self) -> dict[str, Any]:
        """Return what a frame's reply says of it."""
        return {
            "type": "announce",
            "id": self.id,
            "text": self.text[:_TEXT_CHARACTERS],
            "url": f"{API_PATH}/announcements/{self.id}",
            "chime": bool(self.content and self.content.preannounce_media_id),
        }

    def async_sound(
        self, hass: HomeAssistant, stages: Stages, voice: Voice
    ) -> AsyncIterator[bytes]:
        """Yield it as the pendant's PCM."""
        if self.content is None:
            return stages.async_speak(self.text, voice)
        return stages.async_play(self._async_wav(hass, self.content), voice)

    @staticmethod
    async def _async_wav(
        hass: HomeAssistant, content: AssistSatelliteAnnouncement
    ) -> AsyncIterator[bytes]:
        token = content.tts_token
        if token and (stream := tts.async_get_stream(hass, token)):
            async for data in stream.async_stream_result():
                yield data
            return
        process = await asyncio.create_subprocess_exec(
            *(ffmpeg.get_ffmpeg_manager(hass).binary, "-loglevel", "quiet"),
            *("-protocol_whitelist", "http,https,tcp,tls", "-i", content.media_id),
            *("-t", str(LONGEST_SPEECH_S), "-ac", "1", "-ar", "16000", "-f", "wav", "pipe:1"),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
        )
        assert process.stdout is not None
        try:
            while data := await process.stdout.read(32_000):
                yield data
        finally:
            if not process.stdout.at_eof():
                process.kill()
            await process.communicate()
