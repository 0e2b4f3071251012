import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loci_core.errors import BadInputError
from loci_core.privacy.scope import Forgotten
from tests.core.home import BOWL, CUP, START_MS, TABLE, WEAK_CUP, Home, says, says_first, says_only


def test_a_forgotten_thing_is_gone_also_as_a_landmark_and_from_the_file(tmp_path):
    home = Home(tmp_path / "memory.db")
    home.watch("kitchen", CUP, BOWL, TABLE)
    home.core.put("bowl", "dresser")
    home.hear("where is the bowl", "two")
    assert home.ask("Forget the bowl.").awaits_answer
    assert says_only(home.hear("yes"), "forgotten", "bowl")
    assert home.find("bowl")["status"] == "never_seen"
    setting = home.core.find("cup").found.best.evidence.setting
    assert (setting.surface, setting.landmark) == ("dining table", None)
    assert "dresser" not in home.hear("say that again", "two")
    assert says_only(home.hear("undo"), "cannot_unforget")
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    home.core.close()
    assert (b"kitchen" in stored, b"bowl" in stored, b"dresser" in stored) == (True, False, False)


def test_forgetting_the_last_minutes_restores_the_answer_before_them(home):
    home.watch("kitchen", CUP, ago_s=3600)
    before = home.say()
    home.watch("kitchen", CUP, BOWL, ago_s=120)
    home.watch("bathroom", CUP, ago_s=60)
    assert says_only(home.hear("Forget the last ten minutes."), "forgotten", "4:47", "4:57")
    assert home.say() == before
    assert home.core.spoken_names() == (["cup"], ["kitchen"])


@pytest.mark.parametrize(
    ("text", "question", "left"),
    [
        ("Forget everything.", "that I remember", []),
        ("Forget what you saw in the bathroom", "from the bathroom", ["bowl"]),
        ("Erase everything from today", "from between 12:00 AM on 4 March and 4:57", ["bowl"]),
    ],
)
def test_wide_forgetting_is_confirmed_first(home, text, question, left):
    home.watch("kitchen", BOWL, ago_s=90_000)
    home.watch("bathroom", CUP)
    assert says(home.hear(text), "confirm_forget", question)
    assert says_only(home.hear("No."), "left_as_is")
    home.hear(text)
    assert len(home.core.memory.things.things()) == 2
    assert home.ask("Yes.").kind == "forget"
    assert [thing.name for thing in home.core.memory.things.things()] == left


def test_a_short_name_is_confirmed_and_never_takes_several_things(home):
    home.core.put("car keys", "hall")
    assert says(home.hear("forget my keys"), "confirm_forget", "car keys")
    home.core.put("house keys", "hall")
    assert says(home.hear("forget my keys"), "forget_which", "car keys", "house keys")
    assert len(home.core.memory.things.things()) == 2


def test_forgetting_a_variety_leaves_the_others(home):
    home.core.put("water bottle", "car")
    home.core.put("wine bottle", "cellar")
    home.hear("forget my water bottle")
    home.hear("yes")
    assert [stay["place"] for stay in home.find("bottle")["stays"]] == ["cellar"]


def test_an_out_of_date_telling_does_not_come_back(home):
    home.core.put("passport", "desk")
    home.wait(days=1)
    home.core.put("passport", "safe")
    home.core.forget(place="safe")
    assert home.find("passport")["place"] is None
    assert says_first(home.say("passport"), "out_of_date", "passport")
    assert says(home.say("passport"), "then_put", "desk")


def test_a_forgotten_look_is_not_taken_for_an_empty_room(home):
    home.watch("kitchen", CUP, BOWL, ago_s=8 * 3600)
    home.watch("kitchen", CUP, BOWL)
    home.core.forget("cup", until_ms=START_MS - 3_600_000)
    assert not says(home.hear("Was my cup in the kitchen this morning?"), "looked_and_absent")


def test_what_went_is_counted(home):
    home.photo("kitchen", CUP, BOWL)
    home.photo("hall", CUP)
    assert home.core.forget("mugs", "hall") == Forgotten(places=1, stays=1, sightings=1)
    assert home.core.forget("keys") == Forgotten()
    assert home.core.forget(everything=True) == Forgotten(2, 1, 2, 2)


@pytest.mark.parametrize(
    "scope",
    [{}, {"thing": "cup", "everything": True}, {"since_ms": 2, "until_ms": 1}, {"thing": ""}],
)
def test_an_unclear_scope_forgets_nothing(home, scope):
    home.photo("kitchen", CUP)
    with pytest.raises(BadInputError):
        home.core.forget(**scope)
    assert home.find()["status"] == "found"


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    st.lists(
        st.tuples(st.integers(0, 100), st.sampled_from(["hall", "loft", None]), st.booleans()),
        max_size=10,
        unique_by=lambda photo: photo[0],
    ),
    st.lists(st.integers(0, 100), min_size=2, max_size=2).map(sorted),
)
@pytest.mark.long
def test_forgetting_a_period_is_as_if_it_had_not_been_seen(photos, period):
    newest_s, oldest_s = period
    answers = []
    for shown in (photos, [photo for photo in photos if not newest_s <= photo[0] <= oldest_s]):
        home = Home()
        for ago_s, place, strong in shown:
            home.photo(place, CUP if strong else WEAK_CUP, ago_s=ago_s)
        if shown is photos:
            home.core.forget(
                since_ms=START_MS - oldest_s * 1000, until_ms=START_MS - newest_s * 1000
            )
        answers.append(home.find())
        home.core.close()
    assert answers[0] == answers[1]


@pytest.mark.parametrize("reply", ["Yes, the last ten minutes", "yes, today", "Yes?", "OK, thanks"])
def test_only_a_plain_yes_confirms(home, reply):
    home.core.put("keys", "hall")
    home.hear("Forget everything")
    home.hear(reply)
    assert home.find("keys")["place"] == "hall"


def test_several_things_and_a_rooms_spots_are_named_and_forgotten(home):
    for thing, place in (("keys", "hall"), ("wallet", "car"), ("string", "kitchen drawer")):
        home.core.put(thing, place)
    assert says(home.hear("Forget my keys and wallet"), "confirm_forget", "keys", "wallet")
    home.hear("yes")
    assert says(home.hear("Forget everything in the kitchen"), "confirm_forget", "kitchen drawer")
    home.hear("yes")
    assert home.core.memory.things.things() == []


def test_forgetting_what_was_just_seen_spares_what_was_told(home):
    home.core.put("keys", "hall")
    home.watch("bathroom", CUP)
    home.hear("Forget what you just saw")
    assert [thing.name for thing in home.core.memory.things.things()] == ["keys"]


def test_a_frame_on_its_way_does_not_bring_a_memory_back(home):
    home.hear("Forget the last ten minutes")
    home.frame("bathroom", CUP, ago_s=5)
    assert home.core.spoken_names() == ([], [])
    home.frame("hall", CUP, ago_s=700)
    home.wait(seconds=1)
    home.frame("kitchen", CUP)
    assert [stay["place"] for stay in home.find()["stays"]] == ["kitchen", "hall"]
