"""Whether a bad world says so: python -m benchmarks.walks.spoil RGBD_FOLDER... [--only FAULT...]

Each folder has a truth.json beside it. It is made into a world as it is, and with its poses or depth spoiled in each
way. No world with an F1 under 0.35 should exit with 0, and no unspoiled one above 0.7 with 1. A refusal exits with 2.
"""

from __future__ import annotations

import argparse
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

import vipscene_core
from benchmarks.accuracy import score_boxes
from sim_export.errors import BadInputError
from sim_export.pose import Array

_BAD, _GOOD = 0.35, 0.7  # F1
_UNSPOILED = "none"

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


def spoil(source: Path, fault: Fault, out: Path) -> None:
    shutil.copytree(source, out, copy_function=shutil.copyfile)
    poses, rng = (
        sorted((out / "pose").iterdir(), key=lambda path: (len(path.name), path.name)),
        np.random.default_rng(0),
    )
    for number, path in enumerate(poses):
        pose, factor = fault(np.loadtxt(path), number / len(poses), rng)
        np.savetxt(path, pose)
        depth = str(out / "depth" / f"{path.stem}.png")
        cv2.imwrite(depth, np.multiply(np.asarray(cv2.imread(depth, cv2.IMREAD_UNCHANGED)), factor).astype(np.uint16))


def measure(source: Path, fault: Fault) -> tuple[float, float | None, int]:
    """F1, the agreement and the exit status."""
    with tempfile.TemporaryDirectory() as scratch:
        spoil(source, fault, spoiled := Path(scratch) / "rgbd")
        try:
            result = vipscene_core.generate(source=spoiled, out=Path(scratch) / "world", seed=0, formats="sdf")
        except BadInputError:
            return 0.0, None, BadInputError.exit_status
    truth = json.loads((source.parent / "truth.json").read_bytes())
    return score_boxes(result.scene, truth).f1, result.agreement, result.exit_status


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--only", choices=FAULTS, nargs="+", default=list(FAULTS))
    options = parser.parse_args()
    print("| Walk | Fault | F1 | Agreement | Exit | |\n" + "|---" * 6 + "|")
    wrong = 0
    for source in options.folders:
        for name in options.only:
            f1, agreement, status = measure(source, FAULTS[name])
            is_wrong = (f1 < _BAD and status == 0) or (name == _UNSPOILED and f1 > _GOOD and status != 0)
            wrong += is_wrong
            row = source.parent.name, name, f"{f1:.2f}", agreement, status, "wrong" * is_wrong
            print(f"| {' | '.join(map(str, row))} |", flush=True)
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
