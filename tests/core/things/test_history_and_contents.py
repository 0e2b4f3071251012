"""Questions about earlier places, and about what a place holds."""

from loci_core.privacy.rooms import Area
from tests.core.assistant.test_conversation import HOUR, place_of
from tests.core.home import BOWL, CUP, START_MS, TABLE, WEAK, says, says_first, says_only, seen


def test_not_there_gives_the_earlier_places_then_the_usual_one(home):
    for days in (5, 4, 3):
        home.watch("kitchen", CUP, ago_s=days * 24 * HOUR)
    home.watch("study", CUP, ago_s=2 * HOUR)
    home.watch("bedroom", CUP)
    home.hear("where is my cup")
    speech = home.hear("It's not there.")
    assert says_first(speech, "before_seen", "cup", "study", "2 hours ago")
    assert says(speech, "usually", "kitchen")
    assert says_only(home.hear("Tell me more."), "then_seen", "cup", "study", "2:57")
    assert says(home.hear("Not there either."), "before_seen", "kitchen", "on Sunday")
    assert says_only(home.hear("anywhere else?"), "nowhere_else", "cup")
    assert place_of(home, "cup") == "bedroom"


def test_not_there_recalls_earlier_tellings(home):
    home.core.put("passport", "under the bed")
    home.wait(days=1)
    home.core.put("passport", "safe")
    assert says(home.hear("My passport isn't there"), "before_put", "under the bed")


def test_not_there_then_differs_from_did_not_look_then(home):
    home.watch("kitchen", BOWL, ago_s=8 * HOUR)
    home.watch("study", CUP, ago_s=7 * HOUR)
    home.watch("study", CUP)
    home.frame("hall", ago_s=8 * HOUR)  # Nothing recognised: the lens may have been covered.

    def was_it(place):
        return home.hear(f"Was my cup in the {place} this morning?")

    assert says_first(was_it("kitchen"), "looked_and_absent", "kitchen", "this morning", "cup")
    assert says_first(was_it("bedroom"), "did_not_look", "bedroom", "this morning")
    assert says_first(was_it("hall"), "did_not_look", "hall", "this morning")
    assert says_only(was_it("study"), "then_seen", "cup", "study", "9:57")
    assert says_first(home.hear("Where was my cup yesterday?"), "not_seen_then", "cup", "yesterday")
    assert says(home.hear("Were my keys in the kitchen this morning?"), "unknown_thing", "keys")


def test_absence_is_never_claimed_of_a_thing_that_cannot_be_recognised(home):
    home.watch("kitchen", BOWL, ago_s=8 * HOUR)
    home.core.put("keys", "hall")
    speech = home.hear("Were my keys in the kitchen this morning?")
    assert not says(speech, "looked_and_absent")
    assert not says(speech, "not_seen_then")


def test_a_summary_gives_bounds_and_never_a_false_absence(home):
    for hours in (9, 5, 1):
        home.watch("kitchen", CUP, ago_s=hours * HOUR)
    home.wait(days=8)
    home.watch("kitchen", CUP)
    while home.core.tidy_up():
        pass
    home.wait(days=-2)
    question = "Was my cup in the kitchen on Wednesday morning?"
    assert "sometime between 7:56 AM on 4 March and 3:56 PM on 4 March" in home.hear(question)
    assert home.hear("What was in the kitchen on Wednesday morning?").startswith("I may have seen")
    home.core.forget(since_ms=START_MS - 3 * HOUR * 1000, until_ms=START_MS - 2 * HOUR * 1000)
    assert not says(home.hear(question), "looked_and_absent")


def test_a_question_about_a_place_answers_for_that_place(home):
    home.watch("porch", seen("cat"), ago_s=3 * HOUR)
    home.watch("porch", seen("cat"), ago_s=2 * HOUR)
    home.watch("kitchen", seen("cat"))
    speech = home.hear("When was the cat last on the porch?")
    assert says_first(speech, "then_seen", "cat", "porch", "2:57")
    assert says(speech, "short_seen_any", "cat", "kitchen")
    speech = home.hear("How long has the cat been on the porch?")
    assert says_first(speech, "first_seen", "cat", "porch", "1:56")
    assert says(speech, "then_seen", "cat", "porch", "2:57")
    speech = home.hear("Is the cat in the garage?")
    assert says_first(speech, "nothing_there", "cat", "garage")
    assert says(speech, "short_seen_any", "cat", "kitchen")


def test_what_is_in_a_place_gives_each_thing_its_age_and_certainty(home):
    home.core.set_areas([Area("kitchen", "Kitchen", ("scullery",))])
    home.watch("kitchen", seen("umbrella"), seen("book"), ago_s=5 * HOUR)
    home.watch("kitchen", CUP, TABLE, seen("vase", WEAK, (0.9, 0, 1, 0.1)))
    home.core.put("book", "loft")
    home.core.put("batteries", "kitchen drawer")
    reply = home.ask("What's in the scullery?")
    assert reply.place == "scullery"
    assert reply.speech == (
        "In the kitchen: your batteries. I saw a dining table and a cup there just now."
        " Before that, I saw an umbrella there."
        " I may have seen a vase there, most recently just now."
    )
    assert home.hear("What's on the table?") == "On the table, I saw a cup just now."
    assert says_only(
        home.hear("What was in the kitchen this morning?"),
        "contents_seen_during",
        "book",
        "umbrella",
        "kitchen",
        "this morning",
    )
    assert says_only(
        home.hear("What was in the kitchen yesterday?"), "did_not_look", "kitchen", "yesterday"
    )
    assert says_only(home.hear("What's in the shed?"), "nothing_known", "shed")
