"""What counts as a change, and above all what does not."""

from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from harness import samples
from loci_core.changes.service import speech_of
from loci_core.changes.viewpoints import VIEWPOINTS_PER_PLACE
from loci_core.settings import Sensitivity
from loci_core.vision.view import Box
from tests.core.home import PENDANT, PHOTO, matched, seen
from tests.core.watched import (
    CAMERA,
    HERE,
    HIGH_UP,
    THERE,
    Watched,
    box_at,
    covered,
    cup,
    relit,
    room,
    with_parcel,
)

GONE, APPEARED, MOVED = ("gone", "cup"), ("appeared", "cup"), ("moved", "cup")
DIFFERENT = ("view_changed", None)


def lit_in(picture, brightness):
    """Change the light in a band whose edge crosses the cup."""
    band = Image.new("L", picture.size)
    ImageDraw.Draw(band).polygon([(200, 480), (420, 250), (560, 250), (400, 480)], 255)
    lit = picture.point(lambda level: level * brightness)
    return Image.composite(lit, picture, band.filter(ImageFilter.GaussianBlur(3)))


@pytest.fixture
def home():
    home = Watched()
    with home.core:
        yield home


@pytest.fixture
def with_cup(home):
    home.look(room(HERE), cup(), times=3)
    return home


@pytest.mark.parametrize("source", [CAMERA, PENDANT])
def test_gone_takes_three_looks_and_is_announced_once(home, source):
    home.look(room(HERE), cup(), times=3, source=source)
    home.wait(days=1)
    home.look(relit(room(), 0.7, turn=2, shift=(12, -8)), times=2, source=source)
    assert (home.recorded, home.find()["status"]) == ([], "found")
    home.look(relit(room(), 0.7, turn=2, shift=(12, -8)), times=8, source=source)
    assert (home.announced, home.find()["status"]) == ([GONE], "gone")


def test_a_camera_that_looks_once_an_hour_notices_too(home):
    home.look(room(HERE), cup(), every_s=3600)
    home.look(room(), times=3, every_s=3600)
    assert (home.announced, home.find()["status"]) == ([GONE], "gone")


def test_looks_in_one_instant_are_not_repeated_looks(with_cup):
    with_cup.look(room(), times=8, every_s=0.1)
    assert with_cup.recorded == []


def test_one_photo_shows_an_arrival_but_it_takes_two_for_gone(home):
    home.look(room(), source=PHOTO)
    home.look(room(HERE), cup(), source=PHOTO)
    assert home.announced == [APPEARED]
    home.look(room(), source=PHOTO)
    home.look(room(), source=PHOTO, every_s=0)  # The same one, sent again.
    assert home.announced == [APPEARED]
    assert home.find()["status"] == "found"
    home.look(room(), source=PHOTO)
    assert home.announced == [APPEARED, GONE]


@pytest.mark.parametrize(
    "picture",
    [
        pytest.param(lambda: room(HERE), id="the detector stops reporting it"),
        pytest.param(lambda: relit(room(HERE), 0.4), id="dim"),
        pytest.param(lambda: relit(room(HERE), 1.5, 3, (20, 10)), id="bright and shaken"),
        pytest.param(lambda: lit_in(room(HERE), 2.2), id="a patch of sun"),
        pytest.param(lambda: lit_in(room(HERE), 0.35), id="a shadow"),
        pytest.param(lambda: relit(room(), 0.03), id="dark"),
        pytest.param(lambda: room().filter(ImageFilter.GaussianBlur(8)), id="blurred"),
        pytest.param(lambda: covered(room(HERE), (0, 0, 640, 480)), id="covered"),
        pytest.param(lambda: covered(room(HERE), (0, 0, 380, 480)), id="half covered"),
        pytest.param(lambda: covered(room(HERE), (220, 90, 350, 480)), id="an unseen passer-by"),
        pytest.param(lambda: covered(room(HERE), (0, 300, 640, 480), (128,) * 3), id="cut short"),
        pytest.param(lambda: samples.encode(room())[:3000], id="corrupt"),
        pytest.param(lambda: room().resize((32, 24)), id="tiny"),
        pytest.param(lambda: room(HERE).crop((160, 0, 640, 360)), id="another angle"),
        pytest.param(lambda: relit(room(HERE), 1, shift=(0, 80)), id="out of the frame"),
        pytest.param(lambda: samples.picture_of(samples.CAT), id="another way"),
    ],
)
def test_no_change(with_cup, picture):
    with_cup.look(picture(), times=6)
    assert with_cup.find()["status"] == "found"
    with_cup.look(room(HERE), cup(), times=4)
    assert with_cup.recorded == []
    with_cup.look(room(), times=3)
    assert with_cup.recorded == [GONE]


def test_headlights_change_the_view_at_most_and_no_thing(with_cup):
    with_cup.look(lit_in(relit(room(HERE), 0.3), 12), times=6)
    assert with_cup.find()["status"] == "found"
    with_cup.look(room(HERE), cup(), times=4)
    assert set(with_cup.recorded) <= {DIFFERENT}


