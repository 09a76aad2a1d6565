import numpy as np
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from sim_export.grid import Grid

GRID = Grid(shapely.box(-1, -1, 1, 0.5))
EVERY = np.arange(np.prod(GRID.shape))
CENTRES = shapely.points(GRID.centres(EVERY))
# Many corners lie exactly on a cell's centre or edge, and some off the grid.
coordinates = st.floats(-2, 2).map(lambda value: round(value, 6)) | st.integers(-80, 80).map(lambda step: step / 40)
hulls = st.lists(st.tuples(coordinates, coordinates), min_size=3, max_size=6).map(
    lambda corners: shapely.multipoints(corners).convex_hull
)
polygons = hulls.filter(lambda hull: hull.area > 1e-3)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(polygons, polygons, polygons)
def test_regions_with_holes_and_overlaps_cover_the_cells_whose_centres_they_hold(whole, hole, other):
    regions = [whole - hole, other]
    is_sure = ~shapely.dwithin(CENTRES, shapely.union_all(shapely.boundary([whole, hole, other])), 1e-6)
    expected = shapely.intersects(regions[0], CENTRES) | shapely.intersects(other, CENTRES)
    assert np.array_equal(GRID.covered_by(regions).ravel()[is_sure], expected[is_sure])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(hulls, min_size=1, max_size=3))
def test_a_shape_touches_every_cell_that_it_reaches_into_and_no_other(shapes):
    touched, every = np.isin(EVERY, GRID.touched_by(shapes)), shapely.GeometryCollection(shapes)
    inner, whole = (shapely.buffer(CENTRES, half, cap_style="square") for half in (0.0248, 0.025))
    assert touched[shapely.dwithin(inner, every, 0)].all()
    assert not touched[~shapely.dwithin(whole, every, 0)].any()


def test_rooms_that_meet_on_a_row_of_centres_share_out_its_cells():
    halves = [shapely.box(-0.975, -0.475, 0.025, 0.025), shapely.box(0.025, -0.475, 0.525, 0.025)]
    assert len(GRID.centred_in(halves)) == GRID.covered_by(halves).sum() == 30 * 10
    assert not GRID.covered_by([]).any()
    assert not len(GRID.centred_in(shapely.Polygon()))
