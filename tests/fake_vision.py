"""A stand-in for the vision service that can be made to misbehave."""

import asyncio
import base64
import io
import json
import re

import numpy as np
from PIL import Image
from wyoming.event import Event, async_read_event, async_write_event

from tests.fake_server import FakeServer

CUP = {"label": "cup", "confidence": 0.99, "box": [0.30, 0.50, 0.40, 0.62]}
BOWL = {"label": "bowl", "confidence": 0.99, "box": [0.48, 0.52, 0.62, 0.63]}
TABLE = {"label": "dining table", "confidence": 0.99, "box": [0.1, 0.5, 0.9, 0.9]}


def image(size=(64, 48), kind="JPEG", spread=40, **options):
    buffer = io.BytesIO()
    Image.effect_noise(size, spread).convert("RGB").save(buffer, kind, **options)
    return buffer.getvalue()


def vector(*parts):
    """A look as vision sends it. Each name is a direction, and unrelated to any other name's."""
    total = sum(np.random.default_rng(list(name.encode())).standard_normal(384) for name in parts)
    return base64.b64encode((total / np.linalg.norm(total)).astype("<f2").tobytes()).decode()


def meaning(text):
    """A sentence's vector. Each word is a direction, so texts that share words agree."""
    words = re.findall(r"\w+", text.lower()) or [" "]
    total = sum(np.random.default_rng(list(word.encode())).standard_normal(384) for word in words)
    return (total / np.linalg.norm(total)).astype("<f4").tobytes()


class FakeVision(FakeServer):
    def __init__(self):
        super().__init__()
        self.detections = [CUP, BOWL, TABLE]
        self.labels = ["cup", "bowl", "dining table", "remote", "person"]
        self.taken_at = None
        self.embedding_model = ""
        self.reads = False
        self.sentence_model = ""  # Name one, and it answers `embed`.
        self.sentences = []
        self.extra = {}  # Further fields of each view.
        self.matches = []
        self.lesson = {"box": [0.4, 0.4, 0.6, 0.6], "same_as": [], "may_be": [1]}
        self.images = []
        self.asks = []
        self.delay_s = 0
        self.replies = {}  # By request type: an Event, or raw bytes.
        self.may_look = asyncio.Event()
        self.may_look.set()
        self.may_embed = asyncio.Event()
        self.may_embed.set()

    async def serve(self, reader, writer):
        if request := await async_read_event(reader):
            reply = self.replies.get(request.type) or await self._answer(request)
            if isinstance(reply, bytes):
                writer.write(reply)
            else:
                await async_write_event(reply, writer)

    async def _answer(self, request):
        if request.type == "describe":
            vision = {"protocol": 1, "engine": "fake", "model": "fake", "labels": self.labels}
            vision |= {"embedding_model": self.embedding_model, "reads": self.reads}
            sentences = {"sentences": {"protocol": 1, "model": self.sentence_model}}
            return Event("info", {"vision": vision} | (sentences if self.sentence_model else {}))
        if request.type == "embed":
            return await self._embed(json.loads(request.payload))
        self.images.append(request.payload)
        self.asks.append({"type": request.type, **request.data})
        await self.may_look.wait()
        await asyncio.sleep(self.delay_s)
        model = {"embedding_model": self.embedding_model}
        if request.type == "learn":
            signature = base64.b64encode(self.embedding_model.encode()).decode()
            return Event("lesson", {**model, "signature": signature, **self.lesson}, image())
        stages, sought = request.data["stages"], {each["id"] for each in request.data["sought"]}
        view = {
            **model,
            "detections": self.detections if "detect" in stages else [],
            "matches": [m for m in self.matches if "search" in stages and m["id"] in sought],
            "sure_at": 0.9,
            "writing": [],
            "taken_at": self.taken_at,
        }
        return Event("view", view | self.extra, image() if request.data["picture"] else None)

    async def _embed(self, texts):
        if not self.sentence_model:
            return Event("error", {"code": "no_sentences", "text": "It has no sentence model."})
        self.sentences += texts
        await self.may_embed.wait()
        data = {"model": self.sentence_model, "count": len(texts)}
        return Event("vectors", data, b"".join(map(meaning, texts)))


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
