"""The peers' work. It runs in their environment, which has none of vipscene."""

from __future__ import annotations

import math
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.peers.process import serve


def kitchens(seed: str, count: str) -> list[dict[str, Any]]:
    """The one before the first only warms the process."""
    from scene_synthesizer import procedural_scenes

    made = []
    for each in range(int(seed) - 1, int(seed) + int(count)):
        with tempfile.TemporaryDirectory() as scratch:
            start = time.process_time()
            scene = procedural_scenes.kitchen(seed=each)
            built = time.process_time()
            scene.export(f"{scratch}/kitchen.urdf")
            stages = {"build": built - start, "export": time.process_time() - built}
        made.append({"objects": len(scene.get_object_names()), "cpu": stages})
    return made[1:]


def icp(problem: str) -> dict[str, Any]:
    """With our points, reach and number of iterations, which is fewer than its default. It may stop sooner."""
    import open3d

    given, registration = dict(np.load(problem)), open3d.pipelines.registration
    criteria = registration.ICPConvergenceCriteria(max_iteration=int(given["iterations"]))
    clouds, assets = (
        [open3d.geometry.PointCloud(open3d.utility.Vector3dVector(points)) for points in given[name]]
        for name in ("clouds", "points")
    )
    best, cpu, wall = np.full(len(clouds), np.inf), time.process_time(), time.perf_counter()
    for cloud, asset, yaw in zip(given["cloud"], assets, given["yaw"], strict=True):
        reach, asset_from_cloud = given["reach"][cloud], np.eye(4)
        asset_from_cloud[:2, :2] = [[math.cos(yaw), math.sin(yaw)], [-math.sin(yaw), math.cos(yaw)]]
        found = registration.registration_icp(clouds[cloud], asset, reach, asset_from_cloud, criteria=criteria)
        # As in ours, a point that is out of reach counts as that far.
        rmse = math.sqrt(found.fitness * found.inlier_rmse**2 + (1 - found.fitness) * reach**2)
        best[cloud] = min(best[cloud], rmse)
    return {"cpu": time.process_time() - cpu, "wall": time.perf_counter() - wall, "rmse": best.mean()}


def colmap(frames: str) -> dict[str, Any]:
    """All options are the defaults, but the frames share one camera, as those of a video do."""
    import pycolmap

    with tempfile.TemporaryDirectory() as scratch:
        database, times = Path(scratch) / "database.db", [time.process_time()]
        pycolmap.extract_features(database, frames, camera_mode=pycolmap.CameraMode.SINGLE)
        times.append(time.process_time())
        pycolmap.match_exhaustive(database)
        times.append(time.process_time())
        models = pycolmap.incremental_mapping(database, frames, scratch)
        times.append(time.process_time())
    return {
        "cpu": dict(zip(("features", "matching", "mapping"), np.diff(times).tolist(), strict=True)),
        "registered": max((model.num_reg_images() for model in models.values()), default=0),
    }


if __name__ == "__main__":
    serve({work.__name__: work for work in (kitchens, icp, colmap)})