def test_a_thing_that_the_detector_had_missed_has_not_appeared(home):
    home.look(room(HERE), times=2)
    home.look(relit(room(HERE), 0.7), cup(), times=5)
    assert home.recorded == []


def test_what_glare_hid_has_not_appeared(home):
    pale = ImageOps.autocontrast(room(HERE).convert("L")).convert("RGB")
    spot = (200, 340, 370, 480)
    pale.paste(pale.crop(spot).point(lambda level: 150 + level // 3), spot)
    home.look(pale.point(lambda level: min(255, level * 3 // 2)), times=2)
    home.look(pale, cup(), times=6)
    assert home.recorded == []


def test_a_step_to_the_side_is_no_change(with_cup):
    with_cup.look(samples.picture_of(samples.MOTORCYCLE.with_name("motorcycle_right.png")), times=6)
    assert with_cup.recorded == []


def test_what_a_passer_by_hid_at_first_has_not_appeared(home):
    person = seen("person", box=(0.3, 0.3, 0.6, 1))
    home.look(covered(room(HERE), (192, 144, 384, 480), (128,) * 3), person, times=2)
    home.look(room(HERE), cup(), times=6)
    assert home.recorded == []


def test_a_cup_that_is_lifted_and_put_back_has_not_gone(with_cup):
    person = seen("person", box=(0.8, 0.1, 0.98, 0.9))
    with_cup.look(room(), person, times=6)
    with_cup.look(room(HERE), cup())
    with_cup.look(room(), times=2)
    assert with_cup.recorded == []


def test_someone_who_stays_in_view_does_not_stop_noticing(with_cup):
    with_cup.look(room(), seen("person", box=(0.8, 0.1, 0.98, 0.9)), times=3, every_s=20)
    assert with_cup.recorded == [GONE]


def test_a_thing_that_passes_through_neither_appears_nor_goes(home):
    home.look(room(), times=2)
    home.look(room(HERE), cup())
    home.look(room(), times=5)
    assert home.recorded == []


def test_a_box_in_front_of_the_cup_is_a_different_view_and_no_gone(home):
    home.look(room(HIGH_UP), cup(HIGH_UP), times=2)
    home.look(covered(room(HIGH_UP), (255, 75, 410, 240)), times=6)
    assert (home.recorded, home.find()["status"]) == ([DIFFERENT], "found")


def test_a_change_with_no_name_is_told_once(with_cup):
    with_cup.look(with_parcel(room(HERE)), cup(), times=10)
    assert with_cup.announced == [DIFFERENT]


def test_a_screen_may_show_what_it_likes(home):
    tv = seen("tv", box=(225 / 640, 165 / 480, 405 / 640, 305 / 480))
    home.look(covered(room(), (225, 165, 405, 305), (20,) * 3), tv, times=2)
    home.look(with_parcel(covered(room(), (225, 165, 405, 305), (20,) * 3)), tv, times=6)
    assert home.recorded == []


def test_a_doubtful_name_is_hedged_and_a_guess_is_not_given(home):
    home.look(room(HERE, THERE), cup(HERE, 0.7), cup(THERE, 0.3, "vase"), times=2)
    home.look(room(), times=3)
    [change] = home.core.changes()
    assert speech_of(home.core.language, change) == (
        "Something that looks like a cup is no longer where it was in the garage."
    )


def test_one_object_under_two_labels_goes_once(home):
    home.look(room(HERE), cup(), cup(label="bowl"), times=2)
    home.look(room(), times=4)
    assert len(home.recorded) == 1


@pytest.mark.parametrize("source", [CAMERA, PHOTO])
def test_a_sole_cup_moves(home, source):
    home.look(room(HERE), cup(), times=2, source=source)
    home.look(room(THERE), cup(THERE), times=6, source=source)
    assert (home.announced, home.find()["status"]) == ([MOVED], "found")


def test_one_of_two_cups_does_not_move_and_the_other_is_still_found(home):
    home.look(room(HERE, HIGH_UP), cup(), cup(HIGH_UP), times=2)
    home.look(room(THERE, HIGH_UP), cup(THERE), cup(HIGH_UP), times=4)
    home.look(room(HIGH_UP), cup(HIGH_UP), times=4)
    assert (home.recorded, home.find()["status"]) == ([DIFFERENT, GONE], "found")


def test_another_rooms_cup_has_moved_only_if_it_was_seen_to_go(with_cup):
    other = {"place": "kitchen", "source": PHOTO}
    with_cup.look(room(), **other)
    with_cup.look(room(THERE), cup(THERE), **other)
    assert with_cup.recorded == [APPEARED]
    with_cup.core.forget(place="kitchen")
    with_cup.look(room(), times=3)
    with_cup.look(room(), **other)
    with_cup.look(room(THERE), cup(THERE), **other)
    assert with_cup.recorded == [GONE, MOVED]
    assert speech_of(with_cup.core.language, with_cup.core.changes("garage")[0]) == (
        "Your cup has moved from the garage to the kitchen."
    )


def test_a_told_thing_moves_to_where_it_appears(home):
    home.core.put("cup", "kitchen")
    home.look(room(), times=2)
    home.look(room(HERE), cup(), times=3)
    assert home.recorded == [MOVED]


def test_a_taught_thing_moves_once_and_is_not_gone_as_well(home):
    keys = matched(home.teach("keys"), box=box_at(HERE))
    home.look(room(HERE), keys, times=2)
    home.look(room(), cpu_ms={}, times=4)
    assert home.recorded == [], "nothing was searched for"
    home.look(room(HERE), keys, times=4, place="hall", source=PENDANT)
    home.look(room(), times=4)
    assert home.announced == [("moved", "keys")]
    assert (home.find("keys")["status"], home.find("keys")["place"]) == ("found", "hall")


def test_a_taught_thing_that_two_cameras_see_does_not_go_back_and_forth(home):
    keys = matched(home.teach("keys"), box=box_at(HERE))
    other = replace(CAMERA, id="c2")
    for _ in range(3):
        home.look(room(HERE), keys, times=2)
        home.look(room(HERE), keys, times=2, place="hall", source=other)
        home.wait(minutes=10)
    assert len(home.recorded) == 1


def test_two_sources_that_see_one_change_record_it_once(with_cup):
    with_cup.look(room(HERE), cup(), times=2, source=PENDANT)
    with_cup.look(room(), times=3)
    with_cup.look(room(), times=4, source=PENDANT)
    assert with_cup.recorded == [GONE]


def test_a_restart_is_no_change_and_hides_none(tmp_path):
    first = Watched(tmp_path / "loci.db")
    with first.core:
        first.look(room(HERE, THERE), cup(), cup(THERE, label="vase"), times=2)
    second = Watched(tmp_path / "loci.db")
    with second.core:
        second.wait(minutes=5)
        second.look(relit(room(THERE), 0.8), cup(THERE, label="vase"), times=5)
        assert second.announced == [GONE]


@pytest.mark.parametrize("how", [{"source": PHOTO}, {"source": PENDANT, "backlog": True}])
def test_what_comes_late_is_recorded_and_not_announced(home, how):
    home.late_ms = 3_600_000
    home.look(room(HERE), cup(), times=2, **how)
    home.look(room(), times=3, **how)
    assert (home.recorded, home.announced) == ([GONE], [])
    assert not any(update.seen for update in home.updates)


def test_a_backlog_does_not_move_knowledge_backwards(home):
    home.look(room(HERE), cup(), times=3, source=PENDANT)
    home.late_ms = 3_600_000
    home.look(room(HERE), cup(), times=2, source=PENDANT, backlog=True)
    home.look(room(), times=4, source=PENDANT, backlog=True)
    assert (home.recorded, home.find()["status"]) == ([GONE], "found")
    home.late_ms = 0
    home.look(room(HERE), cup(), times=5, source=PENDANT)
    assert (home.recorded, home.announced) == ([GONE], [])


def test_the_cool_down_holds_back_a_repeat_but_records_it(with_cup):
    for _ in range(2):
        with_cup.look(room(), times=3)
        with_cup.look(room(HERE), cup(), times=3)
    assert with_cup.recorded == [GONE, APPEARED] * 2
    assert with_cup.announced == [GONE, APPEARED]
    with_cup.wait(minutes=5)
    with_cup.look(room(), times=3)
    assert with_cup.announced == [GONE, APPEARED, GONE]


@pytest.mark.parametrize(("sensitivity", "looks"), [("high", 2), ("normal", 3), ("low", 5)])
def test_sensitivity_sets_the_looks(sensitivity, looks):
    home = Watched(sensitivity=Sensitivity(sensitivity))
    with home.core:
        home.look(room(HERE), cup())
        home.look(room(), times=looks - 1, every_s=5)
        assert home.recorded == []
        home.look(room(), every_s=5)
        assert home.recorded == [GONE]


def test_novelty_is_judged_within_the_place(home):
    home.look(room(), place="kitchen", source=PHOTO)
    home.look(room(HERE), cup(), times=2)
    home.look(room(), times=3)
    home.look(room(HERE), cup(), times=3)
    back, gone = home.core.changes()
    assert gone.novelty > 0.1
    assert back.novelty < 0.01


def test_viewpoints_are_capped_and_a_cameras_own_is_spared(with_cup):
    for hours in range(1, VIEWPOINTS_PER_PLACE + 4):
        with_cup.late_ms = hours * 3_600_000  # Each is older than any that it could follow.
        with_cup.look(room(), source=PHOTO)
    with_cup.late_ms = 0
    assert with_cup.core.store.database.fetch("SELECT count(*) FROM viewpoints") == [
        (VIEWPOINTS_PER_PLACE,)
    ]
    with_cup.look(room(), times=3)
    assert with_cup.announced == [GONE]


def test_a_box_of_no_size_is_passed_over(home):
    home.look(room(), seen("cup", box=Box(1, 1, 1, 1)), seen("bed", box=Box(0, 0, 1, 1)), times=2)
    home.look(relit(room(), 0.8), times=4)
    assert home.recorded == []
