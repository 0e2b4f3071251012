"""Keep a look-alike that someone has corrected from coming back.

docs/design/certainty.md has the method, and the photos that the thresholds come from.
"""

from collections.abc import Sequence
from enum import Enum, auto

from ..memory.vectors import Embedding
from .view import Detection

# The more confident a detection is, the closer the resemblance that it takes to drop it.
_DROP_AT_NO_CONFIDENCE = 0.52
_DROP_PER_CONFIDENCE = 0.3
# A strong one goes only if it is the same surface, seen from much the same side.
_DROP_STRONG_AT = 0.8
_DOUBT_AT = 0.64


class Verdict(Enum):
    KEEP = auto()
    DOUBT = auto()
    """Remember it as a `maybe` at most."""
    DROP = auto()


def verdict(
    detection: Detection,
    strong: bool,
    rejected: Sequence[Embedding],
    confirmed: Sequence[Embedding] = (),
) -> Verdict:
    """Judge a detection by the appearances that people have said are not its label.

    `confirmed` are appearances that are known to be right, such as a taught thing's own. What is
    more like one of those than like any rejected one is never dropped.
    """
    appearance = detection.appearance
    if appearance is None:
        return Verdict.KEEP
    likeness = max(map(appearance.likeness, rejected), default=0.0)
    drop_at = _DROP_AT_NO_CONFIDENCE + _DROP_PER_CONFIDENCE * detection.confidence
    vouched_for = any(appearance.likeness(known) > likeness for known in confirmed)
    if likeness >= (_DROP_STRONG_AT if strong else drop_at) and not vouched_for:
        return Verdict.DROP
    return Verdict.DOUBT if likeness >= _DOUBT_AT else Verdict.KEEP
