"""Observe, ask and commit."""

import json

import numpy as np
import pytest

from benchmarks.objects.descriptions import tally
from loci_core.errors import BadInputError
from loci_core.notes.model import TextVector
from loci_core.objects import matching
from loci_core.objects.matching import ObjectMatch, band, weighted
from loci_core.objects.model import Material, Mounting
from loci_core.privacy.rooms import Area
from loci_core.text.codes import in_print_order
from tests.core.observing import CLAIMS, FILTER, QUESTION, VALVE, commit, observe, offered, titles

OTHER_CODE = in_print_order(b"")[0]


@pytest.fixture
def objects(home):
    return home.core.objects()


def changes_to(home):
    with home.core.store.database.reading() as sql:
        return sql.total_changes


def test_a_later_visit_resumes_with_the_lesson_and_its_question(home, objects):
    object_id = observe(objects)
    commit(objects, object_id, intent="Fit a new one", next_question=QUESTION)
    home.wait(days=400)
    home.core.tidy_up()
    asked = objects.ask("a pleated air filter marked 20x25x1", "the basement").as_dict()
    assert (asked["status"], asked["object_id"]) == ("resume", object_id)
    assert asked["next_question"] == QUESTION
    [lesson] = json.loads(json.dumps(asked))["lessons"]
    assert (lesson["claims"], lesson["intent"], lesson["confidence"]) == (
        CLAIMS,
        "Fit a new one",
        1,
    )


def test_a_question_is_carried_until_it_is_replaced_or_taken_up(objects):
    object_id = observe(objects)

    def after(title, **rest):
        commit(objects, object_id, title, **rest)
        return objects.ask(object_id=object_id).next_question

    assert after("Size", next_question="How often?") == "How often?"
    assert after("Brand") == "How often?"
    assert after("Rating", next_question=QUESTION) == QUESTION
    assert after("It would", intent=QUESTION.lower()) == ""


def test_a_dry_run_and_an_ask_write_nothing(home, objects):
    object_id, before = observe(objects), changes_to(home)
    preview = objects.commit(object_id, "Size", CLAIMS, False, "", QUESTION).as_dict()
    assert (preview["status"], preview["saved"], preview["lesson_id"]) == ("preview", False, None)
    assert (preview["lesson"]["claims"], preview["lesson"]["next_question"]) == (CLAIMS, QUESTION)
    assert objects.ask(object_id=object_id).lessons == ()
    assert changes_to(home) == before


def test_a_repeated_commit_is_one_lesson(objects):
    object_id = observe(objects)
    assert [commit(objects, object_id).merged for _ in "12"] == [False, True]
    assert len(objects.ask(object_id=object_id).lessons) == 1


@pytest.mark.parametrize("place", ["", None, "  ", "here", "..."])
def test_a_missing_place_is_asked_for(home, objects, place):
    before = changes_to(home)
    observed = objects.observe(**FILTER | {"place_label": place}).as_dict()
    assert (observed["status"], observed["object_id"]) == ("needs_place", None)
    assert observed["prompt"].startswith("Which room")
    assert changes_to(home) == before


@pytest.mark.parametrize(
    ("base", "again"),
    [
        (FILTER, {}),
        (FILTER, {"place_label": "the cellar", "description": "Dusty panel with folds"}),
        (FILTER, {"visible_verbatim_text": "MERV-11 20 x 25 x 1"}),
        (FILTER, {"visible_verbatim_text": "20x25x1"}),
        (FILTER, {"visible_verbatim_text": ""}),
        (FILTER, {"canonical_class": "air_filter", "material": "composite_or_other"}),
        (FILTER, {"user_label": "the big filter", "visible_tag_code": "K94B"}),
        (VALVE, {"description": "Shutoff with a red handle"}),
        (VALVE, {"description": ""}),
    ],
)
def test_a_second_observation_merges(objects, base, again):
    object_id = observe(objects, base)
    merged = objects.observe(**base | again)
    assert (merged.status, merged.object.id, objects.count()) == ("merged", object_id, 1)
    assert merged.object.text or base is VALVE


