"""Today's code keeps its promises to each release in tests/releases."""

import sqlite3
from contextlib import closing

import pytest

from loci_core import LocalLociClient, WorldState
from loci_core.app import Companion
from loci_core.cli.options import COMPONENTS
from loci_core.db import schema
from tests.core.commands import Terminal
from tests.manual import ROOT
from tests.releases.release import RELEASES, broken, lost
from tests.releases.replay import tool_answers
from tests.releases.surface import surface


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture
def loci(tmp_path):
    return Terminal(tmp_path)


@pytest.fixture
def store(release, tmp_path):
    return release.unpack("memory.db", tmp_path)


def query(store, statement):
    with closing(sqlite3.connect(store)) as sql:
        return sql.execute(statement).fetchall()


def columns_of(store):
    listed = query(store, "PRAGMA table_list")
    tables = {row[1] for row in listed if row[2] == "table" and not row[1].startswith("sqlite_")}
    return {
        table: ", ".join(f'"{row[1]}"' for row in query(store, f"PRAGMA table_info({table})"))
        for table in tables - {"schema_versions"}
    }


def rows_of(store, columns):
    return {
        table: set(query(store, f"SELECT {names} FROM {table}")) for table, names in columns.items()
    }


async def assert_answers_as_released(release, store):
    home, calls = release.read("home"), release.read("tools")
    answers = await tool_answers(store, home["at_ms"], home["spaces"], calls)
    assert list(lost([answer for *_, answer in calls], answers)) == []


def test_there_is_a_release():
    assert RELEASES


def test_a_released_migration_is_never_edited(release, store):
    known = {schema.COMPONENT: schema.MIGRATIONS, **COMPONENTS}
    listing = "SELECT sql FROM sqlite_master WHERE tbl_name != 'schema_versions' AND sql NOT NULL"
    with closing(sqlite3.connect(":memory:")) as sql:
        for component, version in query(store, "SELECT component, version FROM schema_versions"):
            for migration in known[component][:version]:
                sql.executescript(";".join(migration))
        assert set(sql.execute(listing)) == set(query(store, listing))


def test_the_store_opens_whole(store, loci):
    """A migration that moves data has to say here where it went."""
    columns = columns_of(store)
    before = rows_of(store, columns)
    assert all(before.values())
    Companion(store).close()
    assert rows_of(store, columns) == before
    loci("doctor")


async def test_tools_answer_as_they_did(release, store):
    await assert_answers_as_released(release, store)


async def test_its_export_is_imported_whole(release, loci, tmp_path):
    loci("import", release.unpack("export.jsonl", tmp_path))
    original = release.unpack("memory.db", tmp_path / "original")
    counts = [
        {table: len(rows) for table, rows in rows_of(file, columns_of(original)).items()}
        for file in (loci.store, original)
    ]
    assert counts[0] == counts[1]
    await assert_answers_as_released(release, loci.store)


def test_its_export_of_notes_is_imported(release, loci, tmp_path):
    loci("import", release.unpack("notes.jsonl", tmp_path))
    assert ("The boiler was serviced",) in query(loci.store, "SELECT content FROM notes")


def test_the_librarys_states_are_found_and_added_to(store):
    with LocalLociClient(path=store, collection="robot") as library:
        [old] = library.query([1, 0, 0], metadata={"a": 1})
        assert (old.x, old.y, old.z, old.scene_id) == (0.1, 0.2, 0.3, "mug")
        new_id = library.insert(WorldState(0.5, 0.5, 0.5, old.timestamp_ms + 1, [0, 1, 0], "mug"))
        assert [state.id for state in library.get_trajectory(new_id)] == [old.id, new_id]


@pytest.mark.long
def test_real_vision_still_knows_what_was_taught(release, store, loci, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "wyoming_addons/vision"))
    assert "badge" in loci("see", release.folder / "badge.jpg", "--place", "attic")
    assert "In the attic" in loci("ask", "where is my badge")


def test_every_public_name_is_kept(release):
    assert list(broken(release.read("surface"), surface())) == []


@pytest.mark.parametrize(
    ("now", "complaint"),
    [
        ({}, "f is gone"),
        ({"f": {}}, "f has lost a"),
        ({"f": {"a": ["at 0"]}}, "f: a is no longer optional"),
        ({"f": {"a": ["at 1", "optional"]}}, "f: a is no longer at 0"),
        ({"f": {"a": ["at 0", "optional"], "b": []}}, "f now requires b"),
        ({"f": {"a": ["at 0", "optional"], "b": ["optional"]}, "g": {"c": []}}, None),
    ],
)
def test_a_break_is_told_from_an_addition(now, complaint):
    assert next(broken({"f": {"a": ["at 0", "optional"]}}, now), None) == complaint


def test_a_loss_is_told_from_an_addition():
    released = {"stays": [{"place": "hall", "speech": "In the hall."}]}
    assert not list(lost(released, {"stays": [{"place": "hall", "speech": "Hall.", "new": 1}]}))
    for stays in ([], [{"place": "shed", "speech": ""}], [{"place": "hall"}]):
        assert list(lost(released, {"stays": stays}))
