"""Poses and depth alone: their time, their memory and, beside an RGB-D twin, their accuracy.

    python benchmarks/geometry.py [--repeat N] FOOTAGE...

The twin is an rgbd/ folder beside a video, with files named by the video's frame numbers. Depth is compared on the
views of those frames. `--repeat` plays the footage forth and back. Memory is the process's peak so far.
"""

from __future__ import annotations

import argparse
import resource
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.spatial import procrustes

from vipscene_core.footage import open_footage
from vipscene_core.footage.frames import Footage
from vipscene_core.perception.room.floor import stand_upright
from vipscene_core.reconstruction import multiview
from vipscene_core.reconstruction.views import View
from vipscene_core.runtime.progress import silent


def repeated(footage: Footage, times: int) -> Footage:
    """It holds one pass's frames in memory, however often they are played."""
    frames = list(footage.read(range(footage.count)))
    order = [frame for turn in range(times) for frame in frames[:: (1, -1)[turn % 2]]]
    clock = footage.times and (np.arange(len(order)) * footage.times[-1] / (footage.count - 1)).tolist()
    return replace(footage, count=len(order), times=clock, read=lambda rows: (replace(order[i], index=i) for i in rows))


def accuracy(footage: Footage, views: list[View], twin: Path) -> str:
    """The focal length's error, the path's in centimetres, and the share of true depths that are met within 5%."""
    truth = open_footage(twin)
    numbers = sorted(int(path.stem) for path in (twin / "pose").iterdir())
    if truth.intrinsics is None or footage.total != footage.count or numbers[-1] < footage.count / 2:
        return " | | "
    views = [view for view in views if view.index <= numbers[-1]]
    places = np.array([pose[:3, 3] for pose in truth.poses.values()]).T
    true = np.column_stack([np.interp([view.index for view in views], numbers, axis) for axis in places])
    off = np.sqrt(procrustes(true, [view.position for view in views])[2] * true.var(axis=0).sum())
    depths = dict(zip(numbers, (frame.depth for frame in truth.read(range(truth.count))), strict=True))
    pairs = [(view.depth, depths[view.index]) for view in views if view.index in depths]
    ratios = np.concatenate([found[real > 0] / real[real > 0] for found, real in pairs] or [[np.nan]])
    met = np.mean(np.abs(ratios / np.median(ratios[ratios != 0]) - 1) < 0.05)
    return f"{2 * views[0].intrinsics[0, 0] / truth.intrinsics[0, 0] - 1:+.1%} | {100 * off:.1f} | {met:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("footage", type=Path, nargs="+")
    parser.add_argument("--repeat", type=int)
    options = parser.parse_args()
    print(
        "| Footage | Method | CPU s | GB | Coverage | With depth | Focal | Path cm | Depth met |\n" + "|---" * 9 + "|"
    )
    for source in options.footage:
        footage = repeated(open_footage(source), options.repeat) if options.repeat else open_footage(source)
        start, twin = time.process_time(), source.with_name("rgbd")
        built = multiview.reconstruct(footage, "cpu", silent)
        views = list(built.views) if built.standpoints else stand_upright(built.views, "cpu")[0]
        cost = f"{time.process_time() - start:.1f} | {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f}"
        has_twin = (twin / "pose").is_dir() and twin != source and not options.repeat
        found = f"{built.coverage:.0%} | {np.mean([view.depth > 0 for view in views]):.0%}"
        errors = accuracy(footage, views, twin) if has_twin else " | | "
        print(f"| {source.parent.name}/{source.name} | {built.method} | {cost} | {found} | {errors} |", flush=True)


if __name__ == "__main__":
    main()