@pytest.mark.parametrize(
    ("base", "first", "second"),
    [
        (FILTER, {}, {"place_label": "attic"}),
        (FILTER, {}, {"place_label": "house.basement.return"}),
        (FILTER, {}, {"visible_verbatim_text": "16x25x1 MERV 11"}),
        (FILTER, {}, {"visible_verbatim_text": "20x25x1 MERV 1"}),
        (FILTER, {"user_label": "first filter"}, {"user_label": "second filter"}),
        (FILTER, {"visible_tag_code": "K94B"}, {"visible_tag_code": OTHER_CODE}),
        (VALVE, {"visible_verbatim_text": "ZONE A"}, {"visible_verbatim_text": "ZONE B"}),
        (VALVE, {}, {"description": "Ball valve with a blue lever on a copper pipe"}),
        (VALVE, {"description": "The hot valve"}, {"description": "The cold valve"}),
        (VALVE, {"canonical_class": "drain_valve"}, {"canonical_class": "relief_valve"}),
        (FILTER, {"description": "White, on the left"}, {"description": "Grey, on the right"}),
        (VALVE, {}, {"canonical_class": "gauge"}),
        (FILTER, {}, {"canonical_class": "furnace"}),
        (VALVE | {"visible_verbatim_text": "1/2"}, {}, {"canonical_class": "relief_valve"}),
    ],
)
def test_twins_that_differ_never_merge_and_each_is_known_again(objects, base, first, second):
    ids = [observe(objects, base, **each) for each in (first, second, first, second)]
    assert ids[0] != ids[1]
    assert ids[:2] == ids[2:]


def test_the_same_model_in_another_colour_is_a_question_and_no_silent_twin(objects):
    first, dirty = observe(objects), {"description": "Pleated filter, grey with dust"}
    observed = objects.observe(**FILTER | dirty)
    assert (observed.status, offered(observed), objects.count()) == ("needs_confirm", {first}, 1)
    assert observe(objects, **dirty, object_id=first) == observe(objects, **dirty) == first


def test_an_observation_that_fits_both_twins_is_a_question(objects):
    ids = [observe(objects, VALVE, user_label=label) for label in ("Anna's valve", "Ben's valve")]
    observed = objects.observe(**VALVE)
    assert (observed.status, observed.object, offered(observed)) == ("needs_confirm", None, {*ids})
    assert observe(objects, VALVE, object_id=ids[0]) == ids[0]
    assert observe(objects, VALVE, object_id="new") not in ids
    assert objects.ask("Ben's valve", "garage").object.id == ids[1]


def test_twins_lead_to_a_question_until_something_tells_them_apart(objects):
    ids = [observe(objects, place_label=place) for place in ("house.upstairs.hall", "basement")]
    commit(objects, ids[0], next_question=QUESTION)
    asked = objects.ask("furnace filter, 20x25x1 MERV 11")
    assert (asked.status, offered(asked)) == ("needs_confirm", {*ids})
    assert (asked.object, asked.lessons, asked.next_question) == (None, (), "")
    assert "in the basement or the furnace filter marked 20x25x1" in asked.prompt
    assert objects.ask("furnace filter", "upstairs hallway").next_question == QUESTION
    assert objects.ask("furnace filter", "basement").lessons == ()


def test_the_printed_size_tells_twins_in_one_place_apart(objects):
    big, small = observe(objects), observe(objects, visible_verbatim_text="16x25x1 MERV 11")
    assert objects.ask("furnace filter 20 by 25", "basement").object.id == big
    assert objects.ask("furnace filter 16x25x1", "basement").object.id == small
    assert offered(objects.ask("furnace filter MERV 11", "basement")) == {big, small}


@pytest.mark.parametrize("text", ["16x25x1 MERV 11", "20x25x4 MERV 11", "20x20x1", "MERV 1"])
def test_text_that_differs_in_a_digit_never_resumes(objects, text):
    object_id = observe(objects)
    rest = {name: FILTER[name] for name in ("material", "mounting")}
    for asked in (
        objects.ask(f"{FILTER['description']}, marked {text}", "basement"),
        objects.ask(FILTER["description"], "basement", visible_verbatim_text=text, **rest),
    ):
        assert (asked.status, offered(asked)) == ("needs_confirm", {object_id})


