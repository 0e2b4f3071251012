"""Links, trajectories and ageing, on every back end."""

import random

import pytest

from loci_core import AgeingPolicy, AgeingStage, UnknownStateError
from loci_core.clock import DAY_MS, HOUR_MS, MINUTE_MS
from tests.db.support import NOW, age_fully, ids, state


def links(states):
    return [(each.prev_state_id, each.next_state_id) for each in states]


def chain(order):
    return list(zip([None, *order[:-1]], [*order[1:], None], strict=True))


def test_links_follow_time_whatever_the_order_of_arrival(client):
    ages = [*range(8), *[3] * 9]
    random.Random(1).shuffle(ages)
    stored = [client.insert(state(ago, scene_id="cup")) for ago in ages]
    client.insert(state(4, scene_id="keys"))
    order = [
        each for _, each in sorted((-ago, each) for ago, each in zip(ages, stored, strict=True))
    ]
    whole = client.get_trajectory(order[8], 100, 100)
    assert (ids(whole), links(whole)) == (order, chain(order))
    assert ids(client.get_trajectory(order[5], steps_back=2, steps_forward=1)) == order[3:7]
    assert ids(client.get_trajectory(order[5], 0, 0)) == [order[5]]
    client.delete([order.pop(), order.pop(6), order.pop(0)])
    assert links(client.query(scene_id="cup", limit=None)[::-1]) == chain(order)


def test_causal_context_is_the_scene_around_a_state(client):
    stored = client.insert_batch(
        [state(ago, scene_id="cup") for ago in (12_000, 11_000, 6000, 1000, 0)]
    )
    client.insert(state(6000, scene_id="keys"))
    assert ids(client.get_causal_context(stored[2])) == stored[1:4]
    assert ids(client.get_causal_context(stored[0], window_ms=1000)) == stored[:2]
    with pytest.raises(UnknownStateError):
        client.get_causal_context(stored[2], space="anna")


def test_an_old_epoch_becomes_one_summary_that_queries_find(client):
    two_days = 2 * DAY_MS
    old = client.insert_batch(
        [
            state(two_days - 1000, [2, 0, 0], (0.1, 0.1, 0.1), scene_id="cup", metadata={"n": 1}),
            state(two_days - 3000, [0, 9, 0], (0.9, 0.9, 0.9), scene_id="cup", metadata={"n": 3}),
            state(two_days - 2000, [1, 0, 0], (0.2, 0.2, 0.2), scene_id="cup", metadata={"n": 2}),
        ]
    )
    recent = client.insert_batch([state(ago, [0, 0, 1], scene_id="cup") for ago in (2, 1)])
    assert len(client.query([1, 0, 0])) == 5
    assert age_fully(client) == [3]

    [(summary, score, _)] = client.query_scored([2, 1, 0], limit=1)
    assert (summary.id, summary.count, summary.is_summary, score) == (old[1], 3, True, 1)
    assert (summary.x, summary.metadata) == (0.9, {"n": 3})
    assert summary.first_timestamp_ms == NOW - two_days + 1000
    assert summary.vector == pytest.approx([2 / 3, 1 / 3, 0])
    assert ids(client.get_trajectory(summary.id)) == [summary.id, *recent]
    assert ids(client.query(spatial_bounds={"x_min": 0.8})) == [summary.id]


def test_an_epoch_is_not_touched_until_all_of_it_is_old(client, clock):
    client.insert_batch([state(-minutes * MINUTE_MS) for minutes in (1, 2, 3)])
    clock.now += DAY_MS + HOUR_MS - 1
    assert client.age() == 0
    clock.now += 1
    assert client.age() == 3


def test_a_last_known_state_survives_for_ever(client, clock):
    client.insert_batch([state(ago, [ago, 1, 0], scene_id="passport") for ago in (3, 2, 1)])
    before = client.last_seen("passport")
    clock.now += 100 * 365 * DAY_MS
    age_fully(client)
    assert client.last_seen("passport") == before
    assert [each.count for each in client.query()] == [1, 2]


def test_small_steps_and_late_arrivals_give_the_same_summary(open_client):
    looks = [state(100 * DAY_MS + n * 5 * HOUR_MS, [n, 1, 2], scene_id="cup") for n in range(12)]
    at_once = open_client(collection="at once")
    at_once.insert_batch(looks)
    age_fully(at_once)
    slowly = open_client(collection="slowly", ageing=AgeingPolicy(step_states=2))
    for part in looks[1::2], looks[::2]:
        slowly.insert_batch(part)
        assert max(age_fully(slowly)) == 2
    for client in at_once, slowly:
        assert [each.count for each in client.query()] == [1, 11]
    assert slowly.query()[1].vector == pytest.approx(at_once.query()[1].vector, rel=1e-5)


def test_ageing_mixes_neither_scenes_nor_spaces(open_client):
    client = open_client(0, ageing=AgeingPolicy([AgeingStage(0, None)]))
    scenes = [{"scene_id": name, "space": space} for name in "ab" for space in ("anna", "ben")]
    client.insert_batch([state(ago, (), **scene) for ago in (1, 2, 3, 4) for scene in scenes])
    age_fully(client)
    for scene in scenes:
        assert [each.count for each in client.query(**scene)] == [1, 3]


def test_opposite_vectors_leave_a_summary_that_can_be_searched(client):
    client.insert_batch([state(2 * DAY_MS - 1, [1, 0, 0]), state(2 * DAY_MS - 2, [-1, 0, 0])])
    client.insert(state(0, [0, 1, 0]))
    age_fully(client)
    [hit] = client.query_scored([-1, 0, 0], limit=1)
    assert (hit.state.count, hit.score) == (2, 1)


def test_forgetting_a_time_takes_the_summaries_made_from_it(client):
    start = NOW - 2 * DAY_MS
    client.insert_batch([state(2 * DAY_MS - minutes * MINUTE_MS) for minutes in (10, 20, 30, 40)])
    age_fully(client)
    assert client.delete_where(time_window_ms=(start, start + 9 * MINUTE_MS)) == 0
    assert client.delete_where(time_window_ms=(start + 15 * MINUTE_MS, start + 25 * MINUTE_MS)) == 1
    assert [each.timestamp_ms for each in client.query()] == [start + 40 * MINUTE_MS]


def test_a_summary_can_be_copied_to_another_collection(open_client):
    source, copy = open_client(collection="source"), open_client(collection="copy")
    source.insert_batch([state(2 * DAY_MS + ago) for ago in (1, 2, 3)])
    age_fully(source)
    copy.insert_batch(source.query(limit=None))
    spans = [(each.count, NOW - 2 * DAY_MS - each.first_timestamp_ms) for each in copy.query()]
    assert spans == [(1, 1), (2, 3)]
