"""Which sentences are claimed from another agent."""

import pytest

from loci_core.assistant import Claim, Speaker
from loci_core.privacy.rooms import Area
from tests.core.reading import pass_by, show


@pytest.mark.parametrize(
    ("text", "claimed"),
    [
        ("where is my wallet", True),
        ("where is the fridge", True),
        ("where are the mugs", True),
        ("find my phone", True),
        ("where is Anna", False),
        ("where is the vacuum", False),
        ("where is the Eiffel Tower", False),
        ("find my way home", False),
        ("where is the car park", False),
        ("where is the train", False),
        ("I put the tax return in the safe", True),
        ("I stored the tent in the attic", True),
        ("we keep the batteries in box 3", True),
        ("I put Anna's goggles in the blue bag", True),
        ("I left my laptop at work", True),
        ("I left the meeting at noon", False),
        ("I moved the laptop to the shed", True),
        ("I moved the meeting to the afternoon", False),
        ("I lent the laptop to Anna", True),
        ("I gave the talk to the class", False),
        ("I threw the cup away", True),
        ("the laptop is in the shed now", True),
        ("the party is in the garden", False),
        ("put the lights on in the hall", False),
        ("forget my phone", True),
        ("the cups have gone missing again", True),
        ("I have been up and down the stairs all day and I just cannot find the cup", True),
        ("I have been up and down the stairs all day and I just cannot find the way", False),
        ("read my last note", True),
        ("any open questions", True),
        ("what is K94B?", True),
        ("what's k 9 4 b", True),
        ("what is K94C", False),
        ("what is DNA", False),
        ("where is Mum's handbag", True),
        ("where is Anna's school", False),
        ("did someone steal my handbag", True),
        ("my handbag has been stolen", True),
        ("pause Mum's pendant", True),
        ("is Mum wearing her pendant", True),
        ("is the pendant paused", True),
        ("is the kitchen pendant on", False),
        ("I've fallen and I can't get up", True),
        ("I've fallen behind with the rent", False),
    ],
)
def test_only_safe_sentences_are_claimed(home, text, claimed):
    assert home.claims(text) == claimed


@pytest.mark.parametrize(
    ("text", "claimed"),
    [
        ("box 4 is in the loft", True),
        ("box 4 has the baubles, the tinsel and the wreath", True),
        ("the tree stand is in box 4", True),
        ("I moved everything from box 4 to box 12", True),
        ("I emptied box 4", True),
        ("I emptied the dishwasher", False),
        ("what's on shelf A", True),
        ("list the boxes", True),
        ("I put 12 fuses in the garage", True),
        ("there are three bulbs in the cupboard", True),
        ("I took two bulbs out", True),
        ("I took two days off", False),
        ("we're out of bulbs", True),
        ("we're out of milk", False),
        ("how many bulbs are left", True),
        ("how many bulbs are on", False),
        ("do we have any bulbs", True),
        ("do we have bulbs", True),
        ("do we have milk", False),
        ("only two bulbs left", True),
        ("only two minutes left", False),
        ("I bought 10 more bulbs", True),
        ("I bought 10 more shares", False),
        ("do I have any messages", False),
        ("I lent Dave the drill", True),
        ("Dave gave the drill back", True),
        ("who has the drill", True),
        ("who has the answer", False),
        ("what have I lent", True),
    ],
)
def test_boxes_counts_and_loans_are_taken(home, text, claimed):
    home.core.put("drill", "garage")
    home.core.put("bulbs", "box 4", quantity=9)
    assert (home.claims(text) and home.ask(text).kind != "not_ours") == claimed


def test_a_told_name_is_claimed_but_never_as_template_syntax(home):
    for name in ("passport", "Dad's keys", "x) | {anything} | (y", "[draft] <a>;b", "mid-size-"):
        home.core.put(name, "hall")
    assert home.claims("where is the passport")
    assert home.claims("where are Dad's keys")
    assert not home.claims("where is the vacuum")


