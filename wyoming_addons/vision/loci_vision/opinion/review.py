"""Weigh each of the detector's candidates, and ask the classifier where that could matter."""

from dataclasses import replace

from PIL import Image

from ..detectors import Detector
from ..detectors.boxes import PERSON, Box, Detection, widened
from ..detectors.labels import COCO
from . import calibration
from .calibration import LEAST_SUPPORT, MAYBE_AT, MOST_SUPPORT, SURE_AT
from .classifier import Classifier
from .kinds import IMAGENET_CLASSES

MOST_CLASSIFIED = 4
"""Boxes in one frame. Each costs about a fifth of what DETR does."""

# A box stops short of hair and fingers.
_PERSON_MARGIN = 0.1

# The share of the detector's own floor from which a candidate is worth weighing, or blanking.
_CANDIDATE_FLOOR = 0.3

# A weak second box of a label adds nothing to where that label was seen, and spoils a count.
_EXTRA_BOX_AT = 0.4
_JUST_BELOW_SURE = SURE_AT - 0.01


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
            probabilities[each] = calibration.calibrated(each, self._cutoffs, support)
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
            return calibration.rescaled_confidence(detection, self._cutoffs)
        probability = calibration.calibrated(detection, self._cutoffs)
        # Nothing is `sure` that the classifier might have spoken against, had it been asked.
        in_doubt = (
            detection.label in IMAGENET_CLASSES and self._probability_range(detection)[0] < SURE_AT
        )
        return min(probability, _JUST_BELOW_SURE) if in_doubt else probability

    def _borderline(self, detections: list[Detection]) -> list[Detection]:
        """Those that the classifier could move past a cut-off: each label's best box first."""
        best_of_label: dict[str, Detection] = {}
        borderline = []
        for each in sorted(
            detections, key=lambda each: -calibration.calibrated(each, self._cutoffs)
        ):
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
            calibration.calibrated(detection, self._cutoffs, LEAST_SUPPORT),
            calibration.calibrated(detection, self._cutoffs, MOST_SUPPORT),
        )
