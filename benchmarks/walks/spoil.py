"""Whether a bad world says so: python -m benchmarks.walks.spoil FOOTAGE... [--only FAULT...]

Each video or RGB-D folder has a truth.json beside it. It is made into a world as it is, and with its poses or depth
spoiled in each way. That is done after reconstruction, which would mend or refuse most faults in an RGB-D folder.
No world with an F1 under 0.35 should exit with 0, and no unspoiled one above 0.7 with 1. A refusal exits with 2.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from scipy.spatial.transform import Rotation

import vipscene_core
from benchmarks.accuracy import score_boxes
from sim_export.errors import BadInputError
from sim_export.pose import Array
from vipscene_core.model.detections import Recogniser, Remembering
from vipscene_core.reconstruction import sensor
from vipscene_core.reconstruction.views import Reconstruction

_BAD, _GOOD = 0.35, 0.7  # F1
_UNSPOILED = "none"
_DISTANCE = 2.5  # metres that the median depth of a video is taken for, to give a fault its size

Fault = Callable[[Array, float, np.random.Generator], tuple[Array, float]]
"""From a frame's pose, and how far through the walk it is, to its spoiled pose and the factor on its depth."""


def _nudged(pose: Array, turn: Array, shift: Array) -> Array:
    nudge = np.eye(4)
    nudge[:3, :3], nudge[:3, 3] = Rotation.from_rotvec(turn).as_matrix(), shift
    return pose @ nudge


def _stretched(pose: Array, factor: float) -> Array:
    stretched = pose.copy()
    stretched[:3, 3] *= factor
    return stretched


FAULTS: dict[str, Fault] = {
    _UNSPOILED: lambda pose, done, rng: (pose, 1),
    "shaken": lambda pose, done, rng: (_nudged(pose, rng.normal(0, 0.12, 3), rng.normal(0, 0.25, 3)), 1),
    "drifting": lambda pose, done, rng: (_nudged(pose, done * np.array([0, 0.8, 0]), done * np.array([1.5, 0, 0])), 1),
    "inverted": lambda pose, done, rng: (np.linalg.inv(pose), 1),
    "far": lambda pose, done, rng: (pose, 1.6),
    "flickering": lambda pose, done, rng: (pose, rng.uniform(0.6, 1.4)),
    "enlarged": lambda pose, done, rng: (_stretched(pose, 1.7), 1.7),
}


def spoiled(built: Reconstruction, fault: Fault) -> Reconstruction:
    depths, rng = np.array([view.depth for view in built.views]), np.random.default_rng(0)
    metres = 1.0 if built.metric else _DISTANCE / float(np.median(depths[depths > 0]))
    views = []
    for number, view in enumerate(built.views):
        pose, factor = fault(_stretched(view.world_from_camera, metres), number / len(built.views), rng)
        views.append(replace(view, world_from_camera=_stretched(pose, 1 / metres), depth=view.depth * factor))
    return replace(built, views=views)


def _measure(source: Path) -> tuple[float, float | None, int]:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            result = vipscene_core.generate(source=source, out=Path(scratch) / "world", seed=0, formats="sdf")
        except BadInputError:
            return 0.0, None, BadInputError.exit_status
    truth = json.loads((source.parent / "truth.json").read_bytes())
    return score_boxes(result.scene, truth).f1, result.agreement, result.exit_status


def measure(source: Path, faults: Sequence[str]) -> Iterator[tuple[float, float | None, int]]:
    """F1, the agreement and the exit status for each fault. The reconstruction and the masks are made only once."""
    reconstruct, built, recognisers = sensor.reconstruct, list[Reconstruction](), list[Remembering]()

    def reconstruct_spoiled(*arguments: Any) -> Reconstruction:
        built[:] = built or [reconstruct(*arguments)]
        return spoiled(built[0], FAULTS[name])

    def remembering(recogniser: Recogniser) -> Remembering:
        recognisers[:] = recognisers or [Remembering(recogniser)]
        return recognisers[0]

    with ExitStack() as patches:
        patches.enter_context(patch.object(sensor, "reconstruct", reconstruct_spoiled))
        patches.enter_context(patch("vipscene_core.perception.backends.Remembering", remembering))
        patches.enter_context(patch("vipscene_core.sources.footage.cached_observation", lambda *given: given[-1]()))
        for name in faults:  # noqa: B007  # `reconstruct_spoiled` reads it
            yield _measure(source)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("footage", type=Path, nargs="+")
    parser.add_argument("--only", choices=FAULTS, nargs="+", default=list(FAULTS))
    options = parser.parse_args()
    print("| Walk | Fault | F1 | Agreement | Exit | |\n" + "|---" * 6 + "|")
    wrong = 0
    for source in options.footage:
        for name, (f1, agreement, status) in zip(options.only, measure(source, options.only), strict=True):
            is_wrong = (f1 < _BAD and status == 0) or (name == _UNSPOILED and f1 > _GOOD and status != 0)
            wrong += is_wrong
            row = f"{source.parent.name}/{source.name}", name, f"{f1:.2f}", agreement, status, "wrong" * is_wrong
            print(f"| {' | '.join(map(str, row))} |", flush=True)
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
