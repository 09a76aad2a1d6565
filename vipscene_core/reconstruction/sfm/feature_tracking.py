"""Corners followed from frame to frame: dense flow says about where each went, and Lucas-Kanade says exactly."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage, Frame
from vipscene_core.model.images import RgbImage
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.reconstruction.vanishing import USUAL_FOCAL, image_area, pinhole, segments
from vipscene_core.runtime.progress import Progress

_CORNERS = 400
_SPACING = 12  # pixels between corners
_ROUND_TRIP = 0.6  # pixels that a corner followed forth and back may end from its start
_KEY_MOTION = 32.0  # pixels of median motion that make a new key frame
_KEY_SECONDS = 0.3  # and at least this often, so that slow clips have enough
_THINNING = 0.6  # so does the loss of all but this share of the corners
_FEW = 15  # corners. With fewer the frame is blurred or blank, and the next ones are tried in its place,
_PATIENCE = 0.45  # for this many seconds
_WELL_HELD = 60  # corners. A key frame that inherits fewer, or comes after a wide step, needs its own lines.
_LIFE = 10  # key frames. A corner slides a little in each, so it then counts as a new one.
_MARGIN, _BAR_MARGIN = (
    3,
    12,
)  # pixels kept from the edge, and from a black bar, whose own edge would hold a corner still
_COARSE = 8  # times smaller: images in which blur does not show
_OVERLAP = 0.3  # of an image: the least that is looked for in the next


@dataclass(frozen=True, eq=False)
class FeatureTracks:
    indices: list[int]
    """Of the key frames, in the footage. Everything else counts frames among these."""
    tracks: Tracks
    lines: dict[int, Array]
    """Straight edges in some of the frames."""
    size: tuple[int, int]
    """Their width and height."""
    times: Array | None
    """Theirs, in seconds."""


@dataclass(frozen=True, eq=False)
class _Still:
    even: Any
    """Grey over its local mean, which a change of exposure leaves alone."""
    small: Any
    area: Array
    """(2, 2): the corners of the part in which a point can be followed."""

    @classmethod
    def of(cls, rgb: RgbImage) -> _Still:
        grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
        lifted = cv2.convertScaleAbs(grey, alpha=0.92, beta=20)
        even = cv2.divide(lifted, cv2.blur(lifted, (21, 21)), scale=110)
        area = image_area(np.asarray(grey, np.uint8))
        margins = np.where(area == [(0, 0), grey.shape[::-1]], _MARGIN, _BAR_MARGIN) * [[1], [-1]]
        return cls(even, cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), area + margins)

    def warped(self, homography: Array) -> _Still:
        halved = np.diag([0.5, 0.5, 1]) @ homography @ np.diag([2, 2, 1])
        pairs = (self.even, homography), (self.small, halved)
        even, small = (cv2.warpPerspective(p, h, p.shape[::-1], borderMode=cv2.BORDER_REPLICATE) for p, h in pairs)
        return _Still(even, small, self.area)


def _turn(before: _Still, after: _Still) -> Array:
    """(3, 3): the homography of the quick turn that best lays one image on the other."""
    one, other = (
        cv2.resize(s.small, None, fx=2 / _COARSE, fy=2 / _COARSE, interpolation=cv2.INTER_AREA) for s in (before, after)
    )
    one, other = (np.log(grey + np.float32(20)) for grey in (one, other))
    one, other = (grey - cv2.GaussianBlur(grey, (0, 0), 5) for grey in (one, other))
    height, width = one.shape
    intrinsics = pinhole(USUAL_FOCAL * max(before.even.shape), before.even.shape[::-1])

    def slid(fixed: Any, moving: Any) -> Any:
        return cv2.matchTemplate(np.pad(fixed, ((height,) * 2, (width,) * 2)), moving, cv2.TM_CCORR)

    ones = np.ones_like(one)
    overlap = slid(ones, ones) / one.size
    likeness = slid(other, one) / np.sqrt(np.maximum(slid(other**2, ones) * slid(ones, one**2), 1e-6))
    row, column = np.unravel_index(
        np.where(overlap > _OVERLAP, likeness * np.abs(overlap) ** 0.3, -1).argmax(), overlap.shape
    )
    across, down = 2 * np.arctan(np.array([column - width, row - height]) * _COARSE / 2 / intrinsics[0, 0])
    return intrinsics @ cv2.Rodrigues(np.array([-down, across, 0]))[0] @ np.linalg.inv(intrinsics)


def _inside(points: Any, still: _Still) -> Any:
    return ((points > still.area[0]) & (points < still.area[1] - 1)).all(axis=1)


def _carry(before: _Still, after: _Still, points: Any, dense: cv2.DISOpticalFlow) -> tuple[Any, Any]:
    """Where the points went, and which of them can be trusted."""
    flow = dense.calc(before.small, after.small, None)  # type: ignore[call-overload]
    columns, rows = np.clip(points / 2, 0, np.array(flow.shape[1::-1]) - 1).astype(int).T
    step = 2 * flow[rows, columns]
    options: Any = {"winSize": (16, 16), "flags": cv2.OPTFLOW_USE_INITIAL_FLOW, "criteria": (3, 10, 0.03)}
    there, found, _ = cv2.calcOpticalFlowPyrLK(before.even, after.even, points, points + step, maxLevel=1, **options)
    # The way back starts a little off, or a corner that cannot be followed at all would stay right.
    back = cv2.calcOpticalFlowPyrLK(after.even, before.even, there, points + 1, maxLevel=0, **options)[0]
    returns = np.linalg.norm(back - points, axis=1) < _ROUND_TRIP
    return there, found.ravel().astype(bool) & returns & _inside(points, before) & _inside(there, after)


def _new_corners(still: _Still, points: Any) -> Any:
    """Sought at half the size, where there is less noise and blur."""
    half = cv2.pyrDown(still.even)
    taken = np.zeros_like(half)
    taken[(points[:, 1] / 2).astype(int), (points[:, 0] / 2).astype(int)] = 1
    free = 1 - cv2.dilate(taken, np.ones((_SPACING - 1,) * 2, np.uint8))
    corners = cv2.goodFeaturesToTrack(half, max(_CORNERS - len(points), 1), 0.002, _SPACING / 2, mask=free, blockSize=3)
    found = np.empty((0, 2), np.float32) if corners is None else 2 * corners.reshape(-1, 2)
    return found[_inside(found, still)]


def sensor_depths(frame: Frame, points: Any) -> Any:
    """The nearest depth around each point, since a corner belongs to what is in front."""
    if frame.depth is None:
        return np.zeros(len(points), np.float32)
    nearest = cv2.erode(np.where(frame.depth > 0, frame.depth, np.float32(np.inf)), np.ones((3, 3), np.uint8))
    return np.nan_to_num(nearest[tuple((points[:, ::-1] / 2).astype(int).T)], posinf=0)


def track_features(footage: Footage, progress: Progress) -> FeatureTracks:
    times = footage.times or range(footage.count)
    dense = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    points, ids, ages = np.empty((0, 2), np.float32), np.empty(0, int), np.empty(0, int)
    keys: list[int] = []
    sightings: list[tuple[Any, ...]] = []
    lines = {}
    before, last, motion, issued, held = None, 0, 0.0, 0, 0
    for frame in footage.read(range(footage.count)):
        progress("track", frame.index / footage.count)
        after = _Still.of(frame.rgb)
        if before is not None and len(points):
            there, good = _carry(before, after, points, dense)
            if good.mean() < _THINNING:
                turn = _turn(before, after)
                turned = cv2.perspectiveTransform(points[None], turn)[0]
                again = _carry(before.warped(turn), after, turned, dense)
                there, good = again if again[1].sum() > good.sum() else (there, good)
            if good.sum() < _FEW <= len(points) and times[frame.index] - times[last] < _PATIENCE:
                continue
            motion += float(np.median(np.linalg.norm(there - points, axis=1)[good])) if good.any() else np.inf
            points, ids, ages = there[good], ids[good], ages[good]
        before, last = after, frame.index
        due = not keys or times[last] - times[keys[-1]] > _KEY_SECONDS or last == footage.count - 1
        if due or motion > _KEY_MOTION or len(points) < _THINNING * held:
            old = ages >= _LIFE + ids % 5  # not all at once, or nothing would carry the scale over
            sightings.append((np.full(old.sum(), len(keys)), ids[old], points[old], sensor_depths(frame, points[old])))
            points = np.vstack([points[~old], points[old], _new_corners(after, points)])
            fresh = np.arange(len(points) - np.sum(~old))
            ids, ages = np.r_[ids[~old], issued + fresh], np.r_[ages[~old] + 1, 0 * fresh]
            sightings.append((np.full(len(ids), len(keys)), ids, points, sensor_depths(frame, points)))
            is_adrift = motion > 2 * _KEY_MOTION or np.sum(ages > 0) < _WELL_HELD
            if len(keys) % 2 == 0 or is_adrift or footage.count <= 2 * _LIFE:
                lines[len(keys)] = segments(frame.rgb)
            keys.append(last)
            issued, motion, held = issued + len(fresh), 0.0, len(points)
    frames, numbers, pixels, depths = map(np.concatenate, zip(*sightings, strict=True))
    tracks = Tracks(frames, numbers, pixels + np.float32(0.5), depths)
    clock = None if footage.times is None else np.array(footage.times)[keys]
    return FeatureTracks(keys, tracks, lines, after.even.shape[::-1], clock)
