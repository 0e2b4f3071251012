"""Any request is answered or refused as the sender's fault, by the real models, under a cap."""

import asyncio
import base64
import json
import os
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from loci_vision import limits, pipeline
from loci_vision.common import wire
from loci_vision.common.errors import RequestError
from loci_vision.request import STAGES, Request, parse_request
from tests.caps import capped
from tests.fuzzing import changed, mutated, seeded
from tests.vision.support import encode, photo

COFFEE = photo("coffee.png")
DATA = {
    "max_pixels": 10**6,
    "stages": ["detect", "search"],
    "picture": True,
    "boxes": [[0.1, 0.1, 0.9, 0.9]],
    "sought": [{"id": 1, "lengths": [10]}],
}
HEADER = {"type": "look", "data": DATA, "data_length": 2, "payload_length": 100}


async def asked(sent):
    reader = asyncio.StreamReader()
    reader.feed_data(sent + b"\n{}")
    reader.feed_eof()
    return parse_request(await wire.EventReader(reader, limits.JSON_BYTES).header())


@seeded(200)
@given(changed(HEADER).map(json.dumps).map(str.encode) | mutated(json.dumps(HEADER).encode()))
@example(json.dumps(HEADER).encode())
def test_any_header_is_a_request_or_a_refusal_that_can_be_sent(sent):
    try:
        request = asyncio.run(asked(sent))
    except (RequestError, wire.FramingError) as error:
        refusal = str(error).encode()
    except asyncio.IncompleteReadError:
        return
    else:
        assert len(request.split(bytes(100))[1]) == len(request.sought)
        return
    assert 0 < len(refusal) < 500


@pytest.fixture(scope="module")
def signature(real_vision):
    request = Request(boxes=((0.1, 0.1, 0.9, 0.9),))
    return base64.b64decode(pipeline.learn(real_vision, encode(COFFEE), request).signature)


@pytest.mark.parametrize("size", [(1, 1), (65_535, 2), (2, 65_535), (7, 3000)], ids=str)
def test_an_image_of_any_shape_is_looked_at(real_vision, signature, size):
    payload = encode(COFFEE.resize(size), "PNG") + signature
    request = Request(stages=frozenset(STAGES), picture=True, sought=((1, (len(signature),)),))
    with capped(os.getpid(), 1200, 120):
        view = real_vision.look(payload, request)
        assert (view.width, view.height) == size
        assert pipeline.learn(real_vision, payload, request).problem


EDGES = st.sampled_from([(0, 1), (0, 1e-9), (1 - 1e-9, 1), (0.5, 0.501)])


@seeded(6)
@given(EDGES, EDGES, st.data())
def test_any_box_and_signature_are_used_or_refused(real_vision, signature, across, down, data):
    sent = data.draw(st.just(signature) | mutated(signature, 30).filter(len))
    box = (across[0], down[0], across[1], down[1])
    request = Request(stages=frozenset({"search"}), boxes=(box,), sought=((1, (len(sent),)),))
    with suppress(RequestError):
        assert real_vision.look(encode(COFFEE) + sent, request).width == COFFEE.width
    with suppress(RequestError):
        learned = pipeline.learn(real_vision, encode(COFFEE) + sent, request)
        assert learned.problem or learned.signature
