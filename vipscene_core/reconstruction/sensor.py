"""The geometry role for footage that brings its own depth and poses."""

from __future__ import annotations

import numpy as np

from vipscene_core.footage.frames import Footage
from vipscene_core.progress import Progress
from vipscene_core.reconstruction.views import MAX_VIEWS, Reconstruction, View, halved, spread

SENSOR_NOISE = 0.012
"""As a share of the depth, with the poses' drift."""
_USUAL_DISTANCE = 2.5  # metres from a camera to the furniture
_LOST = 50.0  # metres from the middle of the walk: such a pose is the tracker's failure


def reconstruct(footage: Footage, device: str, progress: Progress) -> Reconstruction:
    assert footage.intrinsics is not None
    poses = np.array(list(footage.poses.values()))
    # A map's origin may be kilometres away, which single precision cannot bear.
    offsets = np.linalg.norm(poses[:, :3, 3] - np.median(poses[:, :3, 3], axis=0), axis=1)
    poses[:, :3, 3] -= poses[offsets.argmin(), :3, 3].copy()
    sound = np.flatnonzero(np.linalg.norm(poses[:, :3, 3], axis=1) < _LOST)
    views = []
    for frame in footage.read(sound[spread(poses[sound], _USUAL_DISTANCE, 24, MAX_VIEWS, 0.1)].tolist()):
        progress("read", frame.index / footage.count)
        assert frame.depth is not None
        views.append(View(frame.rgb, frame.depth, halved(footage.intrinsics), poses[frame.index]))
    return Reconstruction(views, True, len(sound) / footage.total, "the footage's own depth and poses", SENSOR_NOISE)
