"""Our work. Each piece imports what it needs, since a cold start is among the things that are timed."""

from __future__ import annotations

import math
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from benchmarks.peers.process import serve

_OBJECTS, _CANDIDATES, _STARTS = 20, 10, 4
_NOISE = 0.01  # metres
_FRAME_RATE = 5


def _generate(prompt: str = "", **fields: Any) -> dict[str, Any]:
    """With every default file. The time up to each report of progress goes to the stage that was reported before."""
    import vipscene_core

    cpu, wall = defaultdict[str, float](float), defaultdict[str, float](float)
    last = "start", time.process_time(), time.perf_counter()

    def progress(stage: str, done: float) -> None:
        nonlocal last
        now = stage, time.process_time(), time.perf_counter()
        cpu[last[0]] += now[1] - last[1]
        wall[last[0]] += now[2] - last[2]
        last = now

    with tempfile.TemporaryDirectory() as scratch:
        result = vipscene_core.generate(prompt, out=Path(scratch) / "world", progress=progress, **fields)
        progress("", 1)
    return {"objects": len(result.objects), "certified": result.certified, "cpu": cpu, "wall": wall}


def kitchens(seed: str, count: str, formats: str | None = None) -> list[dict[str, Any]]:
    """The one before the first only warms the process."""
    seeds = range(int(seed) - 1, int(seed) + int(count))
    return [_generate("a kitchen", seed=each, formats=formats) for each in seeds][1:]


def world(clip: str, seed: str) -> dict[str, Any]:
    return _generate(source=clip, seed=int(seed))


