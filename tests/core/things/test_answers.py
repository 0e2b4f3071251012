import pytest

from loci_core.assistant import Reply
from loci_core.errors import BadInputError
from loci_core.language import Kind
from loci_core.privacy.rooms import Area
from tests.core.home import BOWL, CUP, TABLE, WEAK, WEAK_CUP, Home, seen

NOW = "just now, at 4:57 PM"


def test_a_sure_answer_has_place_surface_landmark_and_time(home):
    home.watch("kitchen", CUP, BOWL, TABLE)
    home.wait(minutes=20)
    reply = home.ask("Where is my cup?")
    assert reply.speech == "In the kitchen, on the dining table, seen 20 minutes ago."
    assert reply.for_speaking == "In the kitchen. On the dining table, seen 20 minutes ago."
    assert home.say() == "Your cup: in the kitchen, on the dining table, seen 20 minutes ago."
    assert (
        home.hear("Tell me more.")
        == home.find()["details"]
        == (
            "Your cup was last seen in the kitchen, on the dining table, to the left of the bowl."
            " That was 20 minutes ago, at 4:57 PM."
        )
    )
    found = home.find()
    assert (found["status"], found["thing"], found["place"]) == ("found", "cup", "kitchen")
    assert (found["certainty"], found["source"]) == ("sure", "pendant")
    assert found["last_seen"] == "2026-03-04T16:57:00-05:00"


def test_a_photo_needs_no_second_frame_and_is_named_as_the_source(home):
    home.photo("kitchen", CUP)
    assert home.details() == (
        f"Your cup was last seen in the kitchen. That was {NOW}. That is from a photo."
    )


def test_a_landmark_comes_only_from_the_same_view(home):
    home.watch("kitchen", CUP, BOWL, TABLE, ago_s=600)
    home.watch("kitchen", BOWL, TABLE, ago_s=2)
    home.watch("kitchen", CUP)
    assert home.details() == f"Your cup was last seen in the kitchen. That was {NOW}."


def test_without_a_place_the_position_in_view_is_given(home):
    home.watch(None, seen("cup", box=(0.8, 0.4, 0.9, 0.5)))
    assert home.say() == (
        "Your cup: on the right of the view, seen just now. I don't know which room that was."
    )
    assert home.find()["place"] is None


def test_thin_evidence_is_hedged(home):
    home.frame("kitchen", CUP)
    assert home.say() == "I'm not sure, but I may have seen a cup in the kitchen just now."
    assert home.find()["certainty"] == "maybe"


def test_cups_in_two_rooms_are_listed_and_not_called_yours(home):
    home.watch("kitchen", CUP, ago_s=7200)
    home.watch("bedroom", CUP)
    assert home.say() == "In the bedroom, I saw a cup just now. There is another place."
    assert home.details() == (
        f"A cup was last seen in the bedroom. That was {NOW}."
        " I also saw a cup in the kitchen 2 hours ago, at 2:57 PM."
    )
    assert [stay["place"] for stay in home.find()["stays"]] == ["bedroom", "kitchen"]


def test_cups_in_one_view_are_counted_and_never_again_called_yours(home):
    home.watch("kitchen", CUP, seen("cup", box=(0.7, 0.5, 0.8, 0.6)))
    assert home.say() == "In the kitchen, I saw 2 cups just now."
    assert home.details() == (
        f"A cup was last seen in the kitchen. That was {NOW}. I saw 2 cups there."
    )
    home.wait(minutes=5)
    home.watch("kitchen", CUP)
    assert home.say().startswith("In the kitchen, I saw a cup")
    assert "cups" not in home.details()


def test_a_doubtful_second_cup_is_not_counted_but_rules_out_your(home):
    look = home.photo("kitchen", CUP, seen("cup", WEAK, (0.7, 0.5, 0.8, 0.6)))
    assert [thing.certainty for thing in look.things] == ["sure", "maybe"]
    assert home.say().startswith("In the kitchen, I saw a cup")
    assert "cups" not in home.details()


