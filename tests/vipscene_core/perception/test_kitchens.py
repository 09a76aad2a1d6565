"""Fitted kitchens, read from their relief on the walls."""

import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from tests.vipscene_core.perception.filmed import SHELL, Filmed
from vipscene_core.perception.room.elevation import Elevation
from vipscene_core.perception.room.outline import Side
from vipscene_core.perception.room.scale import from_priors, hidden_floor


@pytest.fixture(scope="module")
def kitchen():
    """One mask for all the doors and none for the cupboards above, as the models leave them."""
    instances = [
        ("counter", (0, 0.4, 0), (0.6, 1.6, 0.9)),
        ("stove", (0, 1.6, 0), (0.6, 2.2, 0.9)),
        ("counter", (0, 2.2, 0), (0.6, 4, 0.9)),
        ("counter", (0.6, 3.4, 0), (1.8, 4, 0.9)),
        (None, (0, 2.2, 1.45), (0.34, 3.4, 2.15)),
        ("microwave", (0.1, 0.6, 0.9), (0.48, 1.1, 1.18)),
    ]
    return Filmed([*SHELL[:-1], *instances]).layout().objects


def test_a_fitted_kitchen_comes_as_units_that_fill_its_runs_and_its_corner_once(kitchen):
    units = [item.footprint for item in kitchen if item.category in ("kitchen cabinet", "stove")]
    runs = shapely.box(0, 0.4, 0.6, 4) | shapely.box(0, 3.4, 1.8, 4)
    assert len(units) == 8
    assert (shapely.union_all(units) ^ runs).area < 0.1 * runs.area
    assert sum(unit.area for unit in units) == pytest.approx(shapely.union_all(units).area, abs=0.01)


def test_a_kitchen_keeps_its_stove_in_place_and_what_stands_on_it_and_hangs_over_it(kitchen):
    stove, microwave = (next(item for item in kitchen if item.category == kind) for kind in ("stove", "microwave"))
    assert (*stove.position, stove.yaw) == pytest.approx((0.3, 1.9, 0, 0), abs=0.06)
    assert microwave.position[2] == pytest.approx(0.9, abs=0.03)
    hung = sorted((item.position for item in kitchen if item.category == "wall cabinet"), key=lambda place: place[1])
    assert np.array(hung) == pytest.approx(np.array([(0.17, 2.5, 1.45), (0.17, 3.1, 1.45)]), abs=0.08)


def test_a_sideboard_of_a_kitchens_depth_and_height_stays_whole():
    layout = Filmed([*SHELL, ("sideboard", (0, 1.2, 0), (0.55, 3.0, 0.88))]).layout()
    assert [item.category for item in layout.objects] == ["sideboard"]


@pytest.mark.parametrize("drop", [0, 0.3])
@pytest.mark.parametrize(("metric", "known_height"), [(True, None), (False, 1.45), (False, None)])
def test_the_furniture_shows_how_far_down_a_hidden_floor_is(drop, metric, known_height):
    table, chair = ("dining table", (3.6, 0.5, 0.7), (4.5, 2.1, 0.75)), ("chair", (2.6, 3.2, 0.4), (3.05, 3.7, 0.88))
    instances = [table, chair, ("stove", (0, 1.6, 0.4), (0.6, 2.2, 0.9))]
    seen = Filmed([*SHELL, *instances], blind_to="floor").survey().lifted(-drop)
    assert hidden_floor(seen.views, seen.instances, metric, known_height) == pytest.approx(drop, abs=0.12)


def test_a_worktop_corrects_the_scale_of_a_camera_that_is_held_low():
    seen = Filmed([*SHELL, ("counter", (0, 0.4, 0), (0.6, 3.4, 0.9))]).survey().scaled(1.15)
    metres = from_priors(seen.views, seen.instances)
    assert metres.factor * 1.15 == pytest.approx(1, abs=0.03) and metres.error < 0.1


@given(st.floats(-math.pi, math.pi), st.floats(0.3, 2), st.floats(0.3, 0.8), st.floats(0, 1.5))
def test_a_box_on_a_wall_holds_what_the_elevation_shows_there(yaw, start, depth, bottom):
    side = Side(np.array([(1, -2), (1 + 3 * math.cos(yaw), -2 + 3 * math.sin(yaw))]), True)
    points = np.random.default_rng(0).uniform((-3, -6, 0), (5, 2, 2.5), (20_000, 3))
    wall, along, up = Elevation.of(side, points), (start, start + 0.9), (bottom, bottom + 0.7)
    box = wall.box(along, depth, up)
    assert box.size == pytest.approx((depth, 0.9, 0.7))
    assert box.holds(points).sum() == len(wall.within(along, (0, depth), up))
