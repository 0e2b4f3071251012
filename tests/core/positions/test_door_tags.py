from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner

from benchmarks.perception import rendered_room as room
from loci_core.cli.main import main
from loci_core.errors import BadInputError
from loci_core.model import KnownBy, Occasion
from loci_core.positions.pose import FocalFrom
from loci_core.positions.survey import list_tags, unassign_tag
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from loci_core.vision.view import Tag, View
from tests.core.home import CUP, PENDANT, PHOTO, Home
from tests.core.survey import assign, tag

TAG = np.array([room.TAG_LEFT_M, room.TAG_HEIGHT_M, 0])


def seen(offset=(0.3, 0, 1.5), tag_id=0, focal=1.0):
    camera = room.Camera.aimed(TAG + offset, TAG, (1280, 960), focal)
    return Tag(tag_id, tuple(map(tuple, tag(camera)["corners"])))


def view(*tags, size=(1280, 960), focal_px=None):
    return View((), 0.9, width=size[0], height=size[1], tags=tags, focal_px=focal_px)


def room_of(home, *tags, source=PENDANT):
    place = home.core.survey.place_of(view(*tags), source)
    return place and place.name


def test_a_near_tag_names_its_room_whatever_the_camera(home):
    assert room_of(home, seen()) is None
    assign(home)
    assert room_of(home, seen()) == room_of(home, seen(), source=PHOTO) == "Kitchen"
    assert room_of(home, seen(), seen(tag_id=9)) == "Kitchen"
    unassign_tag(home.core.language, home.core.survey, {"tag": 0})
    assert room_of(home, seen()) is None
    with pytest.raises(BadInputError, match="Tag 0 is not assigned"):
        unassign_tag(home.core.language, home.core.survey, {"tag": 0})


def test_a_tag_that_may_be_seen_through_a_doorway_does_not(home):
    assign(home)
    assign(home, tag=1, place="hall", reach="1.2 m")
    assign(home, tag=2, place="study")
    assert room_of(home, seen((0, 0, 3))) is None
    assert room_of(home, seen(tag_id=1)) is None
    assert room_of(home, seen((0, 0, 1), 1)) == "hall"
    assert room_of(home, seen(), seen((0, 0, 4), 2)) == "Kitchen"
    assert room_of(home, seen(), seen((0, 0, 2), 2)) is None
    assert room_of(home, seen(), seen((0, 0, 2))) is None


@pytest.mark.parametrize(("given", "place"), [(None, "Kitchen"), ("desk drawer", "desk drawer")])
def test_a_camera_with_no_depth_gets_the_room_and_no_distance(home, given, place):
    assign(home)
    where = (home.core.language.places.given(given)[0], KnownBy.PERSON) if given else ()
    home.core.ingest.see(
        replace(view(seen()), detections=(CUP,)), Occasion(PHOTO, home.now_ms, *where)
    )
    assert (home.find()["place"], home.find()["position"]) == (place, None)


def test_the_printed_size_scales_the_distance(home):
    assign(home, size="30 cm")
    assert room_of(home, seen()) is None
    assert room_of(home, seen((0, 0, 1.1))) == "Kitchen"


def test_tags_follow_their_area_and_outlast_forgetting_and_a_restart(tmp_path):
    home = Home(tmp_path / "memory.db")
    home.core.set_areas([Area("k1", "Kitchen")])
    assign(home)
    home.core.forget(everything=True)
    home.core.close()
    home = Home(tmp_path / "memory.db")
    home.core.set_areas([Area("k1", "Galley")])
    assert room_of(home, seen()) == "Galley"
    assign(home, place="study")
    assert [each["place"] for each in list_tags(home.core.survey)["tags"]] == ["study"]
    home.core.close()


@pytest.mark.parametrize(
    "height",
    ["1.4 m", "140cm", "1,4 Metres", "1400 mm", "55 in", "4 ft 7 in", "4'7\"", "1 m 40 cm"],
)
def test_a_length_may_be_in_any_unit(home, height):
    assert assign(home, height=height)["height_m"] == pytest.approx(1.4, abs=0.005)


@pytest.mark.parametrize(
    ("changes", "door_right_m"),
    [
        ({}, -0.65),
        ({"door_side": "Right"}, 0.65),
        ({"door_side": None, "door_distance": 0}, 0),
        ({"door_side": None, "door_distance": None}, None),
    ],
)
def test_the_door_is_to_either_side_below_or_unknown(home, changes, door_right_m):
    assert assign(home, **changes)["door_right_m"] == door_right_m


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("height", value) for value in (140, "140", "140 m", "1,400 mm", "-1 m", "2 cubits")),
        *(("tag", value) for value in (64, -1, 1.5, None, True)),
        ("size", "15 mm"),
        ("place", None),
        ("door_side", None),
        ("door_side", "above"),
        ("door_distance", None),
        ("colour", "red"),
    ],
)
def test_a_bad_assignment_names_its_field(home, field, value):
    with pytest.raises(BadInputError, match=f"^{field} "):
        assign(home, **{field: value})
    assert list_tags(home.core.survey)["tags"] == []


