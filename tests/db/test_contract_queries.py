"""What queries return, on every back end."""

import dataclasses
import math
import zlib

import numpy as np
import pytest

from loci_core import Box, InvalidFieldError, SettingsMismatchError, WorldState
from loci_core.clock import DAY_MS, HOUR_MS, MINUTE_MS
from tests.db.support import NOW, ids, state

EAST = [1.0, 0.0, 0.0]


def look(label):
    vector = np.random.default_rng(zlib.crc32(label.encode())).normal(size=128)
    return (vector / np.linalg.norm(vector)).tolist()


def similar_by(cosine):
    return [cosine, math.sqrt(1 - cosine**2), 0.0]


def test_the_kitchen_table(open_client):
    memory = open_client(vector_size=128)
    for label, at, minutes in [
        ("cup", (0.48, 0.52, 0.40), 180),
        ("keys", (0.12, 0.80, 0.55), 30),
        ("scissors", (0.55, 0.50, 0.40), 10),
    ]:
        about = {"label": label, "room": "kitchen"}
        scene = f"{label}@kitchen"
        seen = state(minutes * MINUTE_MS, look(label), at, scene_id=scene, metadata=about)
        memory.insert(dataclasses.replace(seen, confidence=0.9))

    [cup] = memory.query(vector=look("cup"), limit=1)
    assert (cup.metadata["label"], cup.x, cup.y, cup.z) == ("cup", 0.48, 0.52, 0.40)
    assert (NOW - cup.timestamp_ms) // MINUTE_MS == 180

    recent = memory.query(
        vector=look("scissors"),
        spatial_bounds=Box(0.4, 0.6, 0.4, 0.6, 0.3, 0.5)._asdict(),
        time_window_ms=(NOW - HOUR_MS, NOW),
        limit=5,
    )
    assert [each.metadata["label"] for each in recent] == ["scissors"]

    novelty = [
        memory.predict_and_retrieve(
            context_vector=look(label), predictor_fn=lambda v: v, current_position=(0.48, 0.52, 0.4)
        ).prediction_novelty
        for label in ("cup", "umbrella")
    ]
    assert novelty == [0.0, pytest.approx(0.96, abs=0.005)]


def test_a_state_comes_back_as_it_went_in(client):
    about = {"é.'\"": [1, 2.5, None, {"deep": True}], "big": 2**70, "nul": "a\0b"}
    scene = "Robert'); DROP TABLE states;-- \0 🙂"
    given = state(
        5, [3, -4, 1e-3], (0.1 + 0.2, 0, 1), scene_id=scene, confidence=0.25, metadata=about
    )
    stored_id = client.insert(given)
    stored = client.last_seen(scene)
    assert stored.vector == pytest.approx(given.vector, rel=1e-6)
    assert stored == dataclasses.replace(
        given, id=stored_id, vector=stored.vector, first_timestamp_ms=NOW - 5
    )
    with pytest.raises(dataclasses.FrozenInstanceError):
        stored.x = 0


def test_numpy_values_and_fractional_times_are_ordinary_input(client):
    about = {"score": np.float32(0.5), "box": np.arange(2), "pair": (1, 2)}
    half = np.float32(0.5)
    client.insert(WorldState(half, half, np.int64(1), NOW + 0.75, np.ones(3), metadata=about))
    [stored] = client.query(np.ones(3, np.float16), time_window_ms=np.array([NOW, NOW]))
    assert stored.metadata == {"score": 0.5, "box": [0, 1], "pair": [1, 2]}
    assert (stored.z, stored.timestamp_ms) == (1.0, NOW)


@pytest.mark.parametrize("scale", [1e-30, 1e30])
def test_a_vectors_length_does_not_matter(client, scale):
    client.insert(state(vector=[3 * scale, 4 * scale, 0]))
    assert client.query_scored([scale, 0, 0])[0].score == 0.6


@pytest.mark.parametrize(
    ("decoy", "where"),
    [
        ({"at": (0.6000001, 0.5, 0.5)}, {"spatial_bounds": {"x_max": 0.6}}),
        ({"ago": 11}, {"time_window_ms": (NOW - 10, None)}),
        ({"confidence": 0.69}, {"min_confidence": 0.7}),
        ({"scene_id": "other"}, {"scene_id": "mine"}),
        ({"metadata": {"n": True}}, {"metadata": {"n": 1.0}}),
        ({"metadata": {}}, {"metadata": {"a.b": None}}),
        ({"space": "anna"}, {}),
    ],
)
def test_filters_apply_before_the_cut_and_include_their_edges(client, decoy, where):
    fields = {"ago": 10, "at": (0.6, 0.5, 0.5), "confidence": 0.7, "scene_id": "mine"}
    fields["metadata"] = {"n": 1, "a.b": None}
    wanted = client.insert(state(vector=similar_by(0.1), **fields))
    client.insert_batch([state(**fields | decoy)] * 40)
    assert ids(client.query(EAST, limit=1, **where)) == [wanted]
    assert ids(client.query(limit=1, **where)) == [wanted]
    assert client.count(**where) == 1


