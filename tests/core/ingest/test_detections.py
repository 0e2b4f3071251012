import base64
import json
import math
import re
from contextlib import contextmanager

import numpy as np
import pytest

from benchmarks.perception import rendered_room as room
from loci_core import limits
from loci_core.db.clients import LocalLociClient
from loci_core.errors import BadInputError
from loci_core.ingest.detections import FIELDS, Report, parse_json
from loci_core.positions.pose import Problem
from loci_core.privacy.rooms import Area
from loci_core.settings import Preferences
from tests.core.home import Home
from tests.core.survey import CAMERA, CUP, assign, cup, point, report, send, tag
from tests.manual import example, page

PAGE = page("reference/detections.md")
FAR = room.Camera.aimed([2, 1.3, 4.5], [0.8, 1.0, 0], (1280, 960), 0.6)
TINY = room.Camera.aimed([2, 1.3, 4.5], [0.8, 1.0, 0], (640, 480), 0.6)


@pytest.fixture
def kitchen(home):
    assign(home)
    return home


def test_a_depth_and_a_tag_give_a_spoken_position(kitchen):
    stored = send(kitchen, report())
    assert (stored["place"], stored["things"][0]["certainty"]) == ("Kitchen", "sure")
    assert point(stored["things"][0]["position"]) == pytest.approx(CUP, abs=0.01)
    assert point(stored["camera"]["position"]) == pytest.approx(CAMERA.at, abs=0.01)
    assert stored["camera"]["facing"] == {"left": -158, "up": -9}
    assert "about 0.6 m in and 1 m to your left from the door, at table height" in kitchen.details()
    assert kitchen.hear("Where is my cup?") == (
        "In the kitchen, about 0.6 m in, 1 m left, at table height, seen just now."
    )
    spoken = kitchen.core.for_speaking(kitchen.ask("Where is my cup?"))
    assert "0.6 metres in, 1 metre left" in spoken
    assert kitchen.find()["position"] == stored["things"][0]["position"]


@pytest.mark.parametrize(
    ("confidence", "sure_at", "certainty"),
    [(0.7, None, "sure"), (0.6, None, "maybe"), (0.7, 0.8, "maybe")],
)
def test_a_weak_detection_is_a_maybe(home, confidence, sure_at, certainty):
    send(home, report(detections=[cup() | {"confidence": confidence}], sure_at=sure_at))
    assert home.find()["certainty"] == certainty


def test_a_newer_sighting_with_no_depth_is_given_no_distance(kitchen):
    send(kitchen, report())
    send(kitchen, report(detections=[cup() | {"depth": None}]))
    assert kitchen.find()["position"] is None
    assert "from the door" not in kitchen.say()


def test_what_was_not_measured_on_hanging_the_tag_is_not_said(home):
    assign(home, height=None, door_side=None, door_distance=None)
    send(home, report())
    assert "0.4 m to your left from the door tag," in home.say()


def test_each_of_several_doors_is_named(kitchen):
    assign(kitchen, tag=4, door="the garden door")
    send(kitchen, report(tags=[tag(tag_id=4)]))
    assert "from the garden door," in kitchen.say()
    send(kitchen, report())
    assert "from the door with tag 0," in kitchen.say()


def spelled(scale, **changes):
    return report(detections=[cup() | {"depth": cup()["depth"] * scale}], **changes)


POINT = (CAMERA.axes @ (CUP - CAMERA.at)).tolist()
IN_PIXELS = (np.array(cup()["box"]) * (1280, 960, 1280, 960)).tolist()


@pytest.mark.parametrize(
    "body",
    [
        spelled(1000, units="mm"),
        spelled(100, units="Centimeters"),
        spelled(1 / 0.3048, units="ft"),
        report(detections=[cup() | {"box": IN_PIXELS}], box_units="pixels"),
        report(detections=[cup() | {"depth": None, "point": POINT}]),
        report(focal_px=[768, 768], centre_px=[640, 480], place="kitchen", source=None),
    ],
)
def test_every_spelling_gives_the_same_position(kitchen, body):
    assert point(send(kitchen, body)["things"][0]["position"]) == pytest.approx(CUP, abs=0.01)


def corners(order):
    return [{"id": 0, "corners": [tag()["corners"][index] for index in order]}]


