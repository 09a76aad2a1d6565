"""Footage to a world by the command: its time, its memory and, where there is truth, its accuracy.

    python benchmarks/footage.py [--scorer SCORE.py] [--keep DIR] FOOTAGE...

Each clip runs `vipscene generate` afresh, so its figures include the imports and the loading of the models. The final
scene.json is scored if a truth.json lies beside the clip and a scorer is given: a script that takes LAYOUT TRUTH and
prints JSON with `hits`, `extra`, `missed`, `fronts`, `fronts_right` and `f1`.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path


def measure(source: Path, out: Path) -> tuple[float, float, str]:
    """CPU-seconds, peak gigabytes, and the first line that the command printed or its error."""
    command = [sys.executable, "-m", "vipscene_core.cli", "generate", "--from", source, "--out", out]
    with tempfile.TemporaryFile("w+") as log:
        run = subprocess.Popen([*command, "--seed", "0", "--overwrite"], stdout=subprocess.PIPE, stderr=log, text=True)
        printed = run.stdout.read().splitlines() if run.stdout else []
        usage = os.wait4(run.pid, 0)[2]
        log.seek(0)
        outcome = printed[0] if printed else log.read().splitlines()[-1]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6, outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("footage", type=Path, nargs="+")
    parser.add_argument("--scorer", type=Path)
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder")
    options = parser.parse_args()
    print("| Footage | Outcome | CPU s | GB | Hits, extra, missed | Fronts | F1 |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for source in options.footage:
            out = (options.keep or Path(scratch)) / f"{source.parent.name}_{source.stem}"
            seconds, gigabytes, outcome = measure(source, out)
            scene, truth, accuracy = out / "scene.json", source.parent / "truth.json", " | | "
            if options.scorer and truth.is_file() and scene.is_file():
                score = json.loads(subprocess.check_output([sys.executable, options.scorer, scene, truth]))
                accuracy = "{hits}, {extra}, {missed} | {fronts_right} of {fronts} | {f1:.2f}".format(**score)
            name = f"{source.parent.name}/{source.name}"
            print(f"| {name} | {outcome} | {seconds:.0f} | {gigabytes:.1f} | {accuracy} |", flush=True)


if __name__ == "__main__":
    main()
