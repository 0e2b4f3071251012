"""How notes fade, are digested and cleaned up, and how they are forgotten."""

import sqlite3
from contextlib import closing

import pytest

from loci_core.db.database import Database
from loci_core.db.transfer import export_store, import_store
from loci_core.errors import BadInputError
from loci_core.limits import NOTE_BYTES
from loci_core.notes.model import Claim, NoteType
from loci_core.privacy.scope import Scope
from loci_core.settings import Preferences
from loci_core.storage.migrations import COMPONENT, MIGRATIONS
from tests.core.home import START_MS, Home
from tests.core.notebooks import ANNA, found, meaning, on, on_disk
from tests.core.reading import show

YEAR = 365
# Its stem is itself, and it shares no beginning with another word, so the index holds it whole.
SECRET = "zyxwvq"


@pytest.fixture
def book(home):
    return home.core.notebook()


@pytest.fixture
def filed(tmp_path):
    home = Home(tmp_path / "loci.db")
    yield home
    home.core.close()


def a_week(home, *texts, **fields):
    """Store episodes an hour apart, and let them grow old enough for a digest."""
    notes = []
    for text in texts:
        home.wait(minutes=60)
        notes.append(home.core.notebook().remember(text, "episodic", **fields).note)
    home.wait(days=40)
    return notes


def digests(book):
    return [note for note in book.newest(50) if note.episodes]


def test_each_type_decays_by_time_alone(home, book):
    ids = [book.remember(kind, kind, confidence=0.8).note.id for kind in NoteType]
    home.wait(days=70)
    for _ in range(2):
        assert [book.note(each).confidence for each in ids] == pytest.approx(
            [0.8 * factor**10 for factor in (0.95, 0.99, 0.995, 0.998)]
        )
        book.upkeep.maintain()
    home.wait(days=-100)
    assert book.note(ids[0]).confidence == 0.8


def test_use_restores_a_note_but_never_beyond_what_was_stated(home, book):
    note = book.remember("Maybe the fuse", confidence=0.4).note
    home.wait(days=2 * YEAR)
    faded = book.note(note.id).confidence
    book.recall("fuse", summary_only=True)
    assert book.note(note.id).confidence == faded
    book.recall("fuse")
    assert book.note(note.id).confidence == pytest.approx((faded + 0.4) / 2)
    for _ in range(20):
        book.get([note.id])
    assert (book.note(note.id).confidence, book.note(note.id).uses) == (pytest.approx(0.4), 21)


def test_clean_up_takes_only_what_has_faded_and_a_dry_run_nothing(home, book):
    episode = book.remember("Rain came", "episodic").note
    book.remember("Rain gets in", confidence=0.01)
    home.core.notebook(ANNA).remember("Rain again", "episodic")
    home.wait(days=2 * YEAR)
    assert found(book, "rain") == ["Rain gets in"]
    assert len(found(book, "rain", min_confidence=0)) == 2
    assert (book.upkeep.maintain().faded, book.upkeep.cleanup(group="other").notes) == (1, ())
    for dry_run in (True, False):
        assert [note.id for note in book.upkeep.cleanup(dry_run).notes] == [episode.id]
    assert (book.upkeep.cleanup().notes, home.core.notebook(ANNA).stats()["notes"]) == ((), 2)
    home.core.tidy_up()
    assert home.core.notebook(ANNA).stats()["notes"] == 1


def test_what_a_person_pinned_outlasts_decay_and_retention(home, book):
    for fields in (
        {"pin": on(home, "furnace")},
        {"pin": on(home, place="hall")},
        {"lasting": True},
    ):
        book.remember("Serviced", "episodic", **fields)
    home.core.set_preferences(Preferences(retention_days=7))
    home.wait(days=50 * YEAR)
    home.core.tidy_up()
    assert [note.confidence for note in book.recall("serviced").notes] == [1, 1, 1]


def test_retention_takes_old_episodes_with_their_digests_and_leaves_facts(home, book):
    book.remember("Walks are at ten")
    a_week(home, "Walk 1", "Walk 2", "Walk 3")
    book.upkeep.maintain()
    book.remember("Walk 4", "episodic")
    home.core.set_preferences(Preferences(retention_days=7))
    home.core.tidy_up()
    assert sorted(found(book, "walk")) == ["Walk 4", "Walks are at ten"]


def test_an_episode_that_keeps_being_used_becomes_a_fact(home, book):
    used, other = (book.remember(text, "episodic").note.id for text in ("Found valve", "Rain"))
    for _ in range(5):
        book.recall("valve")
    home.wait(days=70)
    before = book.note(used).confidence
    assert [book.upkeep.maintain().promoted for _ in "12"] == [1, 0]
    assert (book.note(used).type, book.note(other).type) == ("semantic", "episodic")
    assert book.note(used).confidence == pytest.approx(before)


