"""One tree of places, however a place is said, and whatever happens to the areas."""

import pytest

from loci_core.errors import BadInputError
from loci_core.model import Source, SourceKind
from loci_core.privacy import Area, Audience, Floor, Principal, Role
from loci_core.settings import Preferences
from tests.core.home import CUP, outcome, says

NAMES = ("Garage", "Loft", "Shed", "Kitchen", "Bedroom", "Bedroom 2", "Workshop")
AREAS = [Area(name.lower().replace(" ", "_"), name, created="1") for name in NAMES]
FLOORS = [
    Floor("cellar", "Basement", area_ids=("workshop",), level=-1),
    Floor("ground", "Ground floor", area_ids=("kitchen",), level=0),
    Floor("first", "First floor", area_ids=("bedroom", "bedroom_2"), level=1),
]
TAG = Source(SourceKind.TRACKER, "tag")


@pytest.fixture(autouse=True)
def areas(home):
    home.core.set_areas(AREAS, FLOORS)


def tell(home, *sentences):
    for sentence in sentences:
        home.wait(seconds=5)
        reply = home.ask(sentence)
        assert says(reply.speech, "put_stored"), reply.speech


def path(home, thing):
    return home.find(thing)["path"]


def test_a_path_reaches_the_room_and_every_place_on_it_holds_the_thing(home):
    tell(
        home,
        "I put the screws in the jar",
        "I put the jar in the toolbox",
        "I put the toolbox in the shed",
    )
    found = home.find("screws")
    assert (found["place"], found["path"]) == ("jar", ["Shed", "toolbox", "jar"])
    assert says(found["speech"], "short_put", "jar", "toolbox", "shed")
    assert home.inside("shed") == ["jar", "screws", "toolbox"]
    assert home.inside("toolbox") == ["jar", "screws"]


def test_a_thing_in_a_box_is_in_the_boxs_room(home):
    tell(home, "I put the kettle in box 7", "Box 7 is in the garage")
    assert says(home.hear("is the kettle in the garage"), "stock_yes")
    assert says(home.hear("is the kettle in the loft"), "nothing_there", "loft")


def test_moving_a_box_moves_what_it_holds_and_undo_moves_it_back(home):
    tell(home, "The stove is in box 2 in the garage")
    assert path(home, "stove") == ["Garage", "box 2"]
    assert (home.find("box 2")["status"], path(home, "box 2")) == ("found", ["Garage"])
    assert says(home.hear("I put box 2 in the loft"), "was_at", "garage")
    assert (path(home, "stove"), home.inside("garage")) == (["Loft", "box 2"], [])
    home.hear("undo that")
    assert path(home, "stove") == ["Garage", "box 2"]


def test_forgetting_a_boxs_move_does_not_bring_its_old_room_back(home):
    tell(home, "The stove is in box 2 in the garage")
    home.wait(days=1)
    tell(home, "I moved box 2 to the loft")
    home.core.forget(since_ms=home.now_ms - 1000)
    assert path(home, "stove") == ["box 2"]
    home.core.forget("box 2")
    assert path(home, "stove") == ["box 2"]


def test_some_boxes_are_not_the_box(home):
    tell(home, "I put the hats in the box", "The box is in the loft", "I put two boxes in the shed")
    assert path(home, "hats") == ["Loft", "box"]


def test_a_drawer_is_where_it_or_its_desk_is_said_to_be(home):
    tell(home, "I put the passport in the desk drawer", "The desk drawer is in the bedroom")
    assert "passport" in home.inside("bedroom")
    tell(home, "I put the pen in the dresser drawer", "The dresser is in the kitchen")
    assert path(home, "pen") == ["Ground floor", "Kitchen", "dresser", "dresser drawer"]
    assert home.inside("downstairs") == ["dresser", "pen"]


def test_a_drawer_is_not_where_the_things_that_it_is_named_after_are(home):
    tell(home, "I put the ring in the sock drawer", "I put the socks in the kitchen")
    assert path(home, "ring") == ["sock drawer"]


def test_what_is_behind_a_box_stays_when_the_box_goes(home):
    tell(home, "Box 1 is in the shed", "I put the rake behind box 1")
    assert "rake" in home.inside("shed")
    tell(home, "I moved box 1 to the loft")
    assert (path(home, "rake"), home.inside("loft")) == (["box 1"], ["box 1"])


@pytest.mark.parametrize("place", ["box 1", "box 2", "the jar in box 2"])
def test_a_loop_is_refused_and_nothing_changes(home, place):
    tell(home, "Box 1 is in the loft", "I put box 2 in box 1")
    assert says(home.hear(f"I put box 1 in {place}"), "loop")
    with pytest.raises(BadInputError) as refusal:
        home.core.put("box 1", place)
    assert (refusal.value.code, path(home, "box 2")) == ("loop", ["Loft", "box 1"])


