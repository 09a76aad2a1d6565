"""Footage to a world by the command: its time, its memory and, where there is truth, its accuracy.

    python -m benchmarks.footage [--keep DIR] FOOTAGE...

Each clip runs `vipscene generate` afresh, so its figures include the imports and the loading of the models. The final
scene.json is scored by benchmarks/accuracy.py against the truth.json or inventory.json beside the clip, and the last
row pools the counts. A refusal misses every object. A slab is a nameless box of over half a cubic metre.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.accuracy import BoxScore, InventoryScore, Json, score_boxes, score_inventory
from vipscene_core.catalogue import UNKNOWN

_SLAB = 0.5  # cubic metres
_COLUMNS = "Footage | Exit | Agreement | CPU s | GB | Slabs | Hits, extra, missed | Fronts | F1 | Found | Invented"


def measure(source: Path, out: Path) -> tuple[int, float, float]:
    """The exit status, CPU-seconds and peak gigabytes."""
    command = [sys.executable, "-m", "vipscene_core.cli", "generate", "--from", source, "--out", out]
    run = subprocess.Popen([*command, "--seed", "0", "--overwrite"], stdout=sys.stderr)
    _, status, usage = os.wait4(run.pid, 0)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6


def _read(path: Path, absent: Json) -> Json:
    return json.loads(path.read_bytes()) if path.is_file() else absent


def _accuracy(slabs: int, boxes: BoxScore, counts: InventoryScore) -> str:
    matched = f"{boxes.hits}, {boxes.extra}, {boxes.missed} | {boxes.fronts_right} of {boxes.fronts} | {boxes.f1:.2f}"
    counted = f"{counts.found} of {counts.owed} | {counts.invented}"
    return f"{slabs} | {matched if boxes != BoxScore() else '| |'} | {counted if counts.owed else '|'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("footage", type=Path, nargs="+")
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder")
    options = parser.parse_args()
    print(f"| {_COLUMNS} |\n" + "|---" * len(_COLUMNS.split("|")) + "|")
    all_slabs, all_boxes, all_counts = 0, BoxScore(), InventoryScore()
    with tempfile.TemporaryDirectory() as scratch:
        for source in options.footage:
            out = (options.keep or Path(scratch)) / f"{source.parent.name}_{source.stem}"
            status, seconds, gigabytes = measure(source, out)
            scene = _read(out / "scene.json", {"objects": [], "source": {}})
            boxes = score_boxes(scene, _read(source.parent / "truth.json", {"objects": [], "groups": []}))
            counts = score_inventory(scene, _read(source.parent / "inventory.json", {"counts": {}}))
            slabs = sum(each["category"] == UNKNOWN and math.prod(each["size"]) > _SLAB for each in scene["objects"])
            all_slabs, all_boxes, all_counts = all_slabs + slabs, all_boxes + boxes, all_counts + counts
            run = f"{status} | {scene['source'].get('agreement', '')} | {seconds:.0f} | {gigabytes:.1f}"
            print(f"| {source.parent.name}/{source.name} | {run} | {_accuracy(slabs, boxes, counts)} |", flush=True)
    print(f"| All | | | | | {_accuracy(all_slabs, all_boxes, all_counts)} |")


if __name__ == "__main__":
    main()
