import itertools

import numpy as np
import pytest

from loci_core import Box, HilbertIndex, InvalidFieldError
from loci_core.clock import DAY_MS
from loci_core.db.hilbert import RESOLUTIONS, curve_positions


@pytest.mark.parametrize(("corner", "step"), [(0, 256), (1024 + 48, 1), (3072, 16)])
def test_the_curve_visits_each_cell_once_and_never_jumps(corner, step):
    cells = np.array(list(itertools.product(range(16), repeat=4)))
    positions = curve_positions(corner + cells * step) // step**4
    assert (np.sort(positions) - positions.min() == np.arange(16**4)).all()
    assert (np.abs(np.diff(cells[positions.argsort()], axis=0)).sum(axis=1) == 1).all()


def test_a_few_points_get_the_keys_that_they_get_among_many():
    cells = np.random.default_rng(1).integers(4096, size=(60, 4))
    assert [curve_positions(cell[None])[0] for cell in cells] == curve_positions(cells).tolist()


def test_the_stored_key_never_changes():
    days, positions = HilbertIndex().keys(np.array([[0.48, 0.52, 0.4, 1_780_056_000_000]]))
    assert (days[0], positions[0]) == (20_602, 108359783264267)


@pytest.mark.parametrize("bins", RESOLUTIONS)
def test_points_share_a_key_when_they_share_a_bin(bins):
    random = np.random.default_rng(bins)
    cells = random.integers(bins, size=(50, 4))
    scale = np.array([1, 1, 1, DAY_MS]) / bins
    low, high, beside = (
        HilbertIndex().keys((cells + by) * scale, bins)[1] for by in (0.1, 0.9, -0.5)
    )
    assert (low == high).all()
    assert (low != beside).all()
    assert high.max() < bins**4


@pytest.mark.parametrize("bins", RESOLUTIONS)
def test_a_cover_holds_every_point_of_its_box(bins):
    random, index = np.random.default_rng(bins), HilbertIndex(Box(-7, 9, 0, 1, 100, 103))
    for _ in range(60):
        centre = random.uniform([-7, 0, 100, 0], [9, 1, 103, DAY_MS - 1])
        reach = np.array([16, 1, 3, DAY_MS]) * 10.0 ** random.uniform(-5, 0)
        low, high = np.clip(
            [centre - reach, centre + reach], [-99, -99, 0, 0], [99, 99, 999, DAY_MS - 1]
        )
        box = Box(*np.column_stack([low, high])[:3].ravel())
        starts, ends = np.array(index.cover(box, (low[3], high[3]), bins)).T
        corners = list(itertools.product(*zip(low, high, strict=True)))
        _, keys = index.keys(np.vstack([corners, random.uniform(low, high, (200, 4))]))
        assert (starts[1:] > ends[:-1] + 1).all()
        assert ((keys[:, None] >= starts) & (keys[:, None] <= ends)).any(axis=1).all()


def test_more_bins_give_a_small_box_a_tighter_cover():
    box = Box(0.3, 0.3004, 0.3, 0.3004, 0.3, 0.3004)
    lengths = [
        sum(end - start + 1 for start, end in HilbertIndex().cover(box, (1000, 2000), bins))
        for bins in RESOLUTIONS
    ]
    assert lengths == [256**4, 16**4, 27]
    with pytest.raises(InvalidFieldError, match="bins"):
        HilbertIndex().cover(box, bins=100)
