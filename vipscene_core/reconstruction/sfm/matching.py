"""Feature matching between frames that are far apart: RootSIFT, with VLAD to find the frames that look alike."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import torch
from torch.nn import functional

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage, Frame
from vipscene_core.reconstruction.sfm.feature_tracking import sensor_depths
from vipscene_core.reconstruction.sfm.tracks import Rows
from vipscene_core.runtime.progress import Progress

_FEATURES, _CONTRAST = 800, 0.008  # in a frame at most, and SIFT's threshold: a fifth of the usual, for plain rooms
_VIDEO_ZOOM = 0.5  # blurred video has no finer features, and this takes a third of the time
_NEAR = 3  # frames after each that it is matched with
_RATIO = 0.85  # of the best descriptor's distance to the second best
_LOOP_PAIRS = 6  # frames far away in time that each frame is also matched with
_WORDS, _SAMPLE, _ROUNDS = 48, 20_000, 5  # VLAD's vocabulary: its size, and the descriptors and steps of its k-means


@dataclass(frozen=True, eq=False)
class Matches:
    indices: Sequence[int]
    """The key frames, in the footage."""
    points: Sequence[Array]
    """For each key frame (n, 2), in pixels."""
    depths: Sequence[Array]
    """For each key frame (n,): metres by a sensor, or 0."""
    pairs: dict[tuple[int, int], Rows]
    """For two key frames (m, 2): rows of their points that are the same."""


def _features(frame: Frame, zoom: float) -> tuple[Array, torch.Tensor]:
    """(n, 2) pixels and (n, 128) unit descriptors."""
    grey = cv2.resize(cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2GRAY), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    sift = cv2.SIFT.create(_FEATURES, contrastThreshold=_CONTRAST, enable_precise_upscale=True)
    found, raw = sift.detectAndCompute(cv2.createCLAHE(2.0, (4, 4)).apply(grey), None)
    descriptors = torch.from_numpy(raw) if found else torch.empty(0, 128)
    pixels = (np.array([point.pt for point in found]).reshape(-1, 2) + 0.5) / zoom
    return pixels, functional.normalize(descriptors, p=1, dim=1).sqrt()


def _mutual(first: torch.Tensor, second: torch.Tensor) -> Rows:
    """(m, 2): the rows that are each other's nearest, and pass Lowe's ratio test."""
    if min(len(first), len(second)) < 2:
        return np.empty((0, 2), np.int64)
    likeness, rows = (first @ second.T).numpy(), np.arange(len(first))
    partner = likeness.argmax(axis=1)
    best = likeness[rows, partner]
    mutual = likeness.max(axis=0)[partner] == best
    likeness[rows, partner] = 0
    distinct = 1 - best < _RATIO**2 * (1 - likeness.max(axis=1))
    return np.column_stack([rows, partner])[mutual & distinct]


def _likeness(descriptors: Sequence[torch.Tensor]) -> Array:
    """(n, n): the cosines between the frames' VLAD vectors, over a vocabulary that is learnt from the frames."""
    pooled = torch.cat(list(descriptors))
    if len(pooled) < _WORDS:
        return np.zeros((len(descriptors),) * 2)
    sample = pooled[:: len(pooled) // _SAMPLE + 1]
    words = sample[:: len(sample) // _WORDS][:_WORDS]

    def summed(values: torch.Tensor, centred: bool) -> torch.Tensor:
        nearest = (values @ words.T).argmax(dim=1)
        addends = values - words[nearest] if centred else values
        return functional.normalize(torch.zeros_like(words).index_add_(0, nearest, addends), dim=1)

    for _ in range(_ROUNDS):
        words = summed(sample, False)
    vectors = torch.stack([summed(each, True).flatten() for each in descriptors])
    vectors = functional.normalize(vectors - vectors.mean(dim=0), dim=1)
    return (vectors @ vectors.T).double().numpy()


def match(footage: Footage, indices: Sequence[int], progress: Progress, possible: Any = True) -> Matches:
    """Between frames that are near in time, or look alike and are `possible` (n, n) pairs."""
    zoom = 1.0 if footage.times is None else _VIDEO_ZOOM
    points: list[Array] = []
    depths, descriptors = [], []
    for frame in footage.read(indices):
        progress("match", len(points) / len(indices) / 2)
        pixels, described = _features(frame, zoom)
        points.append(pixels)
        depths.append(sensor_depths(frame, pixels))
        descriptors.append(described)
    apart = np.abs(np.subtract.outer(range(len(points)), range(len(points))))
    likeness = np.where(possible & (apart > _NEAR), _likeness(descriptors), -np.inf)
    wanted = apart <= _NEAR
    np.put_along_axis(wanted, np.argsort(-likeness, kind="stable")[:, :_LOOP_PAIRS], True, axis=1)
    wanted = np.triu((wanted | wanted.T) & ((apart <= _NEAR) | possible), 1)
    pairs: dict[tuple[int, int], Rows] = {}
    for a, b in np.argwhere(wanted).tolist():
        progress("match", 0.5 + len(pairs) / wanted.sum() / 2)
        pairs[a, b] = _mutual(descriptors[a], descriptors[b])
    return Matches(indices, points, depths, pairs)
