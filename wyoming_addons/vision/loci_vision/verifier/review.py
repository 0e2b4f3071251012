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
"""The most boxes classified in one frame. Each takes about a fifth of DETR's time."""

# A person's box often leaves out hair and fingers.
_PERSON_MARGIN = 0.1

# Candidates are taken down to this fraction of the detector's usual lowest confidence.
_CANDIDATE_FLOOR = 0.3

# A label's further boxes need this probability: a weak one says nothing new, and spoils counts.
_EXTRA_BOX_AT = 0.4
_JUST_BELOW_SURE = SURE_AT - 0.01

# The classifier's support for a box: its typical value, and the range that has any effect.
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

# Limits the log-odds, as DETR is right no more often at 0.9999 than at 0.999.
_EPSILON = 0.001


class Verifier:
    sure_at = SURE_AT

    def __init__(self, detector: Detector, classifier: Classifier) -> None:
        self._detector = detector
        self._cutoffs = detector.cutoffs
        self._classifier = classifier

    def candidates(self, image: Image.Image) -> list[Detection]:
        """Return the detector's boxes, including weak ones, for `review` and `people`."""
        return self._detector.detect(image, self._cutoffs.floor * _CANDIDATE_FLOOR)

    def review(self, image: Image.Image, detections: list[Detection]) -> list[Detection]:
        """Return the detections that reach `MAYBE_AT`, best first, with calibrated confidences."""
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
        """Return the boxes to blank.

        They are not verified, as blanking too much does little harm.
        """
        return [widened(each.box, _PERSON_MARGIN) for each in detections if each.label == PERSON]

    def _without_classifier(self, detection: Detection) -> float:
        if detection.label == PERSON or detection.label not in COCO:
            return rescaled_confidence(detection, self._cutoffs)
        probability = calibrated(detection, self._cutoffs)
        # Until the classifier has checked it, a box that it could demote must not be `sure`.
        in_doubt = (
            detection.label in IMAGENET_CLASSES and self._probability_range(detection)[0] < SURE_AT
        )
        return min(probability, _JUST_BELOW_SURE) if in_doubt else probability

    def _borderline(self, detections: list[Detection]) -> list[Detection]:
        """Return what the classifier could move past a cut-off, each label's best box first."""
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
    """The probability that a detection with a COCO label is right.

    Another detector's confidence is first mapped to DETR's scale.
    """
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
    """For a label without calibration data: map the detector's own cut-offs to ours."""
    return _probability_of(_rescaled(detection.confidence, cutoffs, Cutoffs(MAYBE_AT, SURE_AT)))


def _rescaled(confidence: float, source: Cutoffs, target: Cutoffs) -> float:
    """Map a confidence linearly, in log-odds, from the source's cut-offs to the target's."""
    low, high = _log_odds(source.floor), _log_odds(source.sure_at)
    share = (_log_odds(confidence) - low) / (high - low)
    return (1 - share) * _log_odds(target.floor) + share * _log_odds(target.sure_at)


def _log_odds(probability: float) -> float:
    return math.log((probability + _EPSILON) / (1 - probability + _EPSILON))


def _probability_of(log_odds: float) -> float:
    """The inverse of `_log_odds`, rounded to four places like any detection's confidence."""
    eased = (1 + 2 * _EPSILON) / (1 + math.exp(-log_odds)) - _EPSILON
    return round(min(max(eased, 0.0), 1.0), 4)
