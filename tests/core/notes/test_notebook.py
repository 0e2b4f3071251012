"""Writing notes: checks, merging, supersession, relations, spaces and the audit trail."""

from dataclasses import replace

import pytest

from loci_core.clock import iso
from loci_core.errors import BadInputError
from loci_core.limits import NOTE_BYTES
from loci_core.notes.model import Claim, Pin, RecallSettings, TextVector
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.views.overview import Overview
from tests.core.home import Home
from tests.core.notebooks import ANNA, BEN, CARER, found, meaning, on


@pytest.fixture
def book(home):
    return home.core.notebook()


def test_a_note_comes_back_whole_after_a_restart(tmp_path):
    home = Home(tmp_path / "loci.db")
    stored = home.core.notebook().remember(
        "Takes a 20x25x1 filter.\r\nArrow inwards.",
        pin=on(home, "furnace", "basement"),
        title="Filter",
        claims=[Claim("MERV 11 fits", 0.7)],
        intent="Which filter?",
        next_question="Is MERV 13 too dense?",
        metadata={"shop": ["Ace"]},
    )
    home.core.close()
    with Home(tmp_path / "loci.db").core as core:
        assert core.notebook().pinned(thing_key="furnace") == [stored.note]
        assert [thing.name for thing in core.memory.things.things()] == ["furnace"]
    assert stored.note.content == "Takes a 20x25x1 filter.\nArrow inwards."


def test_notes_are_listed_by_their_pins(home, book):
    for text, pin in [("a1", on(home, "blue cup")), ("b2", on(home, "cup", "hall")), ("c3", None)]:
        home.wait(seconds=1)
        book.remember(text, pin=pin)
    book.remember("d4", pin=on(home, place="hall"))

    def texts(notes):
        return [note.content for note in notes]

    assert texts(book.pinned(thing_key="cup")) == ["b2", "a1"]
    assert texts(book.pinned(thing_key="cup", variety="")) == ["b2"]
    assert texts(book.pinned(place=on(home, place="hall").place)) == ["d4"]
    assert texts(book.newest(5, pinned=False)) == ["c3"]
    assert [(each.pin.thing_name, each.notes) for each in book.pins()] == [
        (None, 1),
        ("cup", 1),
        ("blue cup", 1),
    ]


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"content": " \n"}, "empty"),
        ({"content": 7}, "must be text"),
        ({"content": "\ud800"}, "Unicode"),
        ({"content": "x" * (NOTE_BYTES + 1)}, "16000"),
        ({"content": "é" * (NOTE_BYTES // 2 + 1)}, "16000"),
        ({"content": "x" * 9000, "claims": [Claim("y" * 9000)]}, "16000"),
        ({"type": "fact"}, "episodic, semantic, procedural, entity"),
        ({"scope": "mine"}, "global, group"),
        ({"group": " "}, "group"),
        ({"title": "x" * 501}, "500"),
        ({"confidence": float("nan")}, "0 to 1"),
        ({"confidence": True}, "0 to 1"),
        ({"claims": [Claim("x", 80)]}, "0 to 1"),
        ({"claims": [Claim("x")] * 51}, "50"),
        ({"metadata": ["x"]}, "metadata"),
        ({"supersedes": "note-0000000000"}, "no note"),
        ({"space": "anna"}, "space"),
        ({"embedding": TextVector("model", b"\0" * 8)}, "embedding"),
        ({"embedding": TextVector("model", b"abc")}, "embedding"),
    ],
)
def test_bad_input_is_named_and_stores_nothing(book, given, named):
    with pytest.raises(BadInputError, match=named):
        book.remember(**{"content": "fine", **given})
    assert book.stats()["notes"] == 0


@pytest.mark.parametrize(
    "given", [{"rrf_k": 0}, {"rrf_k": "60"}, {"dedup_threshold": 2}, {"entity_decay_factor": 0}]
)
def test_bad_settings_are_refused(given):
    with pytest.raises(BadInputError, match=r"must be"):
        RecallSettings(**given)


def test_a_note_at_the_limit_is_kept_and_a_private_room_takes_none(home, book):
    assert len(book.remember("x" * NOTE_BYTES).note.content) == NOTE_BYTES
    home.core.set_areas([Area("bath", "Bathroom")])
    home.core.set_preferences(Preferences(private_areas=frozenset({"bath"})))
    with pytest.raises(BadInputError, match="bathroom"):
        book.remember("damp", pin=on(home, place="bathroom"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("User prefers dark mode", "The user  prefers dark mode."),
        ("Don\u2019t flip the mattress", "do not flip mattress"),
        ("The remote takes two cells", "The Remote takes 2 cells."),
        ("It's 20mg that I take", "It is 20 mg that i take"),
        ("Filter is 20x25x1", "Filter is 20 \u00d7 25 \u00d7 1"),
    ],
)
def test_another_spelling_merges_with_no_model(book, one, other):
    first, second = book.remember(one, confidence=0.9), book.remember(other, confidence=0.6)
    assert (second.merged, second.note.id) == (True, first.note.id)
    assert [(note.content, note.confidence) for note in book.newest(5)] == [
        (second.note.content, 0.6)
    ]


@pytest.mark.parametrize(
    ("embedding", "merged"),
    [
        (meaning(1, 0.2), True),
        (meaning(1, 0.6), False),
        (meaning(1, model="b"), False),
        (None, False),
    ],
)
def test_another_wording_merges_only_if_the_vectors_agree(book, embedding, merged):
    book.remember("The spare key is kept in the tin", embedding=meaning(1))
    assert book.remember("Spare key is inside the tin", embedding=embedding).merged is merged


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Take 10 mg", "Take 20 mg"),
        ("Take 1.5 mg", "Take 15 mg"),
        ("Take .5 mg", "Take 5 mg"),
        ("Take 1/2 tablet", "Take 1-2 tablet"),
        ("Take 5 mg", "Take 5 mcg"),
        ("Take two tablets", "Take three tablets"),
        ("Take the tablet", "Take the tablets"),
        ("Take it twice daily", "Take it daily"),
        ("Keep at -18", "Keep at 18"),
        ("Keep it < 5", "Keep it > 5"),
        ("It gives 5 mW", "It gives 5 MW"),
        ("The password is aBc1", "The password is abc1"),
        ("The password is otter!", "The password is otter"),
        ("anna has the key", "hanna has the key"),
        ("Ask Mr Large", "Ask Mr Big"),
        ("Give An the key", "Give a key"),
        ("The password is 12monkeys", "The password is 12 monkeys"),
        ("give it to will", "give it to may"),
        ("Take vitamin A daily", "Take vitamin daily"),
        ("take vitamin a daily", "take vitamin daily"),
        ("He has a little pain", "He has little pain"),
        ("Take a third", "Take the third"),
        ("Anna owes Ben", "Ben owes Anna"),
        ("5 at noon and 10 at night", "10 at noon and 5 at night"),
        ("The valve is on", "The valve is off"),
        ("Turn it left", "Turn it right"),
        ("Take it before food", "Take it after food"),
        ("It is safe", "It is unsafe"),
        ("It is safe", "It isn't safe"),
        ("It is safe", "It is safe?"),
        ("It is here", "It was here"),
        ("No, take it", "No take it"),
        ("Take it with milk", "Take it without milk"),
        ("Give it to him", "Give it to her"),
        ("Mood \U0001f600", "Mood \U0001f61e"),
        ("\u9375\u306f\u53f3", "\u9375\u306f\u5de6"),
    ],
)
def test_notes_that_differ_never_merge_though_their_vectors_are_the_same(book, one, other):
    book.remember(one, embedding=meaning(1))
    assert not book.remember(other, embedding=meaning(1)).merged
    assert {note.content for note in book.newest(5)} == {one, other}


