"""Gazebo's real-time factor with no camera, against another version's for the same furnished rooms.

python -m benchmarks.engines.speed SOURCE_TREE
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import vipscene_core
from benchmarks.gazebo import find_gz, gazebo

PROMPTS = ("a kitchen", "a bedroom", "a warehouse", "a two-bedroom flat")


def _made_by(tree: Path, prompt: str, out: Path) -> Path:
    """With built-in furniture, which both versions have."""
    code = f"import vipscene_core; vipscene_core.generate({prompt!r}, out={str(out)!r}, seed=1, formats=['sdf'])"
    environment = os.environ | {"PYTHONPATH": str(tree), "VIPSCENE_HOME": str(out.with_name("home"))}
    subprocess.run([sys.executable, "-c", code], env=environment, cwd=tree, check=True)
    return out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, help="the other version's source")
    parser.add_argument("--seconds", type=float, default=4.0, help="to simulate")
    args = parser.parse_args()
    gz = find_gz() or parser.error("Gazebo is missing: tools/setup-gazebo.sh .gazebo")
    with tempfile.TemporaryDirectory() as scratch, gazebo(gz) as simulator:
        for number, prompt in enumerate(PROMPTS):
            theirs = _made_by(args.tree.absolute(), prompt, Path(scratch, f"theirs_{number}"))
            ours = vipscene_core.generate(source=theirs / "scene.json", out=Path(scratch, f"ours_{number}"), seed=1)
            before, now = (
                simulator.real_time_factor(each / "world.sdf", args.seconds) for each in (theirs, ours.folder)
            )
            print(f"{prompt}, {len(ours.objects)} objects: {before:.2f} in the other version, {now:.2f} in this")


if __name__ == "__main__":
    main()
