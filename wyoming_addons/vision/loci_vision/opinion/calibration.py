"""From what the detector and the classifier say of a box, to the chance that it is right.

A logistic model. docs/design/certainty.md gives the photos that its figures come from.
"""

import math

from ..detectors.boxes import DETR_CUTOFFS, Cutoffs, Detection

MAYBE_AT = 0.18
SURE_AT = 0.72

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
