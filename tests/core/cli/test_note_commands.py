"""The commands, on notes. tests/vision/test_sentences.py runs them with the real model."""

import asyncio
import json
import re
import unicodedata
from types import SimpleNamespace

import pytest

from loci_core import Database
from loci_core.clock import DAY_MS, system_clock
from tests.core import observing, reading
from tests.core.commands import Terminal
from tests.core.home import CUP, TABLE, Home
from tests.core.notebooks import ANNA, found, on

CODE = "K94B"


@pytest.fixture
def loci(tmp_path):
    return Terminal(tmp_path)


@pytest.fixture
def ids(loci):
    """Fills the store: the groups default, work and garden, and a private space."""
    home = Home(loci.store)
    home.now_ms = system_clock() - 600 * DAY_MS
    with home.core as core:
        book = core.notebook()

        def note(*said, book=book, **fields):
            return book.remember(*said, **{"group": "work"} | fields).note.id

        faded = [note(f"Watered bed {n}", "episodic", group="garden") for n in range(3)]
        home.wait(days=599)
        old = note("The printer is on floor 2")
        filter_id = observing.observe(core.objects(), visible_tag_code=CODE)
        ids = SimpleNamespace(
            faded=faded,
            old=old,
            new=note("The printer is on floor 3 (café)", supersedes=old),
            standup=note("Standup ran late", "episodic", metadata={"minutes": 40}),
            priya=note("Priya", "entity"),
            roof=note("The roof project", "entity"),
            shed=note("The shed", "entity", group="garden"),
            filter=note("Arrow to the blower", pin=core.objects().get(filter_id).pin),
            private=note("The diary has a zebra on it", book=core.notebook(ANNA)),
            kettle=note(
                "Descale monthly",
                title="LV-H132",
                pin=on(home, "kettle", "kitchen"),
                group="default",
            ),
        )
        book.relate(ids.priya, "leads", ids.roof)
        book.relate(ids.priya, "built", ids.shed)
        core.put("passport", "safe")
        home.watch("kitchen", CUP, TABLE)
        reading.show(home, "study", *reading.BOARD)
    return ids


@pytest.fixture
def served(loci, vision):
    vision.sentence_model = "fake"
    loci.env["LOCI_VISION"] = f"127.0.0.1:{vision.port}"
    return lambda *arguments, **options: asyncio.to_thread(loci, *arguments, **options)


def results(printed):
    return [each["id"] for each in printed["results"]]


def counts(loci, *flags):
    return loci("stats", "--json", *flags)["notes"]


async def test_search_embeds_what_waits_and_keeps_to_its_group_and_space(loci, served, ids):
    printer = await served("search", "printer", "floor", "--json")
    assert (printer["search"], results(printer)) == ("hybrid", [ids.new])
    assert counts(loci)["unembedded"] == 0
    assert results(await served("search", "standup", "--json")) == []
    assert results(await served("search", "standup", "--json", LOCI_GROUP="work")) == [ids.standup]
    assert "Nothing was found" in await served("search", "diary zebra")
    assert "zebra" in await served("search", "diary", "--space", "anna")
    assert "'anna'" in await served("search", "diary", "--space", "ana", code=1)
    assert "Ring Priya" in await served("search", 'plans" OR (*')
    assert results(await served("search", "priya", "--type", "entity", "--json")) == [ids.priya]
    assert loci("inspect", ids.new, "--json")["uses"] == 0


async def test_without_a_model_search_says_so_and_re_embed_loses_nothing(loci, served, vision, ids):
    embedded = (await served("re-embed", "--json"))["embedded"]
    assert embedded == counts(loci)["notes"] + 1
    assert (await served("re-embed", "--missing", "--json"))["embedded"] == 0
    assert (await served("re-embed", "--json"))["embedded"] == embedded
    vision.sentence_model = ""
    printed = await served("search", "descale")
    assert re.search("Descale monthly.*Only keywords.*no sentence model", printed, re.DOTALL)
    assert "no sentence model" in await served("re-embed", code=1)
    assert counts(loci)["unembedded"] == 0
    vision.sentence_model = "another"
    assert (await served("model", "status", "--json"))["waiting"] == embedded


def test_stats_and_inspect_go_by_group(loci, ids):
    assert counts(loci)["by_group"] == {"default": 1, "garden": 4, "work": 6}
    assert counts(loci, "--group", "work")["superseded"] == 1
    assert "groups: garden 4" in loci("stats", "--group", "garden")
    assert "'default', 'garden', 'work'" in loci("stats", "--group", "wrok", code=1)
    listed = loci("inspect", "--group", "garden", "--limit", 2, "--json")
    assert [each["id"] for each in listed] == [ids.shed, ids.faded[-1]]
    assert re.search("-- leads --> The roof.*created.*related", loci("inspect", ids.priya), re.S)
    assert f"Superseded by: {ids.new}" in loci("inspect", ids.old)
    assert ids.priya in loci("inspect", f"{ids.priya[:-1]}x", code=1)
    assert "no note" in loci("inspect", ids.private, code=1)
    assert "Ring Priya" in loci("inspect", "text-1")
    assert "for states" in loci("inspect", "--notes", "--scene", "cup", code=2)


