import json

import pytest

from loci_core.errors import BadInputError
from loci_core.model import Source, SourceKind
from loci_core.privacy.audience import EVERYONE, Audience
from loci_core.privacy.rooms import Area
from loci_core.views import overview
from loci_core.views.overview import Overview
from tests.core import reading
from tests.core.home import BOWL, CUP, TABLE, WEAK_CUP, Home, matched, seen

MUM = Audience.of("mum")
TAG = Source(SourceKind.TRACKER, "tag", "Key tag")


def rooms(home, audience=EVERYONE):
    listed = Overview(home.core, audience).summary()["rooms"]
    return {room["name"] or room["id"]: [t["name"] for t in room["things"]] for room in listed}


def tile(home, name, audience=EVERYONE):
    listed = Overview(home.core, audience).summary()["rooms"]
    [found] = [thing for room in listed for thing in room["things"] if thing["name"] == name]
    return found


def history(home, name, audience=EVERYONE):
    return Overview(home.core, audience).history(tile(home, name, audience)["id"])


def rename(home, old, new, audience=EVERYONE, **options):
    return Overview(home.core, audience).rename(tile(home, old, audience)["id"], new, **options)


def refusal(call, *arguments, **options):
    with pytest.raises(BadInputError) as caught:
        call(*arguments, **options)
    return caught.value.code


def track(home, room):
    home.core.ingest.track("keys", TAG, home.core.language.places.sensed(room), home.now_ms)


def test_things_are_under_their_rooms_with_the_last_seen_first(home):
    home.core.set_areas([Area("kitchen", "Kitchen"), Area("garage", "Garage")])
    home.core.put("batteries", "kitchen drawer")
    home.core.put("passport", "desk drawer")
    home.core.put("umbrella", "hall")
    home.teach("wallet")
    home.wait(minutes=5)
    home.photo("kitchen", CUP, TABLE)
    assert list(rooms(home).items()) == [
        ("hall", ["umbrella"]),
        ("Kitchen", ["cup", "batteries", "dining table"]),
        ("elsewhere", ["passport"]),
        ("nowhere", ["wallet"]),
    ]
    spots = [tile(home, name)["best"]["spot"] for name in ("cup", "batteries", "umbrella")]
    assert spots == ["on the dining table", "in the kitchen drawer", None]
    places = Overview(home.core).summary()["places"]
    assert places == ["desk drawer", "Garage", "hall", "Kitchen", "kitchen drawer"]


def test_a_doubtful_sighting_is_given_beside_the_sure_place(home):
    home.photo("hall", CUP)
    home.wait(minutes=5)
    home.photo("kitchen", CUP)
    home.wait(minutes=5)
    home.photo("study", WEAK_CUP)
    cup = tile(home, "cup")
    assert (cup["best"]["where"], cup["best"]["certainty"]) == ("in the kitchen", "sure")
    assert (cup["later"]["where"], cup["later"]["certainty"]) == ("in the study", "maybe")
    assert cup["others"] == 1
    past = history(home, "cup")
    assert [s["where"] for s in past["stays"]] == ["in the study", "in the kitchen", "in the hall"]
    assert past["speech"] == home.details("cup")


def test_any_cup_is_not_sure_to_be_the_taught_one(home):
    home.teach("cup", "hall")
    home.core.forget(place="hall")
    home.wait(minutes=1)
    home.photo("kitchen", CUP)
    assert tile(home, "cup")["best"]["certainty"] == home.find()["certainty"] == "maybe"


def test_a_thing_in_view_changes_the_summary_once_a_minute(home):
    home.watch("kitchen", CUP)
    summaries = set()
    for _ in range(60):
        home.wait(seconds=2)
        home.frame("kitchen", CUP)
        summaries.add(json.dumps(Overview(home.core).summary()))
    assert len(summaries) == 3


def test_a_long_history_says_how_much_is_left_out(home, monkeypatch):
    monkeypatch.setattr(overview, "HISTORY_SHOWN", 2)
    for place in ("hall", "study", "loft"):
        home.wait(minutes=1)
        home.core.put("keys", place)
    past = history(home, "keys")
    assert [(s["ended"], s["retractable"]) for s in past["stays"]] == [(False, True), (True, False)]
    assert past["older"] == 1


