import numpy as np
import pytest

from loci_core.errors import BadInputError
from loci_core.ingest.locating import Away, geo_of
from loci_core.ingest.recorder import Arrival
from loci_core.model import AWAY, Geo
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.text.embeddings import Embedding
from loci_core.vision.gate import Motion
from tests.core.home import CUP, PENDANT, clues, looks, outcome, says, says_only, seen

HOME = Geo(52.0, 4.0, 0)
CAR = seen("car")


@pytest.fixture(autouse=True)
def areas(home):
    home.core.set_areas(Area(name.lower(), name) for name in ("Kitchen", "Hall", "Bathroom"))


def half_like(room):
    """Too unlike the room's one view to name it, but like enough to bear it out."""
    own, other = looks(room).vector, looks("something else").vector
    other -= own * (own @ other)
    return Embedding.of("model", 0.55 * own + (1 - 0.55**2) ** 0.5 * other / np.linalg.norm(other))


def passing(home, look, sensor=None, motion=Motion.MOVED, away=None, thing=CUP, seconds=1):
    home.wait(seconds=seconds)
    arrival = Arrival(live=True, motion=motion, away=away)
    scene = looks(look) if isinstance(look, str) else look
    look = home.show(thing, place=sensor, source=PENDANT, arrival=arrival, scene=scene)
    return look.place, look.occasion.known_by


def test_a_taught_room_is_named_and_another_is_not(home):
    assert says_only(home.teach_room("kitchen").speech, "learned_place", "kitchen")
    assert home.show(CUP, scene=looks("kitchen")).place == "Kitchen"
    assert home.find()["stays"][0]["place_known_by"] == "view"
    assert home.show(CUP, scene=looks("cellar")).place is None


def test_one_view_cannot_be_taught_as_two_rooms(home):
    home.teach_room("kitchen")
    with pytest.raises(BadInputError, match="this very view in the kitchen"):
        home.teach_room("hall", "kitchen")
    assert home.teach_room("kitchen").pictures == 1


def test_a_room_is_learned_from_frames_whose_place_is_known(home):
    passing(home, "sink", sensor="kitchen")
    assert passing(home, "sink", seconds=60) == (None, None)
    passing(home, "stove", sensor="kitchen")
    assert passing(home, "sink", seconds=60) == ("Kitchen", "view")


def test_a_close_up_neither_teaches_nor_names_a_room(home):
    big = seen("cup", box=(0.1, 0.1, 0.9, 0.9))
    for look in ("a cup", "its handle"):
        passing(home, look, sensor="kitchen", thing=big)
    assert passing(home, "a cup", seconds=60) == (None, None)
    home.teach_room("hall")
    assert passing(home, "hall", thing=big, seconds=60) == (None, None)


def test_what_a_slow_sensor_mislabelled_is_unlearned(home):
    for look, sensor in (
        ("coats", "hall"),
        ("sink", "hall"),
        ("sink", "kitchen"),
        ("stove", "kitchen"),
    ):
        passing(home, look, sensor=sensor)
    assert passing(home, "sink", seconds=60) == ("Kitchen", "view")


def test_where_a_taught_view_contradicts_the_sensor_no_room_is_named(home):
    home.teach_room("kitchen")
    assert passing(home, "kitchen", sensor="hall") == (None, None)
    assert passing(home, "coats", sensor="hall") == ("Hall", "presence")
    home.teach_room("desk")
    assert passing(home, "desk", sensor="hall") == ("Hall", "presence")


def test_a_room_is_carried_on_only_while_the_view_bears_it_out(home):
    home.teach_room("kitchen")
    passing(home, "kitchen")
    assert passing(home, "other", motion=Motion.WITHIN) == ("Kitchen", "continuity")
    assert passing(home, half_like("kitchen")) == ("Kitchen", "continuity")
    assert passing(home, half_like("kitchen"), seconds=31) == (None, None)
    passing(home, "kitchen")
    assert passing(home, "cellar") == (None, None)
    assert passing(home, half_like("kitchen")) == (None, None)


def test_the_car_is_found_in_a_zone_and_is_not_called_yours(home):
    away = Away(home.core.language.places.zone("Tesco"), None, home.now_ms)
    for _ in range(2):
        passing(home, "car park", away=away, thing=CAR)
    answer = home.ask("Where did I park?").answer
    assert (clues(answer)[0], answer.found.individual) == (("Tesco", "sure"), False)