def test_stored_text_cannot_drive_the_terminal(loci, ids):
    with Database(loci.store) as database:
        database.fetch("UPDATE notes SET content = ?, source = ?", ("a\x1b[2Jb", "\x07"))
    printed = loci("inspect", ids.kettle)
    assert r"a\x1b[2Jb" in printed
    assert printed.replace("\n", "").isprintable()


def test_compact_digests_and_cleanup_deletes_only_what_it_listed(loci, ids):
    done = loci("compact", "--json")
    assert (done["digests"], done["faded"]) == (1, 3)
    listed = loci("cleanup", "--dry-run", "--json")["notes"]
    assert {each["id"] for each in listed} == set(ids.faded)
    assert "Deleted 0 notes" in loci("cleanup", "--group", "work")
    assert loci("cleanup", "--json")["notes"] == listed
    assert "Would delete 0 notes" in loci("cleanup", "--dry-run")
    assert "is sound" in loci("doctor")


def test_reset_asks_first_and_leaves_no_bytes(loci, ids, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.glob("memory.db*")).lower()

    before = counts(loci)
    for typed in ("n\n", "\n", ""):
        assert "cannot be undone" in loci("reset", typed=typed, code=1)
    assert counts(loci) == before
    assert "7 notes of the group 'work'" in loci("reset", "--group", "work", typed="y\n")
    assert counts(loci)["by_group"] == {"default": 1, "garden": 4}
    assert not re.search(b"printer|zebra|standup", on_disk())
    loci("reset", "--yes", LOCI_GROUP="garden")
    assert not re.search(b"descale|kettle|passport|priya|merv|watered|note-", on_disk())


def test_a_backup_goes_into_a_store_that_was_reset_but_revives_no_token(loci, ids, tmp_path):
    def tokens():
        with Database(loci.store) as database:
            return database.fetch("SELECT digest FROM space_tokens")

    loci("space", "create", "anna")
    before = counts(loci), loci("inspect", ids.priya, "--json")
    loci("export", tmp_path / "all", LOCI_GROUP="garden")
    assert "--group" in loci("import", tmp_path / "all", code=1)
    loci("space", "rotate", "anna")
    rotated = tokens()
    loci("reset", "--yes")
    edited = (tmp_path / "all").read_text().replace("Descale monthly", "Descale weekly")
    (tmp_path / "all").write_text(edited)
    loci("import", tmp_path / "all")
    assert (counts(loci), loci("inspect", ids.priya, "--json")) == before
    assert tokens() == rotated
    with Home(loci.store).core as core:
        assert found(core.notebook(), "weekly") == ["LV-H132\nDescale weekly"]


@pytest.fixture
def work(loci, ids, tmp_path):
    assert "1 relation to other groups" in loci("export", tmp_path / "work", "--group", "work")
    return tmp_path / "work"


@pytest.fixture
def other(tmp_path):
    """Another household's store, which is open all the while."""
    (tmp_path / "other").mkdir()
    loci = Terminal(tmp_path / "other")
    home = Home(loci.store)
    with home.core:
        home.core.put("umbrella", "porch")
        home.core.notebook().remember("Bins go out on Tuesday", group="work")
        yield SimpleNamespace(loci=loci, core=home.core)


def test_a_group_moves_into_a_store_that_is_in_use(loci, ids, work, other):
    assert not re.search("passport|Descale|kettle|Watered|The shed|Ring Priya", work.read_text())
    imported = other.loci("import", work, "--json")
    assert (imported["added"], imported["new_spaces"]) == (7, ["anna"])
    for note_id in (ids.old, ids.new, ids.standup, ids.roof, ids.filter, ids.private):
        shown = "inspect", note_id, "--json", "--space", "household", "--space", "anna"
        assert other.loci(*shown) == loci(*shown)
    assert found(other.core.notebook(), "printer") == ["The printer is on floor 3 (café)"]
    assert found(other.core.notebook(), "bins zebra") == ["Bins go out on Tuesday"]
    assert observing.titles(other.core.objects().ask(visible_tag_code=CODE)) == [
        "Arrow to the blower"
    ]
    assert "is sound" in other.loci("doctor")

    other.core.notebook().edit(ids.new, content="The printer is gone")
    before = other.loci("stats", "--json")["tables"]
    again = other.loci("import", work, "--json")
    assert (again["added"], again["known"], again["differing"]) == (0, 7, [ids.new])
    assert other.loci("stats", "--json")["tables"] == before


