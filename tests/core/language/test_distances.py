import pytest

from loci_core.language.distances import in_full, phrase
from loci_core.language.language import Language
from loci_core.model import Position

BOOK = Language("en").book


def said(in_m, left_m, up_m=None, error_m=0.25, imperial=False, **door):
    return phrase(BOOK, Position(in_m, left_m, up_m, error_m, 3, **door), imperial)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ((1.1, 0.9, 0.8), "about 1 m in and 1 m to your left from the door, at table height"),
        ((2.4, -0.6, 0.1), "about 2.5 m in and 0.5 m to your right from the door, near the floor"),
        ((2, 0.2, 2.1), "about 2 m straight in from the door, above head height"),
        ((0.1, -2), "about 2 m to your right as you come in, along the wall from the door"),
        ((0.2, -0.2, 1.6), "close to the door, at head height"),
    ],
)
def test_a_position_is_said_for_someone_who_comes_in(position, words):
    assert said(*position) == words


@pytest.mark.parametrize(
    ("error_m", "imperial", "words"),
    [
        (0.08, False, "about 1.3 m in and 0.3 m to"),
        (0.15, False, "about 1.4 m in and 0.4 m to"),
        (0.3, False, "about 1.5 m in and 0.5 m to"),
        (0.3, True, "about 4 feet in and 1 foot to"),
        (0.5, True, "about 4 feet in and 2 feet to"),
    ],
)
def test_no_step_is_finer_than_the_error(error_m, imperial, words):
    assert said(1.33, 0.34, None, error_m, imperial).startswith(words)


@pytest.mark.parametrize(
    ("door", "words"),
    [
        ({"from_tag": True}, "the door tag"),
        ({"door": "garden door", "one_of_several": True}, "the garden door"),
        ({"door": "{0} door", "from_tag": True}, "the {0} door tag"),
        ({"one_of_several": True}, "the door with tag 3"),
        ({"one_of_several": True, "from_tag": True}, "door tag 3"),
    ],
)
def test_it_says_what_was_measured_from(door, words):
    assert said(2, 0, **door) == f"about 2 m straight in from {words}"


def test_metres_are_spelled_out_for_speaking_and_other_text_is_not():
    assert in_full(BOOK, said(1, 1.5)).startswith("about 1 metre in and 1.5 metres to your left")
    assert in_full(BOOK, said(2, 0)).startswith("about 2 metres straight in")
    assert in_full(BOOK, "It said: 3 m tape.") == "It said: 3 m tape."
