"""Serves connections with wyoming-piper's own handler.

Upstream's `main` is not used: it offers every published voice, and downloads one in the middle of
a request. The handler's private names are used here, so its version is pinned.
"""

import asyncio
import re
import textwrap
from argparse import Namespace
from dataclasses import replace
from functools import partial

from piper import PiperVoice
from wyoming.error import Error
from wyoming.event import Event
from wyoming.info import Attribution, Info, TtsProgram, TtsVoice, TtsVoiceSpeaker
from wyoming.tts import Synthesize
from wyoming_piper import __version__, handler  # type: ignore[import-untyped]

from .common import process, server

MOST_CHARACTERS = 20_000

# Long sentences are split, as no audio is sent until a whole sentence is synthesised.
_SENTENCE_CHARACTERS = 300
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_CREDIT = Attribution(name="Open Home Foundation", url="https://github.com/OHF-Voice/piper1-gpl")


class _Connection(handler.PiperEventHandler):  # type: ignore[misc]
    """Validates each event first. On a bad one, upstream would disconnect with a traceback."""

    _characters = 0

    async def take(self, event: Event) -> None:
        if problem := self._problem_with(event):
            self.is_streaming = False
            await self.write_event(Error(problem, "bad_request").event())
            return
        if isinstance(text := event.data.get("text"), str):
            event.data["text"] = _CONTROLS.sub(" ", text)
        await self.handle_event(event)

    def _problem_with(self, event: Event) -> str | None:
        kind, text, voice = event.type, event.data.get("text"), event.data.setdefault("voice", {})
        if not (isinstance(voice, dict) and all(isinstance(v, str | None) for v in voice.values())):
            return "voice must be an object of texts, such as its name."
        if kind in ("synthesize-chunk", "synthesize-stop") and not self.is_streaming:
            return f"{kind} must follow synthesize-start."
        if kind == "synthesize-start":
            self._characters = 0
        elif kind in ("synthesize", "synthesize-chunk"):
            if not isinstance(text, str):
                return "text must be a text."
            self._characters = len(text) + (self._characters if kind == "synthesize-chunk" else 0)
            if self._characters > MOST_CHARACTERS:
                return f"The text is over the limit of {MOST_CHARACTERS:,} characters."
        return None

    async def _handle_synthesize(
        self, synthesize: Synthesize, send_start: bool = True, send_stop: bool = True, **rest: bool
    ) -> bool:
        if synthesize.voice:  # Whichever voice is asked for, use the one that is loaded.
            synthesize = replace(synthesize, voice=replace(synthesize.voice, name=None))
        pieces = textwrap.wrap(synthesize.text, _SENTENCE_CHARACTERS) or [""]
        for number, piece in enumerate(pieces, 1):
            first, last = send_start and number == 1, send_stop and number == len(pieces)
            await super()._handle_synthesize(replace(synthesize, text=piece), first, last, **rest)
        return True


def server_for(name: str, voice: PiperVoice) -> process.Server:
    handler._VOICE, handler._VOICE_NAME = voice, name
    info = _info(name, voice)
    settings = Namespace(
        backend="piper",
        voice=name,
        speaker=None,
        no_streaming=False,
        auto_punctuation=".?!。？！．؟",  # noqa: RUF001
        samples_per_chunk=1024,
        sentence_silence=None,
        length_scale=None,
        noise_scale=None,
        noise_w_scale=None,
    )

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # Synthesis blocks the loop, so what is still buffered would wait for the next sentence.
        writer.transport.set_write_buffer_limits(0)
        connection = _Connection(lambda: info, settings, {}, reader, writer)
        async for event in server.events(reader, writer):
            await connection.take(event)

    return partial(server.listening, serve)


def _info(name: str, voice: PiperVoice) -> Info:
    locale = name.partition("-")[0]
    offered = TtsVoice(
        name=name,
        description=name,
        attribution=_CREDIT,
        installed=True,
        version=None,
        languages=[locale if locale[2:3] == "_" else voice.config.espeak_voice],
        speakers=[TtsVoiceSpeaker(speaker) for speaker in voice.config.speaker_id_map] or None,
    )
    program = TtsProgram(
        name="LOCI Piper",
        description="wyoming-piper, kept warm",
        attribution=_CREDIT,
        installed=True,
        version=__version__,
        voices=[offered],
        supports_synthesize_streaming=True,
    )
    return Info(tts=[program])