def test_nothing_merges_across_spaces_groups_pins_or_types(home, book):
    pins = [on(home, "cup"), on(home, "blue cup"), on(home, "cup", "hall"), Pin(object_id="o1")]
    others = [
        {},
        {"group": "work"},
        {"scope": "group"},
        {"type": "entity"},
        {"metadata": {"a": 1}},
        {"next_question": "Why?"},
        *({"pin": pin} for pin in pins),
    ]
    stored = [book.remember("It leaks", **each) for each in others]
    stored.append(home.core.notebook(ANNA).remember("It leaks"))
    assert not any(each.merged for each in stored)


def test_the_same_episode_later_is_another_event(home, book):
    book.remember("Took the pills", "episodic")
    home.wait(seconds=20)
    assert book.remember("Took the pills", "episodic").merged
    home.wait(minutes=5)
    assert not book.remember("Took the pills", "episodic").merged


def test_a_superseded_note_is_never_recalled_and_says_what_replaced_it(home, book):
    old = book.remember("Code is 1111", pin=on(home, "shed"), embedding=meaning(1)).note
    new = book.remember("Code is 2222", supersedes=old.id).note
    assert new.pin == old.pin
    assert found(book, "shed code", embedding=meaning(1)) == ["Code is 2222"]
    assert book.get([old.id])[0].as_dict()["superseded_by"] == new.id
    with pytest.raises(BadInputError, match=new.id):
        book.remember("Code is 3333", supersedes=old.id)
    assert book.remember("Code is 2222", supersedes=new.id).superseded is None
    book.delete(new.id)
    assert (found(book, "code"), book.pinned(thing_key="shed")) == ([], [])
    with pytest.raises(BadInputError, match="was deleted"):
        book.note(old.id)


def test_a_correction_stays_on_its_object_and_keeps_the_open_question(home, book):
    pin = replace(on(home, "boiler", "cellar"), object_id="o1")
    note = book.remember("Set to 1", pin=pin, next_question="Why?").note
    for text, given in (("Set to 2", on(home, place="cellar")), ("Set to 3", on(home, "boiler"))):
        note = book.remember(text, pin=given, supersedes=note.id).note
        assert (note.pin, note.next_question) == (pin, "Why?")
    note = book.remember(
        "Set to 4", pin=on(home, "pump"), next_question="", supersedes=note.id
    ).note
    assert (note.pin, note.next_question) == (on(home, "pump"), "")


