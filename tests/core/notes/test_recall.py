"""Hybrid search over notes and readings: its filters, floors, budget and vectors."""

import json
import random

import numpy as np
import pytest

from loci_core import WorldState
from loci_core.app import Companion
from loci_core.errors import BadInputError, StoreError
from loci_core.notes import search, writing
from loci_core.notes.model import Claim, RecallSettings, TextVector
from tests.core.home import Home
from tests.core.notebooks import ANNA, found, meaning, on
from tests.core.observing import VALVE, observe
from tests.core.reading import BOX, pass_by, show


@pytest.fixture
def book(home):
    return home.core.notebook()


def test_what_both_searches_find_comes_first(book):
    book.remember("Filter", embedding=meaning(0, 1))
    book.remember("Clean air", embedding=meaning(1))
    book.remember("The filter is due", embedding=meaning(1, 0.5))
    book.remember("Bins", embedding=meaning(0, 0, 1))
    first, *rest = book.recall("filter", embedding=meaning(1)).matches
    assert (first.found.text, first.score) == ("The filter is due", pytest.approx(2 / 62))
    assert {(each.found.text, each.by_keyword, each.by_vector) for each in rest} == {
        ("Filter", True, False),
        ("Clean air", False, True),
    }


def test_the_result_says_how_it_was_searched(book):
    def how(embedding):
        result = book.recall("kettle", embedding=embedding).as_dict()
        return result["search"], result.get("notice", "")[:13], len(result["results"])

    book.remember("Kettle", embedding=meaning(1))
    book.remember("Teapot", embedding=meaning(1))
    assert how(meaning(1)) == ("hybrid", "", 2)
    shorter = TextVector("model", meaning(1).vector[:8])
    for unusable in (None, meaning(1, model="other"), shorter):
        assert how(unusable) == ("keyword", "Only keywords", 1)
    book.remember("Urn", embedding=meaning(1, model="other"))
    assert how(meaning(1)) == ("hybrid", "Some texts ar", 2)


def test_an_unrelated_query_finds_nothing(book):
    book.remember("The size of the window is 92 cm", embedding=meaning(1))
    for query in ("what is the", "trampoline", "size of my trampoline net", "?!"):
        assert found(book, query, embedding=meaning(0.1, 1)) == []


@pytest.mark.parametrize(
    "query",
    ["20x25x1", "20 \u00d7 25 \u00d7 1", "20X25", "wf-45t", "WF45T6000", "cafe filters", "\u9375"],
)
def test_codes_and_words_are_found_however_they_are_spelled(book, query):
    text = "Caf\u00e9's filter: 20 x 25 x 1, WF45T-6000 \u5408\u9375\u306f\u53f3"
    book.remember(text)
    book.remember("16x25x20, WF46T6000")
    assert found(book, query) == [text]


def test_a_doubtful_match_is_marked_and_is_no_use_of_the_note(book):
    note = book.remember("The size of the window", embedding=meaning(1)).note
    for query, embedding in [("pane", meaning(0.35, 0.94)), ("trampoline size", None)]:
        result = book.recall(query, embedding=embedding).as_dict()
        assert [each["weak"] for each in result["results"]] == [True]
        assert "Nothing matches well" in result["notice"]
    assert book.note(note.id).uses == 0
    assert found(book, "trampoline size", embedding=meaning(0, 1)) == []
    assert "weak" not in book.recall("window size").as_dict()["results"][0]


def test_a_hyphenated_code_and_a_noun_that_is_also_a_stop_word_are_found(book):
    book.remember("The will is with LV-H132-RF")
    for query in ("LVH132", "lv-h132", "H132", "where is the will?"):
        assert len(found(book, query)) == 1
    assert found(book, "will it be") == []


def test_a_code_alone_never_finds_a_like_one(book):
    book.remember("CR2025", embedding=meaning(1))
    assert found(book, "CR2032", embedding=meaning(1)) == []


