"""The Qdrant client when the server limits it, refuses it or goes away."""

import numpy as np
import pytest
from qdrant_client import QdrantClient

from loci_core import ForeignStoreError, LociClient, NewerStoreError, StoreError
from loci_core.clock import DAY_MS
from loci_core.db.qdrant import collection
from tests.db.qdrant_stand_in import Refusal
from tests.db.support import age_fully, ids, state


@pytest.fixture
def remote(stand_in, clock):
    with LociClient(stand_in.url, 3, clock=clock, retry_backoff=0) as client:
        yield client


def refusing(route, *refusals):
    """Meet the next calls of a route with these refusals. None lets one through."""
    left = list(refusals)

    def hook(called):
        if called == route and left and (refusal := left.pop(0)):
            raise refusal

    return hook


def test_a_write_whose_answer_was_lost_is_stored_once(remote, stand_in):
    stand_in.after = refusing("PUT points", Refusal(503), Refusal(504))
    stored = remote.insert(state())
    assert stand_in.routes.count("PUT points") == 3
    assert ids(remote.query()) == [stored]


def test_a_rate_limit_is_waited_out(remote, stand_in, monkeypatch):
    waits = []
    monkeypatch.setattr(collection.time, "sleep", waits.append)
    stand_in.before = refusing("POST points/count", Refusal(429, headers={"Retry-After": 7}))
    assert (remote.count(), waits) == (0, [7])


@pytest.mark.parametrize(
    ("status", "tries", "message"), [(400, 1, "400.*no way"), (403, 1, "api_key"), (503, 4, "503")]
)
def test_a_refusal_is_passed_on(remote, stand_in, status, tries, message):
    stand_in.before = refusing("POST points/count", *[Refusal(status, "no way")] * 9)
    with pytest.raises(StoreError, match=message):
        remote.count()
    assert stand_in.routes.count("POST points/count") == tries


def test_a_server_that_went_away(remote, stand_in):
    stand_in.stop()
    with pytest.raises(StoreError, match="that it is running"):
        remote.query()
    with pytest.raises(StoreError, match="Part of the batch may be stored"):
        remote.insert(state())


def test_a_batch_that_fails_halfway_is_taken_back(remote, stand_in):
    kept = remote.insert(state())
    stand_in.before = refusing("PUT points", None, Refusal(400, "no space left"))
    with pytest.raises(StoreError, match="no space left"):
        remote.insert_batch([state()] * 300)
    assert ids(remote.query()) == [kept]


def test_a_batch_above_the_request_limit_is_split(stand_in):
    vectors = np.random.default_rng(1).normal(size=(100, 20_000))
    with LociClient(stand_in.url, 20_000) as client:
        client.insert_batch([state(vector=each) for each in vectors])
        assert client.count() == 100


@pytest.mark.parametrize(
    "route", ["PUT points", "POST points/delete", "POST points/payload/delete"]
)
def test_ageing_that_was_interrupted_counts_no_state_twice(remote, stand_in, route):
    remote.insert_batch([state(2 * DAY_MS + ago) for ago in range(1, 7)])
    stand_in.before = refusing(route, Refusal(400))
    with pytest.raises(StoreError):
        remote.age()
    age_fully(remote)
    assert [each.count for each in remote.query()] == [1, 5]


def test_equal_vectors_do_not_make_a_query_read_them_all(remote):
    ages = np.random.default_rng(1).permutation(2000).tolist()
    stored = remote.insert_batch([state(ago * 1000) for ago in ages])
    assert ids(remote.query([1, 0, 0], limit=2)) == [stored[ages.index(ago)] for ago in (0, 1)]
    assert remote.last_query_stats.total_candidates < 500


def test_a_collection_that_is_not_ours_is_left_alone(stand_in):
    stand_in.engine.create_collection("theirs", {})
    stand_in.engine.create_collection("newer", {}, metadata={"loci_db": {"format": 99}})
    for name, error in ("theirs", ForeignStoreError), ("newer", NewerStoreError):
        with pytest.raises(error):
            LociClient(stand_in.url, 3, collection=name)
    assert set(stand_in.routes) == {"GET exists", "GET"}


def test_a_restarted_client_that_writes_first_still_sees_the_past(tmp_path):
    stored = []
    for ago in DAY_MS, 0:
        qdrant = QdrantClient(path=str(tmp_path))
        with LociClient(qdrant, 3) as client:
            stored.append(client.insert(state(ago)))
            assert ids(client.get_trajectory(stored[-1])) == stored
        qdrant.close()
