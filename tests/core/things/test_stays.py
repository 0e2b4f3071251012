import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loci_core import LocalLociClient
from loci_core.db.database import Database
from loci_core.ingest import stamps
from loci_core.ingest.stamps import FrameId
from loci_core.memory import Memory
from loci_core.model import Occasion, Source, SourceKind, Thing
from loci_core.privacy.audience import Audience
from loci_core.things import stays
from tests.core.home import BOWL, CUP, START_MS, WEAK_CUP, ZONE, Home

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def test_repeat_sightings_merge_into_one_stay_and_few_states(tmp_path):
    home = Home(tmp_path / "memory.db")
    for _ in range(120):
        home.frame("kitchen", CUP)
        home.wait(seconds=0.5)
    [stay] = home.find()["stays"]
    home.core.close()
    assert (stay["first_seen"], stay["last_seen"], stay["count"], stay["certainty"]) == (
        "2026-03-04T16:57:00-05:00",
        "2026-03-04T16:57:59.500000-05:00",
        120,
        "sure",
    )
    with LocalLociClient(
        vector_size=0,
        path=tmp_path / "memory.db",
        collection="sightings",
        frame_of_reference="view",
    ) as sightings:
        states = sightings.query(limit=1000)
    assert len(states) == 9
    assert {(state.metadata["label"], round(state.x, 2)) for state in states} == {("cup", 0.35)}


def test_a_stay_that_keeps_changing_is_read_afresh_and_held_in_memory_once(home):
    stays.decoded.clear()
    for count in range(1, 20):
        home.frame("kitchen", CUP)
        home.wait(seconds=1)
        assert home.find()["stays"][0]["count"] == count
    assert len(stays.decoded) == 1


def test_a_late_frame_counts_but_does_not_overwrite(home):
    home.watch("kitchen", CUP, BOWL)
    before = home.find()
    home.watch("kitchen", CUP, ago_s=3600)
    after = home.find()
    assert (after["speech"], after["last_seen"]) == (before["speech"], before["last_seen"])
    assert after["stays"][0]["count"] == 4
    assert after["stays"][0]["first_seen"].startswith("2026-03-04T15:56:59")


@pytest.mark.parametrize(
    ("second", "certainty"),
    [
        ({"ago_s": 1}, "sure"),
        ({"ago_s": 15}, "sure"),
        ({"ago_s": 16}, "maybe"),
        ({"ago_s": 0}, "maybe"),
        ({"ago_s": 1, "place": "hall"}, "maybe"),
        ({"ago_s": 1, "detection": WEAK_CUP}, "sure"),
        ({"ago_s": 1, "source": Source(SourceKind.PENDANT, "other")}, "maybe"),
    ],
)
def test_a_pendant_is_sure_of_a_strong_frame_that_another_agrees_with(home, second, certainty):
    second = dict(second)
    home.frame(second.pop("place", "kitchen"), second.pop("detection", CUP), **second)
    home.frame("kitchen", CUP)
    assert home.find()["certainty"] == certainty


@pytest.mark.parametrize("place", ["kitchen", None])
def test_a_late_frame_vouches_for_a_newer_one(home, place):
    home.frame(place, CUP)
    home.frame(place, CUP, ago_s=10)
    found = home.find()
    assert (found["certainty"], found["place_last_seen"]) == ("sure", "2026-03-04T16:57:00-05:00")


def test_weak_sightings_never_add_up_to_sure(home):
    for _ in range(50):
        home.frame("kitchen", WEAK_CUP)
        home.wait(seconds=0.5)
    assert home.find()["certainty"] == "maybe"


def test_one_strong_frame_renews_a_sure_stay(home):
    home.watch("kitchen", CUP, ago_s=3600)
    home.frame("kitchen", CUP)
    assert home.find()["place_last_seen"] == "2026-03-04T16:57:00-05:00"
    assert home.find()["certainty"] == "sure"


def test_a_weak_sighting_does_not_lend_its_time_to_a_sure_one(home):
    home.watch("kitchen", CUP, ago_s=3600)
    home.frame("kitchen", WEAK_CUP)
    assert home.say() == (
        "Your cup: in the kitchen, seen an hour ago."
        " I may also have seen a cup in the kitchen just now."
    )


def test_weak_glimpses_while_turning_away_are_not_mentioned(home):
    home.watch("kitchen", CUP, ago_s=2)
    home.frame("kitchen", WEAK_CUP)
    assert "may" not in home.details()