@pytest.mark.parametrize(
    ("body", "why"),
    [
        (report(tags=[]), "no_tag"),
        (report(tags=[tag(tag_id=500)]), "unassigned_tag"),
        (report(tags=[tag(), tag(FAR)]), "duplicated_tag"),
        (report(tags=corners([1, 0, 3, 2])), "mirrored_tag"),
        (report(tags=corners([2, 3, 0, 1])), "tag_not_upright"),
        (report(TINY), "tag_too_small"),
        (report(FAR), "tag_too_far"),
        (report(FAR, place="kitchen"), "too_uncertain"),
        (report(place="hall"), "tag_of_another_room"),
        (report(focal_px=None), "no_focal_length"),
        (spelled(0), "no_depth"),
        (report(detections=[cup() | {"box": [0, 0, 1, 1]}]), "too_uncertain"),
        (
            report(detections=[cup() | {"depth": None, "point": [POINT[0], -POINT[1], POINT[2]]}]),
            "point_outside_box",
        ),
    ],
)
def test_a_thing_is_kept_without_a_position_that_cannot_be_trusted(kitchen, body, why):
    [thing] = send(kitchen, body)["things"]
    assert (thing["position"], thing["no_position"]) == (None, why)
    assert (kitchen.find()["status"], kitchen.find()["position"]) == ("found", None)
    assert "from the door" not in kitchen.say()


def test_a_thing_beyond_the_doorway_is_not_in_the_room(kitchen):
    bowl = cup((-0.6, 0.9, -0.8)) | {"label": "bowl"}
    stored = send(kitchen, report(detections=[bowl, cup()]))
    why = {thing["name"]: thing["no_position"] for thing in stored["things"]}
    assert why == {"bowl": "outside_the_room", "cup": None}
    assert (kitchen.find("bowl")["place"], kitchen.find()["place"]) == (None, "Kitchen")


def test_only_a_fixed_camera_keeps_its_pose_and_not_for_ever(kitchen):
    def measures(**changes):
        body = report(tags=[], source="shelf", fixed=True) | changes
        return send(kitchen, body)["things"][0]["position"] is not None

    assert not measures()
    assert measures(tags=[tag()])
    assert measures()
    assert measures(width=None, height=None, focal_px=None)
    assert not measures(fixed=False)
    assert not measures(source="another")
    assert not measures(width=1920, height=1080)
    kitchen.wait(minutes=61)
    assert not measures()
    assert measures(tags=[tag()])
    assign(kitchen, place="study")
    assert not measures()


def test_people_are_dropped_and_things_with_no_box_have_no_neighbours(home):
    labels = ["person", "Person", "face", "cell_phone", "bicycle"]
    stored = send(home, {"place": "garage", "detections": [{"label": each} for each in labels]})
    assert [(thing["name"], thing["box"]) for thing in stored["things"]] == [
        ("cell phone", None),
        ("bicycle", None),
    ]
    assert "garage" in home.say("bike")
    assert "phone" not in home.details("bike")


@pytest.mark.parametrize(("partial", "looked"), [(False, True), (True, False)])
def test_single_events_are_no_look_at_the_place(home, partial, looked):
    send(home, {"place": "garage", "partial": partial, "detections": [{"label": "bicycle"}]})
    assert ("I looked" in home.hear("was my cup in the garage today")) == looked


@contextmanager
def positions(path):
    with LocalLociClient(path=path, collection="positions") as client:
        yield client


@pytest.mark.parametrize(
    "scope", [{"thing": "cup"}, {"place": "kitchen"}, {"since_ms": 1}, {"everything": True}]
)
def test_positions_are_in_the_store_until_forgotten(tmp_path, scope):
    home = Home(tmp_path / "memory.db")
    assign(home)
    for at in (CUP, CUP, CUP, (0.4, 0.8, 0.3)):
        send(home, report(detections=[cup(at)]))
    with positions(tmp_path / "memory.db") as store:
        assert store.settings.frame_of_reference.startswith("room: metres")
        assert store.count() == 2
        [state] = store.query(spatial_bounds={"y_min": 0.9})
        assert (state.y, state.z, state.x) == pytest.approx(CUP, abs=0.01)
        home.core.forget(**scope)
        assert store.count() == 0
    home.core.close()


