"""Questions about earlier places, and about what a place holds."""

from loci_core.privacy.rooms import Area
from tests.core.assistant.test_conversation import HOUR, NOW, place_of
from tests.core.home import BOWL, CUP, START_MS, TABLE, WEAK, seen


def test_not_there_gives_the_earlier_places_then_the_usual_one(home):
    for days in (5, 4, 3):
        home.watch("kitchen", CUP, ago_s=days * 24 * HOUR)
    home.watch("study", CUP, ago_s=2 * HOUR)
    home.watch("bedroom", CUP)
    home.hear("where is my cup")
    assert home.hear("It's not there.") == (
        "Before that, I saw a cup in the study 2 hours ago, at 2:57 PM."
        " The usual place is in the kitchen."
    )
    assert "in the kitchen 3 days ago" in home.hear("Not there either.")
    assert home.hear("anywhere else?") == "I don't know of any other place for your cup."
    assert place_of(home, "cup") == "bedroom"


def test_not_there_recalls_earlier_tellings(home):
    home.core.put("passport", "under the bed")
    home.wait(days=1)
    home.core.put("passport", "safe")
    assert "was under the bed" in home.hear("My passport isn't there")


def test_not_there_then_differs_from_did_not_look_then(home):
    home.watch("kitchen", BOWL, ago_s=8 * HOUR)
    home.watch("study", CUP, ago_s=7 * HOUR)
    home.watch("study", CUP)
    home.frame("hall", ago_s=8 * HOUR)  # Nothing recognised: the lens may have been covered.

    def was_it(place):
        return home.hear(f"Was my cup in the {place} this morning?").split(". ")[0]

    assert (
        was_it("kitchen") == "I looked in the kitchen this morning, and did not see your cup there"
    )
    assert was_it("bedroom") == "I did not look in the bedroom this morning"
    assert was_it("hall") == "I did not look in the hall this morning"
    assert was_it("study") == "I saw a cup in the study 7 hours ago, at 9:57 AM."
    assert home.hear("Where was my cup yesterday?").startswith("I did not see your cup yesterday.")
    assert "cannot recognise" in home.hear("Were my keys in the kitchen this morning?")


def test_absence_is_never_claimed_of_a_thing_that_cannot_be_recognised(home):
    home.watch("kitchen", BOWL, ago_s=8 * HOUR)
    home.core.put("keys", "hall")
    assert "did not see" not in home.hear("Were my keys in the kitchen this morning?")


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
    assert "did not see your cup there" not in home.hear(question)


def test_a_question_about_a_place_answers_for_that_place(home):
    home.watch("porch", seen("cat"), ago_s=3 * HOUR)
    home.watch("porch", seen("cat"), ago_s=2 * HOUR)
    home.watch("kitchen", seen("cat"))
    assert home.hear("When was the cat last on the porch?").startswith(
        "I saw a cat on the porch 2 hours ago, at 2:57 PM. A cat was last seen in the kitchen."
    )
    assert home.hear("How long has the cat been on the porch?").startswith(
        "I first saw a cat on the porch 3 hours ago, at 1:56 PM. I saw a cat on the porch 2 hours"
    )
    assert home.hear("Is the cat in the garage?").startswith(
        "I have no memory of your cat in the garage. A cat was last seen in the kitchen."
    )


def test_what_is_in_a_place_gives_each_thing_its_age_and_certainty(home):
    home.core.set_areas([Area("kitchen", "Kitchen", ("scullery",))])
    home.watch("kitchen", seen("umbrella"), seen("book"), ago_s=5 * HOUR)
    home.watch("kitchen", CUP, TABLE, seen("vase", WEAK, (0.9, 0, 1, 0.1)))
    home.core.put("book", "loft")
    home.core.put("batteries", "kitchen drawer")
    reply = home.ask("What's in the scullery?")
    assert reply.place == "scullery"
    assert reply.speech == (
        f"I last looked in the kitchen {NOW}. I saw a dining table and a cup."
        " Before that I saw an umbrella there."
        f" I may have seen a vase in the kitchen, most recently {NOW}."
        f" I was told, {NOW}, that your batteries were in the kitchen drawer."
    )
    assert home.hear("What's on the table?").endswith("I saw a cup.")
    assert home.hear("What was in the kitchen this morning?") == (
        "I saw a book and an umbrella in the kitchen this morning."
    )
    assert home.hear("What was in the kitchen yesterday?") == (
        "I did not look in the kitchen yesterday."
    )
    assert home.hear("What's in the shed?") == "I don't know of anything in the shed."
