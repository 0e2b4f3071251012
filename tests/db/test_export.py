"""Export then import reproduces everything; a bad export imports nothing."""

import json
import math
import re

import pytest

from loci_core import BadInputError, Database, LocalLociClient
from loci_core.clock import HOUR_MS
from loci_core.db import transfer
from loci_core.db.errors import BadExportError
from loci_core.db.transfer import export_store, import_store
from tests.db.support import Clock, age_fully, dump, ids, state

# One of each kind of table that a component might make.
ODDS = [
    [
        "CREATE TABLE things (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, value)",
        """CREATE TABLE "a ""pin" (thing INTEGER NOT NULL REFERENCES things, n INTEGER,
            twice AS (n * 2), PRIMARY KEY (thing, n)) WITHOUT ROWID""",
        "CREATE TABLE log (entry TEXT)",
        "INSERT INTO log VALUES ('made')",
        "CREATE VIRTUAL TABLE words USING fts5(name)",
        """CREATE TRIGGER added AFTER INSERT ON things BEGIN
            INSERT INTO log VALUES (new.name); INSERT INTO words VALUES (new.name); END""",
    ]
]
COMPONENTS = {"odds": ODDS}
VALUES = [None, 0.1 + 0.2, math.inf, 2**63 - 1, b"\0\xff", "line\r\nend \u2028 é🙂'); --", 1]


@pytest.fixture
def source(tmp_path):
    with Database(tmp_path / "source.db") as database:
        client = LocalLociClient(3, database=database, clock=Clock(), bounds={"x_max": 9})
        client.insert_batch(
            state(
                n * HOUR_MS * 5, [n, 1, 0.1], metadata={"é": n}, space=["household", "anna"][n % 2]
            )
            for n in range(60)
        )
        age_fully(client)
        LocalLociClient(0, database=database, collection="plain").insert(state(vector=()))
        database.migrate("odds", ODDS)
        with database.transaction() as sql:
            for number, value in enumerate(VALUES):
                sql.execute("INSERT INTO things (name, value) VALUES (?, ?)", (f"n{number}", value))
            sql.execute('INSERT INTO "a ""pin" VALUES (2, 4)')
            sql.execute("DELETE FROM things WHERE id = 7")
            sql.execute("DELETE FROM log WHERE rowid IN (1, 3)")
        yield database


@pytest.fixture
def export(source, tmp_path):
    export_store(source, tmp_path / "export.jsonl")
    return tmp_path / "export.jsonl"


def respaced(text):
    return "\n\n".join(
        json.dumps(json.loads(line), indent=2, sort_keys=True, ensure_ascii=False)
        for line in text.splitlines()
    )


@pytest.mark.parametrize(
    "resave",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").rstrip().encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: respaced(text).encode(),
        lambda text: re.sub(r'("(version|db|stage|states)":\d+)', r"\1.0", text).encode(),
        lambda text: respaced(text).encode("utf-16"),
    ],
)
def test_export_then_import_reproduces_everything(source, export, tmp_path, resave, monkeypatch):
    monkeypatch.setattr(transfer, "MIB", 333)  # Records straddle the reads.
    original = export.read_bytes()
    export.write_bytes(resave(original.decode()))
    import_store(export, tmp_path / "copy.db", COMPONENTS)
    with Database(tmp_path / "copy.db") as copy:
        assert dump(copy) == dump(source)
        export_store(copy, export)
        assert export.read_bytes() == original
        old, new = (LocalLociClient(database=each) for each in (source, copy))
        assert new.query([1, 1, 1], limit=None) == old.query([1, 1, 1], limit=None)
        copy.fetch("INSERT INTO things (name) VALUES ('fresh')")
        assert copy.fetch("SELECT max(id) FROM things") == [(8,)]
        assert copy.fetch("SELECT name FROM words('n2 OR fresh')") == [("n2",), ("fresh",)]


