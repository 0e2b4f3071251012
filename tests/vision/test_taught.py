"""Teaching and searching with the real model, on scikit-image's photos and on the shared ones."""

import dataclasses

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from loci_vision import embedding, settings, taught
from loci_vision.detectors.boxes import overlaps
from loci_vision.taught import drawings
from loci_vision.taught.signature import Signature
from tests.vision.support import photo, shared

FRAME = (640, 480)
MIDDLE = (0.3, 0.25, 0.7, 0.75)


def oval(name, crop):
    thing = photo(name).crop(crop)
    mask = Image.new("L", thing.size)
    ImageDraw.Draw(mask).ellipse((0, 0, *thing.size), 255)
    thing.putalpha(mask)
    return thing


def cup():
    return oval("coffee.png", (75, 10, 485, 395))


def cat():
    return oval("chelsea.png", (90, 10, 390, 295))


def blue(thing):
    red, green, blue, alpha = thing.split()
    return Image.merge("RGBA", (blue, green, red, alpha))


def table():
    return ImageOps.colorize(photo("gravel.png").convert("L"), "#777", "#aaa").resize(FRAME)


def garage():
    return photo("motorcycle_left.png").resize(FRAME)


def put(thing, box, ground=None):
    ground = ground or table()
    left, top, right, bottom = (round(e * side) for e, side in zip(box, FRAME * 2, strict=True))
    sized = thing.resize((right - left, bottom - top))
    ground.paste(sized, (left, top), sized)
    return ground


def hand(skin, thing=None):
    """Drawn at other angles than those that the model's idea of a hand comes from."""
    picture, mask = drawings.hand(2 * skin + 40)
    picture.putalpha(Image.fromarray(mask))
    held = put(picture, (0, -1 / 6, 1, 7 / 6))
    return put(thing, (0.39, 0.36, 0.61, 0.64), held) if thing else held


def overlap(box, other):
    return overlaps(np.array(box), np.array([other]))[0][0]


@pytest.fixture(scope="module")
def embedder():
    return embedding.load(settings.DEFAULT_EMBEDDING_MODEL, settings.parse([]).models_dir, 1)


@pytest.fixture(scope="module")
def lessons(embedder):
    things = {"cup": cup(), "cat": cat(), "blue cup": blue(cup())}
    return {name: taught.learn(embedder, put(thing, MIDDLE), []) for name, thing in things.items()}


@pytest.fixture(scope="module")
def sought(lessons):
    return {
        name: taught.TaughtThing(id, [lesson.signature])
        for id, (name, lesson) in enumerate(lessons.items())
    }


def test_a_lesson_boxes_the_thing_and_fits_the_wire(lessons):
    for lesson in lessons.values():
        assert lesson.problem is None
        assert overlap(lesson.box, MIDDLE) > 0.8
        assert 10_000 < len(lesson.signature) < 16_000


@pytest.mark.parametrize("turn", [0, 130])
def test_a_small_thing_is_found_in_clutter_and_nothing_else_is(embedder, sought, turn):
    where = (0.8, 0.75, 0.92, 0.9)
    frame = put(cup().rotate(turn), where, garage()).filter(ImageFilter.GaussianBlur(0.8))
    (match,) = taught.search(embedder, frame, [*sought.values()], [])
    assert (match.id, match.rivals) == (sought["cup"].id, ())
    assert overlap(match.box, where) > 0.3


def test_two_things_in_one_frame_are_both_strong_and_take_the_detectors_box(embedder, sought):
    left, right = (0.05, 0.3, 0.4, 0.74), (0.6, 0.3, 0.95, 0.74)
    frame = put(cup(), left, put(cat(), right))
    matches = taught.search(embedder, frame, [*sought.values()], [left, right, (0, 0, 1, 1)])
    assert {(match.id, match.strong, match.box) for match in matches} == {
        (sought["cup"].id, True, left),
        (sought["cat"].id, True, right),
    }


def test_a_frame_without_the_things_has_no_match(embedder, sought):
    assert taught.search(embedder, garage(), [*sought.values()], []) == []


def test_the_same_thing_in_another_colour_is_not_strong(embedder, sought):
    matches = taught.search(embedder, put(blue(cup()), MIDDLE), [sought["cup"]], [])
    assert not any(match.strong for match in matches)


def test_twins_are_rivals_and_neither_is_strong(embedder, sought):
    twins = [sought["cup"], dataclasses.replace(sought["cup"], id=9)]
    (match,) = taught.search(embedder, put(cup(), MIDDLE), twins, [])
    assert {match.id, *match.rivals} == {sought["cup"].id, 9}
    assert not match.strong


def test_a_thing_cannot_take_a_second_name_but_a_similar_one_can(embedder, lessons, sought):
    again = taught.learn(embedder, put(cup().rotate(10), (0.2, 0.3, 0.55, 0.74)), [])
    assert taught.duplicate_of(again, [*sought.values()]) == sought["cup"].id
    assert taught.duplicate_of(lessons["blue cup"], [sought["cup"], sought["cat"]]) is None
    assert taught.belongs_to(again, sought["cup"])
    assert not taught.belongs_to(lessons["cat"], sought["cup"])


