import pytest

from loci_core import limits
from loci_core.errors import BadInputError
from loci_core.teaching.store import EXAMPLES_PER_THING
from tests.core.home import CUP, PENDANT, Home, matched, says, says_only, seen

ELSEWHERE = (0.7, 0.1, 0.8, 0.2)


def test_a_taught_thing_is_yours_and_is_in_one_place(home):
    keys = home.teach("my keys", "hall")
    home.wait(minutes=5)
    look = home.show(matched(keys), seen("couch", box=(0.1, 0.3, 0.9, 0.9)), place="living room")
    assert look.as_dict()["things"][0] == {
        "name": "keys",
        "certainty": "sure",
        "box": [0.3, 0.5, 0.4, 0.62],
        "taught": True,
    }
    assert home.say("keys") == "Your keys: in the living room, on the couch, seen just now."
    assert home.details("keys") == (
        "Your keys were last seen in the living room, on the couch."
        " That was just now, at 5:02 PM. That is from a photo."
    )
    assert "keys" not in home.hear("What is in the hall?")
    home.hear("Where are my keys?")
    assert says(home.hear("They're not there"), "before_seen", "keys", "hall")


def test_the_detectors_guess_at_a_taught_thing_is_no_other_thing(home):
    keys, around = home.teach("keys"), (0.1, 0.3, 0.9, 0.9)
    guesses = seen("bird", 0.7), seen("couch", 0.7, around)
    for strong, names in ((True, ["keys", "couch"]), (False, ["keys", "bird", "couch"])):
        look = home.show(matched(keys, strong), *guesses, place="hall")
        assert [thing.name for thing in look.things] == names


@pytest.mark.parametrize(
    ("name", "label", "certainty"), [("helmet", "mouse", "maybe"), ("Dad's mug", "cup", "sure")]
)
def test_a_strong_label_on_a_taught_thing_is_sure_only_if_its_name_agrees(
    home, name, label, certainty
):
    home.show(matched(home.teach(name)), seen(label), place="hall")
    assert (home.find(name)["certainty"], home.find(label)["certainty"]) == ("sure", certainty)


def test_a_weak_match_looks_like_it_and_displaces_nothing(home):
    keys = home.teach("keys", "hall")
    home.wait(minutes=5)
    home.show(matched(keys, strong=False), place="kitchen")
    assert (home.find("keys")["place"], home.find("keys")["certainty"]) == ("hall", "sure")
    assert "I also saw something that looks like your keys in the kitchen" in home.say("keys")


def test_look_alikes_are_each_a_maybe_and_name_the_other(home):
    mine, annas = home.teach("trainers"), home.teach("Anna's trainers")
    home.wait(minutes=5)
    look = home.show(matched(mine, rivals=(annas,)), place="hall")
    assert [(thing.name, thing.certainty) for thing in look.things] == [
        ("trainers", "maybe"),
        ("Anna's trainers", "maybe"),
    ]
    assert "something that looks like your trainers in the hall" in home.say("trainers")
    home.core.forget(until_ms=home.now_ms - 1)
    assert "It could also have been Anna's trainers." in home.say("trainers")
    home.core.forget("Anna's trainers")
    assert "Anna" not in home.details("trainers")


def test_any_cup_does_not_displace_the_taught_one(home):
    mug = home.teach("blue mug", "study")
    home.wait(minutes=5)
    home.show(CUP, place="kitchen")
    found = home.find("blue mug")
    assert (found["thing"], found["place"], found["certainty"]) == ("blue mug", "study", "sure")
    assert ("kitchen", "sure") in home.clues(found["thing"])
    assert home.clues("cup")[0] == ("kitchen", "sure")
    look = home.show(matched(mug), CUP, seen("cup", box=ELSEWHERE), place="hall")
    assert [thing.name for thing in look.things] == ["blue mug", "cup"]


def test_a_label_is_not_taken_for_the_thing_taught_under_it(home):
    home.teach("backpack", "hall")
    home.core.forget(place="hall")
    home.show(seen("backpack"), place="garage")
    found = home.find("backpack")
    assert found["certainty"] == "maybe"
    assert "I cannot tell whether that was your backpack." in found["speech"]


def test_taught_and_never_seen_is_not_unknown(home):
    home.core.set_detector_labels(["cup"])
    assert home.say("keys") == (
        "I cannot recognise your keys, and I have not been told where they are. I can learn them"
        " from a photo, or if you show them to a pendant and say: these are my keys."
    )
    home.teach("keys", "hall")
    home.core.forget(place="hall")
    assert home.find("keys")["status"] == "never_seen"
    assert says_only(home.say("keys"), "never_seen", "keys")


