"""Every plan gives the answer of brute force, and the planner picks a fitting one."""

import math
import shutil
import tempfile
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from loci_core import (
    AgeingPolicy,
    AgeingStage,
    Box,
    Database,
    LocalLociClient,
    LociClient,
    WorldState,
)
from loci_core.clock import DAY_MS, HOUR_MS
from loci_core.db.sqlite import cache
from loci_core.db.state import Plan
from tests.db.brute_force import Model, random_filter, random_states
from tests.db.support import NOW, Clock, age_fully, ids, state

POLICY = AgeingPolicy(
    [AgeingStage(HOUR_MS, HOUR_MS), AgeingStage(DAY_MS, DAY_MS), AgeingStage(3 * DAY_MS, None)], 7
)
BOUNDS = Box(-3, 5, 0, 1, 0, 2.5)
PLANS = [None, Plan.MEMORY, Plan.TIME_INDEX, Plan.HILBERT]
generators = st.integers(0, 2**16).map(np.random.default_rng)
writers = st.integers(0, len(PLANS) - 1)


class Abandoned(Exception):
    pass


class Store(RuleBasedStateMachine):
    """A client for each plan on one file. Any of them writes, and all must agree with the model."""

    def __init__(self):
        super().__init__()
        self.folder, self.clock, self.model = Path(tempfile.mkdtemp()), Clock(), Model()
        self.random = np.random.default_rng(0)
        self.databases = []
        self.reopen()

    def teardown(self):
        for database in self.databases:
            database.close()
        shutil.rmtree(self.folder)

    @rule()
    def reopen(self):
        for database in self.databases:
            database.close()
        self.databases = [Database(self.folder / "store.db") for _ in range(2)]
        options = {"bounds": BOUNDS, "clock": self.clock, "ageing": POLICY}
        self.clients = [
            LocalLociClient(4, database=self.databases[number // 3], plan=plan, **options)
            for number, plan in enumerate(PLANS)
        ]

    @rule(writer=writers, random=generators, count=st.integers(1, 60))
    def insert(self, writer, random, count):
        states = random_states(random, count, self.clock(), BOUNDS)
        self.model.insert(states, self.clients[writer].insert_batch(states))

    @rule(writer=writers, random=generators)
    def delete_some(self, writer, random):
        doomed = [each for each in self.model.states if random.random() < 0.1]
        assert self.clients[writer].delete(doomed, space=["household", "anna"]) == len(doomed)
        self.model.delete(doomed)

    @rule(writer=writers, random=generators)
    def delete_where(self, writer, random):
        where = random_filter(random, self.model, BOUNDS)
        doomed = ids(self.model.passing(where, whole_span=True))
        assert self.clients[writer].delete_where(everything=True, **where) == len(doomed)
        self.model.delete(doomed)

    @rule(writer=writers, hours=st.sampled_from([0, 1, 30]), steps=st.integers(1, 12))
    def age(self, writer, hours, steps):
        self.clock.now += hours * HOUR_MS
        for _ in range(steps):
            assert self.clients[writer].age() <= POLICY.step_states
        self.model.adopt_aged(self.databases[0].fetch(Model.ROWS))

    @rule(writer=st.integers(0, 2), random=generators, deletes=st.booleans())
    def roll_back(self, writer, random, deletes):
        with pytest.raises(Abandoned), self.databases[0].transaction():  # noqa: PT012
            self.clients[writer].insert_batch(random_states(random, 5, self.clock(), BOUNDS))
            if deletes:
                self.clients[writer].delete(list(self.model.states)[:1])
            for client in self.clients[:3]:
                client.query([1, 0, 0, 0])
            raise Abandoned
        self.insert(writer, random, 5)  # These take the ids that were rolled back.

    @invariant()
    def every_plan_equals_brute_force(self):
        for _ in range(2):
            self.model.check(self.clients, self.random, BOUNDS, self.clock())


@pytest.mark.long
def test_every_plan_equals_brute_force():
    # Thresholds are lowered so that these small stores take the paths that large ones do.
    with (
        mock.patch.multiple(cache, UNSORTED_ROWS=40, CONES_FROM_ROWS=5, _READ_AT_ONCE=16),
        mock.patch.object(cache, "MOST_CONES", 5),
    ):
        run_state_machine_as_test(
            Store,
            settings=settings(
                max_examples=30,
                stateful_step_count=25,
                derandomize=True,
                deadline=None,
                database=None,
            ),
        )


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
def test_qdrant_equals_brute_force_and_ages_as_sqlite_does(seed, clock):
    random, model = np.random.default_rng(seed), Model()
    options = {"bounds": BOUNDS, "clock": clock, "ageing": POLICY}
    with LociClient(":memory:", 4, **options) as qdrant, LocalLociClient(4, **options) as local:
        for _ in range(3):
            states = random_states(random, 40, clock(), BOUNDS)
            model.insert(states, qdrant.insert_batch(states))
            local.insert_batch(states)
            for _ in range(12):
                model.check([qdrant], random, BOUNDS, clock())
        assert age_fully(qdrant) == age_fully(local)
        ours, theirs = (
            each.query(limit=None, space=["household", "anna"]) for each in (local, qdrant)
        )
    assert [(s.x, s.count, s.first_timestamp_ms) for s in ours] == [
        (s.x, s.count, s.first_timestamp_ms) for s in theirs
    ]
    assert np.allclose([s.vector for s in ours], [s.vector for s in theirs], atol=1e-5)


@pytest.fixture(scope="module")
def fortnight():
    points = np.random.default_rng(1).random((30_000, 3)).tolist()
    with LocalLociClient(3) as client:
        client.insert_batch(
            WorldState(*at, NOW - n * 40_000, [1, n, 0], f"thing {n % 50}")
            for n, at in enumerate(points)
        )
        yield client.database


DRAWER = Box(0.5, 0.54, 0.5, 0.54, 0.5, 0.54)


@pytest.mark.parametrize(
    ("query", "cache_bytes", "plan"),
    [
        ({"vector": [1, 0, 0], "spatial_bounds": DRAWER}, 10**8, Plan.MEMORY),
        ({"vector": [1, 0, 0], "spatial_bounds": DRAWER}, 10**5, Plan.HILBERT),
        ({"vector": [1, 0, 0]}, 0, Plan.TIME_INDEX),
        ({"spatial_bounds": DRAWER}, 10**8, Plan.HILBERT),
        ({"spatial_bounds": DRAWER, "time_window_ms": (NOW - HOUR_MS, NOW)}, 0, Plan.TIME_INDEX),
        ({"spatial_bounds": {"x_min": 0.2}}, 0, Plan.TIME_INDEX),
        ({"scene_id": "thing 7", "spatial_bounds": DRAWER}, 10**8, Plan.SCENE_INDEX),
    ],
)
def test_the_statistics_name_the_plan(fortnight, query, cache_bytes, plan):
    client = LocalLociClient(database=fortnight, cache_bytes=cache_bytes)
    assert client.last_query_stats is None
    found = client.query(**query)
    stats = client.last_query_stats
    assert (stats.plan, stats.hilbert_ranges > 0) == (plan, plan is Plan.HILBERT)
    assert stats.total_candidates >= len(found)


def steps_taken(database, call):
    steps = []
    with database.reading() as sql:
        sql.set_progress_handler(lambda: steps.append(1), 10)
        call()
        sql.set_progress_handler(None, 0)
    return 10 * len(steps)


def test_look_ups_read_a_few_rows_however_many_there_are(fortnight):
    client = LocalLociClient(database=fortnight, clock=Clock(NOW - 14 * DAY_MS))
    window = (NOW - 8 * DAY_MS, NOW - 7 * DAY_MS)
    for call in (
        lambda: client.last_seen("thing 7"),
        lambda: client.query(scene_id="thing 7", time_window_ms=window, limit=2),
        lambda: client.query(scene_id="thing 7", space=["household", "anna"], limit=2),
        lambda: client.query(limit=2),
        lambda: client.get_trajectory(15_000, 1, 1),
        lambda: client.count(spatial_bounds=DRAWER, time_window_ms=(NOW, NOW)),
        client.age,
    ):
        assert steps_taken(fortnight, call) < 1000


def test_a_step_of_ageing_costs_the_same_however_much_waits(clock):
    def steps(states):
        with LocalLociClient(3, clock=clock, ageing=AgeingPolicy(step_states=20)) as client:
            client.insert_batch([state(2 * DAY_MS + 1)] * states)
            return steps_taken(client.database, client.age)

    assert steps(10_000) < 1.1 * steps(100)


def test_the_curve_reads_a_fraction_of_what_the_time_index_does(fortnight):
    def steps(plan):
        client = LocalLociClient(database=fortnight, plan=plan)
        return steps_taken(fortnight, lambda: client.count(spatial_bounds=DRAWER))

    assert steps(Plan.HILBERT) < steps(Plan.TIME_INDEX) / 4


def test_the_edges_of_days_and_bounds(clock):
    midnight = NOW - 12 * HOUR_MS
    with LocalLociClient(0, clock=clock, plan="hilbert") as client:
        times = 0, midnight - 1, midnight, 10**14
        stored = client.insert_batch([WorldState(1, 0, 1, time) for time in times])
        assert ids(client.query(None, Box(1, 1, 0, 0, 1, math.inf))) == stored[::-1]
        for time, each in zip(times, stored, strict=True):
            assert ids(client.query(time_window_ms=(time, time))) == [each]
