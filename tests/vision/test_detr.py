import numpy as np
import pytest
from PIL import Image

from loci_vision import settings
from loci_vision.detectors import boxes, detr
from loci_vision.detectors.labels import COCO
from loci_vision.request import Request
from tests.vision.support import assert_same_things, encode, photo

# What transformers' DetrForObjectDetection gives for the coffee photo at the same input size.
REFERENCE = [
    boxes.Detection("cup", 0.9960, (0.2809, 0.0564, 0.6913, 0.7131)),
    boxes.Detection("spoon", 0.9927, (0.5439, 0.1663, 0.7108, 0.8203)),
    boxes.Detection("dining table", 0.9906, (0.0, 0.0041, 0.9997, 0.9927)),
]


def test_the_float_graph_gives_what_transformers_does():
    defaults = settings.parse([])
    detector = detr.load(defaults.model, defaults.models_dir, defaults.threads, int8=False)
    found = detector.detect(photo("coffee.png"))
    assert_same_things(found, REFERENCE, box_within=0.001, confidence_within=0.001)


def test_int8_stays_close_to_it(real_vision):
    found = real_vision.detector.detect(photo("coffee.png"))
    assert_same_things(found, REFERENCE, box_within=0.02, confidence_within=0.02)


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("coffee.png", "cup"),
        ("chelsea.png", "cat"),
        ("astronaut.png", "person"),
        ("motorcycle_left.png", "motorcycle"),
    ],
)
def test_the_subject_of_a_photo_is_a_strong_detection(real_vision, name, label):
    view = real_vision.look(encode(photo(name)), Request())
    assert view.detections[0].label == label
    assert view.detections[0].confidence >= view.sure_at


def test_labels_are_cocos_eighty(real_vision):
    assert real_vision.detector.labels == COCO


@pytest.mark.parametrize("colour", ["black", "grey", "white"])
def test_a_blank_frame_holds_nothing(real_vision, colour):
    assert real_vision.detector.detect(Image.new("RGB", (640, 480), colour)) == []


@pytest.mark.parametrize(("across", "down"), [(2, 1), (1, 2), (3, 1), (1, 3)])
def test_each_cup_of_a_wide_or_tall_picture_is_found_once(real_vision, across, down):
    tiled = Image.fromarray(np.tile(np.asarray(photo("coffee.png")), (down, across, 1)))
    found = [each.box for each in real_vision.detector.detect(tiled) if each.label == "cup"]
    cells = [
        (int((box[0] + box[2]) / 2 * across), int((box[1] + box[3]) / 2 * down)) for box in found
    ]
    assert sorted(cells) == [(x, y) for x in range(across) for y in range(down)]


@pytest.mark.parametrize("size", [(480, 640), (4000, 500), (300, 3000), (16, 16)])
def test_nothing_is_squashed(size):
    _, _, height, width = detr.preprocess(Image.new("RGB", size)).shape
    assert width / height == pytest.approx(size[0] / size[1], rel=0.01)
    assert width * height <= detr.PIXELS * 1.01


@pytest.mark.parametrize("size", [(1, 1), (20_000, 1), (1, 20_000), (33, 9000)])
def test_any_shape_can_be_looked_at(real_vision, size):
    view = real_vision.look(encode(Image.new("RGB", size, "grey")), Request())
    assert (view.width, view.height, view.detections) == (*size, [])


def test_a_lower_floor_adds_weak_boxes_and_changes_no_other(real_vision):
    image, detector = photo("motorcycle_left.png"), real_vision.detector
    usual, more = detector.detect(image), detector.detect(image, 0.2)
    assert more[: len(usual)] == usual
    assert 0.2 <= more[-1].confidence < detector.cutoffs.floor