def test_a_thing_in_a_hand_does_not_displace_its_place(home):
    keys = home.teach("keys", "hall")
    arm = seen("person", box=(0.2, 0.4, 0.6, 1.0))
    for _ in range(3):
        home.wait(minutes=1)
        home.show(matched(keys), arm, place="kitchen", source=PENDANT)
        home.wait(seconds=1)
        home.show(matched(keys), arm, place="kitchen", source=PENDANT)
    assert [(s["place"], s["certainty"]) for s in home.find("keys")["stays"]] == [
        ("hall", "sure"),
        ("kitchen", "maybe"),
    ]


def test_a_walkers_blurrier_next_frame_confirms_the_good_one(home):
    home.frame("kitchen", CUP)
    home.wait(seconds=1)
    home.frame("kitchen", seen("cup", 0.5, ELSEWHERE))
    assert home.find()["certainty"] == "sure"


def test_weak_frames_never_add_up_to_sure(home):
    for _ in range(20):
        home.wait(seconds=1)
        home.frame("kitchen", seen("cup", 0.5))
    assert home.find()["certainty"] == "maybe"


@pytest.mark.parametrize(
    ("name", "teaching", "code", "advice"),
    [
        ("wallet", {"example": None, "problem": "no_object"}, "no_object", "on a plain surface"),
        ("wallet", {"example": None, "problem": "from the future"}, "no_object", "plain surface"),
        ("wallet", {"example": None, "problem": "too_small"}, "too_small", "from closer"),
        ("wallet", {"same_as": (1,)}, "already_taught", "ask me to forget your keys first"),
        ("it", {}, "vague_name", "Give the name"),
        ("my wife", {}, "person", "people"),
        (" ", {}, "empty_name", "what it is called"),
    ],
)
def test_a_bad_example_says_what_to_do_and_teaches_nothing(home, name, teaching, code, advice):
    home.teach("keys")
    with pytest.raises(BadInputError, match=advice) as refusal:
        home.teach(name, **teaching)
    assert refusal.value.code == code
    assert (
        [thing.name for thing in home.core.memory.things.things()],
        [*home.core.ingest.signatures("model")],
    ) == (
        ["keys"],
        [1],
    )


def test_a_wearer_is_stopped_from_adding_another_object_to_a_name(home):
    keys = home.teach("keys", source=PENDANT)
    with pytest.raises(BadInputError, match="does not look like your keys"):
        home.teach("keys", source=PENDANT)
    assert home.teach("keys", source=PENDANT, may_be=(keys,), same_as=(keys,)) == keys


def test_only_so_many_lessons_and_things_are_kept(home, monkeypatch):
    for _ in range(EXAMPLES_PER_THING + 2):
        keys = home.teach("keys")
    assert len(home.core.ingest.signatures("model")[keys]) == EXAMPLES_PER_THING
    monkeypatch.setattr(limits, "TAUGHT_THINGS", 1)
    with pytest.raises(BadInputError, match="1 things, which is the limit"):
        home.teach("wallet")


def test_lessons_survive_a_restart(tmp_path):
    first = Home(tmp_path / "memory.db")
    keys = first.teach("keys")
    first.core.close()
    second = Home(tmp_path / "memory.db")
    with second.core:
        assert second.core.ingest.has_taught_things
        assert second.core.ingest.signatures("model") == {keys: [b"signature"]}
        assert second.show(matched(keys)).things[0].name == "keys"


def test_forgetting_a_taught_thing_is_asked_first_and_unlearns_it(home):
    keys = home.teach("keys", "hall")
    home.hear("Forget what you just saw")
    assert home.core.ingest.has_taught_things
    assert home.ask("Forget my keys").awaits_answer
    home.hear("Yes")
    home.wait(seconds=1)
    assert (home.core.ingest.signatures("model"), home.show(matched(keys)).things) == ({}, ())
    assert home.teach("wallet") != keys


def test_teaching_from_a_photo_with_no_place_keeps_the_place_that_was_known(home):
    home.show(seen("cell phone"), place="kitchen")
    home.wait(minutes=1)
    home.teach("phone")
    assert (home.find("phone")["place"], home.find("phone")["certainty"]) == ("kitchen", "maybe")
