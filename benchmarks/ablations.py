"""The paper's ablations: each stage taken out in turn, by patching, since the product has no such switches.

    python -m benchmarks.ablations [--footage CLIP...] [--layouts FILE...]

A clip has its truth.json beside it, and is reconstructed and masked once for all rows. A layout is its own truth.
"""

from __future__ import annotations

import argparse
import json
import math
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import shapely

import vipscene_core
from benchmarks.accuracy import score_boxes
from sim_export.pose import Array, vec3
from vipscene_core.assembly.refinement.refine import refine
from vipscene_core.assembly.refinement.supports import settle
from vipscene_core.model.scene import Scene
from vipscene_core.observe import observe
from vipscene_core.perception.segmentation.recogniser import LiteRecogniser
from vipscene_core.reconstruction import multiview
from vipscene_core.runtime.cache import digest

WEIGHT = 10.0  # both lambdas, as in the paper
RATE, DECAY, STEPS, PATIENCE = 1e-3, 0.995, 600, 40  # the paper gives none of these
PROBE = 1e-4  # metres, for central differences


def as_printed(scene: Scene) -> Scene:
    """Gradient descent on Eq. 2 with areas of footprints, blind to heights and supports."""
    objects = [placed for placed in scene.objects.values() if not placed.pinned]
    corners = np.array([placed.item.footprint.exterior.coords for placed in objects])
    room = shapely.union_all(scene.polygons)

    def areas(shifts: Array, probe: Array) -> tuple[Array, Array]:
        """For each box, moved by `probe` while the others stay: its overlap, and its area outside the room."""
        boxes, probed = (shapely.polygons(corners + (shifts + more)[:, None]) for more in (0, probe))
        pairs = shapely.STRtree(boxes).query(probed, "intersects")
        first, second = pairs[:, pairs[0] != pairs[1]]
        overlap = np.bincount(first, shapely.area(shapely.intersection(probed[first], boxes[second])), len(boxes))
        return overlap, shapely.area(shapely.difference(probed, room))

    shifts = best = np.zeros((len(objects), 2))
    least, improved = math.inf, 0
    for step in range(STEPS):
        violation = np.sum(areas(shifts, np.zeros(2)))
        if (loss := np.sum(shifts**2) + WEIGHT * violation) < least - 1e-4:
            best, least, improved = shifts, loss, step
        if violation < 1e-9 or step - improved > PATIENCE:
            break
        # The sum over i != j holds each pair twice.
        slopes = [(2, 1) @ np.subtract(areas(shifts, by), areas(shifts, -by)) / (2 * PROBE) for by in PROBE * np.eye(2)]
        shifts = shifts - RATE * DECAY**step * (2 * shifts + WEIGHT * np.transpose(slopes))
    return scene.updated(placed.shifted(vec3((*shift, 0))) for placed, shift in zip(objects, best, strict=True))


def only(move: Callable[[Scene], Scene]) -> dict[str, Any]:
    """Objects are put on their supports and moved once. Nothing is repaired, shrunk or dropped."""
    return {
        "assembly.repair.loop.arrange": lambda scene, remedies, _: move(settle(scene, remedies.library)),
        "assembly.repair.loop.repair": lambda scene, *_: scene,
    }


NO_EROSION = {  # with the two corrections for what erosion takes off
    "perception.segmentation.instances._EROSION": 0.0,
    "perception.classification.size_likelihood._ERODED": 1.0,
}
NO_ICP = {f"assembly.retrieval.selection.{step}": lambda *_: {} for step in ("best_fits", "_matched")}
REFINEMENTS = {
    "Whole pipeline": {},
    "Without repair": only(lambda scene: refine(scene).scene),
    "Without refinement or repair": only(lambda scene: scene),
    "Eq. 2 as printed, without repair": only(as_printed),
}


@contextmanager
def patched(changes: dict[str, Any]) -> Iterator[None]:
    with ExitStack() as stack:
        for name, value in changes.items():
            stack.enter_context(patch(f"vipscene_core.{name}", value))
        yield


def remembered(function: Callable[..., Any], key: Callable[..., object]) -> Callable[..., Any]:
    results: dict[str, Any] = {}

    def call(*arguments: Any) -> Any:
        if (name := digest(key(*arguments))) not in results:
            results[name] = function(*arguments)
        return results[name]

    return call


def rows_of_clip(clip: Path) -> dict[str, dict[str, Any]]:
    once = {
        "sources.footage.cached_observation": lambda content, settings, perceive: (
            perceive()
        ),  # the cache knows of no patch
        "reconstruction.multiview.reconstruct": remembered(multiview.reconstruct, lambda *_: 0),
        "perception.segmentation.recogniser.LiteRecogniser.detect": remembered(
            LiteRecogniser.detect, lambda _, rgb, tick: rgb
        ),
        "perception.segmentation.recogniser.LiteRecogniser.name": remembered(
            LiteRecogniser.name, lambda _, *seen: seen
        ),
    }
    with patched(once):
        eroded = observe(clip)
        with patched(NO_EROSION):
            whole = observe(clip)
    rows = {name: {"pipeline.read_source": lambda *_: eroded} | changes for name, changes in REFINEMENTS.items()}
    return rows | {
        "Without erosion": {"pipeline.read_source": lambda *_: whole},
        "Without ICP": rows["Whole pipeline"] | NO_ICP,
    }


class Table:
    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.shifts: dict[str, list[float]] = defaultdict(list)

    def add(self, source: Path, truth: Path, rows: dict[str, dict[str, Any]]) -> None:
        for name, changes in rows.items():
            with tempfile.TemporaryDirectory() as scratch, patched(changes):
                result = vipscene_core.generate(source=source, out=Path(scratch) / "world", seed=0, formats="sdf")
                given = json.loads((result.folder / "layout.json").read_text())["objects"]
                score = dict(vars(score_boxes(result.scene, json.loads(truth.read_bytes()))))
            before = {item["id"]: item["position"][:2] for item in given}
            self.shifts[name] += [math.dist(item["position"][:2], before[item["id"]]) for item in result.objects]
            collisions = len(result.certificate["checks"]["collision"]["offenders"])
            score.update(worlds=1, certified=int(result.certified), collisions=collisions, given=len(given))
            self.counts[name].update(score)
            print(source, name, score, file=sys.stderr, flush=True)

    def print(self, title: str) -> None:
        print(f"\n| {title} | F1 | Fronts right | Colliding pairs | Mean shift, cm | Largest | Kept | Certified |")
        print("|---" * 8 + "|")
        for name, n in self.counts.items():
            f1, shifts = 2 * n["hits"] / (2 * n["hits"] + n["extra"] + n["missed"]), 100 * np.array(self.shifts[name])
            fronts = f"{n['fronts_right']} of {n['fronts']}" if n["fronts"] else ""
            print(
                f"| {name} | {f1:.2f} | {fronts} | {n['collisions']} | {shifts.mean():.1f} | {shifts.max():.0f} "
                f"| {len(shifts)} of {n['given']} | {n['certified']} of {n['worlds']} |",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--footage", type=Path, nargs="+")
    parser.add_argument("--layouts", type=Path, nargs="+")
    options = parser.parse_args()
    if options.layouts:
        table = Table()
        for layout in options.layouts:
            table.add(layout, layout, REFINEMENTS)
        table.print("Layouts")
    if options.footage:
        table = Table()
        for clip in options.footage:
            table.add(clip, clip.parent / "truth.json", rows_of_clip(clip))
        table.print("Footage")


if __name__ == "__main__":
    main()
