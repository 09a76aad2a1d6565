from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from vipscene_core.reconstruction.sfm import odometry
from vipscene_core.reconstruction.sfm.adjustment import adjust, pose_numbers
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras, jerk_errors, line_errors, step_errors
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.reconstruction.vanishing import pinhole
from vipscene_core.runtime.progress import silent

INTRINSICS = pinhole(500, (640, 480))


def scene(seed, count=6, noise=0.0):
    """Cameras that step sideways past points 2 to 5 away, and the tracks of those."""
    rng = np.random.default_rng(seed)
    positions = np.outer(np.arange(count), (0.08, 0, 0.01)) + rng.normal(0, 0.005, (count, 3))
    rotations = Rotation.from_rotvec(rng.normal(0, 0.03, (count, 3))).as_matrix()
    points = rng.uniform((-0.5, -0.4, 1), (0.5, 0.4, 1), (120, 3)) * rng.uniform(2, 5, (120, 1))
    seen = (points - positions[:, None]) @ rotations @ INTRINSICS.T
    pixels = (seen[..., :2] / seen[..., 2:]).reshape(-1, 2)
    frames, ids = np.indices((count, len(points))).reshape(2, -1)
    tracks = Tracks(frames, ids, pixels + rng.normal(0, noise, pixels.shape), np.zeros(len(ids)))
    return Cameras(rotations, positions, np.full(count, 0.3), INTRINSICS), tracks


@settings(max_examples=10)
@given(st.integers(0, 2**31), st.sampled_from(["points", "lines", "jerks", "steps"]))
def test_each_error_has_the_slope_of_its_cost(seed, kind):
    (cameras, tracks), rng = scene(seed, noise=0.7), np.random.default_rng(seed)
    bundle = Bundle(tracks)
    nearness = bundle.triangulate(cameras)[0]
    starts = rng.uniform(50, 430, (40, 1, 2))
    errors = {
        "points": lambda moved: bundle.errors(moved, nearness, 1.0)[0],
        "lines": partial(line_errors, {2: starts + np.array([(0, 0), (0.5, 40)])}),
        "steps": partial(step_errors, np.arange(6), rng.normal(0, 0.05, (5, 3))),
        "jerks": partial(jerk_errors, np.arange(6), np.cumsum(rng.uniform(0.1, 0.4, 6))),
    }[kind]
    step, here = rng.normal(0, 1e-7, 37), errors(cameras)
    rise = errors(cameras.stepped(step)).cost - errors(cameras.stepped(-step)).cost
    slope = 4 * here.residuals @ here.slopes
    assert slope @ step == pytest.approx(rise, abs=0.01 * np.linalg.norm(slope * step))


def test_adjustment_undoes_a_disturbance_although_a_tenth_of_the_sightings_are_wrong():
    (true, tracks), rng = scene(1), np.random.default_rng(2)
    tracks.pixel[rng.random(len(tracks)) < 0.1] += 25
    step = np.r_[np.zeros(12), rng.normal(0, 0.01, 24), 0]
    bundle, disturbed = Bundle(tracks), true.stepped(step)
    found = adjust(disturbed, bundle, bundle.triangulate(disturbed)[0], pose_numbers(range(2, 6)), [8] * 3 + [1] * 9)[0]
    assert np.allclose(found.rotations, true.rotations, atol=2e-3)
    assert np.allclose(found.positions, true.positions, atol=0.01)


def test_a_path_that_starts_the_wrong_way_round_is_turned_back(monkeypatch):
    (true, tracks), guesses = scene(3, 12, 0.3), odometry._guesses

    def misled(cameras, last, pixels):
        for rotation, position in guesses(cameras, last, pixels):
            yield (
                (Rotation.from_rotvec((0, 0.025, 0)).as_matrix() @ rotation, position - (0.025, 0, 0))
                if last == 0
                else (rotation, position)
            )

    monkeypatch.setattr(odometry, "_guesses", misled)
    cameras, pieces = odometry.pieces_of(tracks, 12, INTRINSICS, None, silent)
    ways = [(each.positions[-1] - each.positions[0]) @ each.rotations[0] for each in (cameras, true)]
    assert len(pieces) == 1 and ways[0] @ ways[1] > 0.99 * np.prod(np.linalg.norm(ways, axis=1))


def test_thinning_does_not_let_one_busy_spot_take_all_places():
    rng = np.random.default_rng(0)
    pixels = np.vstack([rng.uniform(0, 70, (300, 2)), rng.uniform(100, 480, (60, 2))])
    tracks = Tracks(np.repeat([0, 1], 360), np.tile(np.arange(360), 2), np.tile(pixels, (2, 1)), np.zeros(720))
    kept = tracks.thinned(40).within([0])
    assert len(kept) == 40 and np.sum(kept.point < 300) < 5