def test_a_long_list_of_places_is_cut_and_counted(home):
    for number in range(9):
        home.watch(f"room {number}", CUP, ago_s=3600 * number)
    assert home.say().endswith("There are 8 other places.")
    assert home.details().count("I also saw") == 6
    assert home.details().endswith("I know of 2 more places as well.")
    assert len(home.find()["stays"]) == 9


def test_a_memory_from_before_a_restart_says_so(tmp_path):
    before = Home(tmp_path / "memory.db")
    before.watch("kitchen", CUP, BOWL, TABLE)
    answer, short = before.details(), before.say()
    before.core.close()

    after = Home(tmp_path / "memory.db", run="second")
    assert (after.details(), after.say()) == (f"{answer} That was before I restarted.", short)
    after.photo("hall", seen("umbrella"), ago_s=86_400)
    assert "restart" not in after.details("umbrella")
    after.wait(minutes=1)
    after.watch("kitchen", CUP)
    assert "restart" not in after.details()
    after.core.close()


def test_not_understood_not_recognised_and_not_seen_are_three_answers(home):
    answers = [home.core.ask(text) for text in ("sing", "where are my keys", "where is my cup")]
    assert [(r.answer.status if r.answer else r.kind, r.speech) for r in answers] == [
        ("not_ours", "I did not understand that. You can ask, for example: where is my cup?"),
        ("unknown_thing", "I cannot recognise your keys, and I have not been told where they are."),
        ("never_seen", "I have not seen your cup."),
    ]


def test_what_can_be_recognised_follows_the_detector(home):
    home.core.set_detector_labels(["Key", "wallet", "person"])
    assert home.find("keys")["status"] == "never_seen"
    assert home.find("cup")["status"] == "unknown_thing"
    home.photo("hall", seen("keys"))
    assert home.say("my key").startswith("Your keys: in the hall, seen")


def test_people_are_never_remembered(home):
    look = home.photo("kitchen", CUP, seen("person", box=(0.41, 0.4, 0.5, 0.7)), seen("Man"))
    assert [thing.name for thing in look.things] == ["cup"]
    assert "person" not in home.details()
    assert home.say("my mum") == "I don't remember people."
    with pytest.raises(BadInputError, match="people"):
        home.core.put("my husband", "garage")
    assert [thing.name for thing in home.core.memory.things.things()] == ["cup"]


@pytest.mark.parametrize(
    ("thing", "place", "read_back"),
    [
        ("the passport", "the desk drawer", "your passport is in the desk drawer"),
        ("my keys", "under the plant pot", "your keys are under the plant pot"),
        ("Dad's keys", "Anna's room", "Dad's keys are in Anna's room"),
        ("parcel", "Front Porch", "your parcel is on the front porch"),
        ("box of photos", "upstairs", "your box of photos is upstairs"),
        ("contact lens", "drawer by my bed", "your contact lens is in the drawer by your bed"),
        ("telly", "Bedroom 2", "your telly is in bedroom 2"),
        ("laptop", "at work", "your laptop is at work"),
        ("lead", "into the TV cabinet", "your lead is in the TV cabinet"),
        ("{name} <b>", "x'); DROP {0}", "your {name} <b> is in the x'); DROP {0}"),
    ],
)
def test_a_told_place_is_read_back_and_found(home, thing, place, read_back):
    assert home.core.put(thing, place) == f"OK, {read_back}."
    expected = read_back.replace(" is ", " was put ").replace(" are ", " were put ")
    assert home.details(thing) == f"{expected[0].upper()}{expected[1:]}. I was told that {NOW}."


