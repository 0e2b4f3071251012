"""stats, inspect, export, import, compact and doctor."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from loci_core import Database, LocalLociClient
from loci_core.cli.main import main
from loci_core.cli.options import COMPONENTS
from loci_core.clock import DAY_MS
from loci_core.db.transfer import import_store
from tests.core.home import CUP, TABLE, Home
from tests.db.support import NOW, Clock, age_fully, dump, state


@pytest.fixture
def store(tmp_path):
    with Database(tmp_path / "store.db") as database:
        for component in COMPONENTS.items():
            database.migrate(*component)
        client = LocalLociClient(3, database=database, collection="looks", clock=Clock())
        client.insert_batch(state(2 * DAY_MS + ago, scene_id="cup") for ago in range(1, 2001))
        age_fully(client)
        client.insert(state(1000, scene_id="keys\x1b[2J", metadata={"room": "hall"}))
        client.insert(state(0, scene_id="pills", space="anna"))
        database.fetch("INSERT INTO detector_labels (label) VALUES ('cup')")
    return tmp_path / "store.db"


def loci(store, *arguments, code=0):
    result = CliRunner().invoke(
        main, [*map(str, arguments), "--store", str(store)], catch_exceptions=False
    )
    assert result.exit_code == code, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.output


def test_stats(store):
    stats = loci(store, "stats", "--json")
    [looks] = stats["collections"]
    assert (looks["states"], looks["summaries"], looks["observations"]) == (4, 1, 2002)
    assert (looks["scenes"], looks["spaces"]) == (3, {"anna": 1, "household": 3})
    assert (looks["oldest_ms"], looks["newest_ms"]) == (NOW - 2 * DAY_MS - 2000, NOW)
    assert stats["tables"]["detector_labels"] == 1
    assert "states: 4; scenes: 3" in loci(store, "stats")


def test_inspect(store):
    def scenes(*options):
        return [each["scene_id"][:4] for each in loci(store, "inspect", "--json", *options)]

    assert scenes() == ["keys", "cup", "cup"]
    assert scenes("--space", "anna", "--space", "household", "--limit", 2) == ["pill", "keys"]
    assert scenes("--since", "2026-05-29T13:59:59+02:00") == ["keys"]
    assert scenes("--until", "2026-05-28") == scenes("--scene", "cup") == ["cup", "cup"]
    [keys] = loci(store, "inspect", 2001, "--vectors", "--json")
    assert (keys["metadata"], keys["vector"]) == ({"room": "hall"}, [1, 0, 0])
    text = loci(store, "inspect")
    assert "summary of 1,999" in text
    assert r"'keys\x1b[2J'" in text
    assert "no state 2002" in loci(store, "inspect", 2002, code=1)
    assert "looks" in loci(store, "inspect", "--collection", "look", code=1)
    assert "ISO 8601" in loci(store, "inspect", "--since", "Tuesday", code=2)


def test_export_and_import(store, tmp_path):
    export, copy = tmp_path / "export.jsonl", tmp_path / "copy.db"
    written = loci(store, "export", export, "--json")["tables"]
    assert export.stat().st_mode & 0o077 == 0
    assert loci(copy, "import", export, "--json")["tables"] == written
    with Database(store) as old, Database(copy) as new:
        assert dump(new) == dump(old)
    assert "already holds" in loci(copy, "import", export, code=1)
    assert "--force" in loci(store, "export", export, code=1)
    assert "Exported" in loci(store, "export", export, "--force")
    assert "is the store" in loci(store, "export", store, "--force", code=1)
    assert "cannot be written" in loci(store, "export", tmp_path / "no" / "folder", code=1)
    assert "cannot be read" in loci(tmp_path / "new.db", "import", tmp_path / "none", code=1)
    assert "Nothing was imported" in loci(tmp_path / "new.db", "import", store, code=1)


def test_compact(store):
    before = loci(store, "inspect", "--json")
    sizes = loci(store, "compact", "--json")
    assert store.stat().st_size == sizes["bytes_after"] < sizes["bytes_before"] - 300_000
    assert loci(store, "inspect", "--json") == before


@pytest.mark.parametrize(
    ("fault", "problem"),
    [
        ("UPDATE states SET vector = x'0000c07f0000c07f0000c07f' WHERE id = 2001", "2001: vector"),
        ("UPDATE states SET curve = 5 WHERE id = 2001", "2001: its Hilbert key"),
        ("UPDATE states SET collection = 5 WHERE id = 2001", "2001 belongs to no collection"),
        ("DELETE FROM states WHERE id = 2001", "should have 4 states, and has 3"),
        ("UPDATE schema_versions SET version = 99", "newer release"),
    ],
)
def test_doctor(store, fault, problem):
    assert loci(store, "doctor", "--json") == {"ok": True, "problems": []}
    with Database(store) as database:
        database.fetch(fault)
    before = store.read_bytes()
    assert problem in loci(store, "doctor", "--json", code=1)["problems"][0]
    assert store.read_bytes() == before


def test_doctor_finds_an_index_that_disagrees_with_its_table(store):
    store.write_bytes(store.read_bytes().replace(b"annapills", b"annapillz", 1))
    assert "states_by_scene" in loci(store, "doctor", code=1)


@pytest.mark.parametrize(
    "command", [["stats"], ["inspect"], ["compact"], ["doctor"], ["export", "x"]]
)
def test_a_missing_store_is_not_made_and_a_damaged_one_is_named(tmp_path, command):
    assert "no store at" in loci(tmp_path / "store.db", *command, code=1)
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "store.db").write_text("not a database")
    assert "restore a backup" in loci(tmp_path / "store.db", *command, code=1)


def test_a_terminal_gets_a_progress_bar_and_the_json_stays_clean(store, tmp_path):
    for arguments, shown in [
        (["export", tmp_path / "all", "--store", store], b"100%"),
        (["import", tmp_path / "all", "--store", tmp_path / "copy.db"], b"100%"),
        (["doctor", "--store", store], b"100%"),
        (["compact", "--store", store], b"Compacting"),
    ]:
        screen, terminal = pty.openpty()
        command = [sys.executable, "-c", "from loci_core.cli.main import main; main()", *arguments]
        with subprocess.Popen(
            [*command, "--json"],
            cwd=Path(__file__).parents[2],
            stdout=subprocess.PIPE,
            stderr=terminal,
        ) as process:
            os.close(terminal)
            drawn = b""
            with suppress(OSError):  # Linux ends a terminal's output with an error.
                while part := os.read(screen, 4096):
                    drawn += part
            os.close(screen)
            assert isinstance(json.load(process.stdout), dict)
        assert shown in drawn


@pytest.mark.parametrize("command", ["stats", "inspect", "compact", "doctor"])
def test_a_store_cut_to_nothing_is_not_taken_for_a_new_one(store, command):
    store.write_bytes(b"")
    assert "it is empty" in loci(store, command, code=1)
    assert store.read_bytes() == b""


@pytest.mark.parametrize("part", ["index states_by_scene", "table detector_labels"])
def test_doctor_finds_a_missing_table_or_index(store, part):
    with Database(store) as database:
        database.fetch(f"DROP {part}")
    assert loci(store, "doctor", "--json", code=1)["problems"][0] == f"The {part} is missing."


def test_a_date_alone_means_all_of_that_day(store):
    day = datetime.fromtimestamp(NOW / 1000 - 1).astimezone().date()
    found = loci(store, "inspect", "--since", day, "--until", day, "--json")
    assert [each["metadata"] for each in found] == [{"room": "hall"}]
    assert "after --until" in loci(
        store, "inspect", "--since", day, "--until", "2020-01-01", code=2
    )


def test_a_store_shared_with_another_program_can_be_read_and_exported(store, tmp_path):
    ours = {**COMPONENTS, "robot": [["CREATE TABLE jobs (name TEXT)"]]}
    with Database(store) as database:
        database.migrate("robot", ours["robot"])
        database.fetch("INSERT INTO jobs VALUES ('sweep')")
        before = dump(database)
    assert loci(store, "stats", "--json")["tables"]["jobs"] == 1
    assert "is sound" in loci(store, "doctor")
    assert "another program's" in loci(store, "compact", code=1)
    export, copy = tmp_path / "export.jsonl", tmp_path / "copy.db"
    assert "does not know the tables ['jobs']" in loci(store, "export", export)
    assert "another program's tables" in loci(copy, "import", export, code=1)
    import_store(export, copy, ours)
    with Database(copy) as database:
        assert dump(database) == before


def test_the_households_memory_survives_export_and_import(tmp_path):
    home = Home(tmp_path / "home.db")
    with home.core:
        home.core.put("Grandmère's keys", "the hall drawer")
        home.watch("kitchen", CUP, TABLE)
        answers = home.say("Grandmère's keys"), home.say("cup")
    assert "Warning" not in loci(tmp_path / "home.db", "export", tmp_path / "export.jsonl")
    loci(tmp_path / "copy.db", "import", tmp_path / "export.jsonl")
    copy = Home(tmp_path / "copy.db")
    with copy.core:
        assert (copy.say("Grandmère's keys"), copy.say("cup")) == answers
    assert "hall drawer" in answers[0]
    assert "kitchen" in answers[1]
