import math

import numpy as np
import open3d
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from sim_export.pose import Pose
from vipscene_core.assembly.retrieval.icp import Starts, align, finalists
from vipscene_core.assets.library import Library


def points_of(category):
    library = Library()
    entry = next(entry for entry in library.entries() if entry.category == category)
    return library.points(entry, entry.size)


def fit(cloud, asset, iterations=60, reach=1.0):
    found = align(cloud[None], asset[None], np.zeros(1), np.zeros((1, 3)), np.array([reach]), iterations)
    return Pose(tuple(found.translation[0].tolist()), (0, 0, found.yaw.item())), found.rmse.item()


@pytest.mark.parametrize("category", ["chair", "sofa", "desk"])
def test_it_agrees_with_open3d_on_a_noisy_partial_cloud(category):
    asset = points_of(category)
    seen = asset[asset[:, 1] > -0.1]
    cloud = Pose((0.04, -0.03, 0.0), (0, 0, 0.1)).apply(seen) + np.random.default_rng(0).normal(0, 0.003, seen.shape)
    ours, rmse = fit(cloud, asset)

    registration = open3d.pipelines.registration
    source, target = (open3d.geometry.PointCloud(open3d.utility.Vector3dVector(each)) for each in (cloud, asset))
    theirs = registration.registration_icp(source, target, 1.0, criteria=registration.ICPConvergenceCriteria(0, 0, 60))
    cloud_from_asset = np.linalg.inv(theirs.transformation)
    assert rmse == pytest.approx(theirs.inlier_rmse, rel=0.02)
    assert ours.apply(asset) == pytest.approx(asset @ cloud_from_asset[:3, :3].T + cloud_from_asset[:3, 3], abs=0.003)


@given(st.floats(-0.15, 0.15), st.floats(-0.04, 0.04), st.floats(-0.04, 0.04))
def test_it_recovers_a_small_motion(yaw, x, y):
    asset = points_of("chair")[:300]
    found, rmse = fit(Pose((x, y, 0), (0, 0, yaw)).apply(asset), asset)
    assert (*found.xyz, found.rpy[2], rmse) == pytest.approx((x, y, 0, yaw, 0), abs=1e-6)


def test_stray_points_pull_on_nothing():
    asset = points_of("chair")
    found, rmse = fit(np.vstack([asset, asset[:100] + np.array([3, 0, 0])]), asset, reach=0.2)
    assert found.xyz == pytest.approx((0, 0, 0), abs=1e-4)
    assert rmse == pytest.approx(0.2 * math.sqrt(100 / 1124), rel=1e-3)


def test_an_asset_that_fits_only_when_lifted_ranks_behind_a_rougher_one_that_stands_right():
    top = np.random.default_rng(0).uniform((-1, -0.7, 0.55), (1, 0.7, 0.55), (1024, 3))
    rough = top + np.random.default_rng(1).normal(0, 0.02, top.shape)
    starts = Starts(np.zeros(2, int), np.array([top - (0, 0, 0.2), rough]), np.zeros(2), np.zeros((2, 3)), np.ones(2))
    order, _, translations = finalists(top[None], np.array([0.4]), starts, "cpu")
    assert order.tolist() == [1, 0] and translations[1, 2] == pytest.approx(0.2, abs=0.01)


def test_torch_finds_what_numpy_finds():
    assets = np.array([points_of("chair"), points_of("desk")])
    clouds = assets[:, :300] + np.random.default_rng(0).normal(0.02, 0.005, (2, 300, 3))
    batch = clouds, assets, np.full(2, 0.1), np.zeros((2, 3)), np.full(2, 0.2)
    ours, theirs = align(*batch, 5), align(*map(torch.as_tensor, batch), 5)
    for name, expected in vars(ours).items():
        assert getattr(theirs, name).numpy() == pytest.approx(expected)