@pytest.mark.parametrize("skin", [0, 3])
def test_what_a_hand_holds_is_learned_and_the_hand_is_not(embedder, sought, skin):
    person = [(0.1, 0, 0.9, 1)]
    lesson = taught.learn(embedder, hand(skin, blue(cup())), person)
    assert overlap(lesson.box, (0.39, 0.36, 0.61, 0.64)) > 0.6
    assert (
        taught.search(embedder, hand(skin), [taught.TaughtThing(1, [lesson.signature])], []) == []
    )
    assert taught.learn(embedder, hand(skin), person).problem == "no_object"


def noise():
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (480, 640, 3), np.uint8))


@pytest.mark.parametrize(
    ("picture", "problem"),
    [
        (lambda: Image.new("RGB", FRAME, "wheat"), "no_object"),
        (noise, "no_object"),
        (lambda: photo("brick.png"), "no_object"),
        (lambda: photo("coffee.png").resize((3000, 2)), "no_object"),
        (lambda: photo("coffee.png").resize((30, 20)), "too_small"),
        (lambda: put(cup(), MIDDLE).point(lambda level: level // 10), "too_dark"),
        (lambda: put(cup(), MIDDLE).filter(ImageFilter.GaussianBlur(9)), "blurred"),
        (lambda: put(cup(), (-0.2, 0.25, 0.25, 0.8)), "cut_off_left"),
        (lambda: put(cup(), (0.75, 0.25, 1.2, 0.8)), "cut_off_right"),
        (lambda: put(cup(), (0.3, -0.22, 0.7, 0.3)), "cut_off_top"),
        (lambda: put(cup(), (0.3, 0.7, 0.7, 1.22)), "cut_off_bottom"),
        (lambda: photo("chelsea.png").crop((120, 60, 380, 260)), "too_close"),
        (
            lambda: put(cup(), (0.1, 0.3, 0.4, 0.7), put(cup(), (0.6, 0.3, 0.9, 0.7))),
            "several_objects",
        ),
    ],
)
def test_a_picture_that_will_not_teach_says_why(embedder, picture, problem):
    assert taught.learn(embedder, picture(), []) == taught.Learned(problem)


def test_a_person_is_never_learned(embedder):
    portrait = photo("astronaut.png").crop((100, 0, 360, 280))
    assert taught.learn(embedder, portrait, [(0, 0, 1, 1)]).problem == "no_object"


def test_a_kept_picture_teaches_the_same_thing_again(embedder, lessons, sought):
    kept = put(cat(), (0.72, 0, 1, 0.4), put(cup(), MIDDLE)).resize((400, 300))
    again = taught.learn(embedder, kept, [], lessons["cup"].box)
    assert taught.duplicate_of(again, [*sought.values()]) == sought["cup"].id


@pytest.mark.parametrize(
    ("size", "box"), [(FRAME, (0, 0, 1, 1)), ((1, 1), MIDDLE), ((800, 9), (1, 1, 1, 1))]
)
def test_learning_again_cannot_fail(embedder, size, box):
    lesson = taught.learn(embedder, Image.new("RGB", size), [], box)
    assert (lesson.problem, lesson.box) == (None, box)
    assert np.isfinite(Signature.from_bytes(lesson.signature).histograms).all()


@pytest.mark.parametrize("size", [(1, 1), (2048, 3), (3, 2048)])
def test_a_frame_of_any_shape_can_be_searched(embedder, sought, size):
    assert taught.search(embedder, Image.new("RGB", size, "grey"), [*sought.values()], []) == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: [], "needs a signature"),
        (lambda data: [b""], "not the signature"),
        (lambda data: [data, data[:-1]], "damaged"),
        (lambda data: [data[:4] + b"\xff\xff" + data[6:]], "recipe 65535"),
    ],
)
def test_a_malformed_signature_is_refused(lessons, damage, cause):
    with pytest.raises(ValueError, match=cause):
        taught.TaughtThing(1, damage(lessons["cup"].signature))


def test_a_signature_from_another_model_is_refused(embedder, sought):
    fields = dataclasses.asdict(sought["cup"].parsed[0])
    narrow = Signature(
        **{name: v if name == "histograms" else v[..., :64] for name, v in fields.items()}
    )
    with pytest.raises(ValueError, match="another model"):
        taught.search(embedder, table(), [taught.TaughtThing(1, [narrow.to_bytes()])], [])


def test_two_real_trainers_can_both_be_taught_and_are_told_apart(embedder):
    def picture(name, number):
        return Image.open(shared("objects") / f"{name}_sneaker" / f"0{number}.jpg")

    names, known = ("colorful", "shiny"), []
    for id, name in enumerate(names):
        lesson = taught.learn(embedder, picture(name, 1), [])
        assert taught.duplicate_of(lesson, known) is None
        known.append(taught.TaughtThing(id, [lesson.signature]))
    for id, name in enumerate(names):
        assert [match.id for match in taught.search(embedder, picture(name, 2), known, [])] == [id]


def test_a_real_room_is_not_a_thing(embedder):
    frames = sorted((shared("home") / "images").glob("*.jpg"))[7::15]
    assert {taught.learn(embedder, Image.open(path), []).problem for path in frames} == {
        "no_object"
    }