def test_a_later_export_brings_its_corrections(loci, ids, work, other):
    other.loci("import", work)
    with Home(loci.store).core as core:
        core.notebook().remember("The printer is on floor 4", supersedes=ids.new)
    loci("export", work, "--force")
    assert "Added 1 note " in other.loci("import", work, "--group", "work")
    assert found(other.core.notebook(), "printer") == ["The printer is on floor 4"]


def test_a_sticker_keeps_meaning_the_object_that_had_it(work, other):
    valve = observing.observe(other.core.objects(), observing.VALVE, visible_tag_code=CODE)
    assert other.loci("import", work, "--json")["codes_left_out"] == [CODE]
    assert other.core.objects().by_code(CODE).id == valve


def test_a_resaved_export_imports_the_same(loci, work, tmp_path):
    records = map(json.loads, work.read_text().splitlines())
    pretty = "\n".join(json.dumps(r, indent=4, sort_keys=True, ensure_ascii=False) for r in records)
    resaved = unicodedata.normalize("NFD", pretty).replace("\n", "\r\n")
    (tmp_path / "resaved").write_bytes(resaved.encode("utf-8-sig"))
    fresh = "--store", tmp_path / "fresh.db"
    loci("import", tmp_path / "resaved", *fresh)
    loci("export", tmp_path / "again", "--group", "work", *fresh)
    assert (tmp_path / "again").read_bytes() == work.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"type":"entity"', '"type":"person"', r"Line \d+, a row of notes: .*'procedural'"),
        ('"claims":"[]"', '"claims":"["', r"Line \d+, a row of notes: malformed JSON"),
        ('"claims":"[]"', '"claims":"[3]"', "The note 'note-.*claims"),
        ('"claims":"[]"', r'"claims":"[[\"a\",7]]"', "The note 'note-.*from 0 to 1"),
        ('"Standup ran late"', '""', "The note 'note-.*empty"),
        ('"Standup ran late"', f'"{"x" * 20_000}"', "The note 'note-.*over the limit"),
        ('"Standup ran late"', '{"base64":"AA=="}', "of notes: its content"),
        ('"superseded_ms":null', '"superseded_ms":1772661420', "superseded_ms looks like seconds"),
        ('"uses":0', '"uses":0.5', "of notes: its uses"),
        ('"note_id":"', '"note_id":" ', "Row 1 of note_events"),
        ('"thing_id":1', '"thing_id":9', "refers to a row of things"),
        ('"group_name":"work"', '"group_name":"play"', r"one group, and has \['play', 'work'\]"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_is_named_and_nothing_is_imported(loci, work, tmp_path, old, new, cause):
    work.write_text(work.read_text().replace(old, new, 1))
    printed = loci("import", work, "--store", tmp_path / "new.db", code=1)
    assert re.search(f"{cause}.*Nothing was imported", printed)
    assert not (tmp_path / "new.db").exists()


def test_doctor_finds_what_a_search_would_miss_and_compact_mends_it(loci, ids):
    with Database(loci.store) as database:
        for fault, note_id in {
            "DELETE FROM recall_index WHERE rowid = {}": ids.new,
            "DELETE FROM recall_vectors WHERE entry = {}": ids.priya,
            "UPDATE recall_index SET words = 'other' WHERE rowid = {}": ids.kettle,
            "UPDATE recall_vectors SET space = 'household' WHERE entry = {}": ids.private,
            "UPDATE recall_vectors SET model = 'fake' WHERE entry = {}": ids.roof,
            "INSERT INTO recall_index (rowid, words) VALUES ({}, 'floor 2')": ids.old,
        }.items():
            database.fetch(fault.format("(SELECT id FROM notes WHERE key = ?)"), (note_id,))
        database.fetch("DELETE FROM recall_vectors WHERE entry < 0")
    named = re.findall(r"wrong about ([\w-]+)", loci("doctor", code=1))
    wrong = ids.new, ids.priya, ids.kettle, ids.private, ids.roof, ids.old, "text-1"
    assert sorted(named) == sorted(wrong)
    assert loci("compact", "--json")["mended"] == len(wrong)
    assert "is sound" in loci("doctor")


def test_doctor_finds_a_damaged_keyword_index(loci, ids):
    with Database(loci.store) as database:
        database.fetch("UPDATE recall_index_content SET c0 = 'other words' WHERE id = 5")
    assert re.search("recall_index.*restore a backup", loci("doctor", code=1), re.DOTALL)
