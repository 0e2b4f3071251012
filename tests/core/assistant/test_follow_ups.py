"""What people say next, once they have heard an answer or told of a place."""

import pytest

from tests.core.home import outcome, says, says_first, says_only

IN_THE_HALL = "Your keys were put in the hall. I was told that 30 minutes ago, at 4:57 PM."


@pytest.fixture(autouse=True)
def keys(home):
    home.core.put("keys", "hall")
    home.wait(minutes=30)


@pytest.mark.parametrize("text", ["Are you sure?", "How do you know?", "Are they still there?"])
def test_a_doubter_hears_what_the_answer_rests_on(home, text):
    assert home.ask(text).kind == "not_ours"
    home.ask("Where are my keys?")
    limit = "I only know where they were, and cannot tell whether they are still there."
    assert home.hear(text) == f"{limit} {IN_THE_HALL}"


@pytest.mark.parametrize("text", ["When?", "When was that?", "What time was that?"])
def test_the_time_can_be_asked_for(home, text):
    home.ask("Where are my keys?")
    assert home.hear(text) == "Your keys: in the hall. I was told 30 minutes ago, at 4:57 PM."


@pytest.mark.parametrize("text", ["Found them.", "Oh, there they are.", "Got them, thanks."])
def test_finding_it_ends_the_talk(home, text):
    home.ask("Where are my keys?", pendant_id="a")
    assert home.hear(text, pendant_id="a") == "OK."


def test_an_answer_can_be_put_right(home):
    home.ask("Where are my keys?")
    assert home.ask("No they're in the garage.").awaits_answer
    home.ask("Yes.")
    assert home.find("keys")["place"] == "garage"


def test_a_place_that_was_searched_is_not_given_again(home):
    home.core.put("keys", "garage")
    assert says(home.hear("My keys aren't in the garage."), "before_put", "keys", "hall")
    assert says_first(
        home.hear("My keys aren't in the shed.", "two"), "short_put", "keys", "garage"
    )
    assert home.find("keys")["status"] == "found"


def test_there_too_is_the_place_just_told_and_no_other(home):
    home.ask("Where are my keys?")
    home.ask("I put my wallet in there too.")
    assert home.find("wallet")["place"] is None
    home.ask("I put my passport under the bed.")
    assert outcome(home.ask("I put my wallet there too.")) == ("put", False)
    assert says_first(home.say("wallet"), "short_put", "under the bed")


@pytest.mark.parametrize(
    ("place", "bag", "follows"),
    [
        ("in the blue backpack", "blue backpack", True),
        ("in the tote", "tote", True),
        ("next to the tote", "tote", False),
        ("in the blue backpack", "red backpack", False),
        ("in the backpack", "red backpack", False),
        ("in the blue backpack", "backpack", False),
    ],
)
def test_what_is_in_a_bag_is_given_with_that_very_bags_place(home, place, bag, follows):
    home.core.put("passport", place)
    home.core.put(bag, "car")
    assert (home.find("passport")["path"][0] == "car") == follows


@pytest.mark.parametrize(
    "text",
    ["Is the floor clear?", "Is it safe to cross the road?", "Is there anything in my way?"],
)
def test_it_never_says_that_the_way_is_clear(home, text):
    assert home.hear(text, pendant_id="a").endswith("I do not detect obstacles.")


@pytest.mark.parametrize("text", ["The other one", "My other one", "How about the other?"])
def test_the_other_one_is_not_taken_for_a_name(home, text):
    home.ask("Where are my keys?")
    assert says_only(home.hear(text), "no_other")
