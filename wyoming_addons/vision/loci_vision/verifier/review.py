"""Turns the detector's confidences into probabilities, asking the classifier in borderline cases.

The calibration is a logistic model. docs/design/certainty.md lists its training photos.
"""

import math
from dataclasses import replace

from PIL import Image

from ..detectors import Detector
from ..detectors.boxes import DETR_CUTOFFS, PERSON, Box, Cutoffs, Detection, widened
from ..detectors.labels import COCO
from .classifier import IMAGENET_CLASSES, Classifier

MAYBE_AT = 0.18
SURE_AT = 0.72

MOST_CLASSIFIED = 4
"""Boxes in one frame. Each costs about a fifth of what DETR does."""

# A box stops short of hair and fingers.
_PERSON_MARGIN = 0.1

# The share of the detector's own floor from which a candidate is worth weighing, or blanking.
_CANDIDATE_FLOOR = 0.3

# A weak second box of a label adds nothing to where that label was seen, and spoils a count.
_EXTRA_BOX_AT = 0.4
_JUST_BELOW_SURE = SURE_AT - 0.01

# The classifier's support for a box: what is usual, and the span that counts.
USUAL_SUPPORT = -4.0
LEAST_SUPPORT = -8.0
MOST_SUPPORT = 0.0

_INTERCEPT = -0.4
_PER_STRENGTH = 0.6
_PER_SUPPORT = 0.18

# In a box under this share of the frame, both models see a few dozen pixels.
_SMALL_AREA = 0.018
_PER_SMALLNESS = 0.4

# From close by, a door, a cupboard or a couch passes for one of these, with both models.
_MISTAKABLE = frozenset({"refrigerator", "oven", "microwave", "toilet", "bed"})
_MISTAKABLE_COST = 1.2

# DETR is often certain to four places, and no more often right for it.
_EPSILON = 0.001


class Verifier:
    sure_at = SURE_AT

    def __init__(self, detector: Detector, classifier: Classifier) -> None:
        self._detector = detector
        self._cutoffs = detector.cutoffs
        self._classifier = classifier

    def candidates(self, image: Image.Image) -> list[Detection]:
        """The detector's boxes, weak ones too: what `review` and `people` are given."""
        return self._detector.detect(image, self._cutoffs.floor * _CANDIDATE_FLOOR)

    def review(self, image: Image.Image, detections: list[Detection]) -> list[Detection]:
        """Those that are worth a `maybe`, best first, each with the chance that it is right."""
        probabilities = {each: self._without_classifier(each) for each in detections}
        for each in self._borderline(detections)[:MOST_CLASSIFIED]:
            support = self._classifier.support(image, each.box, each.label)
            probabilities[each] = calibrated(each, self._cutoffs, support)
        kept: list[Detection] = []
        for each in sorted(probabilities, key=lambda each: -probabilities[each]):
            is_extra = any(other.label == each.label for other in kept)
            if probabilities[each] >= (_EXTRA_BOX_AT if is_extra else MAYBE_AT):
                kept.append(replace(each, confidence=probabilities[each]))
        return kept

    def people(self, image: Image.Image, detections: list[Detection]) -> list[Box]:
        """Boxes to blank. A false one costs a patch of a picture, so none is reviewed."""
        return [widened(each.box, _PERSON_MARGIN) for each in detections if each.label == PERSON]

    def _without_classifier(self, detection: Detection) -> float:
        if detection.label == PERSON or detection.label not in COCO:
            return rescaled_confidence(detection, self._cutoffs)
        probability = calibrated(detection, self._cutoffs)
        # Nothing is `sure` that the classifier might have spoken against, had it been asked.
        in_doubt = (
            detection.label in IMAGENET_CLASSES and self._probability_range(detection)[0] < SURE_AT
        )
        return min(probability, _JUST_BELOW_SURE) if in_doubt else probability

    def _borderline(self, detections: list[Detection]) -> list[Detection]:
        """Those that the classifier could move past a cut-off: each label's best box first."""
        best_of_label: dict[str, Detection] = {}
        borderline = []
        for each in sorted(detections, key=lambda each: -calibrated(each, self._cutoffs)):
            best_of_label.setdefault(each.label, each)
            worst, best = self._probability_range(each)
            kept_at = MAYBE_AT if best_of_label[each.label] is each else _EXTRA_BOX_AT
            if each.label in IMAGENET_CLASSES and (
                worst < SURE_AT <= best or worst < kept_at <= best
            ):
                borderline.append(each)
        return sorted(borderline, key=lambda each: best_of_label[each.label] is not each)

    def _probability_range(self, detection: Detection) -> tuple[float, float]:
        return (
            calibrated(detection, self._cutoffs, LEAST_SUPPORT),
            calibrated(detection, self._cutoffs, MOST_SUPPORT),
        )


def calibrated(detection: Detection, cutoffs: Cutoffs, support: float = USUAL_SUPPORT) -> float:
    """For one of COCO's labels. Another detector's confidence is first put on DETR's scale."""
    strength = _rescaled(detection.confidence, cutoffs, DETR_CUTOFFS)
    left, top, right, bottom = detection.box
    smallness = math.log(_SMALL_AREA / min((right - left) * (bottom - top), _SMALL_AREA))
    return _probability_of(
        _INTERCEPT
        + _PER_STRENGTH * min(strength, _log_odds(1))
        + _PER_SUPPORT * max(support, LEAST_SUPPORT)
        - _PER_SMALLNESS * smallness
        - _MISTAKABLE_COST * (detection.label in _MISTAKABLE)
    )


def rescaled_confidence(detection: Detection, cutoffs: Cutoffs) -> float:
    """For a label that nothing was measured on: the detector's own cut-offs decide."""
    return _probability_of(_rescaled(detection.confidence, cutoffs, Cutoffs(MAYBE_AT, SURE_AT)))


def _rescaled(confidence: float, source: Cutoffs, target: Cutoffs) -> float:
    """The log-odds that lie among the target's cut-offs as this does among the source's."""
    low, high = _log_odds(source.floor), _log_odds(source.sure_at)
    share = (_log_odds(confidence) - low) / (high - low)
    return (1 - share) * _log_odds(target.floor) + share * _log_odds(target.sure_at)


def _log_odds(probability: float) -> float:
    return math.log((probability + _EPSILON) / (1 - probability + _EPSILON))


def _probability_of(log_odds: float) -> float:
    """The inverse of `_log_odds`, to the four places that a detection has."""
    eased = (1 + 2 * _EPSILON) / (1 + math.exp(-log_odds)) - _EPSILON
    return round(min(max(eased, 0.0), 1.0), 4)