@pytest.mark.parametrize(
    "name", ["Wi-Fi router", "Stra\u00dfenkarte", "St. John's wort", "C++ primer"]
)
def test_a_name_is_claimed_from_its_telling_until_it_is_forgotten(home, name):
    question = f"Where is the {name}?".replace("'", "\u2019")
    assert not home.claims(question)
    home.core.put(name, "hall")
    assert home.claims(question)
    home.core.forget(everything=True)
    assert not home.claims(question)


@pytest.mark.parametrize(
    ("thing", "place", "question"),
    [
        ("USB-C charger", "hall", "where is the charger"),
        ("USB-C charger", "hall", "where is the usb c charger"),
        ("Anna's swimming goggles", "hall", "where are Anna's goggles"),
        ("tinsel", "box 3 in the loft", "what's in box 3"),
        ("tinsel", "box 3 in the loft", "what's in the loft"),
        ("tape", "kitchen drawer", "what's in the kitchen"),
        ("tape", "kitchen drawer", "what is in the drawer"),
    ],
)
def test_a_short_name_that_would_be_answered_is_claimed(home, thing, place, question):
    home.core.put(thing, place)
    assert (place if question.startswith("where") else thing) in home.core.ask(question).speech
    assert home.claims(question)


def test_a_label_in_a_photo_is_claimed_but_not_prose_or_a_sign_that_was_passed(home):
    show(home, "junk drawer", "Loctite Super Glue", "Fuses 13A", "Keep this away from the children")
    pass_by(home, "street", "Station")
    for name in ("super glue", "glue", "fuses"):
        assert home.claims(f"where is the {name}")
        assert "junk drawer" in home.core.ask(f"where is the {name}").speech
    assert not home.claims("where are the children")
    assert not home.claims("where is the station")


def test_the_start_of_a_name_is_not_claimed(home):
    home.core.put("train tickets", "TV cabinet")
    assert not home.claims("what's on the TV")
    assert not home.claims("where is the train")


def test_a_new_area_is_claimed_at_once(home):
    assert not home.claims("what changed in the bothy")
    home.core.set_areas([Area("bothy", "Bothy")])
    assert home.claims("what changed in the bothy")


def test_a_follow_up_is_claimed_only_after_loci_has_spoken(home):
    home.core.put("keys", "hall")
    assert not home.claims("and my wallet", "one")
    home.ask("where are my keys")
    assert home.claims("and my wallet", "one")
    home.core.pass_over(Speaker("one"))
    assert not home.claims("and my wallet", "one")


def test_the_answer_to_a_question_comes_before_any_command(home):
    home.core.put("keys", "hall")
    home.ask("forget my keys")
    assert home.core.claim("never mind", Speaker("one")) is Claim.FIRST


def test_a_yes_does_not_count_after_another_agent_has_spoken(home):
    home.core.put("keys", "hall")
    home.ask("forget my keys")
    home.core.pass_over(Speaker("one"))
    assert home.ask("yes").kind == "not_ours"
    assert home.find("keys")["place"] == "hall"


def test_claiming_stores_nothing(home):
    assert home.claims("I put my keys in the hall")
    assert home.find("keys")["place"] is None


@pytest.mark.parametrize(
    ("text", "claimed"),
    [
        ("what's on my credit report", False),
        ("what's in the cupboard", True),
        ("what's in the bothy", True),
        ("anything new on the election", False),
        ("when did I last see the optician", False),
        ("when did you last see the sextant", True),
        ("where does the mayor stand on bike lanes", False),
        ("I just cannot find the sextant", True),
        ("where is the astrolabe", True),
        ("I cannot find the astrolabe", True),
        ("read me the departures", False),
        ("read me the letter", True),
        ("read this", True),
    ],
)
def test_its_own_agent_leaves_what_is_not_about_the_home(home, text, claimed):
    home.core.put("sextant", "bothy")
    assert (home.core.claim(text, Speaker()) is not Claim.NONE) == claimed


def test_a_pendant_reads_whatever_it_is_asked_to(home):
    assert home.core.claim("read me the departures", Speaker(pendant_id="a")) is not Claim.NONE


@pytest.mark.parametrize("text", ["timer in the kitchen", "20 in here", "lamp in the bedroom"])
def test_a_command_with_no_verb_is_no_telling(home, text):
    assert not home.claims(text)