def test_the_lens_is_the_best_that_is_known(home):
    lens = home.core.survey.lens
    assert lens(view(), PENDANT).focal_px[0] == pytest.approx(1286, abs=1)
    assert lens(view(size=(480, 640)), PENDANT).focal_px[0] == pytest.approx(643, abs=1)
    assert lens(view(size=(800, 800)), PENDANT).known_from is FocalFrom.GUESS
    assert lens(view(), PHOTO).known_from is FocalFrom.GUESS
    assert lens(view(focal_px=999), PHOTO).focal_px == (999, 999)


def test_calibration_listens_when_asked_and_ignores_repeats(home):
    survey, done = home.core.survey, []
    offsets = [(0.25, 0, 0.4), (-0.25, 0, 0.4), (0, 0.25, 0.4), (0, -0.25, 0.4)]
    looks = [view(seen(offset, focal=0.7)) for offset in offsets]

    def show(views):
        for each in views:
            survey.place_of(each, PENDANT)
        return survey.lens(view(), PENDANT)

    assert show(looks).known_from is FocalFrom.PENDANT
    survey.calibrating.start(done.append)
    home.wait(minutes=11)
    assert show(looks).known_from is FocalFrom.PENDANT
    survey.calibrating.start(done.append)
    assert show(looks[:2] * 4).known_from is FocalFrom.PENDANT
    assert show(looks * 2).focal_px[0] == pytest.approx(0.7 * 1280, rel=0.01)
    assert len(done) == 1
    assert list_tags(home.core.survey)["calibrations"] == [
        {"camera": PENDANT.name, "field_of_view": 71}
    ]
    assert survey.lens(view(), PHOTO).known_from is FocalFrom.GUESS


def test_the_command_writes_a_sheet_and_replaces_nothing_unasked(tmp_path):
    file = tmp_path / "doors.pdf"

    def run(*options, file=file):
        return CliRunner().invoke(main, ["tags", str(file), *options])

    assert run("--paper", "Letter", "--count", "3").exit_code == 0
    assert "--overwrite" in run().output
    sheet = pypdfium2.PdfDocument(file.read_bytes())
    assert (len(sheet), sheet[0].get_size()) == (3, (612, 792))
    assert run("--overwrite").exit_code == 0
    assert len(pypdfium2.PdfDocument(file.read_bytes())) == 8
    assert "count must be from 1 to 4" in run("--first", "60").output
    assert "cannot be written" in run(file=tmp_path / "nowhere" / "doors.pdf").output


@pytest.mark.parametrize("tags", [(seen((0, 0, 3)),), (seen(), seen((0, 0, 2), 2))])
def test_a_private_room_s_tag_counts_from_afar_and_beside_another(home, tags):
    home.core.set_areas([Area("kitchen", "Kitchen")])
    home.core.set_preferences(Preferences(private_areas=frozenset({"kitchen"})))
    assign(home)
    assign(home, tag=2, place="study")
    look = home.core.ingest.see(
        replace(view(*tags), detections=(CUP,)), Occasion(PENDANT, home.now_ms)
    )
    assert (look.private, home.core.memory.things.things()) == (True, [])


@pytest.mark.parametrize("areas", [[], [Area("kitchen", "Kitchen", created="later")]])
def test_a_tag_whose_area_was_deleted_names_no_room_until_it_is_assigned_again(tmp_path, areas):
    home = Home(tmp_path / "memory.db")
    home.core.set_areas([Area("kitchen", "Kitchen", created="first")])
    assign(home)
    home.core.close()
    home = Home(tmp_path / "memory.db")
    home.core.set_areas(areas)
    assert room_of(home, seen()) is None
    assert [tag["place"] for tag in list_tags(home.core.survey)["tags"]] == [None]
    assign(home)
    assert (room_of(home, seen()).lower(), home.core.survey.stranded) == ("kitchen", ())
    home.core.close()


@pytest.mark.parametrize("areas", [[], [Area("kitchen", "Kitchen", created="later")]])
def test_a_deleted_private_room_s_tag_still_protects_it(home, areas):
    home.core.set_areas([Area("kitchen", "Kitchen")])
    home.core.set_preferences(Preferences(private_areas=frozenset({"kitchen"})))
    assign(home)
    home.core.set_areas(areas)
    look = home.core.ingest.see(
        replace(view(seen()), detections=(CUP,)), Occasion(PENDANT, home.now_ms)
    )
    assert (look.private, len(home.core.survey.stranded)) == (True, 1)
