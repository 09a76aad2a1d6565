import numpy as np
import pytest

from vipscene_core.reconstruction.sfm.bundle import Cameras
from vipscene_core.reconstruction.sfm.floor_anchoring import floor_anchored
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.reconstruction.vanishing import pinhole

INTRINSICS, DOWN, HEIGHT = pinhole(400, (640, 480)), np.diag([1.0, -1, -1]), 1.4


def stretches(*scales):
    """Stretches of four cameras that look down on a floor, share no point, and are each too large by a factor."""
    rng, parts = np.random.default_rng(0), []
    steps = np.outer(range(4), (0.15, 0, 0))
    for number in range(len(scales)):
        points = np.column_stack([rng.uniform(-0.5, 0.9, (40, 2)), np.full(40, -HEIGHT)])
        local = ((points - steps[:, None]) @ DOWN).reshape(-1, 3)
        frames, ids = np.arange(4).repeat(40) + 4 * number, np.tile(np.arange(40), 4) + 40 * number
        parts.append(Tracks(frames, ids, (local / local[:, 2:] @ INTRINSICS.T)[:, :2], np.zeros(160)))
    positions, usual = np.vstack([scale * steps for scale in scales]), 1 / HEIGHT / np.repeat(scales, 4)
    return Cameras(np.tile(DOWN, (len(usual), 1, 1)), positions, usual, INTRINSICS), Tracks.stacked(parts)


def test_a_stretch_that_sinks_under_the_floor_gets_the_depths_of_the_others():
    assert floor_anchored(*stretches(1, 2.5, 1)).depth == pytest.approx(HEIGHT, rel=0.01)


@pytest.mark.parametrize("scale", [1.1, 0.5])
def test_a_small_error_or_a_table_top_changes_nothing(scale):
    assert floor_anchored(*stretches(1, scale, 1)) is None
