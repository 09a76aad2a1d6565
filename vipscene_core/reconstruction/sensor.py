"""What footage brings of its own geometry: depth and poses, which are checked against each other, or poses alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components
from scipy.spatial import procrustes
from scipy.spatial.distance import cdist

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.reconstruction.consistency import FEW_POINTS, shared_points, without_conflict
from vipscene_core.reconstruction.views import MAX_VIEWS, Reconstruction, View, halved, spread
from vipscene_core.runtime.progress import Progress

SENSOR_NOISE = 0.012
"""As a share of the depth, with the poses' drift."""
_USUAL_DISTANCE = 2.5  # metres from a camera to the furniture
_LOST = 50.0  # metres from the middle of the walk: such a pose is the tracker's failure
_SPIKE = 0.3  # radians of turn or parallax, out and straight back
_STRIDE = 1.0  # metres between two frames, or else eight usual steps: more is a jump of the tracker
_BORNE = 0.06  # the share of a view's shared points that may be in conflict. Sound real walks stay under 0.04.
_MIN_TRAVEL = 0.3  # metres. A shorter path is no measure of scale.
_MAX_MISFIT = 0.15  # of a path's extent, between the given one and the one that the images show


def _looks(poses: Array) -> Array:
    return np.hstack([poses[:, :3, 3] / _USUAL_DISTANCE, poses[:, :3, 2]])


def _plausible(poses: Array) -> NDArray[np.bool_]:
    looks = _looks(poses)
    steps, across = (np.linalg.norm(looks[gap:] - looks[:-gap], axis=1) for gap in (1, 2))
    sound = np.linalg.norm(poses[:, :3, 3], axis=1) < _LOST
    sound[1:-1] &= np.minimum(steps[:-1], steps[1:]) < np.maximum(max(_SPIKE, 2 * _usual(steps)), 2 * across)
    return sound


def _usual(steps: Array) -> float:
    """While the camera moves."""
    return float(np.median(steps[steps > 0])) if steps.any() else 0.0


def _consistent(views: Sequence[View], path: Array, rows: Sequence[int]) -> NDArray[np.bool_]:
    """The views, at those rows of the (n, 3) path, that show one room. A wrong pose sees through others' walls."""
    agreeing, conflicting = shared_points(views)
    kept = without_conflict(agreeing, conflicting, _BORNE)
    # After a jump clean out of the room, nothing is in conflict. But nothing joins the two stretches either.
    steps = np.linalg.norm(np.diff(path, axis=0), axis=1)
    stride = max(_STRIDE, 8 * _usual(steps))
    stretch = np.cumsum([0, *(steps > stride)])[rows]
    joined = (stretch[:, None] == stretch) | (cdist(path[rows], path[rows]) < stride)
    joined |= agreeing > FEW_POINTS + 10 * conflicting
    groups = connected_components(joined & kept & kept[:, None])[1]
    return np.asarray(groups == np.bincount(groups, kept).argmax())


def _measured(footage: Footage, progress: Progress) -> Reconstruction | None:
    """None if most of the poses are wrong."""
    assert footage.intrinsics is not None
    indices, poses = np.array(list(footage.poses)), np.array(list(footage.poses.values()))
    # A map's origin may be kilometres away, which single precision cannot bear.
    offsets = np.linalg.norm(poses[:, :3, 3] - np.median(poses[:, :3, 3], axis=0), axis=1)
    poses[:, :3, 3] -= poses[offsets.argmin(), :3, 3].copy()
    indices, poses = indices[sound := _plausible(poses)], poses[sound]
    if not len(poses):
        return None
    apart = poses.copy()
    apart[:, 0, 3] += np.linspace(0, 1e-6, len(poses))  # so that a pose that is stuck is tried throughout
    rows = spread(apart, _USUAL_DISTANCE, 24, MAX_VIEWS, 0.1)
    views = []
    for row, frame in zip(rows, footage.read(indices[rows].tolist()), strict=True):
        progress("read", frame.index / footage.count)
        assert frame.depth is not None
        views.append(View(frame.rgb, frame.depth, halved(footage.intrinsics), poses[row], index=frame.index))
    kept = _consistent(views, poses[:, :3, 3], rows)
    located = int(kept[cdist(_looks(apart), _looks(apart[rows])).argmin(axis=1)].sum())
    if 2 * located < len(footage.poses):
        return None
    views = [view for view, is_kept in zip(views, kept, strict=True) if is_kept]
    return Reconstruction(views, True, located / footage.count, "the footage's own depth and poses", SENSOR_NOISE)


def _scaled_by_poses(built: Reconstruction, footage: Footage) -> Reconstruction:
    """In metres, if the camera travels, and its given path has the shape of the one that was found."""
    pairs = [(view.position, footage.poses[view.index][:3, 3]) for view in built.views if view.index in footage.poses]
    if len(pairs) < 3:
        return built
    found, given = (path - path.mean(axis=0) for path in np.array(pairs).swapaxes(0, 1))
    if np.linalg.norm(np.ptp(given, axis=0)) < _MIN_TRAVEL or not found.any():
        return built
    scale = float(np.linalg.norm(given) / np.linalg.norm(found))
    if procrustes(given, found)[2] > _MAX_MISFIT**2:
        return built
    return replace(built, views=[view.moved(np.eye(3), np.zeros(3), scale) for view in built.views], metric=True)


def reconstruct(
    footage: Footage, estimate: Callable[[Footage, str, Progress], Reconstruction], device: str, progress: Progress
) -> Reconstruction:
    """`estimate` is the geometry model, for footage that lacks depth or sound poses."""
    if footage.kind != "rgbd":
        return _scaled_by_poses(estimate(footage, device, progress), footage)
    measured = _measured(footage, progress) if footage.poses else None
    return measured or estimate(replace(footage, poses={}), device, progress)