def test_the_weights():
    parts = {"place": 0.8, "material": 1, "mounting": 0, "description": 0.5}
    assert weighted({"text": 0.6, **parts}) == pytest.approx(0.21 + 0.2 + 0.1 + 0.1)
    assert weighted(parts) == pytest.approx(0.32 + 0.15 + 0.15)
    assert weighted({"place": 1, "description": 0.3}) == pytest.approx(0.49 / 0.7)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([], "no_match"),
        ([0.599, 0.59], "no_match"),
        ([0.6], "needs_confirm"),
        ([0.849], "needs_confirm"),
        ([0.85, 0.73], "resume"),
        ([1, 0.881], "needs_confirm"),
    ],
)
def test_the_bands(scores, expected):
    assert band([ObjectMatch(None, score, {}) for score in scores]) == expected


@pytest.mark.parametrize(
    ("base", "changed", "score"),
    [
        (FILTER, {}, 1),
        (FILTER, {"material": "glass"}, 0.9),
        (FILTER, {"mounting": "wall_mounted", "material": "glass"}, 0.8),
        (FILTER, {"place_label": "house.basement.duct"}, 0.95),
        (FILTER, {"place_label": "attic"}, 0.75),
        (VALVE, {"material": "glass"}, 0.85),
        (VALVE, {"place_label": "attic"}, 0.6),
    ],
)
def test_a_caller_who_gives_every_part_gets_the_whole_formula(objects, base, changed, score):
    observe(objects, base)
    given = {name: value for name, value in (base | changed).items() if name != "canonical_class"}
    assert objects.ask(**given).score == score


def test_a_swap_of_letters_in_the_text_is_one_edit():
    assert matching.similarity("Honeywell", "Hoenywell") == pytest.approx(8 / 9)


@pytest.mark.parametrize(
    ("stored", "asked", "similarity"),
    [
        ("house.upstairs.bath", "upstairs bath", 1),
        ("the upstairs bathroom", "Home > Upstairs > Bath", 1),
        ("house.upstairs.bath", "house.upstairs.bath.vanity", 0.8),
        ("house.upstairs.bath", "house.upstairs", 0.5),
        ("house.upstairs.bath", "bathroom", 0.5),
        ("house.upstairs.bath", "house.downstairs.bath", 0),
        ("house.upstairs.den", "snug", 1),
        ("house.upstairs.den", "house.downstairs.den", 0),
        ("den_1", "Den", 1),
        ("snug.desk", "den desk", 1),
        ("house.living_room", "lounge", 1),
        ("Bedroom", "guest bedroom", 0),
        ("closet", "coat closet", 0.5),
        ("bay 1 shelf 2", "bay 2 shelf 1", 0),
        ("shelf 1.5", "shelf 1", 0),
    ],
)
def test_place_paths_meet_the_home_s_areas(home, objects, stored, asked, similarity):
    home.core.set_areas(
        [Area("den_1", "Den", ("snug",)), Area("b", "Bedroom"), Area("g", "Guest Bedroom")]
    )
    observe(objects, VALVE, place_label=stored)
    score = objects.ask(VALVE["description"], asked).score
    assert score == pytest.approx((0.4 * similarity + 0.3) / 0.7, abs=0.001)


def test_a_path_follows_its_area_s_new_name(home, objects):
    home.core.set_areas([Area("a", "Bathroom")])
    object_id = observe(objects, VALVE, place_label="house.upstairs.bath")
    home.core.set_areas([Area("a", "Wet room")])
    assert home.find("valve")["place"] == "Wet room"
    assert objects.ask("the valve", "wet room").object.id == object_id


def test_looks_alone_do_not_resume_and_another_room_is_only_offered(objects):
    object_id = observe(objects, VALVE)
    assert objects.ask("a brass valve with a red handle, dripping").status == "needs_confirm"
    moved = objects.ask(VALVE["description"], "kitchen")
    assert (moved.status, offered(moved)) == ("no_match", {object_id})
    assert offered(objects.ask(place_label="garage")) == {object_id}
    unknown = objects.ask("a green watering can", "garage")
    assert (unknown.status, unknown.candidates) == ("no_match", ())