def icp_problem(problem: str, seed: str) -> None:
    """Noisy views of one side of furniture, each a little turned and shifted, and candidates stretched to its box."""
    import numpy as np

    from sim_export.pose import Pose, vec3
    from vipscene_core.assembly.retrieval.icp import COARSE, FINE
    from vipscene_core.assets.library import Library
    from vipscene_core.catalogue import categories

    rng, library = np.random.default_rng(int(seed)), Library()
    furniture = [e for e in library.entries() if categories()[e.category].supports[0] == "floor" and min(e.size) > 0.3]
    clouds, points, reach = [], [], []
    for entry in (furniture[index] for index in rng.choice(len(furniture), _OBJECTS, replace=False)):
        size = vec3(entry.size * rng.uniform(0.97, 1.03, 3))
        whole, side = library.points(entry, entry.size), rng.normal(size=2)
        seen = whole[np.sort(np.argsort(whole[:, :2] @ side)[: len(whole) // 2])][: FINE[0]]
        yaw = rng.integers(_STARTS) * math.tau / _STARTS + rng.uniform(-0.15, 0.15)
        clouds.append(Pose((*rng.normal(0, 0.03, 2), 0), (0, 0, yaw)).apply(seen) + rng.normal(0, _NOISE, seen.shape))
        rivals = sorted(furniture, key=lambda e: (e != entry, e.category != entry.category, math.dist(e.size, size)))
        points += [library.points(rival, size) for rival in rivals[:_CANDIDATES]]
        reach.append(0.15 * math.hypot(*size))
    np.savez(
        problem,
        clouds=clouds,
        reach=reach,
        cloud=np.arange(_OBJECTS).repeat(_CANDIDATES * _STARTS),
        points=np.repeat(points, _STARTS, axis=0),
        yaw=np.tile(np.arange(_STARTS) * math.tau / _STARTS, len(points)),
        iterations=COARSE[2] + FINE[2],
    )


def icp(problem: str, device: str) -> dict[str, Any] | None:
    """As retrieval does it, and with every start fitted on all points, as the peer does. None with no GPU."""
    import numpy as np

    from vipscene_core.assembly.retrieval.icp import Starts, align, finalists
    from vipscene_core.runtime.arrays import on_device, on_host
    from vipscene_core.runtime.devices import choose_device

    if device == "cuda" and choose_device("auto") == "cpu":
        return None
    given = dict(np.load(problem))
    clouds, reach, cloud, points, yaws = (given[name] for name in ("clouds", "reach", "cloud", "points", "yaw"))
    starts, everything = Starts(cloud, points, yaws, np.zeros((len(yaws), 3)), np.ones(len(yaws))), np.arange(len(yaws))

    def fitted(index: Any, yaw: Any, translation: Any, iterations: int) -> tuple[Any, Any]:
        batch = clouds[cloud[index]], points[index], yaw, translation, reach[cloud[index]]
        return index, on_host(align(*(on_device(each.astype(np.float32), device) for each in batch), iterations).rmse)

    def timed(work: Any) -> tuple[Any, dict[str, float]]:
        cpu, wall = time.process_time(), time.perf_counter()
        return work(), {"cpu": time.process_time() - cpu, "wall": time.perf_counter() - wall}

    def mean_best(index: Any, rmse: Any) -> dict[str, float]:
        return {"rmse": float(np.mean([rmse[cloud[index] == each].min() for each in range(len(clouds))]))}

    finalists(clouds, reach, starts, device)  # warms the process and the GPU
    best, staged = timed(lambda: finalists(clouds, reach, starts, device))
    every, whole = timed(lambda: fitted(everything, yaws, starts.translation, int(given["iterations"])))
    return {
        "staged": staged | mean_best(*fitted(*best, 0)),
        "whole": whole | mean_best(*every),
    }


def growth(count: str, seed: str) -> dict[str, Any]:
    """A hall of tables, with chairs that cut them and things on them that cut each other. All are free bodies."""
    import numpy as np

    from benchmarks.scaling import hall
    from sim_export import certify
    from sim_export.folder import write_sdf
    from sim_export.world import Robot
    from vipscene_core.assembly.export import world_of
    from vipscene_core.assembly.repair.loop import arrange
    from vipscene_core.assembly.repair.remedies import Remedies
    from vipscene_core.assembly.retrieval.selection import retrieve
    from vipscene_core.assets.library import Library
    from vipscene_core.layout import Layout
    from vipscene_core.model.ids import with_ids
    from vipscene_core.model.scene import Scene
    from vipscene_core.runtime.progress import silent
    from vipscene_core.shell import build_shell

    for objects in (20, int(count)):  # the first only warms the process
        layout, library = Layout(**hall(objects, np.random.default_rng(int(seed)))), Library()
        scene = Scene(layout.rooms, {p.id: p for p in retrieve(with_ids(layout.objects), {}, library, int(seed))})
        start = time.process_time()
        scene = arrange(scene, Remedies(library), silent)
        refining = time.process_time() - start
        with tempfile.TemporaryDirectory() as scratch:
            write_sdf(world_of(scene, build_shell(scene.rooms, 0), "dynamic", Robot()), Path(scratch))
            start = time.process_time()
            certificate = certify(scratch)
            certifying = time.process_time() - start
    return {
        "refinement": refining,
        "certificate": certifying,
        "objects": certificate.objects,
        "failed": certificate.failed,
    }


def film(clip: str) -> None:
    from examples import walkthrough

    walkthrough.SECONDS = 10
    walkthrough.film(Path(clip))


def frames(clip: str, folder: str) -> int:
    """For COLMAP, which reads no video. Their decoding is not counted against it."""
    import av

    count = 0
    with av.open(clip) as video:
        for frame in video.decode(video=0):
            if frame.time >= count / _FRAME_RATE - 1e-6:
                picture = frame.to_image().rotate(frame.rotation, expand=True)
                picture.save(Path(folder) / f"{count:05}.png", compress_level=1)
                count += 1
    return count


def fresh_home(folder: str) -> None:
    """It knows nothing of any footage. It shares the library, its prepared meshes, and the models as first set up."""
    from vipscene_core.runtime.cache import cache_root, home

    kinds = "assets", "phrases", "networks"
    shared = {"library": home() / "library", **{f"cache/{kind}": cache_root() / kind for kind in kinds}}
    for name, target in shared.items():
        for each in (target, (Path(folder) / name).parent):
            each.mkdir(parents=True, exist_ok=True)
        (Path(folder) / name).symlink_to(target)


if __name__ == "__main__":
    serve({work.__name__: work for work in (kitchens, world, icp_problem, icp, growth, film, frames, fresh_home)})
