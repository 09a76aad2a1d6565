"""How time grows with the scene: rooms of a flat, and objects of a layout. CPU-seconds in a warm process.

python benchmarks/scaling.py [--formats sdf]
"""

from __future__ import annotations

import argparse
import json
import math
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

import vipscene_core

_PITCH = 2.6  # metres between the groups


def hall(count: int, rng: np.random.Generator) -> dict[str, Any]:
    """Groups of five in a grid: a table, two chairs that may cut it, and two things on it."""
    side, objects = math.ceil(math.sqrt(count / 5)), []
    for group in range(count // 5):
        centre = (np.array(divmod(group, side)) + 0.5) * _PITCH
        for category, size, offset, yaw in (
            ("table", (0.8, 1.3, 0.75), (0, 0, 0), 0),
            ("chair", (0.45, 0.45, 0.9), (rng.uniform(0.3, 0.7), rng.uniform(-0.5, 0.5), 0), math.pi),
            ("chair", (0.45, 0.45, 0.9), (-rng.uniform(0.3, 0.7), rng.uniform(-0.5, 0.5), 0), 0),
            ("vase", (0.15, 0.15, 0.3), (0, rng.uniform(-0.2, 0.2), 0.75), 0),
            ("book", (0.15, 0.22, 0.03), (0, rng.uniform(-0.2, 0.2), 0.75), 0.3),
        ):
            position = np.add((*centre, 0), offset).tolist()
            objects.append({"category": category, "size": size, "position": position, "yaw": yaw})
    far = side * _PITCH
    return {"format": 1, "rooms": [{"outline": [[0, 0], [far, 0], [far, far], [0, far]]}], "objects": objects}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--formats", help="all by default")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:

        def timed(label: str, prompt: str = "", **fields: Any) -> None:
            start, out = time.process_time(), Path(scratch) / label
            result = vipscene_core.generate(prompt, out=out, seed=0, bodies="dynamic", formats=args.formats, **fields)
            seconds = time.process_time() - start
            print(
                f"{label}: {result.message}; {seconds:.1f} s, {1000 * seconds / len(result.objects):.0f} ms an object"
            )

        for label, count in (("warm-up", 20), ("20 objects", 20), ("100 objects", 100), ("1,000 objects", 1000)):
            (source := Path(scratch) / "layout.json").write_text(json.dumps(hall(count, np.random.default_rng(0))))
            timed(label, source=source)
        for label, prompt in (
            ("warm-up room", "an office"),
            ("1 room", "an office"),
            ("5 rooms", "four offices and a hallway"),
            ("10 rooms", "nine offices and a hallway"),
        ):
            timed(label, prompt)
        timed("10 dense rooms", "nine offices and a hallway", clutter="dense")
        for prompt in ("a hall with 100 chairs", "a hall with 400 chairs", "a 60 x 60 m room with 2000 boxes"):
            timed(prompt, prompt)
        for prompt in ("a ward floor with 10 rooms", "a ward floor with 100 rooms"):
            timed(prompt, prompt)


if __name__ == "__main__":
    main()
