"""The same points in frames that are far apart, matched by their looks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.runtime.progress import Progress

_NEAR = 3  # frames after each that it is matched with
_RATIO = 0.85  # of the best descriptor's distance to the second best
_GIST = 200  # the largest features, which tell whether two frames look alike
_LOOP_PAIRS = 3  # frames far away in time that each frame is also matched with


@dataclass(frozen=True, eq=False)
class Matches:
    indices: Sequence[int]
    """The key frames, in the footage."""
    points: Sequence[Array]
    """For each key frame (n, 2), in pixels."""
    pairs: dict[tuple[int, int], NDArray[np.int64]]
    """For two key frames (m, 2): rows of their points that are the same."""


def _mutual(first: torch.Tensor, second: torch.Tensor) -> NDArray[np.int64]:
    if min(len(first), len(second)) < 2:
        return np.empty((0, 2), np.int64)
    likeness = first @ second.T
    best, partner = likeness.topk(2, dim=1)
    distinct = 1 - best[:, 0] < _RATIO**2 * (1 - best[:, 1])
    rows = (distinct & (likeness.amax(dim=0)[partner[:, 0]] == best[:, 0])).nonzero()[:, 0]
    return torch.stack([rows, partner[rows, 0]], dim=1).numpy()


def match(footage: Footage, indices: Sequence[int], progress: Progress, possible: Any = True) -> Matches:
    """RootSIFT matches between frames that are near in time, or look alike and are `possible` (n, n) pairs."""
    sift, contrast = cv2.SIFT.create(1000, contrastThreshold=0.015), cv2.createCLAHE(2.0, (4, 4))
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
    wanted = {(a, b) for a in range(len(read)) for b in range(a + 1, min(a + 1 + _NEAR, len(read)))}
    alike = np.zeros((len(read), len(read)))
    for a, b in np.argwhere(np.triu(np.broadcast_to(possible, alike.shape), _NEAR + 1)).tolist():
        progress("match", 0.5)
        alike[a, b] = alike[b, a] = len(_mutual(looks[a][:_GIST], looks[b][:_GIST]))
    for a, others in enumerate(np.argsort(-alike, kind="stable")[:, :_LOOP_PAIRS].tolist()):
        wanted.update((min(a, b), max(a, b)) for b in others if alike[a, b])
    pairs: dict[tuple[int, int], NDArray[np.int64]] = {}
    for a, b in sorted(wanted):
        progress("match", 0.5 + len(pairs) / len(wanted) / 2)
        pairs[a, b] = _mutual(looks[a], looks[b])
    return Matches(read, points, pairs)
