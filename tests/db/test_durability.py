"""Real writers are killed and run out of disk."""

import multiprocessing
import random
import signal
import time
from collections import Counter
from contextlib import suppress

import pytest

from loci_core import DiskFullError, LocalLociClient, StoreError
from loci_core.clock import DAY_MS
from loci_core.db import health
from tests.db import writers
from tests.db.support import age_fully, dump, state

processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(["pytest", "tests.db.writers"])


def start(writer, *arguments):
    ours, theirs = processes.Pipe(duplex=False)
    process = processes.Process(target=writer, args=(*arguments, theirs))
    process.start()
    theirs.close()
    return process, ours


def whole_batches(path):
    """Return the batches in a store that must be sound, each of which must be whole."""
    with LocalLociClient(3, path=path) as client:
        assert health.problems(client.database) == []
        counts = Counter()
        for each in client.query(limit=None):
            counts[each.scene_id] += each.count
    assert set(counts.values()) <= {writers.BATCH}
    return set(counts)


@pytest.mark.long
def test_a_writer_killed_at_200_random_moments_loses_nothing_acknowledged(tmp_path):
    moments, total = random.Random(1), 0
    for store in range(20):  # New files too, so that some kills fall while one is being made.
        path, acknowledged = tmp_path / f"{store}.db", set()
        for life in range(10):
            process, pipe = start(writers.write_until_killed, path, life)
            with pipe:
                assert pipe.recv() == "started"
                if life % 2:  # However slow the machine, half of the kills fall among writes.
                    acknowledged.add(pipe.recv())
                time.sleep(moments.uniform(0, 0.03))
                process.kill()
                process.join()
                with suppress(EOFError):
                    while True:
                        acknowledged.add(pipe.recv())
            assert process.exitcode == -signal.SIGKILL
            if life % 3 == 0:  # After the other kills, it is the next writer that recovers.
                assert acknowledged <= whole_batches(path)
        total += len(acknowledged)
    assert total >= 100


@pytest.mark.parametrize("room", [300_000, 777_777, 2_000_000])
def test_a_disk_that_refuses_writes_fails_the_write_and_no_more(tmp_path, room):
    process, pipe = start(writers.write_until_the_disk_is_full, tmp_path / "store.db", room)
    with pipe:
        readable, acknowledged = pipe.recv()
    process.join()
    assert readable == writers.BATCH * (len(acknowledged) - 1)
    assert whole_batches(tmp_path / "store.db") == set(acknowledged)


@pytest.fixture
def nearly_full(tmp_path, clock):
    with LocalLociClient(3, path=tmp_path / "store.db", clock=clock) as client:
        client.insert_batch([state(2 * DAY_MS + ago) for ago in range(1, 50)])
        client.query([1, 0, 0])
        client.database.fetch("PRAGMA max_page_count = 1")  # No more pages than it has.
        yield client


def test_a_full_disk_still_lets_old_states_go(nearly_full):
    before = dump(nearly_full.database)
    with pytest.raises(DiskFullError, match="Free some space"):
        nearly_full.insert_batch([state()] * 5000)
    assert dump(nearly_full.database) == before
    assert age_fully(nearly_full) == [49]
    assert len(nearly_full.query([1, 0, 0])) == 2


def test_a_caller_who_carries_on_after_a_full_disk_commits_no_half(nearly_full):
    database = nearly_full.database
    before = dump(database)
    with pytest.raises(StoreError, match="undid this whole"), database.transaction() as sql:  # noqa: PT012
        nearly_full.insert(state())
        nearly_full.query([1, 0, 0])
        with suppress(DiskFullError):
            nearly_full.insert_batch([state()] * 5000)
        sql.execute("UPDATE states SET scene_id = 'half'")
    assert dump(database) == before
    assert len(nearly_full.query([1, 0, 0], limit=None)) == 49


def test_a_step_of_ageing_is_one_transaction(nearly_full):
    nearly_full.database.fetch(
        "CREATE TEMP TRIGGER fault BEFORE DELETE ON states BEGIN SELECT RAISE(FAIL, 'fault'); END"
    )
    before = dump(nearly_full.database)
    with pytest.raises(StoreError, match="fault"):
        nearly_full.age()
    assert dump(nearly_full.database) == before