def test_an_old_week_is_digested_once_and_the_digest_outlasts_it(home, book):
    book.remember("Other group", "episodic", group="work")
    home.core.notebook(ANNA).remember("Other space", "episodic")
    a_week(home, "Plumber came", "Roof leaked", "Cat ill")
    for text in ("New 1", "New 2", "New 3"):
        book.remember(text, "episodic")
    assert [home.core.notebook(ANNA).upkeep.maintain().digests for _ in "12"] == [1, 0]
    [digest] = digests(book)
    assert digest.text.splitlines() == [
        "Week of 2026-03-02",
        "2026-03-04 17:57 Plumber came",
        "2026-03-04 18:57 Roof leaked",
        "2026-03-04 19:57 Cat ill",
    ]
    assert found(book, "roof") == ["Roof leaked"]
    with pytest.raises(BadInputError, match="digest"):
        book.edit(digest.id, content="x")
    home.wait(days=2 * YEAR)
    home.core.tidy_up()
    assert found(book, "roof") == [digest.text]


def test_a_full_week_takes_several_digests_and_a_deleted_digest_stays_deleted(home, book):
    a_week(home, *(f"{number} " + "x" * 7000 for number in range(5)))
    assert book.upkeep.maintain().digests == 3
    assert all(len(digest.text.encode()) <= NOTE_BYTES for digest in digests(book))
    for digest in digests(book):
        book.delete(digest.id)
    assert book.upkeep.maintain().digests == 0


WAYS = {
    "thing": lambda core, _: core.forget("safe").notes,
    "place": lambda core, _: core.forget(place="study").notes,
    "both": lambda core, _: core.forget("safe", "study").notes,
    "time": lambda core, _: core.forget(since_ms=START_MS + 1).notes,
    "everything": lambda core, _: core.forget(everything=True).notes - 40,
    "group": lambda core, _: core.notebook().delete_group("vault"),
    "ids": lambda core, ids: len([core.notebook().delete(each) for each in ids]),
}


@pytest.mark.parametrize("way", WAYS)
def test_forgetting_leaves_no_byte_of_a_note(filed, tmp_path, way):
    book = filed.core.notebook()
    friend = book.remember("A friend", "entity").note.id
    for number in range(39):
        book.remember(f"Other {number}")
    filed.wait(minutes=1)
    texts = dict.fromkeys(("title", "intent", "next_question"), SECRET)
    fields = {"pin": on(filed, "safe", "study"), "group": "vault", "metadata": {"a": SECRET}}
    vector = meaning(127, *b"vectors")
    old = book.remember(SECRET, "entity", claims=[Claim(SECRET)], **fields, **texts).note.id
    new = book.remember(f"{SECRET} 2", "entity", supersedes=old, embedding=vector).note.id
    book.relate(new, SECRET, friend)
    assert found(book, SECRET, embedding=vector)
    traces = (SECRET.encode(), b"\x7fvectors", b"vault", b"study")
    assert all(trace in on_disk(tmp_path) for trace in traces)
    assert WAYS[way](filed.core, [old, new]) == 2
    assert not any(trace in on_disk(tmp_path) for trace in traces)
    assert (old.encode() in on_disk(tmp_path)) == (way == "ids")
    assert filed.core.memory.notes.cache.bytes == 0
    assert len(found(book, "other", max_results=50)) == (0 if way == "everything" else 39)


def test_an_earlier_version_and_a_removed_relation_leave_no_byte(filed, tmp_path):
    book = filed.core.notebook()
    one, other = (book.remember(name, "entity").note.id for name in ("Rex", SECRET))
    for text in ("Vet", "New vet"):
        other = book.remember(text, "entity", supersedes=other).note.id
    book.relate(one, "once bit", other)
    book.unrelate(one, "once bit", other)
    assert b"once bit" not in on_disk(tmp_path)
    book.delete(other)
    assert SECRET.encode() not in on_disk(tmp_path)


def test_edited_and_read_text_leave_no_byte(filed, tmp_path):
    book = filed.core.notebook()
    book.edit(book.remember(f"PIN {SECRET}").note.id, content="PIN withheld")
    assert SECRET.encode() not in on_disk(tmp_path)
    show(filed, "hall", f"Letter from {SECRET}")
    assert found(book, SECRET)
    filed.core.forget(place="hall")
    assert SECRET.encode() not in on_disk(tmp_path)


