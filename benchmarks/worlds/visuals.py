"""Pairs of objects whose visuals cut each other by more than a centimetre, found by FCL on the triangles.

python -m benchmarks.worlds.visuals [--seeds 2] [LAYOUT.json ...]

A pair counts if its triangles cross, and still do when one object is shifted by 1 cm in each of 26 directions.
"""

from __future__ import annotations

import argparse
import itertools
import tempfile
from pathlib import Path

import fcl
import numpy as np

import vipscene_core
from sim_export.reading import read_world
from sim_export.world import SHELL, Model

LIMIT = 0.01
PROMPTS = (
    "a kitchen",
    "a bathroom",
    "a bedroom",
    "a living room",
    "an office",
    "a dining room",
    "a cafe",
    "a workshop",
)
_WAYS = [np.divide(way, np.linalg.norm(way)) for way in itertools.product((0, 1, -1), repeat=3) if any(way)]


def _solid(model: Model) -> fcl.CollisionObject:
    meshes = [visual.mesh for link in model.links for visual in link.visuals]
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    faces = np.vstack([mesh.faces + start for mesh, start in zip(meshes, starts, strict=False)])
    tree, vertices = fcl.BVHModel(), model.visual_vertices()
    tree.beginModel(len(vertices), len(faces))
    tree.addSubModel(vertices, faces)
    tree.endModel()
    return fcl.CollisionObject(tree)


def _cuts(first: fcl.CollisionObject, second: fcl.CollisionObject, depth: float) -> bool:
    for way in (np.zeros(3), *_WAYS):
        first.setTranslation(depth * way)
        if not fcl.collide(first, second):
            break
    else:
        first.setTranslation(np.zeros(3))
        return True
    first.setTranslation(np.zeros(3))
    return False


def cutting_pairs(world: Path) -> list[tuple[str, str]]:
    models = [model for model in read_world(world, visuals=True).world.models if model.name != SHELL]
    boxes = np.array([(points.min(axis=0), points.max(axis=0)) for points in map(Model.visual_vertices, models)])
    shared = np.minimum(boxes[:, None, 1], boxes[:, 1]) - np.maximum(boxes[:, None, 0], boxes[:, 0])
    pairs = np.argwhere(np.triu((shared > LIMIT).all(axis=2), 1))
    solids = {index: _solid(models[index]) for index in np.unique(pairs)}
    return [(models[a].name, models[b].name) for a, b in pairs if _cuts(solids[a], solids[b], LIMIT + 1e-4)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("layouts", nargs="*", type=Path)
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--first-seed", type=int, default=1)
    options, objects, found = parser.parse_args(), 0, 0
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    requests = [{"prompt": p, "seed": s, "clutter": "dense" if s % 2 else "normal"} for p in PROMPTS for s in seeds]
    requests += [{"source": path, "seed": options.first_seed} for path in options.layouts]
    for request in requests:
        with tempfile.TemporaryDirectory() as out:
            result = vipscene_core.generate(out=out, formats="sdf", **request)
            assets = {item["id"]: item["asset"] for item in (*result.objects, *result.scene["doors"])}
            pairs = cutting_pairs(Path(out))
        objects, found = objects + len(assets), found + len(pairs)
        for first, second in pairs:
            print(f"{request}: {first} ({assets[first]}) cuts {second} ({assets[second]})", flush=True)
    print(f"{found} pairs cut each other among {objects} objects of {len(requests)} worlds")


if __name__ == "__main__":
    main()
