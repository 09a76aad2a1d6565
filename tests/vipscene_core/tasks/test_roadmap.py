import math

import numpy as np
import pytest
import shapely
from scipy.sparse.csgraph import shortest_path

from vipscene_core.tasks.roadmap import Roadmap
from vipscene_core.tasks.scoring import path_length


def _cluttered_floor(rng):
    blocks = [
        shapely.MultiPoint(centre + rng.uniform(-1, 1, (4, 2))).convex_hull for centre in rng.uniform(0, 8, (9, 2))
    ]
    parts = shapely.get_parts(shapely.box(0, 0, 8, 8).difference(shapely.union_all(blocks)))
    return max(parts, key=lambda part: part.area)


@pytest.mark.parametrize("seed", range(6))
def test_paths_are_as_short_as_those_of_the_full_visibility_graph(seed):
    rng = np.random.default_rng(seed)
    region = _cluttered_floor(rng)
    points = rng.uniform(0, 8, (40, 2))
    points = points[shapely.contains_xy(region, points)][:10]
    nodes = np.vstack([points, np.unique(shapely.get_coordinates(region), axis=0)])
    lines = shapely.linestrings(np.stack(np.broadcast_arrays(nodes[:, None], nodes[None]), axis=2))
    exact = shortest_path(np.where(region.buffer(1e-6).covers(lines), shapely.length(lines), 0))
    field = Roadmap(region).field(points[:2])
    for index, start in enumerate(points[2:], 2):
        path = field.path(start)
        assert field.distance(start) == pytest.approx(exact[:2, index].min(), abs=0.005)
        assert path_length(path) == pytest.approx(field.distance(start))
        assert region.buffer(0.003).covers(shapely.LineString(path))


def test_a_floor_with_no_corner_has_straight_ways():
    field = Roadmap(shapely.box(0, 0, 5, 5)).field((4, 4))
    assert field.path((1, 0.5)).tolist() == [[1, 0.5], [4, 4]]
    assert field.distance((1, 1), at_most=4) == math.inf