@pytest.mark.parametrize(
    ("description", "status"),
    [
        ("I'm looking at the valve again", "resume"),
        ("red lever on a copper pipe", "resume"),
        ("which way does the valve close?", "needs_confirm"),
        ("a gas valve", "needs_confirm"),
        ("a 1/2 inch drill bit", "no_match"),
        ("an Apollo hose reel", "no_match"),
    ],
)
def test_what_a_description_is_about_counts_for_most(objects, description, status):
    observe(objects, VALVE, visible_verbatim_text="Apollo 1/2")
    assert objects.ask(description, "garage").status == status


@pytest.mark.parametrize("name", ["light", "picture", "iPhone 13", "box of fuses", "glasses"])
def test_any_noun_can_be_a_class(objects, name):
    object_id = observe(objects, VALVE, canonical_class=name, description="Scratched")
    assert observe(objects, VALVE, canonical_class=name, description="Has a dent") == object_id
    assert objects.ask(f"an old {name} by the door", "garage").object.id == object_id


def test_paraphrases_resume_by_trigrams_and_nothing_else_does():
    counts = tally("tuned")
    assert counts["same: WRONG"] == counts["other: WRONG"] == counts["same: no match"] == 0
    assert counts["same: resumed"] >= 14  # The rest use a word that the object is not known by.


AIR_FILTER = FILTER | {
    "canonical_class": "air filter",
    "visible_verbatim_text": "",
    "description": "white pleated air filter of the furnace",
}
OTHER_FILTERS = [
    "air purifier filter, white pleated",
    "white pleated air filter for the dehumidifier",
    "white pleated air filter with a frame, from the car",
    "white pleated air filter in the vacuum",
    "white pleated air filter (purifier)",
    "white pleated cabin air filter",
    "white pleated plastic air filter",
]


@pytest.mark.parametrize("description", OTHER_FILTERS)
def test_the_like_of_another_thing_is_a_question(objects, description):
    first = observe(objects, AIR_FILTER)
    for answer in (
        objects.ask(description, "basement"),
        objects.observe(**AIR_FILTER | {"description": description}),
    ):
        assert (answer.status, offered(answer)) == ("needs_confirm", {first})
    assert objects.ask("the furnace's white air filter in the basement", "basement").object
    assert observe(objects, AIR_FILTER, description=description, object_id="new") != first


def test_a_shared_size_does_not_make_it_the_same_filter(objects):
    observe(objects, AIR_FILTER, visible_verbatim_text="20x25x1")
    assert objects.ask("air purifier filter, 20x25x1", "basement").status == "needs_confirm"


def test_only_vectors_of_one_model_are_compared(objects):
    vector = np.full(4, 0.5, "<f4").tobytes()
    observe(objects, VALVE, embedding=TextVector("a", vector))
    asked = [objects.ask("a stopper", "garage", embedding=TextVector(m, vector)) for m in "ab"]
    assert [(each.status, each.as_dict()["similarity"]) for each in asked] == [
        ("needs_confirm", "embeddings"),
        ("no_match", "trigrams"),
    ]


def test_a_code_is_exact_whatever_else_is_said(objects):
    coded, twin = observe(objects, visible_tag_code="k94b"), observe(objects, place_label="attic")
    commit(objects, coded)
    asked = objects.ask(FILTER["description"], "attic", "K94B")
    assert (asked.object.id, asked.score, asked.matched_by) == (coded, 1, "code")
    assert titles(objects.ask("something with a sticker that reads K94B")) == titles(asked)
    assert objects.by_code("kilo nine four bravo").id == coded
    assert objects.by_code(OTHER_CODE) is None
    unused = objects.ask(FILTER["description"], "basement", OTHER_CODE)
    assert (unused.status, offered(unused)) == ("no_match", {twin})
    assert unused.prompt.startswith(f"Sticker {OTHER_CODE} is not on anything")