@pytest.mark.parametrize("cleaned_up", [False, True])
@pytest.mark.parametrize("way", ["time", "thing"])
def test_a_forgotten_episode_goes_from_its_digest(filed, tmp_path, way, cleaned_up):
    book = filed.core.notebook()
    at_ms = a_week(filed, "Rain", f"Hid the diaries in {SECRET}", "Sun")[1].created_ms
    book.upkeep.maintain()
    if cleaned_up:
        filed.wait(days=2 * YEAR)
        assert len(book.upkeep.cleanup().notes) == 3
    scope = {"thing": "diary"} if way == "thing" else {"since_ms": at_ms, "until_ms": at_ms}
    assert filed.core.forget(**scope).notes == 1
    assert [len(digest.episodes) for digest in digests(book)] == [2]
    assert SECRET.encode() not in on_disk(tmp_path)


def test_a_changed_episode_goes_from_its_digest(home, book):
    one, two, three = a_week(home, "a1", "b2", "c3", "d4")[:3]
    book.upkeep.maintain()
    book.delete(one.id)
    book.edit(two.id, content="e5")
    book.remember("f6", supersedes=three.id)
    assert [digest.content[-2:] for digest in digests(book)] == ["d4"]
    assert len(digests(book)[0].episodes) == 1


def test_forgetting_a_thing_takes_its_notes_and_loose_ones_that_name_it(home, book):
    book.remember("Cracked", pin=on(home, "phone"))
    book.remember("Both mobile phones are insured")
    kept = {
        book.remember("Headphones are flat").note,
        book.remember("Charges the phone", pin=on(home, "dock")).note,
        home.core.notebook(ANNA).remember("My phone").note,
    }
    assert book.would_forget(Scope(thing_key=on(home, "phone").thing.key)) == 2
    assert book.would_forget(Scope(tellings=False)) == 0
    assert home.core.forget("phone").notes == 2
    assert set(home.core.notebook(ANNA).newest(9)) == kept
    assert home.core.delete_space("anna").notes == 1


@pytest.mark.parametrize(
    ("thing", "text", "goes"),
    [
        ("tablet", "Take two tablets", False),
        ("glass", "Her glasses are bent", False),
        ("pen", "It is open", False),
        ("knife", "The knives are blunt", True),
        ("Dad's diary", "I read Dad\u2019s diary", True),
        ("dog bed", "The dog bed's zip broke", True),
        ("blue cup", "The red cup broke", False),
    ],
)
def test_only_the_very_name_counts(home, book, thing, text, goes):
    book.remember(text)
    assert home.core.forget(thing).notes == goes


def test_forgetting_a_time_takes_a_note_that_was_rewritten_then_but_not_one_repinned(home, book):
    rewritten, repinned = (book.remember(text).note.id for text in ("a1", "b2"))
    home.wait(days=1)
    then = home.now_ms
    book.edit(rewritten, content="c3")
    book.edit(repinned, pin=on(home, "lamp"))
    home.wait(days=1)
    book.edit(rewritten, title="Later")
    assert home.core.forget(since_ms=then, until_ms=then).notes == 1
    assert [note.id for note in book.newest(5)] == [repinned]


def test_an_export_carries_notes_and_their_indexes(filed, tmp_path):
    book = filed.core.notebook()
    a_week(filed, "Rain", "Sun", "Snow")
    book.upkeep.maintain()
    show(filed, "hall", "Boiler service due")
    old = book.remember("Boiler", "entity", pin=on(filed, "boiler")).note.id
    new = book.remember("Gas boiler", "entity", supersedes=old, embedding=meaning(1)).note.id
    book.relate(book.remember("Tomasz", "entity").note.id, "mends", new)

    def state(each):
        recalled = each.recall("boiler", embedding=meaning(1), reinforce=False)
        return recalled, each.newest(9), each.inspect(old), each.stats()

    with Database(tmp_path / "loci.db") as database:
        export_store(database, tmp_path / "export")
    import_store(tmp_path / "export", tmp_path / "copy.db", {COMPONENT: MIGRATIONS})
    copy = Home(tmp_path / "copy.db")
    copy.now_ms = filed.now_ms
    with copy.core as core:
        assert state(core.notebook()) == state(book)
        assert [(m.by_keyword, m.by_vector) for m in state(book)[0].matches] == [
            (True, True),
            (True, False),
        ]
        assert core.forget(everything=True).notes == 6
    with closing(sqlite3.connect(tmp_path / "copy.db")) as sql:
        for table in ("notes", "note_events", "note_relations", "recall_index", "recall_vectors"):
            assert sql.execute(f"SELECT count(*) FROM {table}").fetchall() == [(0,)]
