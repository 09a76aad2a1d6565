"""How time grows with the scene: each case beside one a tenth its size, in CPU-seconds of a warm process.

python benchmarks/scaling.py [CASE...] [--formats sdf]
"""

from __future__ import annotations

import argparse
import json
import math
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

import vipscene_core

_PITCH = 2.6  # metres between the groups
_OCCUPIED, _UNKNOWN, _FREE = 0, 205, 254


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


def _layout(count: int, folder: Path) -> dict[str, Any]:
    (path := folder / "layout.json").write_text(json.dumps(hall(count, np.random.default_rng(0))))
    return {"source": path, "bodies": "dynamic"}


def _map(rooms: int, boxes: int, folder: Path) -> dict[str, Any]:
    """Square rooms in a grid, each with a doorway to every neighbour, and so many boxes in rows."""
    columns = max(count for count in range(1, math.isqrt(rooms) + 1) if rooms % count == 0)
    rows, across = rooms // columns, math.ceil(math.sqrt(boxes))
    side = max(100, 36 * (across + 1))  # cells of 5 cm
    room = np.full((side, side), _FREE, np.uint8)
    for row, column in (divmod(box, across) for box in range(boxes)):
        y, x = (side * (at + 1) // (across + 1) for at in (row, column))
        room[y - 4 : y + 4, x - 9 : x + 9] = _OCCUPIED
    room[:3], room[:, :3] = _OCCUPIED, _OCCUPIED
    room[:3, 12:32], room[12:32, :3] = _FREE, _FREE
    cells = np.pad(np.tile(room, (rows, columns))[3:, 3:], 3, constant_values=_OCCUPIED)
    Image.fromarray(np.pad(cells, 10, constant_values=_UNKNOWN)).save(folder / "map.pgm")
    thresholds = {"negate": 0, "occupied_thresh": 0.65, "free_thresh": 0.196}
    (folder / "map.yaml").write_text(
        json.dumps({"image": "map.pgm", "resolution": 0.05, "origin": [0, 0, 0]} | thresholds)
    )
    return {"source": folder / "map.yaml"}


CASES: dict[str, tuple[int, Callable[[int, Path], dict[str, Any]]]] = {
    "layout-objects": (5000, _layout),
    "prompt-objects": (
        5000,
        lambda count, _: {
            "prompt": f"a {round(1.4 * count**0.5)} x {round(1.4 * count**0.5)} m room with {count} boxes"
        },
    ),
    "prompt-chairs": (1000, lambda count, _: {"prompt": f"a hall with {count} chairs"}),
    "prompt-wards": (200, lambda count, _: {"prompt": f"a ward floor with {count} rooms"}),
    "prompt-offices": (200, lambda count, _: {"prompt": f"{count - 1} offices and a hallway"}),
    "map-objects": (5000, lambda count, folder: _map(10, count // 10, folder)),
    "map-rooms": (200, lambda count, folder: _map(count, 2, folder)),
    "map-furnished": (200, lambda count, folder: _map(count, 0, folder) | {"prompt": "an office floor"}),
}


def timed(case: str, count: int, formats: str | None) -> tuple[float, str]:
    """The milliseconds for each object, and a line that tells the rest."""
    with tempfile.TemporaryDirectory() as scratch:
        fields, start = CASES[case][1](count, Path(scratch)), time.process_time()
        result = vipscene_core.generate(out=Path(scratch) / "world", seed=0, formats=formats, **fields)
        seconds = time.process_time() - start
    each, rooms = 1000 * seconds / len(result.objects), len(result.scene["rooms"])
    return each, f"{rooms} rooms, {seconds:.1f} s, {each:.1f} ms an object; {result.message}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}; all by default")
    parser.add_argument("--formats", help="all by default")
    args = parser.parse_args()
    for case in args.cases or CASES:
        whole = CASES[case][0]
        timed(case, whole // 50, args.formats)  # only warms the process
        (few, small), (many, large) = (timed(case, count, args.formats) for count in (whole // 10, whole))
        print(f"{case}\n  {small}\n  {large}\n  => {many / few:.2f} times the time for each object", flush=True)


if __name__ == "__main__":
    main()