def test_a_loop_that_an_undo_closes_is_cut(home):
    home.hear("I put box 1 in box 2", "a")
    home.hear("I put box 1 in the loft", "a")
    home.hear("I put box 2 in box 1", "b")
    home.hear("undo that", "a")
    assert path(home, "box 1") == ["box 2"]
    assert "box 1" in home.inside("box 2")


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("box four", "box 4"),
        ("box 21", "box twenty-one"),
        ("box number 8", "box 8"),
        ("the walk-in pantry", "the walk in pantry"),
        ("bedroom two", "Bedroom 2"),
        ("the kitchen drawer", "the drawer in the kitchen"),
        ("the drawer in the kitchen", "the kitchen drawer"),
    ],
)
def test_a_place_is_one_however_it_is_said(home, told, asked):
    tell(home, f"I put the tape in {told}", f"I put the glue in {asked}")
    assert home.inside(told) == home.inside(asked) == ["glue", "tape"]
    assert path(home, "tape") == path(home, "glue")


def test_an_ampersand_is_and(home):
    home.core.set_areas([Area("arts", "Arts & Crafts Room")])
    tell(home, "I put the glue in the arts and crafts room")
    assert home.find("glue")["stays"][0]["area_id"] == "arts"


def test_letters_tell_shelves_apart(home):
    tell(home, *(f"I put the {t} on shelf {s}" for t, s in (("saw", "A"), ("nails", "B"))))
    speech = home.hear("what's on shelf A")
    assert ("saw" in speech, "nails" in speech) == (True, False)


def test_a_floor_holds_what_its_areas_do(home):
    tell(home, "I put the wrench in the workshop", "I put the pillow in bedroom 2")
    assert "wrench" in home.hear("what's in the basement")
    assert (home.inside("upstairs"), home.inside("downstairs")) == (["pillow"], [])
    assert path(home, "wrench") == ["Basement", "Workshop"]


def test_a_renamed_floor_keeps_what_was_put_on_it(home):
    tell(home, "I put the skis in the basement")
    home.core.set_areas(AREAS, [Floor("cellar", "Undercroft")])
    assert home.inside("undercroft") == ["skis"]


def test_two_shelves_of_one_name_are_two_and_it_asks_which(home):
    tell(
        home,
        "I put the paint on the top shelf in the garage",
        "I put the oil on the top shelf in the shed",
    )
    assert (home.inside("garage"), home.inside("shed")) == (["paint"], ["oil"])
    assert outcome(home.ask("I put the glue on the top shelf")) == ("put", True)
    assert home.find("glue")["place"] is None
    tell(home, "the one in the shed")
    assert path(home, "glue") == ["Shed", "top shelf"]
    with pytest.raises(BadInputError) as refusal:
        home.core.put("tape", "top shelf")
    assert refusal.value.code == "ambiguous"


@pytest.mark.parametrize(("answer", "room"), [("yes", "Loft"), ("no", "Garage")])
def test_a_box_that_is_named_with_another_room_is_asked_about(home, answer, room):
    tell(home, "The stove is in box 2 in the garage")
    assert outcome(home.ask("I put the tent in box 2 in the loft")) == ("put", True)
    tell(home, answer)
    assert (path(home, "tent"), path(home, "stove")) == (["Loft", "box 2"], [room, "box 2"])


def test_the_second_box_of_a_name_can_be_moved_alone(home):
    tell(home, "The stove is in box 2 in the garage")
    home.hear("I put the tent in box 2 in the loft")
    tell(home, "no")
    assert outcome(home.ask("I moved box 2 to the shed")) == ("put", True)
    tell(home, "the one in the loft")
    assert (path(home, "tent"), path(home, "stove")) == (["Shed", "box 2"], ["Garage", "box 2"])


def test_an_alias_of_two_areas_is_asked_about(home):
    home.core.set_areas([Area("a", "Study", ("den",)), Area("b", "Snug", ("den",))])
    reply = home.ask("I put the lamp oil in the den")
    assert (reply.awaits_answer, reply.choices) == (True, ("Study", "Snug"))
    tell(home, "the snug")
    assert path(home, "lamp oil") == ["Snug"]
    assert says(home.hear("I put the pen in the den", None), "name_the_place")
    assert home.find("pen")["place"] is None