def test_other_scripts_go_by_keyword_as_the_model_takes_them_for_each_other(book):
    for text in ("Ключ под ковриком", "दवा अलमारी में है", "\U0001f382"):
        book.remember(text, embedding=meaning(1))
    for query in ("какая доза", "मेरा चश्मा कहाँ है", "\U0001f511"):
        assert found(book, query, embedding=meaning(1)) == []
    assert found(book, "ключ", embedding=meaning(1)) == ["Ключ под ковриком"]
    assert found(book, "अलमारी") == ["दवा अलमारी में है"]


def test_a_summary_shows_that_a_claim_is_in_doubt(book):
    book.remember("", title="Filter", claims=[Claim("It fits"), Claim("MERV 13 is safe", 0.2)])
    [result] = book.recall("MERV 13", summary_only=True).as_dict()["results"]
    assert result["lowest_claim_confidence"] == 0.2


def test_search_syntax_is_plain_text():
    with Companion() as core:
        book = core.notebook()
        book.remember("Salt NEAR pepper")
        for query in (
            '"salt',
            "salt*",
            "NEAR(salt pepper)",
            "words:salt",
            "-salt",
            "salt NOT pepper",
        ):
            assert found(book, query) == ["Salt NEAR pepper"]
        assert found(book, "sal*") == []
        draw = random.Random(0)
        signs = [*"\"'*^:(){}+-_,\\%\0 1\u0301\u00b2\u9375\u0e31\U0001f600", " AND ", " OR "]
        for _ in range(500):
            query = "".join(draw.choices([*signs, chr(draw.randrange(0xD800))], k=8))
            assert found(book, f"zz{query}") == []


@pytest.mark.parametrize(
    "given",
    [{"query": ""}, {"query": "x" * 501}, {"max_results": 0}, {"token_budget": 1.5}, {"type": "x"}],
)
def test_a_bad_recall_is_refused(book, given):
    with pytest.raises(BadInputError, match=next(iter(given))):
        book.recall(**{"query": "x", **given})


@pytest.mark.parametrize("way", [{"query": "pump"}, {"query": "zz", "embedding": meaning(1)}])
def test_filters_apply_before_the_cut(home, book, way):
    anna = home.core.notebook(ANNA)
    for number in range(300):
        anna.remember(f"pump {number}", confidence=0.5, embedding=meaning(1))
    far = "The pump is one of a good many words here"
    book.remember(far, "procedural", scope="group", embedding=meaning(1, 1))
    assert found(book, **way) == [far]
    for narrowed in ({"type": "procedural"}, {"scope": "group"}, {"min_confidence": 0.8}):
        assert found(anna, **way, **narrowed) == [far]
    assert len(found(anna, **way, max_results=50)) == 50


def test_a_group_sees_its_own_episodes_and_every_global_note(book):
    book.remember("Fixed the pump", "episodic", group="boat")
    book.remember("Pump is 12 V", group="boat")
    assert found(book, "pump") == ["Pump is 12 V"]
    assert found(book, "pump", group="boat", scope="group") == ["Fixed the pump"]
    assert len(found(book, "pump", every_group=True)) == book.revision()[0] == 2
    assert (book.stats("boat")["notes"], book.stats("default")["notes"]) == (2, 0)
    with Companion(recall=RecallSettings(default_group="boat")) as core:
        assert core.notebook().remember("x").note.group == "boat"


