import math

import numpy as np
import pytest
import shapely
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize

from vipscene_core.assembly.refinement import losses
from vipscene_core.layout import Item

sides, places = st.floats(0.2, 2), st.floats(-1.2, 1.2)
boxes = st.builds(
    Item,
    category=st.just("box"),
    size=st.tuples(sides, sides, st.just(1.0)),
    position=st.tuples(places, places, st.just(0.0)),
    yaw=st.floats(-math.pi, math.pi),
)


def slabs(first, second):
    corners = (shapely.get_coordinates(each.footprint)[None] for each in (first, second))
    return losses.Slabs.between(*corners, np.array([[first.yaw, second.yaw]]))


def shared_area(first, shift, second):
    return shapely.transform(first.footprint, lambda xy: xy + shift).intersection(second.footprint).area


@given(boxes, boxes)
def test_the_depth_is_positive_just_where_footprints_overlap(first, second):
    depth = slabs(first, second).depth().item()
    assert abs(depth) < 1e-4 or (depth > 0) == (shared_area(first, 0, second) > 0)


@given(boxes, boxes)
def test_each_escape_is_just_far_enough(first, second):
    directions = losses.fan(np.array([[first.yaw]]), 8, math.tau)
    distances = losses.escapes(*slabs(first, second).blocked(directions, 0.0), np.array([0]), 1)
    for direction, distance in zip(directions[0], distances[0].tolist(), strict=True):
        assert shared_area(first, direction * (distance + 1e-6), second) < 1e-9
        assert distance < 0.01 or shared_area(first, direction * (distance - 0.005), second) > 0


def test_a_box_wholly_inside_another_has_a_way_out():
    small, large = (Item(category="box", size=(s, s, 1), position=(x, 0, 0)) for s, x in ((0.2, 0.3), (2, 0)))
    assert slabs(small, large).depth().item() == pytest.approx(0.8)


@pytest.mark.parametrize("seed", range(4))
def test_the_minimiser_finds_the_least_of_eq_2(seed):
    rng = np.random.default_rng(seed)
    index, gradient, demand = rng.integers(0, 3, (7, 2)), rng.normal(size=(7, 2, 2)), rng.uniform(-0.1, 0.4, 7)

    def shortfall(shifts):
        return demand - (shifts.reshape(3, 2)[index] * gradient).sum((1, 2))

    def loss(shifts):
        return np.square(shifts).sum() + losses.WEIGHT * np.maximum(shortfall(shifts), 0).sum()

    theirs = minimize(  # the same problem, with a slack variable for each term
        lambda x: np.square(x[:6]).sum() + losses.WEIGHT * x[6:].sum(),
        np.r_[np.zeros(6), np.ones(7)],
        bounds=[(None, None)] * 6 + [(0, None)] * 7,
        constraints={"type": "ineq", "fun": lambda x: x[6:] - shortfall(x[:6])},
    )
    ours, _ = losses.minimise(index, gradient, demand, 3, np.zeros(7))
    assert loss(ours) == pytest.approx(loss(theirs.x[:6]), abs=2e-3)


def test_torch_finds_what_numpy_finds():
    rng = np.random.default_rng(0)
    terms = rng.integers(0, 3, (7, 2)), rng.normal(size=(7, 2, 2)), rng.uniform(-0.1, 0.4, 7), np.zeros(7)
    parts = rng.random((6, 4, 2)), rng.random((6, 4, 2)), rng.random((6, 2)), np.arange(6) // 2

    def results(index, gradient, demand, forces, first, second, yaws, owner):
        between = losses.Slabs.between(first, second, yaws)
        spans = between.blocked(losses.fan(yaws, 4, math.tau), 1e-3)
        return *losses.minimise(index, gradient, demand, 3, forces), between.depth(), losses.escapes(*spans, owner, 3)

    for ours, theirs in zip(results(*terms, *parts), results(*map(torch.as_tensor, (*terms, *parts))), strict=True):
        assert theirs.numpy() == pytest.approx(ours)
