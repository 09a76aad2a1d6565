"""The same points in several frames: followed through a video, or matched by looks across larger steps."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.progress import Progress

MAX_KEY_FRAMES = 320
"""Frames given to the mapper. It bounds memory and time."""
_CORNERS = 700
_SPACING = 8  # pixels between corners
_ROUND_TRIP = 0.6  # pixels that a corner followed forth and back may end from its start
_KEY_MOTION = 24.0  # pixels of median motion that make a new key frame
_KEY_SECONDS = 0.27  # and at least this often, so that slow clips have enough
_STEPS = (1, 2, 3, 5, 8, 12, 18, 27)  # between the key frames that are paired
_RATIO = 0.85  # of the best descriptor's distance to the second best
_LOOP_PAIRS = 3  # frames far away in time that each frame is also matched with


@dataclass(frozen=True, eq=False)
class Matches:
    indices: Sequence[int]
    """The key frames, in the footage."""
    points: Sequence[Array]
    """For each key frame (n, 2), in pixels."""
    pairs: dict[tuple[int, int], NDArray[np.int64]]
    """For two key frames (m, 2): rows of their points that are the same."""


def _near_pairs(count: int) -> list[tuple[int, int]]:
    return [(first, first + step) for first in range(count) for step in _STEPS if first + step < count]


def _flow(before: np.ndarray, after: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where the points went, and which of them can be trusted."""
    there, found, _ = cv2.calcOpticalFlowPyrLK(before, after, points, points.copy(), winSize=(15, 15), maxLevel=4)
    back = cv2.calcOpticalFlowPyrLK(after, before, there, there.copy(), winSize=(15, 15), maxLevel=4)[0]
    inside = ((there > 2) & (there < np.array(after.shape[::-1]) - 3)).all(axis=1)
    return there, found.ravel().astype(bool) & inside & (np.linalg.norm(back - points, axis=1) < _ROUND_TRIP)


def _new_corners(grey: np.ndarray, points: np.ndarray) -> np.ndarray:
    taken = np.zeros_like(grey)
    taken[points[:, 1].astype(int), points[:, 0].astype(int)] = 1
    free = 1 - cv2.dilate(taken, np.ones((2 * _SPACING - 1,) * 2, np.uint8))
    corners = cv2.goodFeaturesToTrack(grey, max(_CORNERS - len(points), 1), 0.004, _SPACING, mask=free, blockSize=5)
    return np.empty((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)


def follow(footage: Footage, progress: Progress) -> Matches:
    """Lucas-Kanade tracks through every frame."""
    times = footage.times or range(footage.count)
    points, ids = np.empty((0, 2), np.float32), np.empty(0, int)
    keys: list[tuple[int, np.ndarray, np.ndarray]] = []
    previous: np.ndarray = np.empty(0)
    motion, issued, patience = 0.0, 0, 1
    for frame in footage.read(range(footage.count)):
        progress("track", frame.index / footage.count)
        grey = cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2GRAY)
        if len(points):
            there, good = _flow(previous, grey, points)
            motion += float(np.median(np.linalg.norm(there - points, axis=1)[good])) if good.any() else np.inf
            points, ids = there[good], ids[good]
        previous = grey
        due = not keys or times[frame.index] - times[keys[-1][0]] > _KEY_SECONDS * patience**2 - 0.03
        if due or motion > _KEY_MOTION * patience or frame.index == footage.count - 1:
            fresh = _new_corners(grey, points)
            points, ids = np.vstack([points, fresh]), np.concatenate([ids, issued + np.arange(len(fresh))])
            issued, motion = issued + len(fresh), 0.0
            keys.append((frame.index, points, ids))
            if len(keys) > MAX_KEY_FRAMES:
                keys, patience = keys[::2], patience * 2
    pairs = {
        (a, b): np.column_stack(np.intersect1d(keys[a][2], keys[b][2], return_indices=True)[1:])
        for a, b in _near_pairs(len(keys))
    }
    return Matches([key[0] for key in keys], [key[1].astype(float) + 0.5 for key in keys], pairs)


def _mutual(first: torch.Tensor, second: torch.Tensor) -> NDArray[np.int64]:
    if min(len(first), len(second)) < 2:
        return np.empty((0, 2), np.int64)
    likeness = first @ second.T
    best, partner = likeness.topk(2, dim=1)
    distinct = 1 - best[:, 0] < _RATIO**2 * (1 - best[:, 1])
    rows = (distinct & (likeness.amax(dim=0)[partner[:, 0]] == best[:, 0])).nonzero()[:, 0]
    return torch.stack([rows, partner[rows, 0]], dim=1).numpy()


def match(footage: Footage, indices: Sequence[int], progress: Progress) -> Matches:
    """RootSIFT matches between frames that are near in time or look alike."""
    sift, contrast = cv2.SIFT.create(1500, contrastThreshold=0.015), cv2.createCLAHE(2.0, (4, 4))
    read: list[int] = []
    points, looks = [], []
    for frame in footage.read(indices):
        progress("match", len(read) / len(indices) / 2)
        found, raw = sift.detectAndCompute(contrast.apply(cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2GRAY)), None)
        order = np.argsort([-point.size for point in found], kind="stable")
        descriptors = torch.from_numpy(raw[order]) if found else torch.empty(0, 128)
        read.append(frame.index)
        points.append(np.array([point.pt for point in found]).reshape(-1, 2)[order] + 0.5)
        looks.append(torch.nn.functional.normalize(descriptors, p=1, dim=1).sqrt())
    wanted = {(a, b) for a, b in _near_pairs(len(read)) if b - a <= 5}
    alike = np.zeros((len(read), len(read)))
    for a, b in itertools.combinations(range(len(read)), 2):
        progress("match", 0.5)
        if (a, b) not in wanted:
            alike[a, b] = alike[b, a] = len(_mutual(looks[a][:150], looks[b][:150]))
    for a, others in enumerate(np.argsort(-alike, kind="stable")[:, :_LOOP_PAIRS].tolist()):
        wanted.update((min(a, b), max(a, b)) for b in others if a != b)
    pairs: dict[tuple[int, int], NDArray[np.int64]] = {}
    for a, b in sorted(wanted):
        progress("match", 0.5 + len(pairs) / len(wanted) / 2)
        pairs[a, b] = _mutual(looks[a], looks[b])
    return Matches(read, points, pairs)
