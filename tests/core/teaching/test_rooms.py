import math

import numpy as np
import pytest

from loci_core.teaching.rooms import RoomViews, least_useful, recognise, worth_keeping
from loci_core.text.embeddings import Embedding

KITCHEN, HALL = 7, 9
AXES = np.eye(80)
UNKNOWN = AXES[-1]


def view(vector, model="model"):
    return Embedding.of(model, vector)


def near(axis, likeness):
    return view(likeness * AXES[axis] + math.sqrt(1 - likeness**2) * UNKNOWN)


def known(kitchen, hall=()):
    ids = [KITCHEN] * len(kitchen) + [HALL] * len(hall)
    return RoomViews("model", ids, [view(each) for each in (*kitchen, *hall)])


def test_a_close_view_names_its_room_a_fair_one_hints_and_a_far_one_does_neither():
    rooms = known(AXES[:1], AXES[1:2])
    close, fair = recognise(near(1, 0.8), rooms), recognise(near(0, 0.55), rooms)
    assert (close.place_id, close.firm) == (HALL, True)
    assert close.likeness == pytest.approx(0.8, abs=0.002)
    assert (fair.place_id, fair.firm) == (KITCHEN, False)
    assert recognise(near(0, 0.4), rooms) is None


def test_a_view_as_like_one_room_as_another_is_not_firm():
    guess = recognise(view(AXES[0] + 0.98 * AXES[1]), known(AXES[:1], AXES[1:2]))
    assert (guess.place_id, guess.firm) == (KITCHEN, False)


def test_a_view_between_known_ones_is_recognised():
    between = view(AXES[0] + AXES[1] + 1.3 * UNKNOWN)
    assert between.likeness(view(AXES[0])) < 0.55
    assert recognise(between, known(AXES[:2])).firm


def test_a_room_with_many_views_cannot_imitate_another():
    a_little_like_each = view(AXES[:64].sum(axis=0))
    assert recognise(a_little_like_each, known(AXES[:64])) is None
    assert recognise(near(0, 0.65), known(AXES[:1])).firm
    assert not recognise(near(0, 0.65), known(AXES[:64])).firm
    assert recognise(near(0, 0.8), known(AXES[:64])).firm


def test_repeats_of_one_view_and_opposite_views_are_harmless():
    assert recognise(view(AXES[0]), known([AXES[0]] * 9)).likeness == 1
    assert recognise(view(-AXES[0]), known(AXES[:1])) is None


def test_only_vectors_of_one_model_and_length_are_compared():
    scene = view(AXES[0])
    assert recognise(scene, known([])) is None
    assert recognise(view(AXES[0], "another"), known(AXES[:1])) is None
    others = [view(AXES[0], "another"), view(AXES[0][:8])]
    assert recognise(scene, RoomViews("model", [KITCHEN, HALL], others)) is None


def test_only_a_new_side_of_a_room_is_worth_keeping():
    assert worth_keeping(near(0, 0.95), [])
    assert worth_keeping(near(0, 0.7), [view(AXES[0])])
    assert not worth_keeping(near(0, 0.95), [view(AXES[1]), view(AXES[0])])


def test_the_older_of_two_like_views_goes_first():
    assert least_useful([view(AXES[1]), view(AXES[0]), view(AXES[2]), near(0, 0.9)]) == 1
    assert least_useful([view(AXES[0])]) == 0
