"""Skipping scenes must lose no match."""

from itertools import product

import numpy as np
import pytest

from loci_core import AgeingPolicy, AgeingStage, LocalLociClient
from loci_core.clock import DAY_MS, HOUR_MS
from tests.db.support import age_fully, ids, state

AXES = np.eye(8)


@pytest.mark.parametrize("spread", [0, 0.3, 3])
def test_skipping_scenes_loses_no_match_in_a_large_store(spread, clock):
    random = np.random.default_rng(1)
    centres, scenes = random.normal(size=(40, 16)), random.integers(40, size=12_000)
    vectors = centres[scenes] + spread * random.normal(size=(12_000, 16))
    vectors[-1] = centres[(scenes[-1] + 1) % 40]  # A late look that belongs to another scene.
    ages = random.integers(5 * HOUR_MS, size=12_000).tolist()
    states = [state(a, v, scene_id=str(s)) for a, v, s in zip(ages, vectors, scenes, strict=True)]
    with LocalLociClient(16, clock=clock) as client:
        on_disk = LocalLociClient(database=client.database, clock=clock, cache_bytes=0)
        for part in states[:11_000], states[11_000:]:
            client.insert_batch(part)
            for query in [*centres[:4], vectors[-1], random.normal(size=16)]:
                for limit in 1, 400:
                    found = client.query_scored(query, limit=limit)
                    assert found == on_disk.query_scored(query, limit=limit)


@pytest.fixture
def six_scenes(clock):
    """A loaded cache in which each scene's vectors all lie along one axis."""
    with LocalLociClient(
        8, clock=clock, ageing=AgeingPolicy([AgeingStage(30 * DAY_MS, None)])
    ) as client:
        client.insert(state(40 * DAY_MS, AXES[1], scene_id="1"))
        client.insert_batch(state(DAY_MS, AXES[n % 6], scene_id=str(n % 6)) for n in range(6000))
        client.query(AXES[0])
        yield client


def test_a_new_look_that_is_unlike_its_scene_is_found(six_scenes):
    odd = six_scenes.insert(state(0, AXES[0], scene_id="3"))
    assert ids(six_scenes.query(AXES[0], limit=1)) == [odd]


def test_a_scene_that_wins_only_by_recency_is_not_skipped(six_scenes):
    recent = six_scenes.insert(state(0, AXES[0] + 0.2 * AXES[7], scene_id="new"))
    assert ids(six_scenes.query(AXES[0], limit=1)) == [recent]


def test_a_summary_that_is_unlike_its_scene_is_found(six_scenes):
    look = AXES[0] + AXES[7]
    six_scenes.insert_batch([state(50 * DAY_MS, look, scene_id="1")] * 50)
    age_fully(six_scenes)
    assert [each.count for each in six_scenes.query(look, limit=1)] == [51]


@pytest.mark.parametrize("weight", [0, 0.05, 2])
@pytest.mark.parametrize("decay_lambda", [0, 1e-7, 1])
def test_ties_opposites_and_extremes_lose_no_match(decay_lambda, weight, clock):
    """Checked against plain arithmetic, with more ties than are rescored at once."""
    random = np.random.default_rng(2)
    scenes = np.minimum(random.integers(40, size=10_000), 19)
    vectors = random.integers(-2, 3, size=(20, 8)).astype(float)[scenes]
    vectors[scenes == 0] *= random.choice([-1, 1], size=(sum(scenes == 0), 1))
    vectors[scenes == 1] *= 2.0**-100
    vectors[scenes == 2] *= 2.0**100
    ages = random.choice([-HOUR_MS, 0, 1, HOUR_MS, 900 * DAY_MS], size=10_000)
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    penalties = weight * -np.expm1(-decay_lambda * np.maximum(ages, 0.0))
    with LocalLociClient(
        8, clock=clock, decay_lambda=decay_lambda, recency_weight=weight
    ) as client:
        stored = np.array(
            client.insert_batch(
                state(age, vector, scene_id=str(scene))
                for age, vector, scene in zip(ages.tolist(), vectors, scenes, strict=True)
            )
        )
        for scene, sign, limit in product([0, 1, 2, 19], [1, -1], [1, 300]):
            query = sign * units[scenes == scene][0]
            order = np.lexsort((stored, -ages, (units @ query).round(6) - penalties))
            assert ids(client.query(query, limit=limit)) == stored[order[::-1][:limit]].tolist()
