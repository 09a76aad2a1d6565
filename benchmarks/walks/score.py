"""Score rendered walks: python -m benchmarks.walks.score ROOM_FOLDER... [--only video.mp4|rgbd]

The final scene.json of each walk is scored, and the assets that stand in its room are withheld from retrieval. A
refusal misses every object.
"""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import shapely

import vipscene_core
from benchmarks.accuracy import score_boxes
from sim_export.errors import BadInputError
from vipscene_core.assets.library import Library

SOURCES = ("video.mp4", "rgbd")


def _scene(source: Path, withheld: set[str], out: Path) -> dict[str, Any]:
    shortlist = Library.shortlist

    def without(*arguments: Any) -> list[Any]:
        return [entry for entry in shortlist(*arguments) if entry.id not in withheld]

    with patch.object(Library, "shortlist", without):
        try:
            result = vipscene_core.generate(source=source, out=out, seed=0, formats="sdf", overwrite=True)
        except BadInputError as error:
            print(error, file=sys.stderr)
            return {"objects": []}
    return result.scene | {"certified": result.certified}


def _area(scene: dict[str, Any]) -> float:
    return float(shapely.Polygon(scene["rooms"][0]["outline"]).area)


def measure(source: Path, scratch: Path) -> dict[str, float]:
    truth, start = json.loads((source.parent / "truth.json").read_bytes()), time.process_time()
    scene = _scene(source, {each["asset"] for each in truth["objects"]}, scratch / "world")
    figures: dict[str, float] = dict(vars(score_boxes(scene, truth)))
    figures |= {"seconds": time.process_time() - start, "certified": scene.get("certified", False)}
    if "source" not in scene:
        return figures | {"scale": 1.0, "area": 1.0}
    scale = scene["source"]["camera_height"] / truth["camera_height"] - 1
    return figures | {"scale": scale, "area": _area(scene) / _area(truth) - 1}


def _row(name: str, runs: list[dict[str, float]]) -> str:
    total: Counter[str] = Counter()
    for run in runs:
        total.update(run)
    hits, extra, missed = total["hits"], total["extra"], total["missed"]
    scale, area, seconds = (np.median([abs(run[key]) for run in runs]) for key in ("scale", "area", "seconds"))
    return (
        f"| {name} | {total['certified']:d} of {len(runs)} | {hits}, {extra}, {missed} "
        f"| {2 * hits / max(2 * hits + extra + missed, 1):.2f} | {total['fronts_right']} of {total['fronts']} "
        f"| {scale:.1%} | {area:.0%} | {seconds:.0f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rooms", type=Path, nargs="+")
    parser.add_argument("--only", choices=SOURCES)
    options = parser.parse_args()
    print(
        "| Walk | Certified | Hits, extra, missed | F1 | Fronts | Scale error | Area error | CPU s |\n"
        + "|---" * 8
        + "|"
    )
    with tempfile.TemporaryDirectory() as scratch:
        for source in [options.only] if options.only else SOURCES:
            runs = []
            for room in options.rooms:
                runs.append(measure(room / source, Path(scratch)))
                print(_row(f"{room.name}/{source}", runs[-1:]), flush=True)
            print(_row(f"All {source}, with medians", runs), flush=True)


if __name__ == "__main__":
    main()
