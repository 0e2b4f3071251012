"""The file: what it refuses, its transactions, and sharing it."""

import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from loci_core import (
    BusyStoreError,
    DamagedStoreError,
    Database,
    ForeignStoreError,
    LocalLociClient,
    NewerStoreError,
    StoreError,
)
from loci_core.clock import DAY_MS, HOUR_MS
from loci_core.db import health, opening
from tests.db.support import age_fully, ids, state

ROOT = Path(__file__).parents[2]
NOTES = [["CREATE TABLE notes (text TEXT)"], ["ALTER TABLE notes ADD COLUMN pinned INTEGER"]]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "odd ?#% name.db"
    with Database(path) as database:
        database.migrate("notes", NOTES)
        LocalLociClient(3, database=database).insert_batch([state(ago) for ago in range(500)])
    return path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def replace_with_anothers(path):
    path.unlink()
    run_sql(path, "CREATE TABLE states (entity_id TEXT)")


def files(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


@pytest.mark.parametrize(
    ("spoil", "error", "remedy"),
    [
        (lambda p: p.write_text("a shopping list\n" * 99), DamagedStoreError, "restore a backup"),
        (lambda p: p.write_text("x"), DamagedStoreError, "restore a backup"),
        (lambda p: p.write_bytes(p.read_bytes()[:40_000]), DamagedStoreError, "loci import"),
        (lambda p: overwrite(p, 4096 * 12, b"\xff" * 4096), DamagedStoreError, "loci import"),
        (
            lambda p: overwrite(p, p.read_bytes().find(b"TABLE states"), b"\xff"),
            DamagedStoreError,
            "Move",
        ),
        (replace_with_anothers, ForeignStoreError, "another path"),
        (
            lambda p: run_sql(p, "UPDATE schema_versions SET version = 99"),
            NewerStoreError,
            "Update",
        ),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_untouched(path, spoil, error, remedy):
    spoil(path)
    before = files(path)
    with pytest.raises(error, match=remedy):
        LocalLociClient(3, path=path)
    assert files(path) == before


def test_a_newer_file_keeps_the_log_that_a_crash_left(path, tmp_path):
    crashed = tmp_path / "crashed.db"
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript("UPDATE schema_versions SET version = 99")
        for end in "", "-wal":
            shutil.copy(f"{path}{end}", f"{crashed}{end}")
    before = files(path)
    with pytest.raises(NewerStoreError):
        Database(crashed)
    assert before.items() <= files(path).items()


def test_any_newer_or_unknown_component_is_refused_untouched(path):
    before = files(path)
    for components, cause in ({"notes": NOTES[:1]}, "are at version 2"), ({}, "does not know"):
        with pytest.raises(NewerStoreError, match=f"'notes' tables.* {cause}"):
            Database(path, components)
    with Database(path) as database, pytest.raises(NewerStoreError):
        database.migrate("notes", NOTES[:1])
    assert files(path) == before


def test_damage_in_a_large_file_is_found_when_met_and_stops_writes(path, monkeypatch):
    monkeypatch.setattr(opening, "CHECKED_ON_OPEN_BYTES", 0)
    overwrite(path, 4096 * 12, b"\xff" * 4096 * 3)
    before = files(path)
    with LocalLociClient(path=path) as client:
        for call in (
            lambda: client.query([1, 0, 0]),
            lambda: client.insert(state()),
            client.database.compact,
        ):
            with pytest.raises(DamagedStoreError):
                call()
    assert files(path) == before


@pytest.mark.parametrize(
    "garble",
    ["states SET metadata = '{'", "states SET vector = x'00'", "collections SET settings = '{}'"],
)
def test_a_garbled_value_is_reported_as_damage(path, garble):
    run_sql(path, f"UPDATE {garble}")
    with Database(path) as database, pytest.raises(DamagedStoreError, match="loci doctor"):
        LocalLociClient(database=database).query([1, 0, 0])


def test_a_path_that_is_no_file(path):
    for wrong in path.parent, path / "store.db":
        with pytest.raises(StoreError, match="open"):
            Database(wrong)


def test_an_empty_file_or_a_missing_folder_becomes_a_store(tmp_path):
    (tmp_path / "empty.db").touch()
    for name in "empty.db", "new/folder/store.db":
        with LocalLociClient(3, path=tmp_path / name) as client:
            stored = client.insert(state())
        with pytest.raises(StoreError, match="closed"):
            client.query()
        with LocalLociClient(path=str(tmp_path / name)) as client:
            assert ids(client.query([1, 0, 0])) == [stored]


def test_migrations_apply_once_and_all_or_nothing():
    with Database() as database:
        database.migrate("notes", NOTES[:1])
        with pytest.raises(StoreError, match="syntax"):
            database.migrate("notes", [*NOTES, ["NOT SQL"]])
        assert database.versions() == {"notes": 1}
        database.migrate("notes", NOTES)
        database.migrate("notes", NOTES)
        assert database.fetch("SELECT text, pinned FROM notes") == []


def test_an_inner_transaction_that_fails_undoes_only_its_own_part(path):
    with LocalLociClient(path=path) as client:
        with client.database.transaction():
            kept = client.insert(state(-1))
            with pytest.raises(KeyError), client.database.transaction():  # noqa: PT012
                client.insert(state(-2))
                assert client.query([1, 0, 0], limit=1)[0].id != kept
                raise KeyError
            client.insert(state(-3, [0, 1, 0]))
        assert ids(client.query([1, 0, 0], limit=1)) == [kept]


def test_only_a_durable_transaction_waits_for_the_disk(path):
    with Database(path) as database:
        for durable, synchronous in (True, 2), (False, 1), (True, 2):
            with database.transaction(durable=durable), database.transaction():
                assert database.fetch("PRAGMA synchronous") == [(synchronous,)]


def test_threads_share_a_client(path):
    def work(number):
        for _ in range(25):
            stored = client.insert(state(scene_id=str(number)))
            assert ids(client.query([1, 0, 0], scene_id=str(number), limit=1)) == [stored]
            assert client.delete(client.insert(state())) == 1

    with LocalLociClient(path=path) as client, ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))
        assert (client.count(), health.problems(client.database)) == (600, [])


def python(script, *arguments):
    return subprocess.Popen([sys.executable, "-c", script, *arguments], cwd=ROOT)


WRITER = """
import sys
from loci_core import LocalLociClient, WorldState
with LocalLociClient(3, path=sys.argv[1]) as client:
    client.delete(range(1, int(sys.argv[2])))
    for _ in range(20):
        client.insert(WorldState(0, 0, 0, 5, [0, 1, 0]))
"""


def test_a_cache_notices_what_another_process_wrote(path):
    with LocalLociClient(path=path) as client:
        assert len(client.query([0, 1, 0], limit=None)) == 500
        for deleted_below, left in ("1", 520), ("501", 40):
            version = client.database.data_version()
            assert python(WRITER, path, deleted_below).wait() == 0
            assert len(client.query([0, 1, 0], limit=None)) == left
            assert client.last_query_stats.total_candidates == left
            assert client.database.data_version() != version


def test_processes_may_make_and_fill_one_store_at_once(tmp_path):
    writers = [python(WRITER, tmp_path / "store.db", "1") for _ in range(4)]
    assert [each.wait() for each in writers] == [0] * 4
    with LocalLociClient(path=tmp_path / "store.db") as client:
        assert client.count() == 80


def test_a_writer_holds_up_other_writers_but_no_reader(path, monkeypatch):
    monkeypatch.setattr(opening, "BUSY_SECONDS", 0.05)
    with Database(path) as other, other.transaction(), LocalLociClient(path=path) as client:
        assert len(client.query([1, 0, 0])) == 10
        with pytest.raises(BusyStoreError, match="another process"):
            client.insert(state())


def test_what_was_deleted_leaves_no_bytes(path, clock):
    def traces():
        return sum(content.count(b"heirloom") for content in files(path).values())

    with LocalLociClient(path=path, clock=clock) as client:
        for hours in range(300):
            secret = state(hours * HOUR_MS, scene_id="heirloom", metadata={"a": "heirloom" * hours})
            client.insert_batch([secret, state(hours * HOUR_MS, scene_id=f"h{hours}")])
        age_fully(client)
        assert traces()
        client.delete_where(scene_id="heirloom")
        client.database.compact()
        assert traces() == 0


@pytest.mark.long
def test_with_ageing_the_file_levels_off(tmp_path, clock):
    sizes = {}
    with LocalLociClient(3, path=tmp_path / "store.db", clock=clock) as client:
        for day in range(1, 366):
            clock.now += DAY_MS
            ages = [n * 600_000 - day * DAY_MS for n in range(120)]
            with client.database.transaction(durable=False):
                client.insert_batch(state(ago, scene_id=str(n % 5)) for n, ago in enumerate(ages))
                age_fully(client)
            sizes[day] = client.count(), client.database.fetch("PRAGMA page_count")[0][0]
        assert sum(each.count for each in client.query(limit=None)) == 365 * 120
    assert sizes[365][0] == sizes[120][0]
    assert sizes[365][1] <= sizes[120][1] * 1.15


def test_qdrant_is_needed_only_for_its_client():
    script = """
import sys
sys.modules["qdrant_client"] = None
from loci_core import LociClient, StoreError
try:
    LociClient(":memory:", 3)
except StoreError as error:
    sys.exit(0 if "loci-companion[qdrant]" in str(error) else 1)
sys.exit(1)
"""
    assert python(script).wait() == 0