@pytest.mark.parametrize("spot", ["the study top shelf", "the top shelf in the study"])
@pytest.mark.parametrize("made_first", [True, False])
def test_a_spot_stays_with_its_renamed_area(home, spot, made_first):
    study = [Area("study", "Study")]
    home.core.set_areas(study if made_first else [])
    home.core.put("atlas", spot)
    home.core.set_areas(study)
    home.core.set_areas([Area("study", "Office"), Area("study_2", "Study")])
    assert (home.inside("office"), home.inside("study")) == (["atlas"], [])
    home.core.put("globe", spot)
    assert (home.inside("office"), home.inside("study")) == (["atlas"], ["globe"])


@pytest.mark.parametrize("heard_of_the_deletion", [True, False])
def test_an_area_with_a_deleted_ones_id_does_not_get_its_things(home, heard_of_the_deletion):
    home.core.set_areas([Area("den", "Snug", created="1")])
    tell(home, "I put the rug in the snug", "I put the vase on the top shelf in the snug")
    if heard_of_the_deletion:
        home.core.set_areas([])
    home.core.set_areas([Area("den", "Den", created="2")])
    assert (home.inside("den"), home.inside("snug")) == ([], ["rug", "vase"])


def test_an_area_that_is_remade_has_its_things_but_does_not_carry_them_off(home):
    tell(home, "I put the rake in the shed")
    home.core.set_areas([Area("shed", "Shed", created="2")])
    tell(home, "I put the hoe in the shed")
    assert home.inside("shed") == ["hoe", "rake"]
    home.core.set_areas([Area("shed", "Gym", created="2")])
    assert (home.inside("gym"), home.inside("shed")) == (["hoe"], ["rake"])


def test_nothing_is_kept_in_a_box_that_is_in_a_private_room(home):
    tell(home, "Box 3 is in the bedroom")
    home.core.set_preferences(Preferences(private_areas=frozenset({"bedroom"})))
    for place in ("box 3", "the jar in box 3", "the jar in the bedroom"):
        assert says(home.hear(f"I put the ring in {place}"), "private_place")
    assert home.find("ring")["place"] is None


def test_where_a_box_privately_is_shows_to_nobody_else(home):
    private = Audience(("household", "anna"), "anna")
    home.core.put("tinsel", "box 4")
    home.core.put("box 4", "loft", private)
    assert home.core.find("tinsel", private).as_dict(None)["path"] == ["Loft", "box 4"]
    assert (path(home, "tinsel"), home.inside("loft")) == (["box 4"], [])


def test_boxes_are_listed_in_order_with_their_places(home):
    tell(home, "Box 10 is in the loft", "The stove is in box 2 in the garage")
    speech = home.hear("list the boxes")
    assert speech.index("box 2 in the garage") < speech.index("box 10 in the loft")
    assert "box 10" not in home.hear("which boxes are in the garage")


def test_emptying_a_box_leaves_inner_boxes_packed_and_can_be_undone(home):
    tell(home, "I put the pan in box 7", "I put the screws in the jar in box 7")
    assert outcome(home.ask("I emptied box 7")) == ("emptied", False)
    assert (home.inside("box 7"), home.inside("jar")) == ([], ["screws"])
    assert home.find("pan")["status"] == "gone"
    home.hear("undo")
    assert home.inside("box 7") == ["jar", "pan", "screws"]


def test_everything_moves_with_its_count_and_what_was_seen_there_too(home):
    tell(home, "I put 6 plates in box 1", "I put 2 plates in box 3", "I put 4 plates in box 12")
    home.photo("box 1", CUP)
    tell(home, "I moved everything from box 1 to box 12")
    assert home.counts("plates") == {"box 12": 10, "box 3": 2}
    assert (home.inside("box 1"), home.inside("box 12")) == ([], ["cup", "plates"])
    home.hear("undo")
    assert home.inside("box 1") == ["cup", "plates"]


def test_what_is_in_a_box_that_was_thrown_out_says_so(home):
    tell(home, "The stove is in box 2 in the garage", "I threw out box 2")
    assert says(home.say("stove"), "box_gone", "box 2", "garage")
    assert home.inside("garage") == []


@pytest.mark.parametrize("also", [(), ("Box 4 is in the loft",)])
def test_forgetting_a_box_does_what_it_says(home, also):
    tell(home, "I put the tinsel in box 4", *also)
    assert says(home.hear("forget box 4"), "scope_contents", "tinsel")
    home.hear("yes")
    assert home.core.memory.things.things() == home.core.memory.things.places() == []


def test_someone_who_may_not_forget_a_place_hears_what_stays(home):
    member = Audience(caller=Principal(Role.MEMBER, "tom"))
    tell(home, "I put the tinsel in box 4", "Box 4 is in the loft")
    home.hear("forget box 4", audience=member)
    assert says(home.hear("yes", audience=member), "still_holds", "tinsel")
    assert path(home, "tinsel") == ["box 4"]


