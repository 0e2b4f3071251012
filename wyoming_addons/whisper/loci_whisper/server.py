"""The Wyoming events: `describe`, a stream of audio, and the household's names."""

import asyncio
import logging
import re
import time
from contextlib import closing
from typing import Any

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, async_write_event
from wyoming.info import AsrModel, AsrProgram, Attribution, Info

from . import __version__
from .common.errors import RequestError, first_line
from .common.server import events
from .prompt import Prompt
from .recogniser import Recogniser, Task
from .transcription import Transcription, Workers

NAMES_PROTOCOL = 1

# Work ahead only after this long without a chunk. Until then, more audio is already waiting.
_CAUGHT_UP_SECONDS = 0.002

_LOGGER = logging.getLogger(__name__)


class Service:
    """What the connections share."""

    def __init__(self, recogniser: Recogniser, model: str, language: str, log_text: bool) -> None:
        self.recogniser = recogniser
        self.workers = Workers(recogniser)
        self.language = language
        self.log_text = log_text
        self.prompt = Prompt()
        self.info = _info(model, recogniser.languages)

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(_Connection(self)) as connection:
            async for event in events(reader, writer):
                if answer := await connection.answer(event):
                    await async_write_event(answer, writer)


class _Connection:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._language = service.language
        self._transcription: Transcription | None = None
        self._refused_at: str | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def answer(self, event: Event) -> Event | None:
        try:
            return await self._take(event)
        except RequestError as error:
            refusal = Error(str(error), error.code)
        except Exception as error:
            _LOGGER.exception("A request failed")
            refusal = Error(
                f"Whisper failed ({first_line(error)}). Try again; if it goes on, see its log.",
                "whisper_failed",
            )
        if event.type != "loci-names":
            # One error answers the whole request, so the rest of its audio is ignored.
            self.close()
            self._refused_at = None if event.type == "audio-stop" else event.type
        return refusal.event()

    def close(self) -> None:
        if self._idle:
            self._idle.cancel()
        if self._transcription:
            self._transcription.abandon()
        self._transcription = None

    async def _take(self, event: Event) -> Event | None:
        service, data = self._service, event.data or {}
        match event.type:
            case "describe":
                return service.info
            case "ping":
                return Event("pong", data)
            case "loci-names":
                things, places = _names(data, "things"), _names(data, "places")
                service.prompt = service.recogniser.prompt_for(things, places)
                return Event("loci-names-set")
            case "transcribe":
                self.close()
                self._refused_at = None
                self._language = self._known_language(data.get("language"))
            case "audio-start":
                self.close()
                if self._refused_at == "audio-chunk":  # The client gave up on that stream.
                    self._refused_at = None
            case "audio-chunk" if not self._refused_at:
                self._add(event.payload or b"", data)
            case "audio-stop":
                return await self._finish()
        return None

    def _add(self, pcm: bytes, data: dict[str, Any]) -> None:
        if self._transcription is None:
            task = Task(self._language, self._service.prompt)
            self._transcription = Transcription(self._service.workers, task)
        self._transcription.add(
            pcm, data.get("rate", 0), data.get("width", 0), data.get("channels", 0)
        )
        if self._idle:
            self._idle.cancel()
        loop = asyncio.get_running_loop()
        self._idle = loop.call_later(_CAUGHT_UP_SECONDS, self._transcription.work_ahead)

    async def _finish(self) -> Event | None:
        started = time.perf_counter()
        language, self._language = self._language, self._service.language
        refused, self._refused_at = self._refused_at, None
        if refused:
            return None
        if self._idle:
            self._idle.cancel()
        text = await self._transcription.finish() if self._transcription else ""
        self.close()
        if self._service.log_text:
            _LOGGER.info("Heard %r, %.0f ms after", text, (time.perf_counter() - started) * 1000)
        return Transcript(text, language=language).event()

    def _known_language(self, asked: object) -> str:
        language = base_language(str(asked)) if asked else self._service.language
        if language not in self._service.recogniser.languages:
            raise RequestError(
                "bad_language",
                f"The model does not know the language {language[:20]!r}. Give a code such as en.",
            )
        return language


def base_language(tag: str) -> str:
    """Whisper knows `en`, not `en-GB`."""
    return re.split(r"[-_]", tag.strip().lower())[0]


def _names(data: dict[str, Any], key: str) -> list[str]:
    names = data.get(key, [])
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise RequestError("bad_names", f"{key} must be a list of texts. The earlier names stay.")
    return names


def _info(model: str, languages: list[str]) -> Event:
    credit = Attribution(name="OpenAI", url="https://github.com/openai/whisper")
    offered = AsrModel(
        name=model,
        description=model,
        attribution=credit,
        installed=True,
        version=None,
        languages=languages,
    )
    program = AsrProgram(
        name="LOCI Whisper",
        description="Whisper, tuned for short questions",
        attribution=credit,
        installed=True,
        version=__version__,
        models=[offered],
    )
    event = Info(asr=[program]).event()
    event.data["loci"] = {"names": NAMES_PROTOCOL}
    return event