def test_a_short_name_finds_the_one_longer_name_and_says_which(home):
    home.core.put("car keys", "hall")
    assert home.hear("Where are my keys?").startswith("Your car keys: in the hall,")
    home.core.put("house keys", "kitchen")
    found = home.find("keys")
    assert (found["status"], found["place"]) == ("ambiguous", None)
    assert found["candidates"] == ["car keys", "house keys"]
    assert "car keys and house keys" in found["speech"]


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("keys", "car keys"),
        ("house keys", "car keys"),
        ("car keys", "car"),
        ("hot dog", "dog"),
        ("glass", "glasses"),
        ("tablet", "tablets"),
        ("reading glasses", "glass"),
        ("box 1-2", "box 12"),
        ("C# book", "C book"),
        ("water bottle", "wine bottle"),
        ("red mug", "blue cups"),
    ],
)
def test_a_similar_name_is_not_the_thing(home, told, asked):
    home.core.put(told, "hall")
    found = home.find(asked)
    assert found["status"] in ("never_seen", "unknown_thing")
    assert found["place"] is None


def test_an_unknown_kind_of_cup_hears_of_a_cup_without_claiming_it(home):
    home.watch("kitchen", CUP)
    a_cup = "In the kitchen, I saw a cup just now."
    assert home.say("blue mug") == f"{a_cup} I cannot tell whether that was your blue mug."
    assert home.say("measuring cup") == (
        f"I cannot recognise your measuring cup, and I have not been told where it is. {a_cup}"
    )
    assert home.find("measuring cup")["place"] is None


def test_two_varieties_of_one_label_keep_their_own_places(home):
    home.core.put("water bottle", "gym bag")
    home.wait(minutes=1)
    home.core.put("wine bottle", "cellar")
    assert home.say("water bottle").startswith("Your water bottle: in the gym bag,")
    assert [stay["place"] for stay in home.find("bottle")["stays"]] == ["cellar", "gym bag"]


def test_a_seen_bottle_is_not_claimed_as_the_water_bottle(home):
    home.watch("kitchen", seen("bottle"))
    assert home.say("water bottle").startswith("In the kitchen, I saw a bottle")


def test_doubt_after_a_told_place_gives_both(home):
    home.core.put("mug", "dishwasher")
    home.wait(minutes=10)
    home.photo("bedroom", WEAK_CUP)
    assert home.say() == (
        "Your mug: in the dishwasher, as of 10 minutes ago."
        " I may also have seen a cup in the bedroom just now."
    )


def test_areas_give_a_place_its_name_aliases_and_later_renames(home):
    home.watch("living room", CUP, ago_s=60)
    home.core.set_areas([Area("living_room", "Living Room", ("the Lounge",))])
    home.watch("lounge", CUP)
    found = home.find()
    assert [(stay["place"], stay["area_id"], stay["count"]) for stay in found["stays"]] == [
        ("Living Room", "living_room", 4)
    ]
    assert "in the living room," in found["speech"]

    home.core.set_areas([Area("living_room", "Den")])
    assert home.find()["place"] == "Den"
    assert home.core.language.places.sensed("living_room").name == "Den"


@pytest.mark.parametrize(
    ("thing", "place", "cause"),
    [
        ("", "hall", "name is empty"),
        ("?!", "hall", "name is empty"),
        ("cup", " ", "place is empty"),
        ("cup", "here", "names nothing"),
        ("It", "hall", "names nothing"),
        ("x" * 501, "hall", "500 characters"),
        ("cup", "x" * 501, "500 characters"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_stored(home, thing, place, cause):
    with pytest.raises(BadInputError, match=cause):
        home.core.put(thing, place)
    assert home.core.memory.things.things() == []


@pytest.mark.parametrize(
    ("speech", "spoken"),
    [
        ("OK, your keys are in the hall.", "OK. Your keys are in the hall."),
        ("In the hall: a cup, a pen and a hat.", "In the hall. A cup, a pen and a hat."),
        ("Which do you mean: the hall or the shed?", "Which do you mean: the hall or the shed?"),
        ("I read \u201ctake 1, twice\u201d today.", "I read \u201ctake 1, twice\u201d today."),
        ("It is 4:57 PM.", "It is 4:57 PM."),
    ],
)
def test_a_speech_engine_gets_a_short_first_sentence(speech, spoken):
    assert Reply(Kind.PUT, speech).for_speaking == spoken
