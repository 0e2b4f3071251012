import pytest

from tests.core.home import WEAK, clues, matched, says, says_first, says_only, seen

DOOR = seen("refrigerator", look="white door")
FRIDGE = seen("refrigerator", look="real fridge")


def names(look):
    return [thing.name for thing in look.things]


@pytest.mark.parametrize(
    "words", ["That's not a fridge", "No, that isn't a refrigerator, it's a door."]
)
@pytest.mark.parametrize("conversation", ["one", None])
def test_a_correction_retracts_the_stay_and_stops_its_like(home, words, conversation):
    home.show(FRIDGE, place="kitchen")
    home.wait(minutes=1)
    home.show(DOOR, place="hall")
    speech = home.hear(words, conversation)
    assert says_first(speech, "corrected", "refrigerator", "hall")
    assert says(speech, "passed_over")
    assert [stay["place"] for stay in home.find("fridge")["stays"]] == ["kitchen"]
    assert (names(home.show(DOOR, place="hall")), names(home.show(FRIDGE))) == (
        [],
        ["refrigerator"],
    )
    assert names(home.show(seen("oven", look="white door"))) == ["oven"]


def test_it_means_the_place_that_was_just_given(home):
    home.show(DOOR, place="hall")
    home.wait(days=2)
    home.show(seen("refrigerator", WEAK, look="real fridge"), place="kitchen")
    assert clues(home.ask("Where is the fridge?").answer)[0] == ("hall", "sure")
    home.hear("That's not a fridge")
    assert home.find("fridge")["place"] == "kitchen"


def test_real_ones_that_shared_the_stay_are_seen_again(home):
    for look, confidence in (("red cup", 0.99), ("candle", WEAK), ("vase", 0.99)):
        home.wait(minutes=1)
        home.show(seen("cup", confidence, look=look), place="kitchen")
    home.hear("That's not a cup")
    back = [names(home.show(seen("cup", look=look))) for look in ("red cup", "candle", "vase")]
    assert back == [["cup"], [], []]


@pytest.mark.parametrize(
    ("words", "days"), [("That's not a fridge", 1), ("I don't have a fridge", 0)]
)
def test_an_old_or_indirect_one_is_read_back_first(home, words, days):
    home.show(DOOR, place="hall")
    home.wait(days=days)
    assert says_first(home.hear(words), "confirm_correction", "refrigerator", "hall")
    assert home.find("fridge")["status"] == "found"
    home.hear("Yes")
    assert home.find("fridge")["status"] == "never_seen"


def test_undo_lets_it_be_seen_again(home):
    home.show(FRIDGE, place="kitchen")
    home.hear("That's not a fridge")
    assert says_only(home.hear("Undo"), "uncorrected", "refrigerator")
    assert (home.find("fridge")["place"], home.find("fridge")["certainty"]) == ("kitchen", "sure")
    assert names(home.show(FRIDGE)) == ["refrigerator"]


@pytest.mark.parametrize("words", ["That's not my cup", "That's not mine", "That's not it"])
def test_not_my_cup_is_still_a_cup(home, words):
    home.show(seen("cup", look="cup"), place="kitchen")
    home.hear("Where is my cup?")
    assert says_first(home.hear(words), "not_yours", "cup")
    assert home.find()["status"] == "found"


def test_not_my_keys_stops_that_match_until_they_are_taught_again(home):
    keys = home.teach("keys", "hall")
    home.wait(minutes=1)
    home.show(matched(keys, look="spoons"), place="kitchen")
    assert home.ask("Those aren't my keys").awaits_answer
    home.hear("Yes")
    assert home.find("keys")["place"] == "hall"
    assert names(home.show(matched(keys, look="spoons"))) == []
    assert names(home.show(matched(keys, look="keys"))) == ["keys"]
    home.teach("keys")
    assert names(home.show(matched(keys, look="spoons"))) == ["keys"]


def test_a_telling_is_no_sighting_to_correct(home):
    home.core.put("cup", "kitchen")
    assert says_only(home.hear("That's not a cup"), "nothing_to_correct", "cup")
    assert home.find()["place"] == "kitchen"


@pytest.mark.parametrize("words", ["There is no cup in the kitchen", "That's not my problem"])
def test_other_denials_correct_nothing(home, words):
    home.show(seen("cup", look="cup"), place="kitchen")
    assert home.ask(words).kind != "not_that"
    assert home.find()["status"] == "found"


def test_in_front_of_a_look_alike_it_is_that_one_which_is_meant(home):
    keys = home.teach("keys", "kitchen")
    home.wait(minutes=30)
    home.show(matched(keys, strong=False, look="spoons"), place="hall")
    home.wait(minutes=30)
    home.hear("Where are my keys?")
    assert says(home.hear("Those aren't my keys", room="hall"), "corrected", "hall")
    assert [stay["place"] for stay in home.find("keys")["stays"]] == ["kitchen"]


def test_a_doubtful_match_goes_without_the_sure_sighting_before_it(home):
    keys = home.teach("keys", "kitchen")
    home.wait(minutes=30)
    home.show(matched(keys, strong=False, look="spoons"), place="kitchen")
    home.hear("Those aren't my keys")
    assert home.find("keys")["last_seen"] == "2026-03-04T16:57:00-05:00"


@pytest.mark.parametrize(
    "words", ["No it's not the cup, it's the remote", "It's not my cup, it's my wallet"]
)
def test_mending_a_misheard_question_deletes_nothing(home, words):
    home.teach("cup", "kitchen")
    home.hear("Where is my cup?")
    home.hear(words)
    assert home.find()["place"] == "kitchen"


def test_with_no_look_to_go_by_nothing_is_promised(home):
    home.show(seen("refrigerator"), place="hall")
    assert home.hear("That's not a fridge").endswith("I may make that mistake again.")