def test_a_code_follows_its_object_but_is_not_taken_by_another_kind(home, objects):
    object_id = observe(objects, visible_tag_code="K94B")
    assert observe(objects, visible_tag_code="K94B", place_label="shed") == object_id
    assert "basement" not in home.details("furnace filter")
    copied = objects.observe(**VALVE, visible_tag_code="K94B")
    assert (copied.status, offered(copied), objects.count()) == ("needs_confirm", {object_id}, 1)
    with pytest.raises(BadInputError, match="K94B is already on the furnace filter"):
        objects.observe(**VALVE, visible_tag_code="K94B", object_id="new")


def test_binding_a_code(home, objects):
    named, place = (
        home.core.language.thing_named("valve"),
        lambda name: home.core.language.places.given(name)[0],
    )
    ids = [observe(objects, VALVE, place_label=name) for name in ("garage", "shed")]
    with pytest.raises(BadInputError, match="more than one"):
        objects.bind("K94B", named, None)
    assert [objects.bind("K94B", named, place("shed")).id for _ in "12"] == [ids[1], ids[1]]
    with pytest.raises(BadInputError, match="already on the valve"):
        objects.bind("K94B", home.core.language.thing_named("boiler"), None)
    assert [objects.unbind("K94B") for _ in "12"] == [True, False]
    boiler = objects.bind("K94B", home.core.language.thing_named("boiler"), None)
    assert observe(objects, canonical_class="boiler") == boiler.id == objects.by_code("K94B").id


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"material": "steel"}, ", ".join(Material)),
        ({"mounting": ""}, ", ".join(Mounting)),
        ({"canonical_class": " _ "}, "name is empty"),
        ({"canonical_class": "person"}, "people"),
        ({"description": "x" * 2001}, "limit of 2000"),
        ({"visible_verbatim_text": 20}, "must be text"),
        ({"user_label": "\ud800"}, "not valid Unicode"),
        ({"visible_tag_code": "K49B"}, "near it: K94B"),
        ({"object_id": "valve"}, "Near it: obj_.* is the valve with sticker K94B in the garage"),
    ],
)
def test_a_bad_observation_says_what_is_valid(home, objects, changed, said):
    observe(objects, VALVE, visible_tag_code="K94B")
    before = changes_to(home)
    with pytest.raises(BadInputError, match=said):
        objects.observe(**FILTER | changed)
    assert changes_to(home) == before


@pytest.mark.parametrize("save", [True, False])
@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"title": " "}, "title is empty"),
        ({"claims": "it leaks"}, "must be a list"),
        ({"claims": [*CLAIMS, {"text": "it leaks"}]}, "Claim 2"),
        ({"claims": [{"text": "it leaks", "confidence": 90}]}, "from 0 to 1"),
        ({"claims": [{"text": "it leaks", "confidence": float("nan")}]}, "from 0 to 1"),
        ({"save": "false"}, "true or false"),
    ],
)
def test_a_bad_commit_is_refused_as_its_dry_run_is(objects, save, changed, said):
    good = {"object_id": observe(objects), "title": "Size", "claims": CLAIMS, "save": save}
    with pytest.raises(BadInputError, match=said):
        objects.commit(**good | changed)
    assert objects.ask(object_id=good["object_id"]).lessons == ()


def test_a_mistyped_id_lists_the_near_one_and_an_empty_ask_is_refused(objects):
    object_id = observe(objects)
    with pytest.raises(BadInputError, match=f"Near it: {object_id} is the furnace filter"):
        objects.ask(object_id=object_id[:-1])
    with pytest.raises(BadInputError, match="Give a description"):
        objects.ask()


@pytest.mark.parametrize(
    "odd",
    ["the", "house", "a.b..c/", "'; DROP --", "{0} %s", "\x00x", "\u70c9 \u6ee4\u7f51", "#", "1"],
)
def test_odd_words_are_only_words(objects, odd):
    given = {"place_label": odd, "description": odd, "visible_verbatim_text": odd}
    object_id = observe(objects, user_label=odd, **given)
    assert observe(objects, user_label=odd, **given) == object_id
    assert objects.ask(**given | {"description": f"furnace filter {odd}"}).object.id == object_id