def test_summaries_come_first_and_whole_notes_while_the_budget_lasts(book):
    filler = "Nothing much happens here. " * 30
    for number in range(3):
        book.remember(f"{filler}Do not drain tank {number}. {filler}")
    shapes = []
    for budget in (10, 100, 300, 900, 4000):
        result = book.recall("drain tank", token_budget=budget).as_dict()
        assert len(json.dumps(result["results"], ensure_ascii=False)) <= 4 * budget + 8
        shapes.append((["content" in each for each in result["results"]], result["left_out"]))
    assert shapes == [
        ([], 3),
        ([False], 2),
        ([False] * 3, 0),
        ([True, False, False], 0),
        ([True] * 3, 0),
    ]
    [brief] = book.recall("tank 1", summary_only=True, max_results=1).as_dict()["results"]
    assert brief["summary"].startswith("\u2026 Do not drain tank 1. Nothing")
    assert brief["summary"].endswith(" \u2026")
    assert book.get([brief["id"].upper()])[0].text.startswith(filler)


def test_text_that_was_read_is_recalled_without_its_doubtful_words(home, book):
    show(home, "kitchen", "Ibuprofen ~700 mg", "Take 1 tablet")
    show(home, "hall", "Ibuprofen for Anna", space="anna")
    [result] = book.recall("ibuprofen").as_dict()["results"]
    assert (result["type"], result["place"]) == ("reading", "kitchen")
    assert result["content"] == "Ibuprofen [unclear] mg\nTake 1 tablet"
    assert book.get([result["id"]])[0].text == result["content"]
    assert found(book, "700") == found(book, "ibuprofen", type="semantic") == []
    assert found(book, "ibuprofen", readings=False) == []
    with pytest.raises(BadInputError, match="no note"):
        book.get(["text-2"])
    waiting = home.core.index.unembedded("model", 10)
    assert home.core.index.set_embeddings((each, meaning(1)) for each in waiting) == 2
    assert found(book, "painkiller", embedding=meaning(1)) == [result["content"]]


def test_a_text_passed_every_day_is_one_result_the_newest(home, book):
    times = []
    for _ in range(3):
        home.wait(days=1)
        pass_by(home, "kitchen", *BOX)
        times.append(home.now_ms)
    assert [match.found.at_ms for match in book.recall("ibuprofen").matches] == times[2:]
    home.core.forget(since_ms=times[2] - 1000)
    assert [match.found.at_ms for match in book.recall("ibuprofen").matches] == times[1:2]


def test_a_vector_is_not_given_to_a_text_that_changed_meanwhile(home, book):
    index = home.core.index
    ids = [book.remember(text, pin=on(home, "lamp")).note.id for text in ("a1", "b2", "c3")]
    waiting = index.unembedded("model", 10)
    book.edit(ids[0], content="d4")
    book.delete(ids[1])
    assert index.set_embeddings((each, meaning(1)) for each in waiting) == 1
    assert [each.text for each in index.unembedded("model", 10)] == ["lamp: d4"]
    assert (index.count("model"), index.count("other"), index.count("")) == (1, 2, 1)
    assert (index.drop_embeddings(), found(book, "zz", embedding=meaning(1))) == (2, [])


@pytest.mark.parametrize("megabytes", [0, 1, 48])
def test_the_cache_keeps_to_its_size_and_changes_no_result(monkeypatch, megabytes):
    monkeypatch.setattr(search, "_BLOCK", 16)
    matrix = np.random.default_rng(0).normal(size=(60, 32_000)).astype("<f4")
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True)
    now = [0]
    recall = RecallSettings(vector_cache_megabytes=megabytes)
    with Companion(clock=lambda: now[0], recall=recall) as core:
        book, cache = core.notebook(), core.memory.notes.cache
        for at, row in enumerate(matrix):
            book.remember(f"n{at}", embedding=TextVector("model", row.tobytes()))
            if at % 7 == 3:
                nearest = book.nearest(TextVector("model", matrix[2].tobytes()), 100)
                cosines = {note.content: cosine for note, cosine in nearest}
                assert len(nearest) == at + 1
                exact = {f"n{each}": matrix[each] @ matrix[2] for each in range(at + 1)}
                assert cosines == pytest.approx(exact, abs=0.002)
        assert min(megabytes, 1) * 500_000 <= cache.bytes <= megabytes * 1_000_000
        now[0] += search.IDLE_MS
        core.tidy_up()
        assert cache.bytes == 0