def test_without_a_vector_the_newest_comes_first(client):
    stored = client.insert_batch([state(ago % 3) for ago in range(300)])
    expected = [*stored[::3][::-1], *stored[1::3][::-1], *stored[2::3][::-1]]
    assert ids(client.query(limit=3)) == expected[:3]
    assert client.query(time_window_ms=(-5, -1)) == []
    assert ids(client.query(time_window_ms=(None, NOW - 2), limit=2)) == expected[200:202]


def test_no_limit_returns_everything(client):
    stored = client.insert_batch([state(ago, scene_id=str(ago)) for ago in range(140)])
    assert ids(client.query(limit=None)) == stored


def test_an_empty_collection_has_no_answers(client):
    assert client.insert_batch([]) == client.query() == client.query(EAST) == []
    assert (client.last_seen("cup"), client.get(1), client.count(), client.age()) == (
        None,
        None,
        0,
        0,
    )


def test_a_space_is_seen_only_when_named(client):
    shared = client.insert(state(9, scene_id="pills"))
    private = client.insert(state(1, scene_id="pills", space="anna"))
    assert ids(client.query(EAST)) == ids(client.query(scene_id="pills")) == [shared]
    assert ids(client.query(EAST, space=["household", "anna"])) == [private, shared]
    assert client.last_seen("pills").id == shared
    assert client.last_seen("pills", space={"household", "anna"}).id == private
    assert client.get(shared).next_state_id is None
    assert client.get(private) is None
    assert client.delete(private) == 0
    assert client.delete_where(everything=True) == 1
    assert ids(client.query(space="anna")) == [private]


def test_recency_halves_each_hour(client):
    client.insert_batch([state(hours * HOUR_MS) for hours in (2, 0, 1)])
    hits = client.query_scored(EAST)
    assert [hit.score for hit in hits] == [1, 1, 1]
    assert [hit.decayed_score - 0.95 for hit in hits] == pytest.approx([0.05, 0.025, 0.0125])
    assert client.last_query_stats.decay_applied


def test_a_recent_look_beats_a_slightly_better_old_one_unless_recency_is_off(open_client):
    client = open_client()
    old = client.insert_batch([state(7 * DAY_MS + ago) for ago in range(200)])[0]
    recent = client.insert(state(5 * MINUTE_MS, similar_by(0.98)))
    assert ids(client.query(EAST, limit=2)) == [recent, old]
    timeless = open_client(decay_lambda=0)
    assert timeless.query_scored(EAST, limit=1) == [(client.get(old), 1, 1)]
    assert not timeless.last_query_stats.decay_applied


def test_a_recent_wrong_thing_never_beats_an_old_right_one(client):
    right = client.insert_batch([state(years * 365 * DAY_MS) for years in (30, 10, 20)])
    wrong = client.insert(state(0, similar_by(0.94)))
    with np.errstate(all="raise"):
        hits = client.query_scored(EAST)
    assert [hit.state.id for hit in hits] == [right[1], right[2], right[0], wrong]
    assert hits[0].decayed_score == 0.95


def test_the_future_earns_no_more_than_the_present(client):
    present = client.insert(state(0))
    client.insert(state(-DAY_MS, similar_by(0.999)))
    assert ids(client.query(EAST, limit=1)) == [present]


def test_bounds_in_metres(open_client):
    client = open_client(bounds=Box(-20, 20, -5, 5, 0, 3), frame_of_reference="kitchen")
    near, _ = client.insert_batch([state(at=(-12.5, 4, 3)), state(at=(12.5, 4, 3))])
    assert ids(client.query(EAST, {"x_min": -100, "x_max": 0})) == [near]


def test_collections_keep_apart_and_may_have_no_vectors(open_client):
    plain, other = open_client(0, "plain"), open_client(3, "other")
    stored = plain.insert(WorldState(0, 0, 0, NOW, scene_id="cup"))
    other.insert(state(scene_id="cup"))
    assert [(each.id, each.vector) for each in plain.query(scene_id="cup")] == [(stored, [])]
    assert (other.get(stored), other.delete(stored)) == (None, 0)
    with pytest.raises(InvalidFieldError, match="has no vectors"):
        plain.query([])


@pytest.mark.parametrize(
    "change",
    [
        {"vector_size": 4},
        {"vector_model": "clip"},
        {"frame_of_reference": "hall"},
        {"bounds": {"x_max": 3}},
    ],
)
def test_reopening_with_other_settings_is_refused(open_client, change):
    made = open_client(vector_model="dino", frame_of_reference="view", bounds={"x_max": 2})
    assert open_client(None).settings == made.settings
    with pytest.raises(SettingsMismatchError, match="was made with") as refusal:
        open_client(**change)
    assert {refusal.value.field} == change.keys()


def test_deleting(client):
    cup, keys, pen = (client.insert(state(scene_id=name)) for name in ("cup", "keys", "pen"))
    assert len(client.query(EAST)) == 3
    assert client.delete([pen, pen, 2**100]) == 1
    assert client.delete_where(scene_id="cup") == 1
    assert ids(client.query(EAST)) == [keys]
    assert client.insert(state()) > pen > cup
    with pytest.raises(InvalidFieldError, match="everything"):
        client.delete_where(scene_id=None, metadata={})
