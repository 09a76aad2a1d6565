"""Walks through a patterned room, traced ray by ray, so that every pose and depth is known."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from vipscene_core.footage.frames import Footage, Frame
from vipscene_core.reconstruction import multiview, vanishing
from vipscene_core.reconstruction.dense.monocular import MonocularModel
from vipscene_core.reconstruction.sfm import poses
from vipscene_core.reconstruction.views import View
from vipscene_core.runtime.progress import silent

SIZE, FOCAL, RATE = (480, 320), 380, 6
ROOM = np.array([(-2.2, -2.5, -1.4), (2.6, 2.0, 1.1)])
LEVEL = Rotation.from_matrix([[0, 0, 1], [-1, 0, 0], [0, -1, 0]])


def patchwork():
    rng, cloth = np.random.default_rng(0), np.full((1500, 1500), 128, np.uint8)
    for left, top, width, height, grey in rng.integers((0, 0, 8, 8, 20), (1500, 1500, 60, 60, 235), (6000, 5)):
        cloth[top : top + height, left : left + width] = grey
    return cv2.GaussianBlur(cloth, (0, 0), 1.2)


CLOTH = patchwork()
RAYS = np.dstack([*np.mgrid[: SIZE[1], : SIZE[0]][::-1] + 0.5, np.ones(SIZE[::-1])])
RAYS = RAYS @ np.linalg.inv(vanishing.pinhole(FOCAL, SIZE)).T


def traced(pose):
    rays = RAYS @ pose[:3, :3].T
    reach = (np.where(rays > 0, ROOM[1], ROOM[0]) - pose[:3, 3]) / rays
    axis, depth = reach.argmin(axis=2), reach.min(axis=2)
    points = pose[:3, 3] + rays * depth[..., None]
    flat = np.take_along_axis(points, np.array([(1, 2), (0, 2), (0, 1)])[axis], axis=2)
    side = np.take_along_axis(rays, axis[..., None], axis=2) > 0
    places = (flat + 2.5) * 110 + np.dstack([side[..., 0] * 700, axis * 450])
    return np.dstack([cv2.remap(CLOTH, places.astype(np.float32), None, cv2.INTER_LINEAR)] * 3), depth


def path(headings, places):
    matrices = np.tile(np.eye(4), (len(headings), 1, 1))
    angles = np.column_stack([headings, np.full(len(headings), 14.0)])
    matrices[:, :3, :3] = (Rotation.from_euler("ZY", angles, degrees=True) * LEVEL).as_matrix()
    matrices[:, :2, 3] = places
    return matrices


def filmed(matrices, blank=(), sensor=False):
    frames = []
    for index, pose in enumerate(matrices):
        rgb, depth = traced(pose)
        depth = depth[::2, ::2].astype(np.float32) if sensor else None
        frames.append(Frame(index, np.full_like(rgb, 200) if index in blank else rgb, depth))
    count = len(frames)
    return Footage(
        Path("walk"), "video", count, count, lambda rows: (frames[i] for i in rows), list(np.arange(count) / RATE)
    )


def misfit(found, true):
    """The worst errors of position in metres and of rotation in degrees, and the scale, after the best alignment."""
    turns = Rotation.from_matrix(true[:, :3, :3] @ found[:, :3, :3].transpose(0, 2, 1))
    ours, theirs = (each - each.mean(axis=0) for each in (turns.mean().apply(found[:, :3, 3]), true[:, :3, 3]))
    scale = np.sum(ours * theirs) / max(np.sum(ours**2), 1e-12)
    return np.abs(scale * ours - theirs).max(), np.degrees((turns * turns.mean().inv()).magnitude().max()), scale


def located(footage, true):
    found = poses.find_poses(footage, silent)
    return found, *misfit(np.array([c.world_from_camera for c in found.cameras.values()]), true[list(found.cameras)])


def arc(count, degrees):
    angles = np.radians(headings := np.linspace(10, 10 + degrees, count))
    return path(headings, -0.9 * np.column_stack([np.cos(angles), np.sin(angles)]))


def test_a_walk_gives_its_poses_focal_length_and_depth_and_the_same_again():
    footage = filmed(true := arc(14, 60))
    views = multiview.reconstruct(footage, "cpu", silent).views
    off, turned, scale = misfit(np.array([v.world_from_camera for v in views]), true[[v.index for v in views]])
    assert off < 0.02 and turned < 0.5
    assert 2 * views[0].intrinsics[0, 0] == pytest.approx(FOCAL, rel=0.02)
    middle = views[len(views) // 2]
    assert np.mean(np.abs(scale * middle.depth / traced(true[middle.index])[1][::2, ::2] - 1) < 0.05) > 0.85
    assert np.array_equal(multiview.reconstruct(footage, "cpu", silent).views[1].depth, views[1].depth)


def test_a_turn_on_the_spot_between_two_walks_does_not_break_the_path():
    headings = np.r_[np.full(8, 20.0), np.linspace(20, 150, 10), np.full(8, 150.0)]
    places = np.cumsum([(0, -0.1)] * 8 + [(0, 0)] * 10 + [(0.06, 0.08)] * 8, axis=0)
    found, off, turned, _ = located(filmed(true := path(headings, places)), true)
    assert found.coverage == 1 and turned < 1.5 and off < 0.15


@pytest.mark.parametrize(("degrees", "blank"), [(90, range(11, 16)), (270, range(10, 17))])
def test_the_pieces_on_both_sides_of_a_blind_stretch_are_joined(degrees, blank):
    """The slower walk sees the same wall again after it, and the faster one does not."""
    found, off, turned, _ = located(filmed(true := arc(27, degrees), blank), true)
    assert min(found.cameras) == 0 and max(found.cameras) == 26 and found.coverage < 0.9
    assert turned < 2 and off < 0.4


def test_a_video_that_jumps_to_and_fro_is_joined_by_what_its_pieces_share():
    """Five short pieces out of their order, with no time between them in which a course could be guessed."""
    true = arc(20, 130)[np.arange(20).reshape(5, 4)[[0, 3, 1, 4, 2]].ravel()]
    found, off, turned, _ = located(filmed(true), true)
    assert found.coverage == 1 and turned < 1.5 and off < 0.05


def test_black_bars_neither_hold_the_camera_still_nor_count_as_the_rooms_lines():
    frames = list(filmed(true := arc(10, 50)).read(range(10)))
    for frame in frames:
        frame.rgb[:40] = frame.rgb[-40:] = frame.rgb[:, :8] = 0
    heights = vanishing.segments(frames[0].rgb)[..., 1]
    assert not np.any(np.abs(heights - 40).max(axis=1) < 2)
    _, off, turned, _ = located(
        replace(filmed(true[:1]), count=10, times=None, read=lambda rows: (frames[i] for i in rows)), true
    )
    assert off < 0.03 and turned < 0.7


def test_a_view_with_a_wrong_pose_is_left_out_and_the_coverage_says_so(monkeypatch):
    true = arc(6, 40)
    intrinsics = vanishing.pinhole(FOCAL / 2, np.divide(SIZE, 2))
    views = [View(None, traced(pose)[1][::2, ::2], intrinsics, pose, index=row) for row, pose in enumerate(true)]
    views[2] = views[2].moved(np.eye(3), np.array([-0.9, 0, 0]))
    monkeypatch.setattr(multiview, "stereo_views", lambda *_: views)
    built = multiview.reconstruct(filmed(true), "cpu", silent)
    assert [view.index for view in built.views] == [0, 1, 3, 4, 5] and built.coverage == pytest.approx(5 / 6)


def test_a_monocular_model_fills_what_stereo_cannot_see():
    """A patch of the floor shimmers, as a glossy one does: it looks different in every frame."""
    true, rng, depths = arc(8, 35), np.random.default_rng(0), {}
    footage = filmed(true)
    for frame, pose in zip(footage.read(range(8)), true, strict=True):
        frame.rgb[200:300, 180:300] = rng.integers(0, 255, (25, 30, 1), np.uint8).repeat(4, 0).repeat(4, 1)
        depths[frame.rgb.tobytes()] = traced(pose)[1]

    def predict(images):
        warp = 1 + 0.1 * np.sin(np.arange(SIZE[0]) / 150)
        return torch.tensor(np.array([5 * warp / depths[image.tobytes()] + 2 for image in images]))

    shares = []
    for model in (None, MonocularModel("a stand-in", predict)):
        view = (built := multiview.reconstruct(footage, "cpu", silent, model)).views[3]
        ratios = view.depth / traced(true[view.index])[1][::2, ::2]
        shares.append(np.mean(np.abs(ratios[100:150, 90:150] / np.median(ratios) - 1) < 0.05))
    assert shares[1] > shares[0] + 0.2 and built.method.endswith("fused with a stand-in")


def test_a_piece_that_nothing_ties_is_left_out_and_the_coverage_says_so():
    true = np.concatenate([arc(10, 30), path(np.linspace(190, 200, 5), np.linspace((0, 0), (0, 0.4), 5))])
    found, off, _, _ = located(replace(filmed(true), times=None), true)
    assert max(found.cameras) == 9 and found.coverage == pytest.approx(10 / 15) and off < 0.02


def test_a_robots_own_poses_bridge_a_long_blind_stretch_and_are_refined():
    given, rng = (true := arc(30, 150)).copy(), np.random.default_rng(0)
    given[:, :3, :3] = given[:, :3, :3] @ Rotation.from_rotvec(rng.normal(0, 0.01, (30, 3))).as_matrix()
    given[:, :3, 3] += rng.normal((4e5, 0, 0), 0.004, (30, 3))
    found = poses.find_poses(replace(filmed(true, range(8, 22)), poses=dict(enumerate(given))), silent)
    seeing = [index for index, camera in found.cameras.items() if len(camera.ids) > 15]
    off, turned, scale = misfit(np.array([found.cameras[index].world_from_camera for index in seeing]), true[seeing])
    assert {0, 29} <= set(seeing) and off < 0.04 and turned < 0.6 and scale == pytest.approx(1, abs=0.03)


def test_poses_that_contradict_the_pictures_are_not_used():
    true = arc(10, 50)
    found, off, _, _ = located(replace(filmed(true), poses=dict(enumerate(np.linalg.inv(true)))), true)
    assert found.method == "visual odometry" and off < 0.02


def test_a_sensor_gives_metres_even_to_a_camera_that_mostly_turns():
    true = path(np.linspace(10, 70, 8), np.linspace((0, 0), (0.1, 0.2), 8))
    built = multiview.reconstruct(filmed(true, sensor=True), "cpu", silent)
    off, _, scale = misfit(np.array([v.world_from_camera for v in built.views]), true[[v.index for v in built.views]])
    assert built.metric and off < 0.02 and scale == pytest.approx(1, abs=0.1)


def test_a_pan_gives_upright_views_of_one_standpoint():
    true = path(np.linspace(10, 70, 10), np.zeros((10, 2)))
    built = multiview.reconstruct(filmed(true), "cpu", silent)
    assert [(len(spot.rows), spot.coverage) for spot in built.standpoints] == [(len(built.views), 1)]
    ups = np.array([view.world_from_camera[2, :3] for view in built.views])
    assert len(ups) > 2 and np.allclose(ups, true[0, 2, :3], atol=0.01)


def test_unrelated_photos_are_each_a_standpoint_that_covers_little():
    true = path([20, 140, 260], [(0, 0), (1, 0), (0, 1)])
    built = multiview.reconstruct(replace(filmed(true), times=None), "cpu", silent)
    assert [spot.coverage for spot in built.standpoints] == [1 / 3] * 3


@pytest.mark.parametrize("sensor", [False, True])
@pytest.mark.parametrize("count", [1, 2, 5])
def test_blank_frames_give_no_path(count, sensor):
    built = multiview.reconstruct(filmed(arc(count, 20), range(count), sensor), "cpu", silent)
    assert built.coverage <= 1 / count + 0.4 and not any(view.position.any() for view in built.views)
