"""Poses and depth alone: their time, their memory and, beside an RGB-D twin, their accuracy.

    python benchmarks/geometry.py [--repeat N] [--stand-in] FOOTAGE...

The twin is an rgbd/ folder beside a video. Its frames are found by their poses in video_poses.txt (a 4 x 4 pose a line
for every frame of the video), or else are named by the video's frame numbers. Depth is compared on the views of those
frames, under one scale for all. `--repeat` plays the footage forth and back. `--stand-in` fuses a monocular model that
is made from the twin's depth. Memory is the process's peak so far.
"""

from __future__ import annotations

import argparse
import resource
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from scipy import ndimage
from scipy.spatial import procrustes

from vipscene_core.footage import open_footage
from vipscene_core.footage.frames import Footage
from vipscene_core.model.images import Depth, RgbImage
from vipscene_core.perception.room.floor import stand_upright
from vipscene_core.reconstruction import multiview
from vipscene_core.reconstruction.dense.monocular import MonocularModel
from vipscene_core.reconstruction.views import View
from vipscene_core.runtime.cache import digest
from vipscene_core.runtime.progress import silent

_MET, _GROSS = 0.05, 0.15  # shares of the true depth
_WARP, _BLUR = 0.12, 2.0  # the stand-in's smooth log error, and the pixels over which it smears an edge
_MISREAD, _MISREAD_BY = 0.1, 1.4  # the share of an image that it misreads, and the factor by which


def repeated(footage: Footage, times: int) -> Footage:
    """It holds one pass's frames in memory, however often they are played."""
    frames = list(footage.read(range(footage.count)))
    order = [frame for turn in range(times) for frame in frames[:: (1, -1)[turn % 2]]]
    clock = footage.times and (np.arange(len(order)) * footage.times[-1] / (footage.count - 1)).tolist()
    return replace(footage, count=len(order), times=clock, read=lambda rows: (replace(order[i], index=i) for i in rows))


def frame_number(footage: Footage, index: int) -> int:
    """In the video, of which a fast one offers only some frames."""
    return round(index * round(footage.total / footage.count, 1))


def twin_numbers(source: Path) -> list[int]:
    """The video's frame for each of the twin's: the one with its pose, or else the number in its name."""
    files = sorted(source.with_name("rgbd").glob("pose/*"), key=lambda path: int(path.stem))
    if not (listed := source.with_name("video_poses.txt")).is_file():
        return [int(path.stem) for path in files]
    poses = np.loadtxt(listed)
    return [int(np.nanargmin(np.abs(poses - np.loadtxt(path).ravel()).sum(axis=1))) for path in files]


def true_depths(footage: Footage) -> dict[int, Depth]:
    """By the footage's index."""
    if footage.kind != "video" or not (numbers := twin_numbers(footage.path)):
        return {}
    twin = open_footage(footage.path.with_name("rgbd"))
    depths = dict(zip(numbers, (frame.depth for frame in twin.read(range(twin.count))), strict=True))
    return {index: depths[n] for index in range(footage.count) if (n := frame_number(footage, index)) in depths}


def path_error(footage: Footage, views: Sequence[View]) -> str:
    """The root mean square in centimetres, after the best similarity."""
    wanted = [frame_number(footage, view.index) for view in views]
    if (listed := footage.path.with_name("video_poses.txt")).is_file():
        true = np.loadtxt(listed).reshape(-1, 4, 4)[wanted, :3, 3]
    elif footage.kind == "video" and (numbers := twin_numbers(footage.path)):
        places = np.array([pose[:3, 3] for pose in open_footage(footage.path.with_name("rgbd")).poses.values()]).T
        true = np.column_stack([np.interp(wanted, numbers, axis, np.nan, np.nan) for axis in places])
    else:
        return ""
    known = np.isfinite(true).all(axis=1)
    misfit = procrustes(true[known], np.array([view.position for view in views])[known])[2]
    return f"{100 * np.sqrt(misfit * true[known].var(axis=0).sum()):.0f}"


def depth_errors(views: Sequence[View], depths: dict[int, Depth]) -> str:
    """The share of the true depths that are met, and the share of those found that are grossly wrong."""
    pairs = [(view.depth, depths[view.index]) for view in views if view.index in depths]
    if not pairs:
        return " | "
    ratios = np.concatenate([found[true > 0] / true[true > 0] for found, true in pairs])
    errors = np.abs(ratios / np.median(ratios[ratios > 0]) - 1)
    return f"{np.mean(errors < _MET):.0%} | {np.mean(errors[ratios > 0] > _GROSS):.1%}"


def stand_in(footage: Footage, depths: dict[int, Depth]) -> MonocularModel:
    """True depth with a monocular model's faults. It has no answer for a frame that the twin lacks."""
    known = {digest(frame.rgb): depths[frame.index] for frame in footage.read(list(depths))}
    rng, shape = np.random.default_rng(0), next(iter(depths.values())).shape

    def field(cells: int) -> np.ndarray:
        return cv2.resize(rng.normal(size=(cells, cells)), shape[::-1], interpolation=cv2.INTER_CUBIC)

    def spoiled(image: RgbImage) -> np.ndarray:
        if (true := known.get(digest(image))) is None:
            return np.full(shape, np.nan)
        whole = true[tuple(ndimage.distance_transform_edt(true == 0, return_distances=False, return_indices=True))]
        blotches = field(8)
        errors = np.exp(_WARP * field(3)) * np.where(blotches < np.quantile(blotches, _MISREAD), _MISREAD_BY, 1)
        return rng.uniform(1, 9) * ndimage.gaussian_filter(1 / (whole * errors), _BLUR) + rng.uniform(-1, 1)

    return MonocularModel("a stand-in", lambda images: torch.tensor(np.array([spoiled(each) for each in images])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("footage", type=Path, nargs="+")
    parser.add_argument("--repeat", type=int)
    parser.add_argument("--stand-in", action="store_true")
    options = parser.parse_args()
    print("| Footage | Method | CPU s | GB | Coverage | With depth | Path cm | Depth met | Gross |")
    print("|---" * 9 + "|")
    for source in options.footage:
        footage = repeated(open_footage(source), options.repeat) if options.repeat else open_footage(source)
        depths = {} if options.repeat else true_depths(footage)
        model = stand_in(footage, depths) if options.stand_in and depths else None
        start = time.process_time()
        built = multiview.reconstruct(footage, "cpu", silent, model)
        views = list(built.views) if built.standpoints else stand_upright(built.views, "cpu")[0]
        cost = f"{time.process_time() - start:.1f} | {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f}"
        found = f"{built.coverage:.0%} | {np.mean([view.depth > 0 for view in views]):.0%}"
        is_compared = not (options.repeat or built.standpoints)
        errors = f"{path_error(footage, views)} | {depth_errors(views, depths)}" if is_compared else " | | "
        print(f"| {source.parent.name}/{source.name} | {built.method} | {cost} | {found} | {errors} |", flush=True)


if __name__ == "__main__":
    main()