def test_the_cache_follows_another_process_and_a_rollback(tmp_path):
    with Home(tmp_path / "loci.db").core as core, Home(tmp_path / "loci.db").core as other:
        book = core.notebook()
        first = book.remember("a1", embedding=meaning(1)).note
        assert found(book, "zz", embedding=meaning(1)) == ["a1"]
        other.notebook().remember("b2", embedding=meaning(1))
        other.notebook().delete(first.id)
        assert found(book, "zz", embedding=meaning(1)) == ["b2"]

        def undone():
            with core.memory.things.transaction():
                book.remember("c3", embedding=meaning(1))
                assert "c3" in found(book, "zz", embedding=meaning(1))
                raise KeyError

        with pytest.raises(KeyError):
            undone()
        book.remember("d4", embedding=meaning(0, 1))
        assert found(book, "zz", embedding=meaning(1)) == ["b2"]


def test_a_store_that_cannot_be_written_is_still_recalled_from(book, monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    book.remember("Kettle")
    monkeypatch.setattr(writing, "reinforce", fail)
    assert found(book, "kettle", reinforce=True) == ["Kettle"]


@pytest.mark.parametrize(
    "query", ["What is Anna allergic to?", "what is anna allergic to", "Anna allergic", "ANNA"]
)
def test_a_note_about_another_person_is_only_a_weak_match(book, query):
    book.remember("Ben is allergic to peanuts", embedding=meaning(1))
    book.remember("Anna's birthday is in May", embedding=meaning(0, 1))
    good = [m.found.text for m in book.recall(query, embedding=meaning(1)).matches if not m.weak]
    assert "Ben is allergic to peanuts" not in good
    book.remember("Shellfish gives Anna a rash", embedding=meaning(1, 0.9))
    first = book.recall(query, embedding=meaning(1)).matches[0]
    assert (first.found.text, first.weak) == ("Shellfish gives Anna a rash", False)


@pytest.mark.parametrize(
    "query", ["Bin day", "Rubbish Collection Day", "When does Priya Patel come?", "When is Wi-Fi"]
)
def test_a_capital_alone_weakens_no_match(book, query):
    book.remember("Bin bags are under the sink", embedding=meaning(0, 1))
    book.remember("Priya takes it away on Monday", embedding=meaning(1))
    good = [m.found.text for m in book.recall(query, embedding=meaning(1)).matches if not m.weak]
    assert good == ["Priya takes it away on Monday"]


def test_an_objects_printed_text_is_recalled(home, book):
    object_id = observe(home.core.objects())
    observe(home.core.objects(), VALVE)
    observe(home.core.objects(ANNA), VALVE, visible_verbatim_text="PN16", place_label="shed")

    def objects(query, **options):
        recalled = book.recall(query, **options).as_dict()
        return [one["object_id"] for one in recalled.get("objects", ())]

    assert objects("20 x 25 x 1") == objects("what size is the furnace filter") == [object_id]
    assert objects("furnace filter MERV 13") == objects("valve") == objects("PN16") == []
    assert objects("MERV 11", type="entity") == objects("MERV 11", token_budget=20) == []
    assert book.recall("MERV 11", token_budget=20).left_out == 1


def test_forgetting_a_thing_takes_what_names_it_only_in_metadata(home, book):
    book.remember("Renew by June", metadata={"items": [{"kind": "old_passport"}]})
    book.remember("Renew by July", metadata={"items": ["licence"]})
    states = home.core.states()
    for label in ("passport", "licence"):
        states.add(WorldState(0.5, 0.5, 0.5, home.now_ms, [1, 0], metadata={"label": label}))
    home.core.forget("passport")
    assert found(book, "renew") == ["Renew by July"]
    left = states.search(None, None, None, None, 9)
    assert [state.metadata for state, _ in left] == [{"label": "licence"}]