def with_second(**changes):
    return report(detections=[cup(), cup() | changes])


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ([], "The body"),
        ({}, "detections"),
        (report(detections={}), "detections"),
        (report(detections=[cup()] * (limits.REPORT_DETECTIONS + 1)), "detections"),
        (report(detections=["cup"]), "detections[0]"),
        *(
            (with_second(**{field: value}), f"detections[1].{field}")
            for field, values in {
                "label": [None, " ", 41, "x" * 501, "\ud800"],
                "confidence": [math.nan, 90, True, "0.9"],
                "depth": [math.nan, math.inf, -1, 1500, 10**400],
                "box": [
                    *([0, 0, math.nan, 1], [0.5, 0.5, 1.2, 0.9], [-0.1, 0, 1, 1], IN_PIXELS),
                    *([0.5, 0.5, 0.2, 0.2], [0, 0, 1], "0011", None),
                ],
                "point": [[0, 0, 1], [0, math.nan, 1]],
                "z": [1],
            }.items()
            for value in values
        ),
        (with_second(depth=None, point=[0, 0, -1]), "detections[1].point"),
        (report(units="furlongs"), "units"),
        (report(units=None), "units"),
        (report(box_units="percent"), "box_units"),
        (report(width=None), "width"),
        (report(width=None, height=None), "width"),
        (report(height=0), "height"),
        (report(focal_px=3.6), "focal_px"),
        (report(focal_px=math.nan), "focal_px"),
        (report(centre_px=[2000, 1]), "centre_px"),
        (report(fixed=True), "source"),
        (report(fixed="yes"), "fixed"),
        (report(taken_at="yesterday"), "taken_at"),
        (report(taken_at="2099-01-01T00:00:00Z"), "taken_at"),
        (report(tags=[tag()] * (limits.REPORT_TAGS + 1)), "tags"),
        (report(tags=[tag() | {"id": -1}]), "tags[0].id"),
        (report(tags=corners([0, 1, 2])), "tags[0].corners"),
        (report(tags=[{"id": 0, "corners": [[math.nan, 0]] * 4}]), "tags[0].corners"),
        (report(tags=[{"id": 0, "corners": [[5000, 0]] * 4}]), "tags[0].corners"),
        (report(image="aGk="), "tags"),
        (report(tags=None, image="not base64!"), "image"),
        (report(tags=None, image=5), "image"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_report_names_its_field_and_stores_nothing(kitchen, body, field):
    with pytest.raises(BadInputError, match=f"^{re.escape(field)} "):
        send(kitchen, parse_json(json.dumps(body).encode()))
    assert kitchen.core.memory.things.things() == []


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe\xfd", b"[" * 1_000_000], ids=len)
def test_what_is_not_json_is_refused(body):
    with pytest.raises(BadInputError, match="not JSON"):
        parse_json(body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_may_come_as_windows_saves_it(encoding):
    assert parse_json('{\r\n"place": "Küche"}'.encode(encoding)) == {"place": "Küche"}


@pytest.mark.parametrize("prefix", ["", "data:image/jpeg;base64,"])
def test_an_image_may_be_wrapped_or_a_data_url(prefix):
    image = prefix + base64.encodebytes(bytes(200)).decode()
    assert Report({"detections": [], "image": image}, 0).image == bytes(200)


def test_the_documented_report_gets_the_documented_reply(kitchen):
    body, reply = json.loads(example("depth-report")), json.loads(example("depth-reply"))
    assert json.loads(json.dumps(send(kitchen, body))) == reply


def test_every_field_and_reason_is_documented():
    assert [name for name in (*FIELDS, *Problem) if f"`{name}`" not in PAGE] == []


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (report(units="mm"), "detections[0].depth"),
        (
            report(units="mm", detections=[cup() | {"depth": None, "point": [0, 0, 5e-324]}]),
            "detections[0].point",
        ),
        (report(place="???"), "place"),
    ],
)
def test_metres_sent_as_millimetres_and_a_nameless_place_are_refused(kitchen, body, field):
    with pytest.raises(BadInputError, match=f"^{re.escape(field)}"):
        send(kitchen, body)
    assert kitchen.core.memory.things.things() == []


@pytest.mark.parametrize(
    "body",
    [
        report(),
        report(detections=[cup() | {"depth": 4}]),
        report(FAR),
        {"place": "kitchen drawer", "detections": [{"label": "cup"}]},
    ],
    ids=["near", "behind the wall", "out of reach", "given"],
)
def test_a_private_room_s_report_is_refused(kitchen, body):
    kitchen.core.set_areas([Area("kitchen", "Kitchen")])
    kitchen.core.set_preferences(Preferences(private_areas=frozenset({"kitchen"})))
    with pytest.raises(BadInputError, match="remember nothing"):
        send(kitchen, body)
    assert kitchen.core.memory.things.things() == []
