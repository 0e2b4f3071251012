"""Each pendant as an Assist satellite."""

import asyncio
import time
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from homeassistant.components import assist_pipeline
from homeassistant.components.assist_satellite import (
    AssistSatelliteAnnouncement,
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.intent import IntentResponseErrorCode
from homeassistant.util.hass_dict import HassKey

from ..assist.pipeline import ENGINE_TIMEOUT_S, WAV_OPTIONS, Stages
from ..assist.speakers import async_pendant_speaker
from ..const import CONF_PASS_TO_ASSIST, DOMAIN
from ..loci_core.assistant import Reply, look_requests
from ..loci_core.errors import StoreError, UnavailableError
from ..loci_core.language import Kind
from ..loci_core.pendants import Pendant
from ..loci_core.pendants.audio import SpeakerLock
from ..runtime import LociConfigEntry
from .announcements import Announcement

ANNOUNCEMENT_WAIT_S = 60
NOTICE_WAIT_S = 10
ENTITY_WAIT_S = 3


@dataclass(frozen=True, slots=True)
class Satellites:
    """The satellites that are ready, by pendant id."""

    ready: dict[str, PendantSatellite] = field(default_factory=dict)
    added: asyncio.Condition = field(default_factory=asyncio.Condition)


# Not in the runtime data, which would be an import cycle: a satellite uses that data.
DATA_SATELLITES: HassKey[Satellites] = HassKey(f"{DOMAIN}_satellites")


async def async_satellite_of(hass: HomeAssistant, pendant: Pendant) -> PendantSatellite:
    """Return a pendant's satellite, waiting briefly for one that was just added or renamed."""
    satellites, pendant_id = hass.data[DATA_SATELLITES], pendant.source.id
    if pendant_id not in satellites.ready and not _is_disabled(hass, pendant_id):
        with suppress(TimeoutError):
            async with asyncio.timeout(ENTITY_WAIT_S), satellites.added:
                await satellites.added.wait_for(lambda: pendant_id in satellites.ready)
    if (satellite := satellites.ready.get(pendant_id)) is not None:
        return satellite
    if _is_disabled(hass, pendant_id):
        raise UnavailableError("This pendant's Assist satellite entity is disabled. Enable it.")
    raise UnavailableError("This pendant's Assist satellite entity is not ready. Ask again soon.")


def _is_disabled(hass: HomeAssistant, pendant_id: str) -> bool:
    registry = er.async_get(hass)
    found = registry.async_get_entity_id(Platform.ASSIST_SATELLITE, DOMAIN, _unique_id(pendant_id))
    return found is not None and registry.entities[found].disabled


def _unique_id(pendant_id: str) -> str:
    return f"{pendant_id}_satellite"


class PendantSatellite(AssistSatelliteEntity):
    """Hears a wearer's questions, and holds announcements until they are not talking."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE
    _attr_tts_options = WAV_OPTIONS

    def __init__(self, entry: LociConfigEntry, subentry: ConfigSubentry) -> None:
        """Join the pendant's device."""
        self._entry = entry
        self._pendant_id = subentry.subentry_id
        self._attr_unique_id = _unique_id(subentry.subentry_id)
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, subentry.subentry_id)})
        self.announcement: Announcement | None = None
        self._notice: tuple[Announcement, float] | None = None
        self._speaker_lock = SpeakerLock()

    @property
    def pipeline_entity_id(self) -> str | None:
        """Return the pendant's pipeline selector, unless the user has disabled it."""
        entity_id = er.async_get(self.hass).async_get_entity_id(
            Platform.SELECT, DOMAIN, f"{self._pendant_id}-pipeline"
        )
        return entity_id if entity_id and self.hass.states.get(entity_id) else None

    async def async_added_to_hass(self) -> None:
        """Let the routes find this satellite."""
        satellites = self.hass.data[DATA_SATELLITES]
        async with satellites.added:
            satellites.ready[self._pendant_id] = self
            self.async_on_remove(partial(satellites.ready.__delitem__, self._pendant_id))
            satellites.added.notify_all()

    async def async_will_remove_from_hass(self) -> None:
        """End what is in progress."""
        self._speaker_lock.close()
        if self.announcement is not None:
            self.announcement.over.set()

    @callback
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        """A pendant has a button, and no wake word."""
        return AssistSatelliteConfiguration([], [], max_active_wake_words=0)

    async def async_set_configuration(self, config: AssistSatelliteConfiguration) -> None:
        """There is nothing to configure."""

    def on_pipeline_event(self, event: assist_pipeline.PipelineEvent) -> None:
        """Do nothing: `Stages` handles the pipeline's events itself."""

    async def async_announce(self, announcement: AssistSatelliteAnnouncement) -> None:
        """Wait until the pendant has fetched the announcement, and had time to play it."""
        self.announcement = waiting = Announcement(announcement.message, announcement)
        try:
            async with asyncio.timeout(ANNOUNCEMENT_WAIT_S):
                await waiting.over.wait()
        except TimeoutError as error:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="not_announced",
                translation_placeholders={"seconds": str(ANNOUNCEMENT_WAIT_S)},
            ) from error
        finally:
            self.announcement = None
        if self._speaker_lock.is_closed:
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="not_loaded")
        await self._speaker_lock.played()

    @callback
    def async_commands(self) -> list[dict[str, Any]]:
        """Return the commands for a frame's reply. One is repeated until it is fetched."""
        waiting = self.waiting()
        return [waiting.command()] if waiting and self._speaker_lock.is_free else []

    @callback
    def async_give_notice(self, text: str) -> None:
        """Queue a notice of LOCI's own. It is dropped unless the pendant fetches it soon."""
        self._notice = (Announcement(text), time.monotonic() + NOTICE_WAIT_S)

    def waiting(self, announcement_id: str | None = None) -> Announcement | None:
        """Return that announcement if it is still to be fetched, or with no id the next one."""
        notice, until = self._notice or (None, 0.0)
        due = notice is not None and not notice.over.is_set() and time.monotonic() < until
        each = filter(None, (self.announcement, notice if due else None))
        return next((one for one in each if announcement_id in (None, one.id)), None)

    @asynccontextmanager
    async def async_hold_speaker(self, *, wearer: bool) -> AsyncIterator[None]:
        """Hold the pendant's speaker."""
        try:
            async with self._speaker_lock.held(wearer=wearer):
                yield
        finally:
            if wearer and not (self._speaker_lock.is_held or self._speaker_lock.is_closed):
                self.tts_response_finished()

    def stages(self) -> Stages:
        """Return the pipeline that the user chose for this pendant."""
        pipeline = assist_pipeline.async_get_pipeline(self.hass, self._resolve_pipeline())
        device_id = self.registry_entry.device_id if self.registry_entry else None
        return Stages(self.hass, pipeline, device_id, self.entity_id)

    async def async_hear(self, stages: Stages, pcm: AsyncIterable[bytes]) -> str:
        """Transcribe as the audio arrives. If the upload fails, no words come of it."""
        self._set_state(AssistSatelliteState.LISTENING)
        queue: asyncio.Queue[bytes | None] = asyncio.Queue()

        async def queued() -> AsyncIterator[bytes]:
            while (piece := await queue.get()) is not None:
                yield piece

        words: asyncio.Task[str] | None = None
        try:
            async for piece in pcm:
                words = words or self.hass.async_create_background_task(
                    stages.async_transcribe(queued()), "LOCI question"
                )
                if words.done():
                    words.result()  # If the engine is down, say so without waiting for the rest.
                queue.put_nowait(piece)
            queue.put_nowait(None)
            self._set_state(AssistSatelliteState.PROCESSING)
            if words is None:
                return ""
            if not (await asyncio.wait([words], timeout=ENGINE_TIMEOUT_S))[0]:
                raise stages.stt_down()
            return words.result()
        finally:
            if words is not None and not words.cancel() and not words.cancelled():
                words.exception()

    async def async_reply(self, stages: Stages, pendant: Pendant, heard: str) -> Reply:
        """Answer from LOCI, or from Assist if this pendant may use it."""
        data, in_executor = self._entry.runtime_data, self.hass.async_add_executor_job
        companion, speaker = (
            data.companion,
            async_pendant_speaker(self.hass, data, pendant, stages.pipeline.language),
        )
        try:
            reply = await in_executor(companion.hear, heard, speaker)
            reply = await look_requests.finish(data.frames, reply, speaker)
        except StoreError as fault:  # Say it: an error tone would not tell what was stored.
            return companion.cautions_in(speaker.language).failure_reply(fault)
        subentry = self._entry.subentries.get(self._pendant_id)
        if reply.kind is not Kind.NOT_OURS or not (
            subentry and subentry.data.get(CONF_PASS_TO_ASSIST)
        ):
            return reply
        speech, error, self._conversation_id = await stages.async_converse(
            heard, self._conversation_id
        )
        # "I am not aware of any device called husband" is no answer for a wearer.
        if error == IntentResponseErrorCode.NO_INTENT_MATCH or (error and reply.understood):
            return reply
        await in_executor(companion.said_by_another, speaker, speech)
        return Reply(Kind.NOT_OURS, speech, awaits_answer=speech.endswith("?"))

    @callback
    def async_playing(
        self, pcm: AsyncIterable[bytes], *, awaits_answer: bool = False
    ) -> AsyncIterator[bytes]:
        """Pass sound on to the pendant."""
        self._set_state(AssistSatelliteState.RESPONDING)
        return self._speaker_lock.playing(pcm, awaits_answer=awaits_answer)