def test_a_note_that_is_said_again_is_the_last_word(home, book):
    for state in ("open", "closed", "open"):
        home.wait(days=10)
        book.remember(f"The valve is {state}", pin=on(home, "furnace"))
    assert [note.content[13:] for note in book.pinned(thing_key="furnace")] == ["open", "closed"]
    [match] = book.recall("open", summary_only=True).as_dict()["results"]
    assert match["updated_at"] == iso(home.now_ms)


def test_superseding_keeps_each_text_in_its_space(home, book):
    shared, anna = book.remember("Bins on Monday").note, home.core.notebook(ANNA)
    with pytest.raises(BadInputError, match="another space"):
        anna.remember("Bins on Friday", supersedes=shared.id)
    secret = anna.remember("Dose is 5").note
    assert (
        home.core.notebook(CARER).remember("Dose is 9", supersedes=secret.id).note.space == "anna"
    )
    assert (found(book, "dose"), found(book, "bins")) == ([], ["Bins on Monday"])


def test_another_space_gets_nothing_not_even_a_near_id(home, book):
    secret = home.core.notebook(ANNA).remember("Diary", "entity", pin=on(home, "diary")).note.id
    wrong = f"{secret[:-1]}z"
    with pytest.raises(BadInputError, match=f"Near it: {secret}"):
        home.core.notebook(CARER).get([wrong])
    for other in (book, home.core.notebook(BEN)):
        for act in (other.get, other.inspect, other.delete, other.edit, other.note):
            for each in (secret, wrong):
                with pytest.raises(BadInputError, match=rf"^There is no note '{each}'\. Recall"):
                    act(each)
        assert (found(other, "diary"), other.pins(), other.newest(5)) == ([], [], [])
        assert (other.stats()["notes"], other.pinned(thing_key="diary")) == (0, [])


def test_entities_are_related_and_keep_their_relations_when_superseded(home, book):
    tom, firm = (book.remember(text, "entity").note.id for text in ("Tomasz", "Pipe & Co"))
    assert book.relate(tom, "works for", firm) == book.relate(tom, " works  for", firm)
    newer = book.remember("Tomasz, the plumber", "entity", supersedes=tom).note.id
    [result] = book.recall("pipe").as_dict()["results"]
    assert [(each["subject_id"], each["predicate"]) for each in result["relations"]] == [
        (newer, "works for")
    ]
    for ends, named in [((firm, firm), "itself"), ((firm, book.remember("x").note.id), "entities")]:
        with pytest.raises(BadInputError, match=named):
            book.relate(ends[0], "is", ends[1])
    assert [book.unrelate(newer, "works for", firm) for _ in "12"] == [True, False]


def test_a_private_relation_stays_private(home, book):
    doctor, clinic = (book.remember(text, "entity").note.id for text in ("Dr Ito", "Clinic"))
    anna, carer = home.core.notebook(ANNA), home.core.notebook(CARER)
    carer.relate(doctor, "treats", anna.remember("My gout", "entity").note.id)
    anna.relate(doctor, "sees me at", clinic)
    assert len(anna.inspect(doctor).relations) == 2
    inspected = book.inspect(doctor)
    assert (inspected.relations, [event.action for event in inspected.trail]) == ((), ["created"])


def test_edits_are_searched_and_audited_without_their_text(home, book):
    note = book.remember("Blue wire", next_question="Why?", embedding=meaning(1)).note
    book.remember("Blue wire", next_question="Why?")
    edited = book.edit(note.id, content="Brown wire", next_question="", pin=on(home, "lamp"))
    assert book.edit(note.id, content="Brown wire") == edited
    assert (found(book, "blue", embedding=meaning(1)), found(book, "lamp")) == ([], ["Brown wire"])
    assert [(event.action, event.detail) for event in book.inspect(note.id).trail] == [
        ("created", ""),
        ("merged", ""),
        ("edited", "content, next_question, pin"),
    ]
    with pytest.raises(BadInputError, match="empty"):
        book.edit(note.id, content="")
    book.delete(note.id)
    with pytest.raises(BadInputError, match="deleted at 2026-03-04"):
        book.get([note.id])
    assert home.core.memory.things.things() == []


def test_notes_follow_a_renamed_thing_and_area(home, book):
    home.core.set_areas([Area("den", "Den")])
    home.core.put("gizmo", "hall")
    book.remember("Wind it weekly", pin=on(home, "gizmo"))
    book.remember("Draughty", pin=on(home, place="den"))
    Overview(home.core).rename("gizmo/", "metronome")
    home.core.set_areas([Area("den", "Library")])
    assert [found(book, word) for word in ("gizmo", "metronome", "den", "library")] == [
        [],
        ["Wind it weekly"],
        [],
        ["Draughty"],
    ]
    assert [thing.name for thing in home.core.memory.things.things()] == ["metronome"]
