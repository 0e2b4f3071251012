"""The three stages of the user's Assist pipeline, run one at a time.

They are run apart so that LOCI can answer in between, a pause cannot end the question, and no
answer is written to the speech cache, where forgetting could not reach it.
"""

import asyncio
import inspect
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator
from dataclasses import dataclass
from typing import Any

from homeassistant.components import assist_pipeline, stt, tts
from homeassistant.components.assist_pipeline import (
    AudioSettings,
    Pipeline,
    PipelineEvent,
    PipelineEventType,
    PipelineStage,
)
from homeassistant.components.assist_pipeline.pipeline import PipelineInput, PipelineRun
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session

from ..loci_core.errors import UnavailableError
from ..loci_core.pendants import Voice
from ..loci_core.pendants.audio import to_pcm

ENGINE_TIMEOUT_S = 30
LONGEST_SPEECH_S = 300
WAV_OPTIONS = {"preferred_format": "wav"}

# Home Assistant 2026.12 wants this argument, and 2026.10 does not have it.
_SESSION_ARGUMENTS: dict[str, Any] = (
    {"context": None}
    if "context" in inspect.signature(chat_session.async_get_chat_session).parameters
    else {}
)


class EngineDownError(UnavailableError):
    """One of the pipeline's engines is missing, or did not answer."""

    def __init__(self, code: str, job: str, engine: str | None, pipeline: Pipeline) -> None:
        """Name the engine."""
        super().__init__(
            f"The {job} engine {engine} did not answer. Check that it is running."
            if engine
            else f"The Assist pipeline {pipeline.name!r} has no {job} engine. Choose one for it."
        )
        self.code = code


@dataclass(slots=True)
class Stages:
    """One satellite's use of one pipeline."""

    hass: HomeAssistant
    pipeline: Pipeline
    device_id: str | None
    satellite_id: str

    async def async_transcribe(self, pcm: AsyncIterable[bytes]) -> str:
        """Return the words, or nothing if there were none."""
        events: dict[PipelineEventType, dict[str, Any]] = {}

        def note(event: PipelineEvent) -> None:
            events[event.type] = event.data or {}

        try:
            await assist_pipeline.async_pipeline_from_audio_stream(
                self.hass,
                context=Context(),
                event_callback=note,
                stt_metadata=stt.SpeechMetadata(
                    language="",
                    format=stt.AudioFormats.WAV,
                    codec=stt.AudioCodecs.PCM,
                    bit_rate=stt.AudioBitRates.BITRATE_16,
                    sample_rate=stt.AudioSampleRates.SAMPLERATE_16000,
                    channel=stt.AudioChannels.CHANNEL_MONO,
                ),
                stt_stream=pcm,
                pipeline_id=self.pipeline.id,
                audio_settings=AudioSettings(is_vad_enabled=False),
                device_id=self.device_id,
                satellite_id=self.satellite_id,
                end_stage=PipelineStage.STT,
            )
        except HomeAssistantError as error:
            raise self.stt_down() from error
        text = events.get(PipelineEventType.STT_END, {}).get("stt_output", {}).get("text")
        if isinstance(text, str):
            return text.strip()
        if events.get(PipelineEventType.ERROR, {}).get("code") == "stt-no-text-recognized":
            return ""
        raise self.stt_down()

    async def async_converse(
        self, text: str, conversation_id: str | None
    ) -> tuple[str, str | None, str]:
        """Return the pipeline's agent's answer, its error code, and the conversation's id."""
        outputs: list[dict[str, Any]] = []

        def note(event: PipelineEvent) -> None:
            if event.type is PipelineEventType.INTENT_END and event.data:
                outputs.append(event.data["intent_output"])

        down = EngineDownError(
            "agent_down", "conversation", self.pipeline.conversation_engine, self.pipeline
        )
        stage = PipelineStage.INTENT
        try:
            with chat_session.async_get_chat_session(
                self.hass, conversation_id, **_SESSION_ARGUMENTS
            ) as session:
                run = PipelineRun(self.hass, Context(), self.pipeline, stage, stage, note)
                async with asyncio.timeout(ENGINE_TIMEOUT_S):
                    await PipelineInput(
                        run=run,
                        session=session,
                        intent_input=text,
                        device_id=self.device_id,
                        satellite_id=self.satellite_id,
                    ).execute(validate=True)
        except (HomeAssistantError, TimeoutError) as error:
            raise down from error
        if not outputs:
            raise down
        response = outputs[0]["response"]
        speech = response["speech"].get("plain", {}).get("speech", "")
        return speech, response["data"].get("code"), session.conversation_id

    async def async_speak(self, speech: str, voice: Voice) -> AsyncIterator[bytes]:
        """Yield the pendant's PCM as the engine makes it."""

        async def message() -> AsyncGenerator[str]:
            yield speech

        if not speech.strip():
            return
        pipeline = self.pipeline
        options = WAV_OPTIONS | ({"voice": pipeline.tts_voice} if pipeline.tts_voice else {})
        try:
            stream = tts.async_create_stream(
                self.hass, pipeline.tts_engine or "", pipeline.tts_language, options
            )
        except HomeAssistantError as error:
            raise self._tts_down() from error
        stream.async_set_message_stream(message())
        try:
            async for pcm in self.async_play(stream.async_stream_result(), voice):
                yield pcm
        finally:
            stream.delete()

    async def async_play(self, wav: AsyncIterable[bytes], voice: Voice) -> AsyncIterator[bytes]:
        """Yield an engine's WAV as the pendant's PCM, in the wearer's speed and volume."""
        pieces = to_pcm(wav, max_seconds=LONGEST_SPEECH_S, tempo=voice.tempo, gain=voice.gain)
        played = False
        while True:
            try:
                async with asyncio.timeout(ENGINE_TIMEOUT_S):
                    pcm = await anext(pieces, None)
            except Exception as error:  # An engine's own library may raise anything.
                raise self._tts_down() from error
            if pcm is None:
                break
            played = True
            yield pcm
        if not played:
            raise self._tts_down()

    def stt_down(self) -> EngineDownError:
        """Return the error for a speech-to-text engine that failed."""
        return EngineDownError(
            "stt_down", "speech-to-text", self.pipeline.stt_engine, self.pipeline
        )

    def _tts_down(self) -> EngineDownError:
        return EngineDownError(
            "tts_down", "text-to-speech", self.pipeline.tts_engine, self.pipeline
        )
