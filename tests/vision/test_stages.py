import io

import numpy as np
import pytest
from PIL import Image

from loci_vision import pipeline
from loci_vision.common.errors import RequestError
from loci_vision.common.wire import Header
from loci_vision.images import thumbnails
from loci_vision.pipeline import Vision
from loci_vision.request import Request, parse_request
from tests.vision.support import encode, photo

COFFEE = encode(photo("coffee.png"))


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ({"stages": ["smell"]}, "stages"),
        ({"stages": "detect"}, "stages"),
        ({"stages": [["detect"]]}, "stages"),
        ({"stages": ["scene"], "picture": True}, "picture"),
        ({"boxes": [[0, 0, 1]]}, "boxes"),
        ({"boxes": [[0.5, 0, 0.5, 1]]}, "boxes"),
        ({"boxes": [[0, 0, float("nan"), 1]]}, "boxes"),
        ({"sought": [{"id": 1, "lengths": []}]}, "sought"),
        ({"sought": [{"id": 1, "lengths": [-5]}]}, "sought"),
        ({"sought": [{"id": 1, "lengths": [101]}]}, "sought must fit"),
    ],
)
def test_a_bad_field_is_named(data, named):
    with pytest.raises(RequestError, match=f"^{named}"):
        parse_request(Header("look", data, 100))


def test_signatures_follow_the_image():
    sought = [{"id": 7, "lengths": [1, 2]}, {"id": 3, "lengths": [3]}]
    request = parse_request(Header("look", {"sought": sought}, 11))
    assert request.split(b"imageabbccc") == (b"image", {7: [b"a", b"bb"], 3: [b"ccc"]})


@pytest.mark.parametrize("stage", ["detect", "scene", "tags", "glance", "read"])
def test_only_the_stage_asked_for_runs(real_vision, stage):
    view = real_vision.look(COFFEE, Request(stages=frozenset({stage})))
    assert [*view.cpu_ms] == [stage]
    assert (bool(view.detections), bool(view.scene)) == (stage == "detect", stage == "scene")
    assert view.picture is None


def test_a_signature_that_is_not_visions_own_is_refused(real_vision):
    request = Request(stages=frozenset({"search"}), sought=((1, (4,)),))
    with pytest.raises(RequestError, match="Learn that picture again"):
        real_vision.look(COFFEE + b"junk", request)


def test_a_person_has_no_appearance_and_is_blanked(real_vision):
    view = real_vision.look(encode(photo("astronaut.png")), Request(picture=True))
    by_label = {d.label: a for d, a in zip(view.detections, view.appearances, strict=True)}
    assert by_label["person"] is None
    assert np.asarray(Image.open(io.BytesIO(view.picture)))[70:170, 180:270].std() < 2


def test_a_picture_keeps_none_of_the_files_metadata():
    image = photo("coffee.png")
    image.info |= {"comment": b"private", "exif": b"Exif\0\0private"}
    assert b"private" not in thumbnails.blanked(image, [], 640)


def test_with_only_a_detector_nothing_can_be_learned(real_vision):
    with pytest.raises(RequestError, match="--detector-only"):
        pipeline.learn(Vision("onnx", real_vision.detector), COFFEE, Request())
