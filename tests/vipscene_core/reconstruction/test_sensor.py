from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tests.vipscene_core.footage.hall import camera_at, rigid, shoot
from vipscene_core.footage.frames import Footage, Frame
from vipscene_core.reconstruction import sensor
from vipscene_core.reconstruction.views import Reconstruction
from vipscene_core.runtime.progress import silent

TRUE = [camera_at(time) for time in np.linspace(0, 4, 40)]
K = np.array([[125, 0, 79.5], [0, 125, 59.5], [0, 0, 1]])
FRAMES = [Frame(index, *shoot(pose, K, (160, 120))) for index, pose in enumerate(TRUE)]
ESTIMATED = Reconstruction([], True, 1.0, "estimated", 0.0)


def footage_with(poses, kind="rgbd"):
    intrinsics = np.array([[250, 0, 160], [0, 250, 120], [0, 0, 1.0]])
    read = lambda indices: (FRAMES[index] for index in indices)  # noqa: E731
    return Footage(Path("hall"), kind, 40, 40, read, intrinsics=intrinsics, poses=dict(enumerate(poses)))


def built_from(poses, kind="rgbd", estimated=ESTIMATED):
    return sensor.reconstruct(footage_with(poses, kind), lambda *_: estimated, "cpu", silent)


def test_sound_poses_are_all_used():
    assert built_from(TRUE).coverage == 1


@pytest.mark.parametrize(
    ("wrong", "fault"),
    [
        pytest.param((0, 7, 20, 39), lambda pose: rigid((1.5, 1, 0.5)) @ pose, id="spikes"),
        pytest.param(range(15, 25), lambda pose: np.eye(4), id="identity"),
        pytest.param(range(30, 40), lambda pose: TRUE[5], id="stuck"),
        pytest.param(range(28, 40), lambda pose: rigid((1, -1, 0), (0, 0, -1)) @ pose, id="reset"),
        pytest.param(range(10), lambda pose: rigid((20, 0, 0)) @ pose, id="out of the room"),
    ],
)
def test_frames_with_wrong_poses_are_not_used(wrong, fault):
    built = built_from([fault(pose) if index in wrong else pose for index, pose in enumerate(TRUE)])
    used = {view.index for view in built.views}
    assert len(used) >= 12 and not used & set(wrong)
    assert built.coverage == pytest.approx(1 - len(wrong) / 40, abs=0.26)


@pytest.mark.parametrize("poses", [[np.eye(4)] * 40, np.linalg.inv(TRUE)], ids=["identity", "inverted"])
def test_poses_that_are_mostly_wrong_are_estimated_afresh(poses):
    assert built_from(poses) is ESTIMATED


def test_a_robots_path_gives_colour_its_scale_if_the_pictures_bear_it_out():
    views = built_from(TRUE).views
    small = replace(
        ESTIMATED, views=[v.moved(rigid(rpy=(1, 2, 3))[:3, :3], np.ones(3), 0.2) for v in views], metric=False
    )
    scaled = built_from(TRUE, "video", small)
    assert scaled.metric and np.allclose(scaled.views[3].depth, views[3].depth)
    for poses in (np.random.default_rng(0).permutation(TRUE), [TRUE[0]] * 40, []):
        assert built_from(poses, "video", small) is small