@pytest.mark.parametrize(
    ("imperial", "from_home", "from_you"),
    [(False, "2.2 kilometres", "100 metres"), (True, "1.4 miles", "400 feet")],
)
def test_outside_any_zone_the_way_is_given(home, imperial, from_home, from_you):
    home.core.set_preferences(Preferences(imperial=imperial, home=HOME))
    parked, shops = Geo(52.02, 4.0, 10), Geo(52.02, 4.0018, 10)
    assert outcome(home.ask("I parked here", place=AWAY, geo=parked)) == ("put", False)
    assert home.find("car")["stays"][0]["outside"]
    for _ in range(2):
        passing(home, "street", away=Away(AWAY, shops, 0), thing=CAR, seconds=10)
    speech = home.hear("Where did I park?", place=AWAY, geo=shops)
    assert f"about {from_home} north of home," in home.say("car")
    assert "away from home," in speech.lower()
    assert speech.endswith(f"That is about {from_you} west of you.")
    assert says(home.hear("Where did I park?", geo=parked), "close_to_you")
    assert (home.find("car")["latitude"], home.find("car")["longitude"]) == (52.02, 4.0)


def test_a_pendant_left_on_the_table_did_not_go_to_work(home):
    passing(home, "table")
    home.core.forget("passport")
    away = Away(home.core.language.places.zone("Work"), None, home.now_ms + 600_000)
    assert passing(home, "table", motion=Motion.NONE, away=away, seconds=900) == (None, None)


@pytest.mark.parametrize(
    "attributes",
    [(None, None, None), ("52", 4, 5), (91, 4, 5), (52, 4, 3000), (float("nan"), 4, 5)],
)
def test_a_position_that_says_too_little_is_none(attributes):
    assert geo_of(*attributes) is None


def test_forgetting_a_room_unlearns_it(home):
    home.teach_room("kitchen")
    assert home.core.forget(place="kitchen").lessons == 1
    assert home.show(CUP, scene=looks("kitchen")).place is None


def test_nothing_is_remembered_in_a_private_room_by_any_cue(home):
    home.core.set_preferences(Preferences(private_areas=frozenset({"bathroom"})))
    home.teach_room("kitchen")
    home.teach_room("bathroom")
    passing(home, "towels", sensor="bathroom")
    passing(home, "towels", motion=Motion.NONE)
    passing(home, "bathroom", seconds=60)
    passing(home, half_like("bathroom"), seconds=60)
    passing(home, "kitchen", sensor="bathroom")
    passing(home, "bathroom", sensor="hall")
    home.core.forget(everything=True)
    passing(home, "bathroom", seconds=600)
    passing(home, "a razor", thing=seen("cup", box=(0.1, 0.1, 0.9, 0.9)))
    passing(home, "the floor", seconds=60)
    assert home.show(CUP, place="bathroom cabinet").private
    assert says(home.hear("I put the pills in the bathroom"), "private_place", "bathroom")
    assert home.find("pills")["place"] is None
    with pytest.raises(BadInputError, match="remember nothing"):
        home.teach("razor", "bathroom")
    assert (home.core.memory.things.things(), home.core.ingest.signatures("model")) == ([], {})
    passing(home, "stove", sensor="kitchen")
    assert home.find()["place"] == "Kitchen"


def test_after_a_restart_a_pendant_that_sees_a_home_room_is_not_taken_to_be_away(home):
    home.teach_room("kitchen")
    away = Away(home.core.language.places.zone("Work"), None, home.now_ms)
    assert passing(home, "kitchen", away=away) == ("Kitchen", "view")


def test_a_late_frame_of_a_forgotten_room_does_not_come_back_without_its_place(home):
    home.teach_room("kitchen")
    home.wait(minutes=1)
    home.core.forget(place="kitchen")
    home.frame(None, CUP, ago_s=30)
    assert home.core.memory.things.things() == []


@pytest.mark.parametrize("place", ["on level 3", "on the street", "at Tesco", "in row G"])
def test_a_car_can_be_parked_anywhere(home, place):
    assert outcome(home.ask(f"I parked {place}")) == ("put", False)
    assert home.find("car")["status"] == "found"
    assert place.split()[-1].lower() in home.hear("Where did I park?").lower()
