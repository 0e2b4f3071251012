"""Bad input names its field and stores nothing."""

import dataclasses
import math
import pickle
import time

import numpy as np
import pytest

from loci_core import (
    AgeingPolicy,
    AgeingStage,
    BadInputError,
    Box,
    InvalidFieldError,
    LocalLociClient,
    LociClient,
    WorldState,
)
from loci_core.limits import METADATA_BYTES, METADATA_LEVELS
from tests.db.support import NOW, Clock, state


def nested(levels):
    return {"a": nested(levels - 1) if levels > 1 else 1}


def looped():
    metadata = {}
    metadata["self"] = [metadata] * 100
    return metadata


@pytest.fixture
def local():
    with LocalLociClient(3, clock=Clock()) as client:
        yield client


BAD_FIELDS = [
    ("x", math.nan, "finite"),
    ("x", 10**400, "finite"),
    ("y", 1.0000001, r"outside \[0, 1\]"),
    ("z", -0.1, "outside"),
    ("z", "0.5", "number"),
    ("z", True, "number"),
    ("confidence", 90.0, "outside"),
    ("confidence", None, "number"),
    ("timestamp_ms", NOW // 1000, "seconds"),
    ("timestamp_ms", NOW / 1000, "seconds"),
    ("timestamp_ms", NOW * 1000, "micro"),
    ("timestamp_ms", -1, "outside"),
    ("timestamp_ms", math.nan, "finite"),
    ("vector", [1, math.nan, 0], "NaN"),
    ("vector", [1, 1e39, 0], "single precision"),
    ("vector", [1, 0], "has 2 numbers.* is 3"),
    ("vector", [], "has 0 numbers"),
    ("vector", [0, 0, 0], "zeros"),
    ("vector", ["1", "0", "0"], "numbers"),
    ("vector", [1, None, 0], "numbers"),
    ("vector", [[1, 0, 0]], "flat"),
    ("vector", np.ones(3, complex), "numbers"),
    ("scene_id", 7, "text"),
    ("scene_id", ["cup"], "text"),
    ("scene_id", "x" * 1025, "longer"),
    ("scene_id", "\ud800", "Unicode"),
    ("space", "", "empty"),
    ("count", 0, "from 1"),
    ("metadata", "label", "dict"),
    ("metadata", {"a": "é" * (METADATA_BYTES // 2)}, "over the limit"),
    ("metadata", {"a": [0] * 10**6}, "over the limit"),
    ("metadata", nested(METADATA_LEVELS + 1), "deeper"),
    ("metadata", looped(), "deeper"),
    ("metadata", {"a": math.inf}, "JSON"),
    ("metadata", {"a": "\ud800"}, "JSON"),
    ("metadata", {"a": b"bytes"}, "bytes"),
    ("metadata", {1: "a"}, "key"),
]


@pytest.mark.parametrize(("field", "value", "cause"), BAD_FIELDS, ids=lambda v: ascii(str(v)[:12]))
def test_one_bad_state_refuses_its_batch(local, field, value, cause):
    bad = dataclasses.replace(state(), **{field: value})
    with pytest.raises(
        InvalidFieldError, match=f"State 2 of the batch: {field} .*{cause}"
    ) as error:
        local.insert_batch([state(), state(), bad, state()])
    assert (error.value.field, error.value.index) == (field, 2)
    with pytest.raises(BadInputError, match=f"^{field} "):
        local.insert(bad)
    assert local.count() == 0


def test_a_batch_is_all_or_nothing_on_every_back_end(client):
    with pytest.raises(InvalidFieldError) as error:
        client.insert_batch([*[state()] * 300, state(vector=[math.nan] * 3)])
    assert client.count() == 0
    assert pickle.loads(pickle.dumps(error.value)).code == "invalid_vector"


def test_metadata_at_its_limits_is_accepted(local):
    fullest = {"a": "x" * (METADATA_BYTES - len('{"a":""}'))}
    for metadata in fullest, nested(METADATA_LEVELS):
        assert local.get(local.insert(state(metadata=metadata))).metadata == metadata


def test_small_times_are_meant_when_they_are_not_evidently_seconds(local):
    local.insert(WorldState(0, 0, 0, 5000, [1, 0, 0]))
    uptime = LocalLociClient(database=local.database, clock=Clock(1_800_000_000))
    uptime.insert(WorldState(0, 0, 0, 1_800_000_000, [1, 0, 0]))
    assert [each.timestamp_ms for each in local.query()] == [1_800_000_000, 5000]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("vector", [1, 0]),
        ("vector", [math.inf, 0, 0]),
        ("limit", 0),
        ("limit", 2.5),
        ("spatial_bounds", {"xmin": 0}),
        ("spatial_bounds", {"x_min": 0.6, "x_max": 0.4}),
        ("spatial_bounds", {"y_min": math.nan}),
        ("spatial_bounds", [0, 1]),
        ("time_window_ms", (NOW, NOW - 1)),
        ("time_window_ms", (0, NOW // 1000)),
        ("time_window_ms", (NOW * 1000, None)),
        ("time_window_ms", (math.nan, NOW)),
        ("time_window_ms", NOW),
        ("min_confidence", 70),
        ("scene_id", 3),
        ("scene", "a misspelt filter"),
        ("metadata", ["label"]),
        ("space", []),
        ("space", None),
    ],
)
def test_a_bad_query(local, field, value):
    with pytest.raises(InvalidFieldError) as error:
        local.query(**{field: value})
    assert error.value.field == field


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("state", lambda c: c.insert({"x": 0})),
        ("states", lambda c: c.insert_batch(state())),
        ("state_id", lambda c: c.get("7")),
        ("state_id", lambda c: c.get_trajectory(7)),
        ("steps_back", lambda c: c.get_trajectory(7, -1)),
        ("predicted_vector", lambda c: c.predict_and_retrieve([1, 0, 0], lambda v: v[1:])),
        ("current_position", lambda c: c.predict_and_retrieve([1, 0, 0], current_position=(0, 0))),
        (
            "current_position",
            lambda c: c.predict_and_retrieve([1, 0, 0], current_position=(0, 0, 2)),
        ),
        ("vector_size", lambda c: LocalLociClient()),
        ("vector_size", lambda c: LocalLociClient(-1)),
        ("bounds", lambda c: LocalLociClient(3, bounds={"x_min": 1})),
        ("decay_lambda", lambda c: LocalLociClient(3, decay_lambda=-1)),
        ("plan", lambda c: LocalLociClient(3, plan="fastest")),
        ("path", lambda c: LocalLociClient(3, path="store.db", database=c.database)),
        ("url", lambda c: LociClient("store.db", 3)),
        ("collection", lambda c: LociClient(":memory:", 3, collection="a/b")),
        ("stages", lambda c: AgeingPolicy([AgeingStage(5, 10), AgeingStage(6, 15)])),
        ("stages", lambda c: AgeingPolicy([AgeingStage(5, None), AgeingStage(4, None)])),
    ],
)
def test_a_bad_call(local, field, call):
    with pytest.raises(InvalidFieldError) as error:
        call(local)
    assert error.value.field == field


@pytest.mark.parametrize(
    "unfiltered",
    [
        {"spatial_bounds": {}},
        {"spatial_bounds": Box()},
        {"spatial_bounds": {"x_max": math.inf}, "time_window_ms": (None, None), "metadata": {}},
        {"everything": "no"},
    ],
)
def test_a_filter_that_narrows_nothing_does_not_delete_everything(client, unfiltered):
    client.insert(state())
    with pytest.raises(InvalidFieldError, match="everything"):
        client.delete_where(**unfiltered)
    assert client.count() == 1


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("timestamp_ms", lambda c: c.insert(WorldState(0, 0, 0, np.float32(NOW), [1, 0, 0]))),
        ("timestamp_ms", lambda c: c.insert(WorldState(0, 0, 0, np.timedelta64(5, "s")))),
        ("first_timestamp_ms", lambda c: c.insert(state(count=2, first_timestamp_ms=NOW // 1000))),
        ("time_window_ms", lambda c: c.query(time_window_ms=np.array([0, NOW], np.float32))),
        ("time_window_ms", lambda c: c.query(time_window_ms=(np.ones(2), NOW))),
        ("spatial_bounds", lambda c: c.query(spatial_bounds={"x_min": np.ones(2)})),
        ("state_ids", lambda c: c.delete(b"\x01")),
        ("predictor_fn", lambda c: c.predict_and_retrieve([1, 0, 0], (0.5, 0.5, 0.5))),
        ("calibrator", lambda c: c.predict_and_retrieve([1, 0, 0], calibrator=True)),
        ("clock", lambda _: LocalLociClient(3, clock=time.time)),
        ("clock", lambda _: LocalLociClient(3, clock=time.time_ns)),
        ("clock", lambda _: LociClient(":memory:", 3, clock=NOW)),
        ("ageing", lambda _: LocalLociClient(3, ageing=[AgeingStage(1, None)])),
        ("stages", lambda _: AgeingPolicy(AgeingStage(1, None))),
        ("bounds", lambda _: LocalLociClient(3, bounds=Box(z_min=0, z_max=3))),
        ("bounds", lambda _: LocalLociClient(3, bounds={"x_max": math.inf})),
        ("path", lambda _: LocalLociClient(3, path=5)),
        ("path", lambda _: LocalLociClient(3, path="a\0b")),
        ("database", lambda _: LocalLociClient(3, database="robot.db")),
    ],
)
def test_a_slip_of_type_or_unit_names_its_field(local, field, call):
    local.insert(state())
    with pytest.raises(InvalidFieldError) as raised:
        call(local)
    assert (raised.value.field, local.count()) == (field, 1)


def test_stages_may_come_from_an_iterator():
    assert AgeingPolicy(iter([(1, None)])).stages == (AgeingStage(1, None),)


def test_a_mistyped_path_leaves_no_file(tmp_path):
    with pytest.raises(InvalidFieldError, match="vector_size"):
        LocalLociClient(path=tmp_path / "robto" / "store.db")
    assert not list(tmp_path.iterdir())
