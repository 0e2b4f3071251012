"""Which tellings and looks an automation hears of."""

import pytest

from loci_core.changes.service import speech_of
from loci_core.errors import BadInputError
from loci_core.model import Source, SourceKind
from loci_core.privacy.audience import Audience
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.views.automations import TriggerFilter
from tests.core.home import seen
from tests.core.observing import VALVE, observe


@pytest.fixture(autouse=True)
def areas(home):
    home.core.set_areas([Area("k", "Kitchen"), Area("h", "Hall"), Area("l", "Living room")])


def left(home, thing, *places):
    """Return the places that it left in the last update."""
    found = TriggerFilter(thing, places).departures(home.core, home.updates[-1])
    return [place.name for _, place in found]


def put(home, thing, *places, **audience):
    for place in places:
        home.wait(minutes=1)
        home.core.put(thing, place, **audience)


def changes(home):
    return [speech_of(home.core.language, change) for change in home.core.changes()]


@pytest.mark.parametrize(
    ("told", "asked", "fires"),
    [
        ("passport", "My Passports", True),
        ("water bottle", "water bottle", True),
        ("water bottle", "bottle", True),
        ("blue water bottle", "water bottle", True),
        ("blue mug", "blue cup", True),
        ("mobile", "phone", True),
        ("car keys", "keys", True),
        ("keys", "car keys", False),
        ("blue mug", "red mug", False),
        ("passport", "wallet", False),
    ],
)
def test_a_told_move_is_heard_under_each_name_that_finds_the_thing(home, told, asked, fires):
    put(home, told, "kitchen")
    assert left(home, asked) == []
    put(home, told, "hall")
    assert left(home, asked) == ["Kitchen"] * fires


def test_a_short_name_that_has_a_thing_of_its_own_means_only_that(home):
    put(home, "keys", "hall")
    put(home, "car keys", "kitchen", "hall")
    assert left(home, "keys") == []


def test_any_bottle_may_be_the_water_bottle_until_that_is_taught(home):
    def is_seen():
        home.photo("kitchen", seen("bottle"))
        return bool(TriggerFilter("water bottle").sightings(home.core, home.updates[-1], 0))

    assert is_seen()
    home.teach("water bottle")
    assert not is_seen()


def test_a_room_has_its_spots_and_its_other_names(home):
    put(home, "passport", "kitchen", "kitchen drawer")
    assert left(home, "passport") == left(home, "passport", "k") == []
    put(home, "passport", "living room")
    assert (left(home, "passport", "k"), left(home, "passport", "h")) == (["kitchen drawer"], [])
    put(home, "passport", "hall")
    assert left(home, "passport", "lounge") == ["Living room"]
    put(home, "passport", "hall")
    assert left(home, "passport") == []


def test_taking_it_out_is_one_leaving_and_putting_it_down_is_none(home):
    put(home, "passport", "kitchen")
    home.hear("I took the passport out of the kitchen")
    assert left(home, "passport") == ["Kitchen"]
    put(home, "passport", "hall")
    assert left(home, "passport") == []
    assert changes(home) == [
        "Your passport has appeared in the hall.",
        "Your passport is no longer where it was in the kitchen.",
    ]


@pytest.mark.parametrize("text", ["I put the passport in the hall", "I took the passport out"])
def test_an_undone_telling_leaves_no_change(home, text):
    put(home, "passport", "kitchen")
    home.hear(text)
    assert len(changes(home)) == 1
    home.hear("undo that")
    assert changes(home) == []


def test_an_observed_object_moves_but_its_twin_is_no_move(home):
    objects = home.core.objects()
    first = observe(objects, VALVE, user_label="Big Red")
    observe(objects, VALVE, place_label="hall", object_id=first)
    assert left(home, "valve") == left(home, "big red") == ["garage"]
    observe(objects, VALVE, place_label="shed", object_id="new")
    assert left(home, "valve") == []


def test_a_move_that_was_told_is_not_tracked_again(home):
    def track(room):
        home.wait(minutes=1)
        tag, place = Source(SourceKind.TRACKER, "tag"), home.core.language.places.sensed(room)
        home.core.ingest.track("keys", tag, place, home.now_ms)

    track("kitchen")
    put(home, "keys", "hall")
    track("hall")
    assert changes(home) == ["Your keys have moved from the kitchen to the hall."]


def test_a_private_telling_is_neither_heard_nor_named_later(home):
    put(home, "passport", "kitchen")
    put(home, "passport", "safe", "loft", audience=Audience.of("mum"))
    interest, update = TriggerFilter("passport"), home.updates[-1]
    assert interest.changes(home.core, update) == interest.sightings(home.core, update, 0) == []
    put(home, "passport", "hall")
    assert changes(home) == ["Your passport has moved from the kitchen to the hall."]


def test_forgetting_where_it_was_takes_the_move_from_there(home):
    put(home, "passport", "safe", "hall")
    home.core.forget("passport", "safe")
    assert changes(home) == []


@pytest.mark.parametrize(
    ("thing", "places", "code"),
    [
        ("my wife", [], "person"),
        ("?", [], "empty_name"),
        ("", ["?"], "empty_name"),
        ("keys", ["hall shelf"], "private_place"),
    ],
)
def test_what_could_never_fit_is_refused(home, thing, places, code):
    home.core.set_preferences(Preferences(private_areas=frozenset({"h"})))
    TriggerFilter("keys", ["h", "k"]).check(home.core)
    with pytest.raises(BadInputError) as caught:
        TriggerFilter(thing, places).check(home.core)
    assert caught.value.code == code


def test_a_thing_leaves_with_the_box_that_it_is_in(home):
    private = Audience(("household", "s1"), own="s1", chosen=True)
    put(home, "box 7", "kitchen")
    put(home, "wallet", "box 7", "kitchen")
    put(home, "passport", "the tin in box 7")
    put(home, "torch", "behind box 7")
    put(home, "ring", "box 7", audience=private)
    put(home, "box 7", "hall")
    assert left(home, "passport") == left(home, "passport", "Kitchen") == ["Kitchen"]
    assert left(home, "passport", "Hall") == []
    assert [left(home, thing) for thing in ("wallet", "ring", "cup")] == [[], [], []]
    assert left(home, "torch") == []
