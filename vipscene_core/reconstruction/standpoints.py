"""Footage in which no distance can be measured: its frames, upright and without depth, by the spot they are from."""

from __future__ import annotations

import cv2
import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage, Frame
from vipscene_core.reconstruction import vanishing
from vipscene_core.reconstruction.sfm.poses import Poses
from vipscene_core.reconstruction.views import Reconstruction, Standpoint, View, evenly, halved, spread
from vipscene_core.runtime.progress import Progress

_METHOD = "one viewpoint: vanishing points and floor contact"
_NOISE = 0.03  # between views of one spot. The distances themselves are far less sure.
_PAN_GAP, _MOST_TURNS = 0.22, 20  # radians between the views of a pan, and how many there are at most
_CONSIDERED, _CANDIDATES = 60, 6  # of frames that do not hang together: those that are rated, and those offered
_FLOOR_IN_VIEW = np.radians((15, 35))  # below the horizon: from here to there, the image's foot comes to show floor
_TOO_STEEP = np.radians((-15, -35))  # the same for its head, which then shows nothing but floor


def _upright(frames: list[Frame], intrinsics: Array, rotations: Array) -> list[View]:
    lines = [vanishing.segments(frame.rgb) for frame in frames]
    axes = vanishing.room_axes(vanishing.in_world(lines, [intrinsics] * len(frames), rotations), rotations)
    poses = np.tile(np.eye(4), (len(frames), 1, 1))
    poses[:, :3, :3] = axes.T @ rotations
    empty = np.zeros_like(frames[0].rgb[::2, ::2, 0], np.float32)
    return [View(f.rgb, empty, halved(intrinsics), pose, index=f.index) for f, pose in zip(frames, poses, strict=True)]


def _promise(view: View) -> float:
    """How much of the image is busy, if it can show furniture on a floor."""
    pitch, half = np.arcsin(view.world_from_camera[2, 2]), np.arctan(view.intrinsics[1, 2] / view.intrinsics[1, 1])
    foot, head = np.interp(half - pitch, _FLOOR_IN_VIEW, (0.1, 1)), np.interp(-half - pitch, -_TOO_STEEP, (1, 0.1))
    edges = cv2.Canny(cv2.pyrDown(view.rgb), 40, 100)
    return float(foot * head * np.mean(cv2.dilate(edges, np.ones((21, 21))) > 0))


def panned(footage: Footage, found: Poses, progress: Progress) -> Reconstruction:
    indices, poses = list(found.cameras), np.array([camera.world_from_camera for camera in found.cameras.values()])
    rows = spread(poses, np.inf, 1, _MOST_TURNS, _PAN_GAP)
    progress("level", 0.0)
    views = _upright(list(footage.read([indices[row] for row in rows])), found.intrinsics, poses[rows, :3, :3])
    return Reconstruction(views, False, found.coverage, _METHOD, _NOISE, [Standpoint(range(len(rows)), found.coverage)])


def scattered(footage: Footage, intrinsics: Array, progress: Progress) -> Reconstruction:
    views = []
    for frame in footage.read(evenly(footage.count, _CONSIDERED)):
        progress("level", frame.index / footage.count)
        views += _upright([frame], intrinsics, np.eye(3)[None])
        views = sorted(views, key=_promise, reverse=True)[:_CANDIDATES]
    spots = [Standpoint([row], 1 / footage.count) for row in range(len(views))]
    return Reconstruction(views, False, 1 / footage.count, _METHOD, _NOISE, spots)
