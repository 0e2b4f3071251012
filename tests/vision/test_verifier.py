import numpy as np
import pytest
from PIL import Image

from loci_vision import settings
from loci_vision.detectors.boxes import DETR_CUTOFFS, YOLO_CUTOFFS, Detection
from loci_vision.detectors.labels import COCO
from loci_vision.verifier import Verifier, classifier
from loci_vision.verifier.classifier import IMAGENET_CLASSES
from loci_vision.verifier.review import MAYBE_AT, MOST_CLASSIFIED, SURE_AT
from tests.vision.support import photo, shared

BLANK = Image.new("RGB", (64, 48))
LARGE, TINY, WHOLE = (0.2, 0.2, 0.6, 0.6), (0.5, 0.5, 0.53, 0.53), (0, 0, 1, 1)
AGREES, DISAGREES = -0.5, -8.0

# What timm's own resnet50 gives for the coffee photo at the same input size: its five best classes.
REFERENCE = {967: 13.002, 968: -1.389, 868: -3.117, 883: -4.96, 960: -5.229}


class Told:
    """A detector's cut-offs, and a classifier that always says the same."""

    def __init__(self, support, cutoffs=DETR_CUTOFFS):
        self.cutoffs = cutoffs
        self.asked = []
        self._support = support

    def support(self, image, box, label):
        self.asked.append(label)
        return self._support

    def review(self, *detections):
        return Verifier(self, self).review(BLANK, list(detections))

    def certainty(self, *detection):
        kept = self.review(Detection(*detection))
        return None if not kept else "sure" if kept[0].confidence >= SURE_AT else "maybe"


@pytest.mark.parametrize(
    ("label", "confidence", "box", "if_agreed", "if_not"),
    [
        ("cup", 0.97, LARGE, "sure", "maybe"),
        ("cup", 0.97, TINY, "maybe", "maybe"),
        ("cup", 0.3, LARGE, "maybe", None),
        ("cup", 0.3, TINY, None, None),
        ("refrigerator", 0.97, LARGE, "maybe", "maybe"),
        ("refrigerator", 0.998, LARGE, "sure", "maybe"),
        ("scissors", 0.995, LARGE, "sure", "sure"),
    ],
)
def test_certainty_follows_both_models_the_size_and_the_label(
    label, confidence, box, if_agreed, if_not
):
    assert Told(AGREES).certainty(label, confidence, box) == if_agreed
    assert Told(DISAGREES).certainty(label, confidence, box) == if_not


def test_yolo_is_judged_by_its_own_scale():
    assert Told(AGREES, YOLO_CUTOFFS).certainty("cup", 0.6, LARGE) == "sure"
    assert Told(AGREES).certainty("cup", 0.6, LARGE) == "maybe"


@pytest.mark.parametrize("label", ["keys", "person"])
@pytest.mark.parametrize("cutoffs", [DETR_CUTOFFS, YOLO_CUTOFFS])
def test_a_label_that_cannot_be_judged_keeps_the_detectors_cut_offs(label, cutoffs):
    told = Told(DISAGREES, cutoffs)
    steps = (cutoffs.floor - 0.01, cutoffs.floor, cutoffs.sure_at - 0.01, cutoffs.sure_at, 1.0)
    certainties = [told.certainty(label, confidence, TINY) for confidence in steps]
    assert certainties == [None, "maybe", "maybe", "sure", "sure"]
    assert told.asked == []


def test_a_crowded_frame_costs_no_more_and_what_went_unchecked_is_not_sure():
    chairs = [Detection("chair", 0.99, (n / 10, 0, n / 10 + 0.09, 1)) for n in range(9)]
    told = Told(AGREES)
    kept = told.review(*chairs, Detection("cup", 0.96, LARGE))
    assert sorted(told.asked) == ["chair"] * (MOST_CLASSIFIED - 1) + ["cup"]
    sure = [each.confidence >= SURE_AT for each in kept]
    assert sure == [True] * MOST_CLASSIFIED + [False] * (10 - MOST_CLASSIFIED)


def test_a_weak_box_counts_only_if_it_is_the_best_of_its_label():
    weak, strong = Detection("cup", 0.4, LARGE), Detection("cup", 0.99, WHOLE)
    assert Told(AGREES).review(weak)[0].confidence >= MAYBE_AT
    assert [each.box for each in Told(AGREES).review(weak, strong)] == [WHOLE]


def test_a_doubtful_person_is_blanked_with_room_to_spare():
    told = Told(AGREES)
    found = [Detection("cup", 0.99, LARGE), Detection("person", 0.25, (0.0, 0.2, 0.5, 0.7))]
    assert Verifier(told, told).people(BLANK, found) == [pytest.approx((0, 0.15, 0.55, 0.75))]


def test_kinds_are_cocos_labels_and_imagenets_classes():
    assert set(IMAGENET_CLASSES) < set(COCO)
    assert all(kinds and set(kinds) < set(range(1000)) for kinds in IMAGENET_CLASSES.values())


@pytest.fixture(scope="module")
def real_classifier():
    return classifier.load(settings.parse([]).models_dir, 1)


def test_the_float_graph_gives_what_timm_does_and_int8_stays_close(real_classifier):
    exact = classifier.load(settings.parse([]).models_dir, 1, int8=False)
    logits = exact.logits(photo("coffee.png"))
    assert {index: logits[index] for index in np.argsort(-logits)[:5]} == pytest.approx(
        REFERENCE, abs=0.002
    )
    int8 = real_classifier.logits(photo("coffee.png"))
    assert int8.argmax() == logits.argmax()
    assert np.corrcoef(logits, int8)[0, 1] > 0.9


@pytest.mark.parametrize(
    ("name", "label"),
    [("coffee.png", "cup"), ("chelsea.png", "cat"), ("motorcycle_left.png", "motorcycle")],
)
def test_the_classifier_supports_the_true_label(real_classifier, name, label):
    image = photo(name)
    true = real_classifier.support(image, WHOLE, label)
    for other in ("refrigerator", "couch", "tv"):
        assert true > real_classifier.support(image, WHOLE, other) + 2


def test_a_real_face_is_inside_a_box_to_blank(real_vision):
    image, verifier = photo("astronaut.png"), real_vision.verifier
    assert any(
        left < 0.3 and top < 0.05 and right > 0.6 and bottom > 0.4
        for left, top, right, bottom in verifier.people(image, verifier.candidates(image))
    )


def test_a_partition_that_detr_is_sure_of_is_no_sure_refrigerator(real_vision):
    image = Image.open(shared("home") / "images" / "2007_000364.jpg")
    found = real_vision.verifier.candidates(image)

    def best(detections):
        return max(each.confidence for each in detections if each.label == "refrigerator")

    assert best(found) >= DETR_CUTOFFS.sure_at
    assert best(real_vision.verifier.review(image, found)) < SURE_AT
