import numpy as np
import shapely
import shapely.affinity
from hypothesis import given
from hypothesis import strategies as st

from sim_export.reachability import PLANNER_MARGIN, Floor
from sim_export.world import Area

ROOM = ((-3.0, -3.0), (3.0, -3.0), (3.0, 3.0), (-3.0, 3.0))
offsets = st.floats(-0.1, 0.1)


def walls(gap, turn, x, y):
    """Across the room, with a gap between them."""
    halves = shapely.box(-0.05, gap / 2, 0.05, 9), shapely.box(-0.05, -9, 0.05, -gap / 2)
    return [shapely.affinity.translate(shapely.affinity.rotate(half, turn, (0, 0)), x, y) for half in halves]


@given(st.floats(0.1, 0.5), st.sampled_from([0, 90]) | st.floats(0, 180), offsets, offsets)
def test_a_gap_with_the_margin_is_open_on_the_grid_and_one_narrower_than_the_robot_is_shut(radius, turn, x, y):
    floor = Floor([Area(ROOM, 2.5)], radius)
    margin = PLANNER_MARGIN + (0.025 if turn % 90 else 0)
    wide, narrow = (
        floor.reach(floor.fits(floor.grid.marked([floor.grid.touched_by(walls(gap, turn, x, y))]))).share
        for gap in (2 * (radius + margin) + 1e-3, 2 * radius - 0.02)
    )
    assert wide > 0.99 and narrow < 0.6


@given(st.lists(st.tuples(st.floats(-3, 3), st.floats(-3, 3), st.floats(0.1, 2), st.floats(0.1, 2)), max_size=12))
def test_a_way_round_means_that_no_region_was_split(rectangles):
    floor = Floor([Area(ROOM, 2.5)], 0.25)
    before = floor.fits_when_empty()
    for x, y, length, width in rectangles:
        obstacle = shapely.box(x, y, x + length, y + width)
        after = floor.without(before, [obstacle])
        if floor.is_way_round(before, after, np.array(obstacle.bounds)):
            assert len(floor.reach(after).sizes) == len(floor.reach(before).sizes)
        before = after