def test_a_move_is_a_recent_change_for_a_week(home):
    track(home, "hall")
    home.wait(minutes=5)
    track(home, "study")
    [change] = Overview(home.core).summary()["changes"]
    said = [change[field] for field in ("kind", "name", "where", "was", "thing")]
    assert said == ["moved", "keys", "in the study", "in the hall", tile(home, "keys")["id"]]
    home.wait(days=8)
    assert Overview(home.core).summary()["changes"] == []


def test_a_wrong_sighting_is_taken_back_and_passed_over(home):
    fake = seen("cup", look="vase")
    home.photo("kitchen", seen("cup", look="cup"))
    home.wait(minutes=5)
    home.photo("hall", fake)
    cup = tile(home, "cup")
    assert "what I saw in the hall" in Overview(home.core).retract(cup["id"], cup["best"]["stay"])
    assert home.updates[-1].deliberate
    home.photo("hall", fake)
    assert rooms(home) == {"kitchen": ["cup"]}


def test_a_wrong_telling_gives_way_to_the_one_before(home):
    for place in ("hall", "study"):
        home.wait(minutes=1)
        home.core.put("keys", place)
    keys, retract = history(home, "keys"), Overview(home.core).retract
    newer, older = (stay["stay"] for stay in keys["stays"])
    assert refusal(retract, keys["id"], older) == "not_retractable"
    assert retract(keys["id"], newer) == "OK, I no longer think that your keys are in the study."
    assert rooms(home) == {"hall": ["keys"]}
    assert refusal(retract, keys["id"], newer) == "no_stay"


def test_a_renamed_thing_keeps_its_lessons_and_its_past(tmp_path):
    home = Home(tmp_path / "memory.db")
    taught = home.teach("zorblet", "hall")
    home.wait(days=1)
    home.show(matched(taught), place="hall")
    home.wait(minutes=5)
    home.core.put("zorblet", "loft")
    before = history(home, "zorblet")["stays"]
    assert rename(home, "zorblet", "my Dad's keys").name == "Dad's keys"
    assert history(home, "Dad's keys")["stays"] == before
    assert home.find("zorblet")["status"] == "unknown_thing"
    assert "in the hall" in home.hear("Where were Dad's keys yesterday?")
    home.wait(minutes=5)
    assert [t.name for t in home.show(matched(taught), place="study").things] == ["Dad's keys"]
    assert Overview(home.core).forget(tile(home, "Dad's keys")["id"]).sightings == 3
    home.core.close()
    assert b"zorblet" not in (tmp_path / "memory.db").read_bytes()


def test_renaming_a_told_cup_leaves_the_other_cups(home):
    home.photo("kitchen", CUP, BOWL)
    home.wait(minutes=1)
    home.core.put("cup", "kitchen")
    rename(home, "cup", "trophy")
    assert [stay["source"] for stay in history(home, "trophy")["stays"]] == ["told"]
    assert [stay["source"] for stay in history(home, "cup")["stays"]] == ["photo"]
    assert refusal(rename, home, "cup", "trophy", merge=True) == "label"
    assert home.core.forget("cup").sightings == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [("dads keys", "Dad's keys"), ("blue cup", "tea caddy"), ("tea caddy", "blue cup")],
)
@pytest.mark.parametrize("taught", [False, True])
def test_a_thing_is_found_by_its_new_name(home, old, new, taught):
    home.teach(old, "hall") if taught else home.core.put(old, "hall")
    [[shown]] = rooms(home).values()
    renamed = rename(home, shown, new)
    assert rooms(home) == {"hall": [renamed.name]}
    assert renamed.name == new
    assert (home.find(new)["place"], home.find(new)["certainty"]) == ("hall", "sure")


