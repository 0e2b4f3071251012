import pytest

from loci_core.model import Landmark
from loci_core.things.layout import setting
from tests.core.home import BOWL, CUP, TABLE, WEAK, seen


def setting_of(thing, *others):
    return setting(thing, (thing, *others), sure_at=0.9)


@pytest.mark.parametrize(
    ("thing", "others", "surface"),
    [
        (CUP, [TABLE], "dining table"),
        (seen("cup", box=(0.3, 0.78, 0.4, 0.88)), [TABLE], None),  # Between its legs.
        (seen("clock", box=(0.3, 0.3, 0.4, 0.45)), [TABLE], None),  # On the wall behind.
        (seen("cup", box=(0.86, 0.5, 0.96, 0.6)), [TABLE], None),  # Past its end.
        (seen("chair", box=(0.3, 0.3, 0.45, 0.65)), [TABLE], None),
        (CUP, [seen("dining table", WEAK, TABLE.box)], None),
        (CUP, [TABLE, seen("couch", box=(0, 0.3, 1, 0.9))], None),  # Either, so neither.
        (
            seen("cup", box=(0.3, 0.6, 0.5, 0.9)),
            [seen("dining table", box=(0, 0.2, 1, 1))],
            "dining table",
        ),
    ],
)
def test_a_surface_is_named_only_where_the_thing_can_rest_on_it(thing, others, surface):
    assert setting_of(thing, *others).surface == surface


@pytest.mark.parametrize(
    ("others", "landmark"),
    [
        ([BOWL], Landmark("bowl", "left")),
        ([seen("bowl", box=(0.1, 0.5, 0.25, 0.6))], Landmark("bowl", "right")),
        ([seen("book", box=(0.25, 0.63, 0.45, 0.7))], Landmark("book", "near")),
        ([seen("clock", box=(0.3, 0.2, 0.4, 0.4))], None),
        ([BOWL, seen("vase", box=(0.55, 0.3, 0.7, 0.6))], Landmark("bowl", "left")),
        ([BOWL, seen("bowl", WEAK, (0.8, 0.1, 0.9, 0.2))], Landmark("bowl", "left", True)),
        ([seen("bowl", box=(0.8, 0.5, 0.9, 0.6))], None),
        ([seen("bowl", WEAK, BOWL.box)], None),
        ([seen("cat", box=BOWL.box)], None),
        ([seen("bowl", box=CUP.box)], None),  # One object under two labels.
        ([TABLE], None),  # It is already the surface.
    ],
)
def test_the_landmark_is_the_nearest_strong_other_thing(others, landmark):
    assert setting_of(CUP, *others).landmark == landmark