def test_an_older_export_is_migrated(export, tmp_path):
    later = {"odds": [*ODDS, ["ALTER TABLE log RENAME COLUMN entry TO line"]]}
    import_store(export, tmp_path / "copy.db", later)
    with Database(tmp_path / "copy.db") as copy:
        assert copy.fetch("SELECT line FROM log LIMIT 1") == [("n0",)]


def changed(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, count=1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "header"),
        (lambda text: "name,place\ncup,kitchen\n", "Line 1 is not JSON"),
        (lambda text: "[" * 10**6, "Line 1 is not JSON"),
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text[: text.index('{"end"')], "cut short"),
        (lambda text: text + text, r"Line \d+ comes after"),
        (changed('{"table":"log".*\n', ""), "should have 6 rows of 'log', and has 5"),
        (changed('"version":1', '"version":2'), "newer release"),
        (changed('"odds":1', '"odds":2'), "newer release.*odds"),
        (changed('"odds":1', '"notes":1'), "newer release.*notes"),
        (changed('"table":"log"', '"table":"log; DROP TABLE states"'), "unknown table"),
        (changed('"table":"log"', '"table":"sqlite_master"'), "unknown table"),
        (changed('"entry"', '"entry) VALUES (1); --"'), "'entry' is missing"),
        (changed('"thing":2', '"thing":99'), "refers to a row of things"),
        (changed('"thing":2', '"thing":"two"'), "Line 2, .* must be a number"),
        (changed('"thing":2', f'"thing":{2**70}'), "Line 2"),
        (changed('"name":"n1"', '"name":"n0"'), "UNIQUE"),
        (changed('"x":0.5', '"x":NaN'), "x is wrong"),
        (changed('"x":0.5', '"x":10'), "State 1: x .* outside"),
        (changed('"x":0.5', '"x":5'), "State 1: its Hilbert key"),
        (changed('"vector":{"base64":"', '"vector":{"base64":"!'), "vector is wrong"),
        (changed('"vector":{"base64":"[^"]*', '"vector":{"base64":"AAAAAA=='), "has 1 numbers"),
        (changed('"metadata":"{', '"metadata":"'), "State 1: metadata"),
        (changed('"metadata":"{}', '"metadata":"null'), "State 61: metadata"),
        (changed('"settings":"{', '"settings":"'), "settings"),
        (changed('"name":"plain"', '"name":""'), "must not be empty"),
        (changed('"last_id":60', '"last_id":6'), "id"),
    ],
)
def test_a_bad_export_names_the_cause_and_imports_nothing(export, tmp_path, spoil, cause):
    export.write_text(spoil(export.read_text()))
    with pytest.raises(BadExportError, match=f"{cause}.*Nothing was imported"):
        import_store(export, tmp_path / "new" / "copy.db", COMPONENTS)
    assert list((tmp_path / "new").iterdir()) == []


def test_an_import_fills_an_empty_store_but_overwrites_no_memory(export, tmp_path):
    with LocalLociClient(3, path=tmp_path / "copy.db") as client:
        stored = client.insert(state())
        with pytest.raises(BadInputError, match="already holds memories"):
            import_store(export, tmp_path / "copy.db", COMPONENTS)
        assert ids(client.query()) == [stored]
        client.delete(stored)
    counts = import_store(export, tmp_path / "copy.db", COMPONENTS)
    with LocalLociClient(path=tmp_path / "copy.db") as client:
        assert client.count(space=["household", "anna"]) == counts["states"] - 1


def test_an_export_is_one_moment_and_is_whole_or_absent(source, export, tmp_path):
    original = export.read_bytes()

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_store(source, export, interrupt)
    assert export.read_bytes() == original
    with LocalLociClient(path=source.path) as writer:
        export_store(source, export, lambda done, total: writer.insert(state()))
    assert export.read_bytes() == original
    assert not list(tmp_path.glob(".loci*"))
