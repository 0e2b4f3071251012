"""The Wyoming server: `describe` at once; `look` and `learn` one at a time, off the event loop.

`embed` has a thread of its own, so a sentence never waits for an image.
"""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass
from functools import partial
from typing import TYPE_CHECKING

from wyoming.error import Error
from wyoming.event import Event, async_write_event
from wyoming.info import Info

from . import __version__, limits
from .common import server, wire
from .common.errors import RequestError, StartupError, first_line
from .request import Request, parse_request
from .sentences import Sentences, texts_of

if TYPE_CHECKING:
    from .pipeline import Vision

PROTOCOL = 1

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Models:
    vision: "Vision | None"
    sentences: Sentences | None
    looking: ThreadPoolExecutor
    embedding: ThreadPoolExecutor


@asynccontextmanager
async def listening(
    vision: "Vision | None", host: str, port: int, sentences: Sentences | None = None
) -> AsyncIterator[int]:
    """Serve for the length of the block, and give the port."""
    workers = ThreadPoolExecutor(1, "look"), ThreadPoolExecutor(1, "embed")
    models = _Models(vision, sentences, *workers)

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await _Connection(models, reader, writer).serve()

    try:
        async with server.listening(serve, host, port, limits.JSON_BYTES) as bound:
            yield bound
    finally:
        for worker in workers:
            await asyncio.to_thread(worker.shutdown, cancel_futures=True)


class _Connection:
    """One client. It keeps reading during a request, so that it notices a disconnect."""

    def __init__(
        self, models: _Models, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._models = models
        self._reader = wire.EventReader(reader, limits.JSON_BYTES, limits.EVENT_SECONDS)
        self._writer = writer
        self._look: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        try:
            with suppress(OSError):
                try:
                    while True:
                        await self._handle(await self._reader.header())
                except wire.FramingError as error:
                    await self._wait_for_previous()
                    await self._send(server.refusal(error))
                    self._writer.write_eof()
                    await self._reader.skip(math.inf)
        finally:
            if self._look:
                self._look.cancel()  # Takes it out of the worker's queue, if it has not started.

    async def _handle(self, header: wire.Header) -> None:
        if header.type == "describe":
            await self._reader.skip(header.payload_length)
            await self._send(_info(self._models))
            return
        try:
            answer = self._handler_for(header)
        except RequestError as error:
            await self._refuse(error)
            await self._reader.skip(header.payload_length)
            return
        await self._wait_for_previous()
        payload = await self._reader.read(header.payload_length)
        self._look = asyncio.create_task(self._answer(answer, payload))

    def _handler_for(self, header: wire.Header) -> Callable[[bytes], Awaitable[Event]]:
        """Validate the header, and return the function that answers its payload."""
        vision, sentences = self._models.vision, self._models.sentences
        if header.type == "embed":
            if sentences is None:
                raise RequestError(
                    "no_sentences",
                    "Vision has no sentence model. See its log, and start it again without "
                    "--detector-only.",
                )
            if header.payload_length > limits.TEXTS_BYTES:
                raise RequestError(
                    "too_large",
                    f"The texts are over the limit of {limits.TEXTS_BYTES // limits.MIB} MiB. "
                    "Send fewer.",
                )
            return partial(_embed, sentences, self._models.embedding)
        request = parse_request(header)
        if vision is None:
            raise RequestError(
                "no_images", "This service takes no images. Start it without --sentences-only."
            )
        return lambda payload: asyncio.get_running_loop().run_in_executor(
            self._models.looking, _look, vision, header.type, payload, request
        )

    async def _answer(self, answer: Callable[[bytes], Awaitable[Event]], payload: bytes) -> None:
        await self._send(await answer(payload))

    async def _wait_for_previous(self) -> None:
        """Keeps replies in the order of their requests, and one image in memory for each client."""
        if self._look:
            await self._look

    async def _refuse(self, error: RequestError) -> None:
        await self._wait_for_previous()
        await self._send(Error(str(error), error.code).event())

    async def _send(self, event: Event) -> None:
        with suppress(OSError):  # The reading side ends the connection.
            await async_write_event(event, self._writer)


async def _embed(sentences: Sentences, worker: ThreadPoolExecutor, payload: bytes) -> Event:
    loop = asyncio.get_running_loop()
    try:
        # One text at a time, so that a query need not wait for another client's whole batch.
        vectors = [
            await loop.run_in_executor(worker, sentences.embed, text) for text in texts_of(payload)
        ]
    except RequestError as error:
        return Error(str(error), error.code).event()
    except StartupError as error:
        _LOGGER.warning("%s", error)
        return Error(str(error), "no_sentences").event()
    except Exception as error:
        _LOGGER.exception("Embedding failed")
        return Error(
            f"Vision failed on these texts ({first_line(error)}). See the vision service's log.",
            "vision_failed",
        ).event()
    data = {"model": sentences.name, "count": len(vectors)}
    return Event("vectors", data, b"".join(each.astype("<f4").tobytes() for each in vectors))


def _look(vision: "Vision", kind: str, payload: bytes, request: Request) -> Event:
    from . import pipeline  # Imports OpenCV, which would slow the start of --sentences-only.

    try:
        result = (
            pipeline.learn(vision, payload, request)
            if kind == "learn"
            else vision.look(payload, request)
        )
        data = asdict(result)
        picture = data.pop("picture")
        return Event("lesson" if kind == "learn" else "view", data, picture)
    except RequestError as error:
        return Error(str(error), error.code).event()
    except Exception as error:
        _LOGGER.exception("A look failed")
        return Error(
            f"Vision failed on this image ({first_line(error)}). "
            "Try again; if it goes on, see the vision service's log.",
            "vision_failed",
        ).event()


def _info(models: _Models) -> Event:
    event = Info().event()
    if models.sentences:
        event.data["sentences"] = {"protocol": PROTOCOL, "model": models.sentences.name}
    if (vision := models.vision) is None:
        return event
    event.data["vision"] = {
        "protocol": PROTOCOL,
        "version": __version__,
        "engine": vision.engine,
        "model": vision.detector.name,
        "labels": list(vision.detector.labels),
        "embedding_model": vision.embedding_model,
        "reads": vision.reader is not None,
    }
    return event