def test_a_placeless_sighting_does_not_displace_a_sure_place(home):
    home.watch("kitchen", CUP, ago_s=600)
    home.watch(None, CUP)
    found = home.find()
    assert (found["place"], found["place_last_seen"], found["last_seen"]) == (
        "kitchen",
        "2026-03-04T16:47:00-05:00",
        "2026-03-04T16:57:00-05:00",
    )
    assert (None, "sure") in home.clues()


def test_a_new_telling_replaces_the_old_even_if_the_clock_went_back(home):
    home.core.put("passport", "desk drawer")
    home.wait(days=-1)
    home.core.put("passport", "safe")
    assert [stay["place"] for stay in home.find("passport")["stays"]] == ["safe"]
    home.wait(days=-1)
    home.core.put("passport", "on top of the safe")
    assert "on top of the safe" in home.say("passport")


def test_telling_overrules_older_sightings_and_a_sure_one_after_it_gives_both(home):
    home.watch("kitchen", CUP, ago_s=60)
    home.core.put("cup", "dishwasher")
    assert [stay["place"] for stay in home.find()["stays"]] == ["dishwasher"]
    home.wait(minutes=5)
    home.watch("kitchen", CUP)
    assert home.clues() == [("kitchen", "sure"), ("dishwasher", "told")]


def test_a_sighting_where_it_was_told_to_be_is_the_same_cup(home):
    home.core.put("cup", "kitchen")
    home.wait(minutes=5)
    home.watch("kitchen", CUP)
    assert home.clues() == [("kitchen", "sure")]
    assert home.core.find("cup").found.individual
    assert len(home.find()["stays"]) == 1


def test_a_last_known_place_outlives_ageing(home):
    for _ in range(30):
        home.watch("loft", CUP, BOWL)
        home.wait(minutes=1)
    before = home.find()["stays"]
    home.wait(days=800)
    assert home.core.tidy_up() > 0
    while home.core.tidy_up():
        pass
    assert home.find()["stays"] == before
    assert "in the loft, to the left of the bowl. That was 2 years ago" in home.details()


def test_a_space_sees_only_its_own_things():
    with Database() as database:
        store = Memory(database, lambda: START_MS).things
        diary = Thing("diary", "diary")
        store.tell(
            Occasion(Source(SourceKind.TOLD), START_MS, space="anna"), diary, "", None, [], []
        )
        assert (store.things(), store.stays("diary")) == ([], [])
        assert store.seen_by(Audience.of("anna")).things() == [diary]


@SEEDED
@given(
    st.lists(
        st.tuples(
            st.integers(0, 10_000), st.sampled_from(["hall", "loft", "shed", None]), st.booleans()
        ),
        min_size=1,
        max_size=12,
        unique_by=lambda photo: photo[0],
    )
)
def test_the_answer_is_the_newest_firm_place_in_any_order_of_arrival(photos):
    answers = []
    for order in (photos, sorted(photos, key=lambda photo: -photo[0])):
        home = Home()
        for ago_s, place, strong in order:
            home.photo(place, CUP if strong else WEAK_CUP, ago_s=ago_s)
        answers.append(home.core.find("cup"))
        home.core.close()
    assert answers[0].as_dict(ZONE) == answers[1].as_dict(ZONE)
    found = answers[0].found
    assert found.last_seen_ms == START_MS - 1000 * min(ago_s for ago_s, _, _ in photos)
    if firm := [(ago_s, place) for ago_s, place, strong in photos if strong and place]:
        ago_s, place = min(firm)
        best = found.best
        assert (best.evidence.at_ms, best.stay.place.name) == (START_MS - 1000 * ago_s, place)


@SEEDED
@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 15)), max_size=40))
def test_receipts_know_exactly_the_frames_that_were_added(frames):
    with Database() as database:
        log = Memory(database, lambda: START_MS).frames
        for boot, seq in frames:
            log.add(FrameId("p", boot, seq))
        known = {(b, seq) for b in "ab" for seq in range(17) if log.has(FrameId("p", b, seq))}
        assert known == set(frames)
        assert not any(log.has(FrameId("other", boot, seq)) for boot, seq in frames)


def test_receipts_stay_few(monkeypatch):
    monkeypatch.setattr(stamps, "RECEIPTS_PER_SOURCE", 5)
    with Database() as database:
        log = Memory(database, lambda: START_MS).frames
        for seq in range(100):
            log.add(FrameId("p", "unbroken", seq))
            log.add(FrameId("p", "gappy", seq * 2))
        assert database.fetch("SELECT count(*) FROM receipts") == [(5,)]
        assert log.has(FrameId("p", "unbroken", 0))
        assert log.has(FrameId("p", "gappy", 198))