def test_a_sticker_on_a_box_gives_its_contents(home):
    tell(home, "I put the tinsel in box 4")
    home.hear("sticker K94B is box 4")
    assert "tinsel" in home.hear("what is sticker K94B")
    assert home.inside("K94B") == ["tinsel"]


def track(home, thing, room):
    home.wait(minutes=1)
    home.core.ingest.track(thing, TAG, home.core.language.places.sensed(room), home.now_ms)


def test_a_trackers_room_does_not_replace_a_drawer_in_it(home):
    track(home, "keys", "Kitchen")
    tell(home, "I put the keys in the desk drawer in the bedroom")
    home.updates.clear()
    for _ in range(2):
        track(home, "keys", "Bedroom")
    assert home.find("keys")["place"] == "desk drawer"
    assert not any(update.changes for update in home.updates)
    for room in ("Garage", "Bedroom"):
        track(home, "keys", room)
        assert home.find("keys")["place"] == room


def test_a_tracked_bag_carries_what_is_in_it(home):
    tell(home, "I put the passport in the satchel")
    track(home, "satchel", "Garage")
    assert path(home, "passport") == ["Garage", "satchel"]
    assert says(home.say("passport"), "then_seen", "satchel", "garage")


def test_a_box_that_is_also_put_somewhere_is_still_one_box(home):
    tell(home, "I put box 1 in box 2", "Box 2 is in the shed", "I also put box 2 in the loft")
    assert path(home, "box 1") == ["Loft", "box 2"]
    with pytest.raises(BadInputError):
        home.core.put("box 2", "box 1", also=True)


def test_a_path_may_be_as_deep_as_its_text_allows(home):
    home.core.put("hat", " in ".join(f"box {number}" for number in range(45)))
    assert len(path(home, "hat")) == 45


def test_a_call_for_help_is_never_answered_with_a_question(home):
    tell(home, "I put the saw in the bag in the garage")
    home.hear("I put the gin in the bag in the loft")
    tell(home, "another one")
    assert outcome(home.ask("I can't breathe where is my bag")) == ("distress", False)


def test_forgetting_a_room_takes_its_boxes_and_leaves_no_trace_in_a_key(home):
    tell(home, "I put the awl in the toolbox in the garage")
    home.core.put("saw", "toolbox in the snuggery")
    home.core.put("gin", "drawer in the snuggery")
    home.hear("I moved the toolbox to the shed")
    tell(home, "the one in the snuggery")
    home.core.forget(place="snuggery")
    assert (home.find("gin")["place"], path(home, "saw")) == (None, ["Shed", "toolbox"])
    assert "snuggery" not in str(home.core.store.database.fetch("SELECT * FROM places, things"))


def test_a_boxs_number_can_be_corrected(home):
    tell(home, "I put the tape in box 5", "no, box 6")
    assert "tape" in home.hear("what's in box 6")
    assert "tape" not in home.hear("no, box 5")
    tell(home, "I put box 5 in the shed")
    home.hear("no, box 6")
    tell(home, "yes")
    assert home.inside("shed") == ["box 6", "tape"]


@pytest.mark.parametrize("boxes", ["boxes 2, 3 and 4", "box 2, box three and box 4"])
def test_several_boxes_are_listed_and_emptied_at_once(home, boxes):
    tell(home, "I put the pan in box 2", "I put the wok in box 3", "I put the lid in box 5")
    tell(home, "I put the screws in the jar in box 4")
    speech = home.hear(f"what is in {boxes}")
    assert [name in speech for name in ("pan", "wok", "jar", "lid")] == [True, True, True, False]

    def packed():
        return [home.inside(f"box {number}") for number in (2, 3, 4, 5)]

    assert outcome(home.ask(f"I emptied {boxes}")) == ("emptied", False)
    assert packed() == [[], [], [], ["lid"]]
    home.hear("undo")
    assert packed() == [["pan"], ["wok"], ["jar", "screws"], ["lid"]]


def test_a_box_that_opens_another_clause_is_not_emptied_unasked(home):
    tell(home, "I put the pan in box 2", "I put the wok in box 3")
    home.hear("I emptied box 2 and box 3 is in the loft")
    assert home.inside("box 3") == ["wok"]


@pytest.mark.parametrize("has_a_room", [False, True])
def test_a_drawer_is_said_to_have_moved_only_if_its_desk_is_elsewhere(home, has_a_room):
    tell(home, "I put the pen in the desk drawer", *["The desk is in the kitchen"] * has_a_room)
    assert ("Before" in home.hear("The desk drawer is in the bedroom")) == has_a_room
