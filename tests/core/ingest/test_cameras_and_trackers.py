import pytest

from loci_core.clock import MINUTE_MS
from loci_core.errors import BadInputError
from loci_core.model import Source, SourceKind
from loci_core.pendants.pendant import Wear
from loci_core.things import tracking
from loci_core.things.layout import box_of
from loci_core.vision.gate import Motion
from tests.core.home import Home

TAG = Source(SourceKind.TRACKER, "tag")


@pytest.mark.parametrize(
    "given",
    ["E4 to H6", " h6:e4 ", "E6-H4", "e 4 h 6", "0.25, .25, 0.5, 0.5", "[0.25 0.25 0.5 0.5]",
     [0.25, "0.25", 0.5, 0.5]],
)  # fmt: skip
def test_a_box_is_cells_or_fractions(given):
    assert box_of(given) == (0.25, 0.25, 0.5, 0.5)


@pytest.mark.parametrize(
    "given",
    ["Q1", "A0", "A13", "left", [0, 0, 1], [0.5, 0, 0.4, 1], [0, 0, 640, 480], "nan 0 1 1", 4,
     {"a": 1}, [None] * 4, [10**400] * 4],
)  # fmt: skip
def test_what_is_no_part_of_the_view_is_refused(given):
    with pytest.raises(BadInputError, match="A1 to P12"):
        box_of(given)


@pytest.mark.parametrize(
    ("minutes", "worn"), [([0, 0, 0, 1], False), ([0, 60, 120], False), ([0, 60, 62, 70], True)]
)
def test_only_moving_for_a_while_is_being_worn(minutes, worn):
    wear = Wear()
    for minute in minutes:
        wear.note(minute * MINUTE_MS, Motion.MOVED)
    assert (wear.worn_ms is not None) == worn


def report(home, room):
    home.core.ingest.track("keys", TAG, home.core.language.places.sensed(room), home.now_ms)
    home.wait(minutes=60)


def test_forgetting_a_tracked_thing_says_that_the_tracker_goes_on(home):
    report(home, "kitchen")
    assert "hear from the tracker again" in home.hear("Forget my keys")


def test_a_trackers_past_can_be_asked_for_and_forgotten():
    home = Home()
    start_ms = home.now_ms
    for room in ("kitchen", "kitchen", "kitchen", "hall"):
        report(home, room)
    assert "kitchen" in home.hear("where were my keys three hours ago")
    home.core.forget(since_ms=start_ms, until_ms=start_ms + 110 * MINUTE_MS)
    assert "kitchen" not in home.hear("where were my keys three hours ago")
    assert home.find("keys")["place"] == "hall"


def test_a_restless_tracker_keeps_few_stays(monkeypatch):
    monkeypatch.setattr(tracking, "ENDED_STAYS_KEPT", 3)
    home = Home()
    for room in ("kitchen", "hall") * 5:
        report(home, room)
    assert home.core.forget("keys").stays == 4
