"""Whether floor plans are as their prompts ask, by geometry that shares no code with the product.

python -m benchmarks.prompts.plans benchmarks/prompts/plans_1.jsonl

Two kinds of room that are to be joined may also be one room, as an open plan has them.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import shapely

import vipscene_core
from benchmarks.worlds.floor_plans import graph_of
from sim_export.errors import VipsceneError

LIVING = {"living room", "kitchen", "dining room"}
SAME = {"restroom": "bathroom", "break room": "kitchen", "studio": "living room"}


def _shape_holds(footprint: shapely.Polygon, shape: str) -> bool:
    west, south, east, north = footprint.bounds
    short, long = sorted((east - west, north - south))
    notches = shapely.get_parts(footprint.envelope.difference(footprint))
    large = [notch for notch in notches if notch.area > 0.06 * long * short]
    if shape in ("L", "U"):
        corners = shapely.MultiPoint(footprint.envelope.exterior.coords)
        return len(large) == 1 and large[0].intersects(corners) == (shape == "L")
    return long > 1.8 * short if shape == "narrow" else not large and (shape != "square" or long < 1.1 * short)


def checks(case: dict[str, Any], rooms: Sequence[Any]) -> Iterator[tuple[str, bool]]:
    kinds, graph = [SAME.get(room["kind"], room["kind"]) for room in rooms], graph_of(rooms)
    floors = [shapely.Polygon(room["outline"]) for room in rooms]
    indoor = [floor for floor, room in zip(floors, rooms, strict=True) if not room["outdoor"]] or floors
    footprint = shapely.union_all(shapely.buffer(indoor, 0.06, join_style="mitre"))
    merged = LIVING - set(kinds) if LIVING & set(kinds) and any(set(pair) <= LIVING for pair in case["door"]) else set()

    def of(kind: str) -> list[int]:
        return [i for i, each in enumerate(kinds) if each == kind or (kind in merged and each in LIVING)]

    for kind, count in case["rooms"].items():
        yield f"{count} {kind}", Counter(kinds)[kind] == count or (kind in merged and count == 1)
    if case["shape"]:
        yield case["shape"], _shape_holds(footprint, case["shape"])
    if case["area"]:
        yield f"{case['area']} m2", abs(sum(shapely.area(indoor)) / case["area"] - 1) < 0.1
    if case["size"]:
        west, south, east, north = footprint.bounds
        sides = zip(sorted((east - west, north - south)), sorted(case["size"]), strict=True)
        yield f"{case['size']} m", all(abs(found / asked - 1) < 0.06 for found, asked in sides)
    for a, b in case["touch"]:
        pairs = [(i, j) for i in of(a) for j in of(b) if i != j or a != b]
        yield f"{a} by {b}", any(floors[i].buffer(0.15).intersection(floors[j]).area > 0.04 for i, j in pairs)
    for a, b in case["door"]:
        yield f"{a} to {b}", any((i == j and a != b) or graph.has_edge(i, j) for i in of(a) for j in of(b))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path)
    cases, totals = list(map(json.loads, parser.parse_args().cases.read_text().splitlines())), Counter[str]()
    for seed, case in enumerate(cases):
        with tempfile.TemporaryDirectory() as out:
            try:
                result = vipscene_core.generate(case["prompt"], out=out, seed=seed, formats="sdf", clutter="none")
            except VipsceneError as error:
                print(f"{seed}: {case['prompt']}\n  refused: {error}")
                totals["refused"] += 1
                continue
        found = list(checks(case, result.scene["rooms"]))
        missed = [name for name, met in found if not met]
        totals.update(checks=len(found), met=len(found) - len(missed), right=not missed, certified=result.certified)
        totals["wrong with nothing unmet"] += bool(missed and not result.unmet)
        if missed:
            kinds = dict(Counter(room["kind"] for room in result.scene["rooms"]))
            print(f"{seed}: {case['prompt']}\n  missed: {missed}\n  rooms: {kinds}\n  told: {result.unmet}", flush=True)
    print(f"{len(cases)} prompts: {dict(totals)}")


if __name__ == "__main__":
    main()
