import math

import numpy as np
import pytest

from benchmarks.perception import rendered_room as room
from loci_core.positions.pose import MAX_ERROR_M, FocalFrom, Lens, Problem, solve
from loci_core.positions.survey import focal_length
from loci_core.vision.view import Tag

SIZE = (640, 480)
TAG = np.array([room.TAG_LEFT_M, room.TAG_HEIGHT_M, 0])
LENS = Lens.of(SIZE, 512, FocalFrom.SENDER)


def corners_from(offset, **options):
    camera = room.Camera.aimed(TAG + offset, TAG + np.array([0.1, -0.1, 0]), **options)
    return camera.pixels(room.Scene(camera, TAG).tag_corners())


def solved(corners, lens=LENS):
    return solve(Tag(0, tuple(map(tuple, corners))), room.TAG_SIZE_M, lens)


@pytest.mark.parametrize("right", [-1.5, -0.2, 0, 0.7])
@pytest.mark.parametrize("up", [-0.5, 0, 0.8])
def test_exact_corners_give_the_exact_camera(right, up):
    pose = solved(corners_from([right, up, 1.5], roll=0.2))
    assert pose.camera[:3] == pytest.approx((right, up, 1.5), abs=0.01)
    assert pose.upright


def test_facing_is_told_from_straight_into_the_room():
    camera = room.Camera.aimed(TAG + np.array([1, math.sqrt(2), 1]), TAG)
    pose = solved(camera.pixels(room.Scene(camera, TAG).tag_corners()))
    assert pose.facing == pytest.approx((-135, -45), abs=0.1)


def test_the_stated_error_holds_the_truth():
    rng, held, errors = np.random.default_rng(1), [], []
    for _ in range(120):
        scene = room.random_scene(rng, SIZE)
        camera = scene.camera
        lens = Lens.of(SIZE, camera.focal_px * rng.normal(1, 0.015), FocalFrom.SENDER)
        pose = solved(camera.pixels(scene.tag_corners()) + rng.normal(0, 0.3, (4, 2)), lens)
        if not isinstance(pose, Problem):
            point = pose.locate(camera.pixels(scene.cup), camera.depth(scene.cup))
            held.append(math.dist(point[:3] + TAG, scene.cup) <= point.error_m)
            errors.append(point.error_m)
    assert len(held) > 60
    assert np.mean(held) > 0.93
    assert np.mean(np.array(errors) <= MAX_ERROR_M) > 0.3


def test_where_either_tilt_fits_the_error_spans_both():
    pose = solved(corners_from([1, 0, 3]))
    assert pose.camera.error_m > 1.5
    assert pose.range_m == pytest.approx(math.hypot(1, 3), abs=0.02)


NEAR = corners_from([0.3, 0, 1])


@pytest.mark.parametrize(
    ("corners", "problem"),
    [
        (NEAR[::-1], Problem.MIRRORED),
        (NEAR[[0, 2, 1, 3]], Problem.NOT_SQUARE),
        ([(5, 5)] * 4, Problem.NOT_SQUARE),
        ([(280, 200), (360, 200), (400, 280), (240, 280)], Problem.NOT_SQUARE),
        (corners_from([0, 0, 4.5]), Problem.TOO_SMALL),
        (corners_from([1.2, 0, 0.2]), Problem.TOO_SMALL),
    ],
)
def test_corners_that_cannot_be_trusted_give_no_pose(corners, problem):
    assert solved(corners) is problem


@pytest.mark.parametrize("quarter_turns", [1, 2, 3])
def test_a_tag_on_its_side_is_noticed(quarter_turns):
    assert not solved(np.roll(NEAR, quarter_turns, axis=0)).upright


@pytest.mark.filterwarnings("error")
def test_any_corners_give_a_pose_or_a_reason():
    rng = np.random.default_rng(2)
    square = np.array([[0, 0], [320, 0], [320, 240], [0, 240]])
    for _ in range(60):
        lens = Lens.of(SIZE, 640 * rng.choice([0.1, 1, 20]), FocalFrom.GUESS)
        pose = solved(square + rng.uniform(0, (320, 240), (4, 2)), lens)
        assert isinstance(pose, Problem) or np.isfinite(pose.camera).all()


def looks(offsets, focal):
    noise = np.random.default_rng(3).normal(0, 0.2, (len(offsets), 4, 2))
    return list([corners_from(each, focal=focal) for each in offsets] + noise - (320, 240))


@pytest.mark.parametrize("focal", [0.6, 1.0])
def test_slanting_looks_give_the_focal_length(focal):
    slanting = looks([[0.2, 0, 0.4], [-0.2, 0, 0.4], [0, 0.2, 0.4], [0, -0.2, 0.4]], focal)
    assert focal_length(slanting, SIZE) == pytest.approx(focal, rel=0.02)
    assert focal_length(slanting[:3], SIZE) is None


def test_looks_from_straight_ahead_do_not():
    assert focal_length(looks([[0.1, -0.1, z] for z in (0.5, 0.6, 0.7, 0.8)], 0.8), SIZE) is None
