import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loci_core.text.embeddings import Embedding
from loci_core.things.recognition import Verdict, verdict
from loci_core.vision.view import Box, Detection


def alike(likeness, model="model"):
    """An appearance that is so much like the one in `fridge`."""
    return Embedding.of(model, np.array([likeness, math.sqrt(1 - likeness**2)]))


def fridge(confidence):
    return Detection("refrigerator", confidence, Box(0.1, 0.1, 0.5, 0.9), alike(1))


@pytest.mark.parametrize(
    ("confidence", "strong", "likeness", "expected"),
    [
        (0.2, False, 0.5, Verdict.KEEP),
        (0.2, False, 0.6, Verdict.DROP),
        (0.7, False, 0.6, Verdict.KEEP),
        (0.7, False, 0.75, Verdict.DROP),
        (0.75, True, 0.6, Verdict.KEEP),
        (0.75, True, 0.78, Verdict.DOUBT),
        (1.0, True, 0.85, Verdict.DROP),
    ],
)
def test_a_more_confident_detection_survives_a_closer_resemblance(
    confidence, strong, likeness, expected
):
    assert verdict(fridge(confidence), strong, [alike(0), alike(likeness)]) is expected


def test_without_anything_to_compare_it_is_kept():
    unseen = Detection("refrigerator", 0.2, Box(0, 0, 1, 1))
    assert verdict(unseen, False, [alike(1)]) is Verdict.KEEP
    assert verdict(fridge(0.2), False, []) is Verdict.KEEP
    assert verdict(fridge(0.2), False, [alike(1, "another model")]) is Verdict.KEEP


def test_the_real_thing_outlives_a_correction_of_its_twin():
    assert verdict(fridge(0.9), True, [alike(0.85)], [alike(0.9)]) is Verdict.DOUBT
    assert verdict(fridge(0.9), True, [alike(0.9)], [alike(0.85)]) is Verdict.DROP


@settings(derandomize=True, deadline=None, database=None)
@given(st.floats(0, 1), st.booleans(), st.lists(st.floats(-1, 1), max_size=3), st.floats(-1, 1))
def test_a_further_correction_never_brings_one_back(confidence, strong, earlier, further):
    harshness = [Verdict.KEEP, Verdict.DOUBT, Verdict.DROP].index
    rejected = [alike(each) for each in earlier]
    before = verdict(fridge(confidence), strong, rejected)
    after = verdict(fridge(confidence), strong, [*rejected, alike(further)])
    assert harshness(after) >= harshness(before)
    assert verdict(fridge(confidence), strong, [*rejected, alike(1)]) is Verdict.DROP
