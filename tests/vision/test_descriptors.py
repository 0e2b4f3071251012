"""The real vectors, judged by the core's thresholds."""

import numpy as np
import pytest
from PIL import Image

from loci_core.teaching import rooms
from loci_core.text.embeddings import Embedding
from loci_core.things.recognition import Verdict, verdict
from loci_core.vision.view import Box, Detection
from loci_vision import descriptors
from tests.vision.support import photo

CUP = Box(0.28, 0.06, 0.69, 0.71)


def by_lamplight(image):
    return Image.fromarray((np.asarray(image) * [0.7, 0.55, 0.35]).astype(np.uint8))


def test_a_corrected_thing_is_known_again_and_another_is_spared(real_vision):
    def appearance(image, box):
        [vector] = descriptors.appearances(real_vision.embedder, image, [box])
        return Embedding.of("real", vector)

    def judged(image, box):
        return verdict(Detection("cup", 0.9, box, appearance(image, box)), True, rejected)

    coffee = photo("coffee.png")
    rejected = [appearance(coffee, CUP)]
    assert judged(by_lamplight(coffee).rotate(5), Box(0.25, 0.04, 0.7, 0.75)) is Verdict.DROP
    assert judged(photo("chelsea.png"), CUP) is Verdict.KEEP


def test_a_room_is_known_from_aside_and_by_lamplight_and_another_is_not(real_vision):
    def scene(image):
        return Embedding.of("real", descriptors.scene(real_vision.embedder, image))

    known = rooms.RoomViews("real", [1], [scene(photo("motorcycle_left.png"))])
    aside = photo("motorcycle_right.png").crop((100, 50, 741, 500))
    assert rooms.recognise(scene(by_lamplight(aside)), known).firm
    assert rooms.recognise(scene(photo("coffee.png")), known) is None


@pytest.mark.parametrize("size", [(1, 1), (2048, 1), (1, 2048), (640, 480)])
@pytest.mark.parametrize("colour", ["black", "white"])
def test_any_picture_and_any_box_give_unit_vectors(real_vision, size, colour):
    image, embedder = Image.new("RGB", size, colour), real_vision.embedder
    boxes = [(0, 0, 1, 1), (0.9999, 0.9999, 1, 1), (0.5, 0.5, 0.5, 0.5)]
    vectors = [descriptors.scene(embedder, image), *descriptors.appearances(embedder, image, boxes)]
    assert [np.linalg.norm(vector) for vector in vectors] == pytest.approx([1] * 4, abs=1e-4)
