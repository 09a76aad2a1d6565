"""Does world.usda pass NVIDIA's validator, and do its bodies hold still in PhysX, in a clone too?

python -m benchmarks.engines.usd [--physx PYTHON] [--count 30] [--keep DIR]

PYTHON is of an environment of its own: pip install ovphysx physx-usd-schemas newton-usd-schemas
"""

from __future__ import annotations

import argparse
import json
import math
import subprocess
from collections.abc import Sequence
from pathlib import Path

import usd_validation_nvidia as validation
from pxr import Usd, UsdGeom, UsdPhysics

from benchmarks.simulators import SECONDS, STILL
from benchmarks.varied import add_options, varied_worlds, worlds_folder
from sim_export.reading import read_world


def failures(usda: Path) -> list[str]:
    """What the validator's default rules report as a failure or an error."""
    grave = validation.IssueSeverity.FAILURE, validation.IssueSeverity.ERROR
    issues = validation.ValidationEngine().validate(str(usda)).issues()
    return [f"{issue.rule.__name__}: {issue.message}" for issue in issues if issue.severity in grave]


def cloned(usda: Path) -> Path:
    """A file beside it that holds two references to it, 60 m apart, as Isaac Lab's environments do."""
    stage = Usd.Stage.CreateNew(str(path := usda.with_name("clones.usda")))
    UsdGeom.SetStageUpAxis(stage, "Z")
    UsdGeom.SetStageMetersPerUnit(stage, 1)
    UsdPhysics.Scene.Define(stage, "/physics")
    for number in range(2):
        clone = UsdGeom.Xform.Define(stage, f"/World/env_{number}")
        clone.GetPrim().GetReferences().AddReference(f"./{usda.name}")
        clone.AddTranslateOp().Set((60 * number, 0, 0))
    stage.Save()
    return path


def _positions(file: Path) -> dict[str, list[float]]:
    stage, frames = Usd.Stage.Open(str(file)), UsdGeom.XformCache()
    bodies = (prim for prim in stage.Traverse() if prim.HasAPI(UsdPhysics.RigidBodyAPI))
    return {str(prim.GetPath()): list(frames.GetLocalToWorldTransform(prim).ExtractTranslation()) for prim in bodies}


def drifts_in_physx(python: Path, files: Sequence[Path]) -> list[dict[str, float]]:
    """For each file, by its prim's path: how far each rigid body has moved."""
    starts = {str(file.absolute()): _positions(file) for file in files}
    command = [python, "-W", "ignore", Path(__file__).with_name("run_in_physx.py"), str(SECONDS)]
    lines = subprocess.check_output(command, input=json.dumps({f: list(s) for f, s in starts.items()}), text=True)
    ends = [json.loads(line.removeprefix("POSITIONS")) for line in lines.splitlines() if line.startswith("POSITIONS")]
    pairs = zip(starts.values(), ends, strict=True)
    return [{path: math.dist(at, end[path]) for path, at in start.items()} for start, end in pairs]


def _stillness(python: Path, worlds: Sequence[Path]) -> None:
    files = [world / "world.usda" for world in worlds]
    *drifts, in_clones = drifts_in_physx(python, [*files, clones := cloned(files[1 % len(files)])])
    clones.unlink()
    every = []
    for world, drift in zip(worlds, drifts, strict=True):
        free = {
            m.name: drift[f"/World/{m.name}/{m.links[0].name}"] for m in read_world(world).world.models if not m.fixed
        }
        every += free.values()
        print(f"  {world.name}: {len(free)} free", {n: round(d, 3) for n, d in free.items() if not d < STILL} or "")
    print(f"physx: {sum(drift < STILL for drift in every)} of {len(every)} free bodies stay within 1 cm for 5 s")
    print(f"clones: {sum(drift < STILL for drift in in_clones.values())} of {len(in_clones)} links do")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--physx", type=Path, metavar="PYTHON")
    add_options(parser)
    args = parser.parse_args()
    with worlds_folder(args.keep) as folder:
        worlds = list(varied_worlds(folder, args.count))
        faults = {world.name: found for world in worlds if (found := failures(world / "world.usda"))}
        print(f"validator: {len(worlds) - len(faults)} of {len(worlds)} worlds pass", faults or "")
        if args.physx:
            _stillness(args.physx, worlds)


if __name__ == "__main__":
    main()