def test_a_name_in_use_is_merged_only_when_asked(home):
    home.core.put("passport", "hall")
    home.wait(minutes=1)
    home.core.put("pass board", "study")
    assert refusal(rename, home, "pass board", "passport") == "name_taken"
    assert len(rooms(home)) == 2
    rename(home, "pass board", "passport", merge=True)
    assert rooms(home) == {"study": ["passport"]}
    assert [stay["ended"] for stay in history(home, "passport")["stays"]] == [False, True]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("purse", "both_taught"),
        ("my wife", "person"),
        ("it", "vague_name"),
        ("x" * 501, "too_long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_new_name_changes_nothing(home, name, code):
    home.teach("badge", "hall")
    home.teach("purse", "hall")
    assert refusal(rename, home, "badge", name, merge=True) == code
    assert rooms(home) == {"hall": ["badge", "purse"]}


def test_a_look_alike_is_called_by_its_new_name(home):
    mine, other = home.teach("badge"), home.teach("medal")
    home.wait(minutes=5)
    home.show(matched(mine, rivals=(other,)), place="hall")
    assert "medal" in home.say("badge")
    rename(home, "medal", "brooch")
    assert "brooch" in home.say("badge")


def test_text_on_a_renamed_thing_is_forgotten_with_it(home):
    taught = home.teach("tin")
    label = reading.view("Ring Priya")
    home.show(matched(taught, box=(0.1, 0, 0.9, 0.5)), place="hall", text=label.text)
    home.hear("What did the label on the tin say?")
    rename(home, "tin", "caddy")
    assert home.core.forget("caddy").readings == 1


def test_a_tracked_thing_can_be_renamed_but_not_contradicted(home):
    track(home, "hall")
    keys = tile(home, "keys")
    assert refusal(Overview(home.core).retract, keys["id"], keys["best"]["stay"])
    rename(home, "keys", "car keys")
    assert (home.find("car keys")["source"], rooms(home)) == ("tracker", {"hall": ["car keys"]})


def test_forgetting_says_what_else_it_takes(home):
    home.core.put("blue cup", "study")
    home.core.put("red cup", "study")
    home.photo("kitchen", CUP)
    Overview(home.core).forget(tile(home, "red cup")["id"])
    assert history(home, "cup")["also_forgets"] == ["blue cup"]
    assert history(home, "blue cup")["also_forgets"] == []


def test_a_private_thing_is_neither_shown_to_others_nor_theirs_to_alter(home):
    home.core.put("cup", "hall")
    public = Overview(home.core)
    before = public.summary()
    home.core.put("diary", "boudoir", MUM)
    home.show(CUP, place="boudoir", space="mum")
    diary, stays = tile(home, "diary", MUM), history(home, "cup", MUM)["stays"]
    assert diary["private"]
    assert public.summary() == before
    assert len(history(home, "cup")["stays"]) == 1
    assert refusal(public.history, diary["id"]) == refusal(public.history, "none/") == "no_thing"
    assert refusal(public.forget, diary["id"]) == refusal(public.rename, diary["id"], "log")
    [secret] = [stay["stay"] for stay in stays if stay["private"]]
    assert refusal(public.retract, tile(home, "cup")["id"], secret) == "no_stay"
    rename(home, "cup", "diary")  # A refusal would give the name away.
    assert [stay["where"] for stay in history(home, "diary")["stays"]] == ["in the hall"]


def test_private_sightings_follow_a_household_things_new_name(home):
    taught = home.teach("badge", "hall")
    home.wait(minutes=5)
    home.show(matched(taught), place="bedroom", space="mum")
    rename(home, "badge", "medal")
    assert (rooms(home), rooms(home, MUM)) == ({"hall": ["medal"]}, {"bedroom": ["medal"]})
    assert home.core.find("medal", MUM).found.best.stay.place.name == "bedroom"


def test_a_variety_is_shown_in_the_words_that_it_was_told_in(home):
    home.core.put("blue mug", "study")
    shown = history(home, "blue mug")
    assert (shown["name"], shown["speech"][:13]) == ("blue mug", "Your blue mug")
    assert home.find("blue cup")["place"] == "study"
